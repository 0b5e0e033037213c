/* Sowing: lifting a pit's stones and dropping them round the board. */
#ifndef RULES_SOW_H
#define RULES_SOW_H

#include "rules/event.h"
#include "rules/rules.h"

/* Sows from `event->from`, which holds stones. False, with the board spoilt, if it never ends. */
bool sow(const RuleSet *set, Position *position, Event *event);

#endif
