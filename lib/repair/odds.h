/* How likely the slips are that a repair undoes. Only the ratio of two such odds means anything. */
#ifndef REPAIR_ODDS_H
#define REPAIR_ODDS_H

#include "repair/fix.h"

/* `ends` says whether the rules end the mended line at its last move. */
double odds_of_repair(const Record *record, Repair repair, bool ends);

/* The odds of a reading that takes one edit more than a repair, as far as it speaks against that.
 */
double odds_of_rival(const Record *record, Repair rival, Repair repair);

#endif
