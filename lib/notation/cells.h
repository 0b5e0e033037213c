/* The counts of a position as a reader meets them, before it knows the size of the board. */
#ifndef NOTATION_CELLS_H
#define NOTATION_CELLS_H

#include "record/record.h"

typedef struct Cell {
    unsigned count;
    bool tuzdyk;
    Place place;
    char owner; /* b or t for a claimed pit; else 0 */
} Cell;

/* Enough for the longest run of counts in any format: both rows, both stores and a size. */
enum { MAX_CELLS = 2 * MAX_PITS + 3 };

typedef struct Cells {
    Cell cell[MAX_CELLS];
    int count;
} Cells;

/* Takes a count, with any owner, or the X of a tuzdyk, and the blanks around it. */
bool cell_scan(Scan *scan, Cell *cell, Fault *fault);

/* Takes counts for as long as `separator` and another count follow. */
bool cells_scan(Scan *scan, char separator, Cells *cells, Fault *fault);

bool cells_add(Cells *cells, Cell cell, Fault *fault);

typedef enum Order { ORDER_DRAWN, ORDER_SOWING } Order;

/* The parts of a position, in the two orders in which formats give them. */
typedef struct Parts {
    Place place;
    Side turn;
    Order order;
    const Cell *row[2];
    int pits[2];
    Cell store[2];
} Parts;

/* Makes a position, and checks that it is one. */
bool parts_assemble(const Parts *parts, StatedPosition *stated, Fault *fault);

/* A claimed pit's count and owner, such as 4b. */
Label claimed_count(const Position *position, Hole pit);

/* Adds a hole's count, or X for a tuzdyk, padded on the left. Zeros pad an X with more of them,
 * and leave an owner's letter out of the width. */
void count_write(Buffer *out, const Position *position, Hole hole, int width, char pad);

#endif
