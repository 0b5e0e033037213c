/* The named games, and how rules are made from a name and some keys. */
#ifndef CATALOG_CATALOG_H
#define CATALOG_CATALOG_H

#include "rules/rules.h"

/* How widely a game is played today. Hints try the widest first. */
typedef enum Popularity { RARE, REGIONAL, WORLDWIDE } Popularity;

/* How a game's players write its moves, where that is not as the post does. */
typedef enum Habit { HABIT_POST, HABIT_LETTERS, HABIT_PAIRS, HABIT_BAO } Habit;

enum { MOST_OTHER_NAMES = 2 };

typedef struct RuleSet {
    const char *name;
    Popularity popularity;
    Habit habit;
    const char *source;  /* where its rules come from */
    const char *dispute; /* what other sources say instead, or NULL */
    const char
        *former; /* the keys that make it the game that release 1.1 had by this name, or NULL */
    Rules rules;
    const char *other_names[MOST_OTHER_NAMES + 1]; /* up to a NULL */
} RuleSet;

/* Formats name their default rules by these places in the table. */
typedef enum RuleSetId { SAUYET, KALAH, OWARE, TOGYZKUMALAK, CUSTOM = 7, BAO = 92 } RuleSetId;

#define IMPLIED_BY_FOUR_ROWS                                                                       \
    .value[KEY_RELAY] = RELAY_LAST, .value[KEY_GOAL] = GOAL_OUTLAST, .value[KEY_SWEEP] = SWEEP_NONE

extern const RuleSet rule_sets[];
extern const size_t rule_set_count;

static inline Rules rules_of(const RuleSet *set) {
    Rules rules = set->rules;
    rules.set = set;
    return rules;
}

bool rules_are_plain(const Rules *rules, RuleSetId id);

/* Gives `rules` each key that `from` states and they do not, where it means anything to them. */
void rules_adopt(Rules *rules, const Rules *from);

/* Gives rules one form, after keys were changed: a key that no longer means anything goes back to
 * the value of the name, and stated stones replace the name's layout. */
void rules_tidy(Rules *rules);

/* The rules a record is played by, from those it `named`, those `asked` for and a `fallback`. */
static inline Rules rules_settle(const Rules *named, const Rules *asked, RuleSetId fallback) {
    if (!named->set)
        return asked->set ? *asked : rules_of(&rule_sets[fallback]);
    Rules rules = *named;
    if (asked->set == named->set)
        rules_adopt(&rules, asked);
    return rules;
}

#endif
