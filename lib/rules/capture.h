/* Capturing: what the last stone wins. */
#ifndef RULES_CAPTURE_H
#define RULES_CAPTURE_H

#include "rules/event.h"
#include "rules/rules.h"

/* Applies the capture rule to a sowing whose last stone fell in a pit. */
void capture(const Rules *rules, Position *position, Event *event);

/* Whether the pit could become a tuzdyk, given the one that may be in the other row. */
bool tuzdyk_allowed(const Position *position, Hole pit);

#endif
