/* Holds the two players' sheets of one game against each other. */
#ifndef REPAIR_COLLATE_H
#define REPAIR_COLLATE_H

#include "repair/search.h"

/* Keeps those repairs of the first sheet that give a game which some repair of the other gives too.
 * A sheet that is valid has one, which changes nothing. If none would be left they all stay, and
 * `difference` says where the likeliest two part. Both have repairs. False if memory ran out. */
bool collate(const Verdict *verdict, Findings *found, const Verdict *other, const Findings *theirs,
             Fault *difference);

#endif
