/* What the tokens of one line come to. */
#ifndef NOTATION_CENSUS_H
#define NOTATION_CENSUS_H

#include "notation/scanner.h"

typedef struct Census {
    unsigned tokens; /* but for comments, clocks and quotes */
    Token first;
    TokenKind last;

    unsigned plies; /* all that stands in a move's place */
    unsigned moves; /* but for faint ones; each of a run counts */
    unsigned sure;
    unsigned faint;
    unsigned garbled;
    unsigned bao;
    bool has_notation;
    Notation notation;
    MoveNumber number; /* the first, if any */
    bool run;          /* a move follows a number or another move; of faint ones it takes three */
    unsigned streak;
    bool listed; /* and they are parted by a comma, or by nothing */

    unsigned words;
    unsigned names; /* two for a word of three letters or more, and one for a capitalised one */
    bool numbers_game;
    bool dated;

    unsigned kinds; /* a bit for each TokenKind */
    unsigned commas;
    unsigned last_commas; /* at its end */
    int brackets;         /* square ones that it opens */
    bool closed;          /* by a result, a full stop or a final position */
    uint32_t cut;         /* the column at which another record starts, or 0 */
} Census;

/* Takes the rest of the scanner's text, or of the record that is on it. */
Census census_line(Scanner *scanner);

static inline bool census_has(const Census *census, TokenKind kind) {
    return census->kinds >> kind & 1;
}

/* The same for a text of its own, without look-alikes. */
static inline Census census_text(Scan text) {
    return census_line(&(Scanner){.scan = text});
}

#endif
