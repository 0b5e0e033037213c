/* The moves of Bao's players as text, in both spellings: 7L* 5R> and A7<* a5>+. */
#ifndef NOTATION_BAO_H
#define NOTATION_BAO_H

#include "record/record.h"

/* Takes a move that is a whole word. */
bool bao_scan(Scan *scan, Ply *ply);

/* Whether it has more than a row and a pit, which other notations have too. */
static inline bool bao_is_signed(const Ply *ply) {
    return ply->amount || ply->landing & ~(BAO_ROW | BAO_NORTH);
}

/* Call it when a record has all its moves, as only together they say what a > means. */
void bao_settle(Record *record);

#endif
