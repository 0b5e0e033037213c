/* The moves of Bao's players as text, in both spellings: 7L* 5R> and A7<* a5>+. */
#ifndef NOTATION_BAO_H
#define NOTATION_BAO_H

#include "record/record.h"

/* Moves that are read one by one. Only all of them together say what a > means. */
typedef struct BaoMoves {
    Record *record;
    bool has_letters; /* some move says L or R */
    Place arrow;      /* the first <, if any */
} BaoMoves;

/* Whether a move stands at the cursor, as a whole word. `plain` says whether a bare pit counts. */
bool bao_move_starts(Scan scan, bool plain);

/* Takes a word, which is garbled unless it is a move, and adds it to the main line. NULL on
 * failure. */
Ply *bao_moves_take(BaoMoves *moves, Scan *scan);

/* Call it when all have been taken. */
void bao_moves_end(BaoMoves *moves);

/* Takes "12:" or "12.", the start of a row. */
bool bao_scan_row_number(Scan *scan, unsigned *number);

/* Reads a string of moves, with or without the numbers of their rows. False if it has a fault. */
bool bao_moves_parse(Scan text, Record *record);

#endif
