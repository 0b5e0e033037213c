/* What a handful's last stone wins: a pit for good, or stones. */
#ifndef RULES_CAPTURE_H
#define RULES_CAPTURE_H

#include "rules/sow.h"

/* Under rules with claims, makes the one that a last stone in an unclaimed pit earns, and says
 * whether there was one. */
bool claim(const Hand *hand, Hole last);

/* The set of pits whose stones it captures. */
Pits capture_find(const Hand *hand, Hole last);

/* Moves stones from a pit to the mover's store, and with them the worth of a square's mandarin. */
void capture_take(const Hand *hand, Hole pit, int stones);

/* Whether the pit could become a tuzdyk, given the one that may be in the other row. */
bool tuzdyk_allowed(const Position *position, Hole pit);

#endif
