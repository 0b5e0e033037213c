/* An opening as the user typed it, and whether a game begins with it. */
#ifndef SELECT_OPENING_H
#define SELECT_OPENING_H

#include "referee/verdict.h"

/* Figures mean different moves in pairs, digits, numbers and Bao, so each reading is kept. */
enum { READ_AS_PAIRS, READ_AS_NUMBERS, READ_AS_DIGITS, READ_AS_BAO, OPENING_READINGS };

typedef struct OpeningReading {
    Notation notation;
    Line line; /* empty if the text cannot be read this way */
} OpeningReading;

typedef struct Opening {
    OpeningReading readings[OPENING_READINGS];
} Opening;

/* Reads one or more moves in any notation. On failure there is nothing to free. */
bool opening_parse(Opening *opening, const char *text, Fault *fault);
void opening_free(Opening *opening);

/* How many moves the opening has if the game begins with it, and else 0. Figures are pairs or
 * numbers if the record's own moves are, Bao's if the game is Bao, and else one pit each. */
uint32_t opening_match(const Opening *opening, const Verdict *verdict);

#endif
