/* Finds other rules by which a faulty record would be legal. */
#ifndef REFEREE_HINT_H
#define REFEREE_HINT_H

#include "referee/referee.h"

/* Whether the fault is one that other rules could cure. */
bool fault_depends_on_rules(FaultCode code);

/* Looks for a --rules value: another rule set if the record names none, else `tried` with one
 * key changed. Keys that the record itself states are left alone, as --rules would leave them. */
bool hint_find(Referee *referee, Record *record, const Rules *tried, Rules *found);

/* Adds the name of every rule set by which the record is legal, separated by spaces, and says
 * whether there was one. The keys of `tried` carry over to the rule sets that have them. */
bool hint_list(Referee *referee, Record *record, const Rules *tried, Buffer *out);

#endif
