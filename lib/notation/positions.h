/* The three one-line spellings of a position: the post's, fen and the Kalah Game Protocol's. */
#ifndef NOTATION_POSITIONS_H
#define NOTATION_POSITIONS_H

#include "record/record.h"

typedef enum Spelling { NO_POSITION, SPELT_POST, SPELT_FEN, SPELT_KGP } Spelling;

/* Which of them starts at the cursor. */
Spelling position_spelling(const Scan *scan);

/* Takes a position in any of the three. */
bool position_scan(Scan *scan, StatedPosition *stated, Fault *fault);

/* Reads a string that holds a position and nothing else. */
bool position_parse(Scan scan, StatedPosition *stated, Fault *fault);

void position_write(Buffer *out, const Position *position, Spelling spelling);

#endif
