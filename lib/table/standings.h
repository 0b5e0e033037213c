/* The tables of a closed tournament. A failure shows in the grid. */
#ifndef TABLE_STANDINGS_H
#define TABLE_STANDINGS_H

#include "table/grid.h"
#include "table/ranking.h"

void standings_write(const Ranking *ranking, Grid *grid);
void cross_write(const Ranking *ranking, Grid *grid);
void variants_write(const Tournament *tournament, Grid *grid);

/* Returns how many results are of no team. */
uint64_t teams_write(const Tournament *tournament, const Scoring *scoring, Grid *grid);

/* Returns the number of groups that no game links. */
uint32_t ratings_write(const Tournament *tournament, Grid *grid);

#endif
