/* Moves exactly as programs write them, which is nearly all of any big file. These pass the scanner
 * by, and a test holds them to it. */
#ifndef NOTATION_TIGHT_H
#define NOTATION_TIGHT_H

#include "record/record.h"

/* Takes moves such as "T4," for as long as a comma follows each. Says whether it took any. */
bool tight_list(Scan *scan, Record *record, uint32_t line);

/* Takes one, if `stop` follows it. */
bool tight_move(Scan *scan, Record *record, uint32_t line, char stop);

/* Takes a whole game of numbered rows, "1. 87(10) 68 2. ", in the record's notation. It stops at
 * what follows the last move. */
void tight_rows(Scan *scan, Record *record);

#endif
