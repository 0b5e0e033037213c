/* What the tokens of one line come to. */
#ifndef NOTATION_CENSUS_H
#define NOTATION_CENSUS_H

#include "notation/scanner.h"

typedef struct Census {
    unsigned count[TOKEN_REMARK + 1]; /* of each kind */
    unsigned tokens;                  /* but for comments, clocks and quotes */
    Token first, last;                /* of those */
    Token move;                       /* the first of the likeliest */
    Token number;                     /* the first */

    unsigned plies;    /* all that stands in a move's place; each of a run counts */
    unsigned moves;    /* of those, the ones that are neither faint nor garbled */
    unsigned likely;   /* those and the garbled ones */
    bool run;          /* a move follows a number or another move; of faint ones it takes three */
    bool listed;       /* and they are parted by a comma, or by nothing */
    bool trails;       /* it ends in a move and what may be another with a slip in it */
    bool ends_in_name; /* of two letters, such as Bo, with no verb before it */
    unsigned words;
    unsigned names; /* their weight */
    bool numbers_game;

    unsigned last_commas; /* at its end */
    int brackets;         /* square ones that it opens */
    bool closed;          /* by a result, a full stop or a final position */
    uint32_t cut;         /* where another record starts in the text, or 0 */
} Census;

/* Takes the rest of the scanner's text, or of the record that is on it. The tokens are added to
 * `kept`, unless that is NULL. */
Census census_line(Scanner *scanner, Tokens *kept);

/* The same for a text of its own, without look-alikes. */
Census census_text(Scan text);

/* Whether it starts with the rules or position of a record of its own. */
static inline bool census_starts_anew(const Census *census) {
    return census->first.kind >= TOKEN_POSITION && census->first.kind <= TOKEN_KEYWORD;
}

#endif
