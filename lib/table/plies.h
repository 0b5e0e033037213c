/* A row for each move of each game, written as the games come. A failure shows in the grid. */
#ifndef TABLE_PLIES_H
#define TABLE_PLIES_H

#include "catalog/rules_text.h"
#include "referee/verdict.h"
#include "table/grid.h"

/* All zeros has written nothing. */
typedef struct Plies {
    bool begun;
    Rules rules; /* those of the last game, whose text comes next */
    RulesText rules_text;
    size_t rules_length;
    Buffer cell;
} Plies;

void plies_write(Plies *plies, Grid *grid, const Verdict *verdict, uint64_t record);

/* Writes the heading, if no game has. */
void plies_finish(Plies *plies, Grid *grid);
void plies_free(Plies *plies);

#endif
