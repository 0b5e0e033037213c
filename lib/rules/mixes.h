/* The keys that cannot go together, though each means something. */
#ifndef RULES_MIXES_H
#define RULES_MIXES_H

#include "rules/rules.h"

typedef struct Clash {
    RuleKey key; /* KEY_COUNT if there is none */
    RuleKey other;
    const char
        *reason; /* what follows "KEY=VALUE" in a message; NULL if it does not go with `other` */
} Clash;

/* The first clash in rules that are tidy. */
Clash rules_clash(const Rules *rules);

#endif
