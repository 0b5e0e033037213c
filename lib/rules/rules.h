/* The table of rule sets, and the keys that adjust them. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "board/position.h"
#include "input/scan.h"

typedef enum RuleKey {
    KEY_PITS,
    KEY_STONES,
    KEY_TAKES_LAST,
    KEY_EITHER_SIDE,
    KEY_EMPTY_CAPTURE,
    KEY_MAJORITY,
    KEY_REPETITION,
    KEY_END,
    KEY_SWEEP,
    KEY_COUNT,
} RuleKey;

/* The game ends when the mover cannot move, or as soon as either row is empty. */
enum { END_MOVER, END_EITHER };

/* Who gets the stones left in a row. */
enum { SWEEP_NONE, SWEEP_OWNER };

typedef enum Sowing {
    SOW_ONWARD,      /* from the next pit */
    SOW_SKIP_ORIGIN, /* the same, but never into the pit played */
    SOW_FROM_ORIGIN, /* the first stone goes back, unless it is alone */
    SOW_RELAY,       /* goes on from where the last stone falls, taking fours */
} Sowing;

typedef enum Capture { CAPTURE_OPPOSITE, CAPTURE_TWOS_THREES, CAPTURE_EVEN, CAPTURE_FOURS } Capture;

typedef struct RuleSet {
    const char *name;
    const char *summary;
    Sowing sowing;
    int stores; /* sown into: 0 none, 1 the mover's, 2 both */
    Capture capture;
    bool feeds; /* the opponent is never left without stones if that can be helped */
    Side first;
    uint16_t defaults[KEY_COUNT];
} RuleSet;

/* Formats name their default rules by these places in the table. */
typedef enum RuleSetId { SAUYET, KALAH, OWARE, TOGYZKUMALAK } RuleSetId;

extern const RuleSet rule_sets[];
extern const size_t rule_set_count;

typedef struct Rules {
    const RuleSet *set; /* NULL for no rules */
    uint16_t value[KEY_COUNT];
    uint16_t stated; /* a bit for each key that was spelled out */
} Rules;

Rules rules_of(const RuleSet *set);
bool rules_equal(const Rules *a, const Rules *b);
bool rules_are_plain(const Rules *rules, RuleSetId id);

static inline bool rules_state(const Rules *rules, RuleKey key) {
    return rules->stated >> key & 1;
}

void rules_put(Rules *rules, RuleKey key, unsigned value);

/* Whether the key means anything for the rule set. */
bool rule_key_applies(const RuleSet *set, RuleKey key);

/* Whether the start holds no more stones than the limit. */
bool rules_fit(const Rules *rules);

/* The rules a record is played by, from those it `named`, those `asked` for and a `fallback`. */
Rules rules_settle(const Rules *named, const Rules *asked, RuleSetId fallback);

/* The standard start. */
void rules_start(const Rules *rules, Side turn, Position *start);

#endif
