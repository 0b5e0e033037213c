/* The two tables of a ranked tournament. A failure shows in the grid. */
#ifndef TABLE_STANDINGS_H
#define TABLE_STANDINGS_H

#include "table/grid.h"
#include "table/tournament.h"

void standings_write(Tournament *tournament, Grid *grid);
void cross_write(Tournament *tournament, Grid *grid);

#endif
