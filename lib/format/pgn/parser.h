/* The state of the reader of pgn and ogn, and the steps that add movetext to the record. */
#ifndef FORMAT_PGN_PARSER_H
#define FORMAT_PGN_PARSER_H

#include "format/pgn/pgn.h"
#include "notation/rows.h"

typedef enum Phase { IN_TAGS, IN_MOVES, AFTER_RESULT } Phase;

/* The main line or an open variation. Its last move's words wait at the top of two stacks. */
typedef struct Level {
    uint32_t line; /* for a variation, 0 until its first move */
    Place opened;
    size_t comment_start;
    size_t marks_start;
    Rows rows;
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
    bool has_notation; /* one of them could be read */
    bool after_blank;
    bool tags_adjoin;   /* two tags stood with no blank line between them */
    bool line_is_fresh; /* no token has been read on this line */
    bool undotted;      /* the move numbers start lines, and have no full stop */
    Cursor next_game;   /* where one may start, if the open variations are never closed */

    /* A "??" or dots that stand apart are an unknown move or none, as what follows them shows. */
    struct {
        char text[4];
        Place place;
    } gap;
} Parser;

static inline Rows *pgn_rows(Parser *parser) {
    return &parser->levels[parser->depth].rows;
}

/* Each takes its token from the parser's cursor. After a fault they still take it, so that the
 * end of the game is found. */
void pgn_read_move(Parser *parser);
bool pgn_read_tight_moves(Parser *parser);
bool pgn_read_sign(Parser *parser);
void pgn_open_variation(Parser *parser);
void pgn_close_variation(Parser *parser);
void pgn_unexpected(Parser *parser, const char *what);

/* False if the comment is never closed; the game then ends. */
bool pgn_read_comment(Parser *parser);
void pgn_read_line_comment(Parser *parser);

static inline Buffer *pgn_begin_word(Buffer *stack, size_t start) {
    if (stack->length > start)
        buffer_char(stack, ' ');
    return stack;
}

void pgn_settle_gap(Parser *parser, bool is_move);
void pgn_settle_words(Parser *parser);
TextRef pgn_pop_words(Parser *parser, Buffer *stack, size_t start);

/* Checks and completes the record. False if there was only a comment. */
bool pgn_finish(Parser *parser);

/* Takes the number of a row such as "12 76 98", as a table pasted from a page has it. */
bool pgn_scan_spaced_row(Scan *scan, MoveNumber *number);

/* Whether a tag or move 1 is at the cursor. */
bool pgn_opens_game(Scan scan);

/* Whether they follow the comment that starts the line; if `adjacent`, with no blank line. */
bool pgn_comment_opens_game(const Look *line, bool adjacent);

/* Whether a brace and a key in quotes are at the cursor. */
bool pgn_is_json(Scan scan);

/* Whether the game ends above the parser's line, which is fresh. */
bool pgn_ends_here(Parser *parser);

#endif
