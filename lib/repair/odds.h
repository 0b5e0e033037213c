/* How likely the slips are that a repair undoes. Only the ratio of two such odds means anything. */
#ifndef REPAIR_ODDS_H
#define REPAIR_ODDS_H

#include "repair/fix.h"

/* `ends` says whether the rules end the mended line at its last move. */
double odds_of_repair(const Record *record, Repair repair, bool ends);

/* What one more edit multiplies them by, in a line of so many moves. */
double odds_of_another_slip(uint32_t moves);

#endif
