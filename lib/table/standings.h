/* The two tables of a ranked tournament. A failure shows in the sheet. */
#ifndef TABLE_STANDINGS_H
#define TABLE_STANDINGS_H

#include "table/sheet.h"
#include "table/tournament.h"

void standings_write(Tournament *tournament, Sheet *sheet);
void cross_write(Tournament *tournament, Sheet *sheet);

#endif
