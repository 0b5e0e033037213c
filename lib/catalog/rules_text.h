/* Rules as text: NAME[(PITS,STONES)][,KEY=VALUE]... */
#ifndef CATALOG_RULES_TEXT_H
#define CATALOG_RULES_TEXT_H

#include "base/nearest.h"
#include "catalog/catalog.h"
#include "input/scan.h"

/* The rule set whose name, or other name, is at the cursor, or NULL. Case and accents do not count.
 */
const RuleSet *rule_set_at(const Scan *scan);
Nearest rule_set_nearest(const char *name, size_t length);

/* For a name that means several games, such as mancala, the likely ones in words; else NULL. */
const char *rule_sets_meant(const Scan *scan);

/* Takes rules from the cursor, and stops after the last key. */
bool rules_scan(Scan *scan, Rules *rules, Fault *fault);

/* Reads a string that holds rules and nothing else. */
bool rules_parse(const char *text, Place place, Rules *rules, Fault *fault);

/* The steps of that, for rules that come as a mapping: the name, the key that a name stands for
 * (KEY_COUNT and a fault if none), its value, and the checks at the end. `places` says where each
 * stated key stands. */
bool rules_scan_name(Scan *scan, Rules *rules, Fault *fault);
RuleKey rule_key_named(const char *name, size_t length, Place place, Fault *fault);
bool rules_scan_value(Scan *scan, RuleKey key, Rules *rules, Fault *fault);
bool rules_finish(Rules *rules, Place place, const Place places[KEY_COUNT], Fault *fault);

/* Whether the keys of tidy rules go together. `places` and `fault` may be NULL. */
bool rules_check_mix(const Rules *rules, Place place, const Place *places, Fault *fault);

typedef struct RulesText {
    char text[1024];
} RulesText;

/* A key's value. */
RulesText rules_value_text(const Rules *rules, RuleKey key);

/* The name, and each key that differs from its default. */
RulesText rules_text(const Rules *rules);

#endif
