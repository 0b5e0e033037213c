/* The state of the reader of pgn and ogn, and the steps that add movetext to the record. */
#ifndef FORMAT_PGN_PARSER_H
#define FORMAT_PGN_PARSER_H

#include "format/pgn/pgn.h"

typedef enum Phase { IN_TAGS, IN_MOVES, AFTER_RESULT } Phase;

/* The main line or an open variation. Its last move's words wait at the top of two stacks. */
typedef struct Level {
    uint32_t line; /* for a variation, 0 until its first move */
    Place opened;
    size_t comment_start;
    size_t marks_start;
} Level;

typedef struct Parser {
    Header header;
    Buffer comments;
    Buffer marks;
    Level levels[MAX_NESTING + 1];

    /* From here on, all is set afresh for each game. */
    Reading *reading;
    Record *record;
    Scan scan;
    int depth;
    Phase phase;
    bool has_moves;
    bool after_blank;
    bool tags_adjoin;   /* two tags stood with no blank line between them */
    bool tags_apart;    /* two stood with one */
    bool line_is_fresh; /* no token has been read on this line */
    unsigned number;    /* the last move number in the main line */
    bool awaits_move;   /* no move has followed it yet */
    bool undotted;      /* the move numbers start lines, and have no full stop */
    Place stray_number; /* a number that is out of sequence, until a move follows it */
} Parser;

/* Each takes its token from the parser's cursor. After a fault they still take it, so that the
 * end of the game is found. */
void pgn_read_pair(Parser *parser);
bool pgn_read_tight_pairs(Parser *parser);
void pgn_read_letter(Parser *parser);
void pgn_read_mark(Parser *parser);
void pgn_open_variation(Parser *parser);
void pgn_close_variation(Parser *parser);
void pgn_unexpected(Parser *parser, const char *what);

void pgn_add_comment(Parser *parser, const char *text, const char *end);
void pgn_settle_words(Parser *parser);
TextRef pgn_pop_words(Parser *parser, Buffer *stack, size_t start);

#endif
