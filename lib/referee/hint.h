/* Finds other rules by which a faulty record would be legal. */
#ifndef REFEREE_HINT_H
#define REFEREE_HINT_H

#include "referee/referee.h"

/* What is remembered from one faulty record to the next. It starts as all zeros. */
typedef struct Hints {
    unsigned wide_searches;
    Rules recent; /* what the last wide search to succeed found */
} Hints;

/* Looks for a --rules value that is likely to have been meant: another rule set if the record
 * names none, else the rules tried with one key changed. Keys that the record itself states are
 * left alone, as --rules would leave them. */
bool hint_find(Referee *referee, Hints *hints, const Verdict *verdict, Rules *found);

/* If a record is at fault only since a release corrected its rule set, adds to its fault how to
 * open it. */
void hint_tell_former(Referee *referee, Verdict *verdict);

/* Fills `out` with the name of every rule set by which the record is legal, and if need be
 * finished, with spaces between them. The keys that were stated carry over to the rule sets that
 * have them. If others get further than its own rules, it is judged again by the first that gets
 * furthest. */
void hint_which_rules(Referee *referee, Verdict *verdict, bool needs_ending, Buffer *out);

#endif
