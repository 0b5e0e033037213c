/* The one-line spellings of a position: the post's, fen, the Kalah Game Protocol's, and the rows of
 * PlayStrategy. */
#ifndef NOTATION_POSITIONS_H
#define NOTATION_POSITIONS_H

#include "record/record.h"

typedef enum Spelling { NO_POSITION, SPELT_POST, SPELT_FEN, SPELT_KGP, SPELT_ROWS } Spelling;

/* Which of them starts at the cursor. */
Spelling position_spelling(const Scan *scan);

/* The rules that are usual where a spelling is used. */
RuleSetId position_rules(Spelling spelling);

/* Whether its stores hold all the stones of an oware board. PlayStrategy then still shows, in the
 * rows, those that it has swept. */
bool position_is_counted_out(const Position *position);

/* Takes a position in any of them. */
bool position_scan(Scan *scan, StatedPosition *stated, Fault *fault);

/* Reads a string that holds a position and nothing else. */
bool position_parse(Scan scan, StatedPosition *stated, Fault *fault);

void position_write(Buffer *out, const Position *position, Spelling spelling);

#endif
