/* A draft of the aliases: those that were given, and the names that may be spellings of one. */
#ifndef TABLE_DRAFT_H
#define TABLE_DRAFT_H

#include "table/grid.h"
#include "table/kin.h"

/* As text it is YAML, and in other styles a row for each alias. A failure shows in the grid. */
void draft_write(const Names *names, const Kin *kin, Grid *grid);

#endif
