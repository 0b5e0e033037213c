/* What the parts of the one-line reader share. */
#ifndef FORMAT_LINES_PARSER_H
#define FORMAT_LINES_PARSER_H

#include "format/lines/lines.h"
#include "notation/moves.h"

/* What a line of moves with no start, rules or ending of its own may be a piece of. */
typedef enum Piece { NO_PIECE, BOTTOMS_TURN, TOPS_TURN, A_ROUND } Piece;

/* What the record before this one was like. */
typedef struct Neighbour {
    uint32_t line;  /* its only one; 0 if it had more */
    uint32_t cells; /* its moves, and the empty cells after them */
    Piece piece;
    bool rules_alone;
    bool told_pieces;

    /* Its rules and the space after them, if it was written as programs write. */
    struct {
        bool usable;
        size_t length;
        char text[128];
        Rules rules;
    } tight;
} Neighbour;

typedef struct LineParser {
    Reading *reading;
    Record *record;
    Neighbour *neighbour;
    const Format *format; /* the one that the record turns out to be in */
    MoveList list;
    bool as_playstrategy;
    bool ended;      /* by a full stop, a final position or a result */
    bool quoted;     /* its start stands in quotes, so a comma after that is a sentence's */
    bool is_command; /* it has an engine's words */
    bool bracketed;  /* a [ is still open */
} LineParser;

/* Such as AcB, as no word starts. */
static inline bool lines_start_letters(const char *at) {
    return is_pit_letter(at[0]) && is_pit_letter(at[1]) && is_pit_letter(at[2]) &&
           is_pit_letter(at[3]) && is_upper(at[0]) != is_upper(at[1]) &&
           is_upper(at[1]) != is_upper(at[2]) &&
           (is_upper(at[2]) != is_upper(at[3]) || to_lower(at[0]) <= 'f');
}

static inline bool lines_are_empty_cells(Scan line) {
    return is_one_of(*line.at, ",;") && line.at + strspn(line.at, ",; \t") == line.end;
}

/* Whether the first word is meant as rules, though no rule set has that name. */
bool lines_misname_rules(Scan scan);

/* Takes the words that engines put before a position or moves. */
void lines_scan_keywords(Scan *scan);

/* Takes moves, and what may follow them on their last line. */
void lines_scan_moves(LineParser *parser, Scan *scan);

/* False, with nothing read, if the line is not as the last one taught. */
bool lines_read_tight(Reading *reading, Neighbour *above, Scan line);
void lines_learn_tight(const LineParser *parser, Scan line);

/* Reads the further lines of a game, if it has any. The cursor is past its first line. */
void lines_read_on(LineParser *parser, bool comma, bool bare);

bool lines_end_in_comma(Scan line);
bool lines_hold_one_move(Scan line, Notation notation);

/* Notes what suggests that the record was meant otherwise than it is read. */
void lines_doubt(LineParser *parser);
void lines_doubt_digits(const Reading *reading, Scan line);

#endif
