/* The counts of a position as text: as a reader meets them, before it knows the board, and as a
 * writer spells them. */
#ifndef NOTATION_CELLS_H
#define NOTATION_CELLS_H

#include "record/record.h"

typedef struct Cell {
    int count;
    unsigned markings; /* a bit for each */
    Place place;
} Cell;

/* Enough for the longest run of counts in any format: two rows, both stores and a size. */
enum { MAX_CELLS = 2 * MAX_PITS + 3 };

typedef struct Cells {
    Cell cell[MAX_CELLS];
    int count;
} Cells;

/* Takes a count with the letters of its markings, or the X of a tuzdyk, and the blanks around it.
 */
bool cell_scan(Scan *scan, Cell *cell, Fault *fault);

/* Takes counts for as long as `separator` and another count follow. */
bool cells_scan(Scan *scan, char separator, Cells *cells, Fault *fault);

bool cells_add(Cells *cells, Cell cell, Fault *fault);

typedef enum Order { ORDER_DRAWN, ORDER_SOWING } Order;

/* The parts of a position, in the two orders in which formats give them. */
typedef struct Parts {
    Place place;
    Side turn;
    int truce;
    Order order;
    const Cell *row[2]; /* those that face each other */
    int pits[2];
    const Cell *back[2]; /* only for four rows, which are as drawn */
    int back_pits[2];
    Cell store[2];
} Parts;

/* Makes a position, and checks that it is one. */
bool parts_assemble(const Parts *parts, StatedPosition *stated, Fault *fault);

/* A hole's count and the letters of its markings, such as 4b; or X for a tuzdyk. */
Label cell_text(const Position *position, Hole hole);

/* Adds that, padded on the left. Zeros pad an X with more of them, and leave the letters out of
 * the width. */
void count_write(Buffer *out, const Position *position, Hole hole, int width, char pad);

#endif
