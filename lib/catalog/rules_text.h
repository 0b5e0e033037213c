/* Rules as text: NAME[(PITS,STONES)][,KEY=VALUE]... */
#ifndef CATALOG_RULES_TEXT_H
#define CATALOG_RULES_TEXT_H

#include "base/nearest.h"
#include "rules/rules.h"

/* The rule set whose name is at the cursor, or NULL. */
const RuleSet *rule_set_at(const Scan *scan);
Nearest rule_set_nearest(const char *name, size_t length);

/* Takes rules from the cursor, and stops after the last key. */
bool rules_scan(Scan *scan, Rules *rules, Fault *fault);

/* Reads a string that holds rules and nothing else. */
bool rules_parse(const char *text, Place place, Rules *rules, Fault *fault);

typedef struct RulesText {
    char text[160];
} RulesText;

/* The name, and each key that differs from its default. */
RulesText rules_text(const Rules *rules);

#endif
