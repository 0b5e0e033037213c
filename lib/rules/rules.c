#include "rules/rules.h"

/* A yes-or-no key that a row leaves out is no. */
const RuleSet rule_sets[] = {
    {
        .name = "sauyet",
        .summary = "the game of the 1994 post: Kalah, but the capturing stone stays",
        .sowing = SOW_ONWARD,
        .stores = 1,
        .capture = CAPTURE_OPPOSITE,
        .first = TOP,
        .defaults =
            {[KEY_PITS] = 6, [KEY_STONES] = 4, [KEY_END] = END_EITHER, [KEY_SWEEP] = SWEEP_OWNER},
    },
    {
        .name = "kalah",
        .summary = "standard Kalah",
        .sowing = SOW_ONWARD,
        .stores = 1,
        .capture = CAPTURE_OPPOSITE,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 6,
                     [KEY_STONES] = 4,
                     [KEY_TAKES_LAST] = true,
                     [KEY_END] = END_EITHER,
                     [KEY_SWEEP] = SWEEP_OWNER},
    },
    {
        .name = "oware",
        .summary = "Oware by the Abapa tournament rules",
        .sowing = SOW_SKIP_ORIGIN,
        .capture = CAPTURE_TWOS_THREES,
        .feeds = true,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 6,
                     [KEY_STONES] = 4,
                     [KEY_MAJORITY] = true,
                     [KEY_REPETITION] = true,
                     [KEY_END] = END_MOVER,
                     [KEY_SWEEP] = SWEEP_OWNER},
    },
    {
        .name = "togyzkumalak",
        .summary = "Togyzkumalak by the tournament rules",
        .sowing = SOW_FROM_ORIGIN,
        .capture = CAPTURE_EVEN,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 9,
                     [KEY_STONES] = 9,
                     [KEY_MAJORITY] = true,
                     [KEY_END] = END_MOVER,
                     [KEY_SWEEP] = SWEEP_OWNER},
    },
    {
        .name = "crause-awari",
        .summary = "Awari as in Renier Crause's program: both stores are sown",
        .sowing = SOW_ONWARD,
        .stores = 2,
        .capture = CAPTURE_OPPOSITE,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 6,
                     [KEY_STONES] = 4,
                     [KEY_TAKES_LAST] = true,
                     [KEY_EITHER_SIDE] = true,
                     [KEY_MAJORITY] = true,
                     [KEY_END] = END_EITHER,
                     [KEY_SWEEP] = SWEEP_NONE},
    },
    {
        .name = "crause-ayo",
        .summary = "Ayo as in Crause's program: twos and threes are captured",
        .sowing = SOW_ONWARD,
        .capture = CAPTURE_TWOS_THREES,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 6,
                     [KEY_STONES] = 4,
                     [KEY_MAJORITY] = true,
                     [KEY_END] = END_EITHER,
                     [KEY_SWEEP] = SWEEP_NONE},
    },
    {
        .name = "crause-oware",
        .summary = "Oware as in Crause's program: relay sowing, fours are captured",
        .sowing = SOW_RELAY,
        .capture = CAPTURE_FOURS,
        .first = BOTTOM,
        .defaults = {[KEY_PITS] = 6,
                     [KEY_STONES] = 4,
                     [KEY_MAJORITY] = true,
                     [KEY_END] = END_EITHER,
                     [KEY_SWEEP] = SWEEP_NONE},
    },
};

const size_t rule_set_count = COUNT_OF(rule_sets);

Rules rules_of(const RuleSet *set) {
    Rules rules = {.set = set};
    memcpy(rules.value, set->defaults, sizeof rules.value);
    return rules;
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->set == b->set && memcmp(a->value, b->value, sizeof a->value) == 0;
}

bool rules_are_plain(const Rules *rules, RuleSetId id) {
    Rules plain = rules_of(&rule_sets[id]);
    return rules_equal(rules, &plain);
}

void rules_put(Rules *rules, RuleKey key, unsigned value) {
    rules->value[key] = (uint16_t)value;
    rules->stated |= (uint16_t)(1U << key);
}

bool rule_key_applies(const RuleSet *set, RuleKey key) {
    if (key == KEY_TAKES_LAST || key == KEY_EITHER_SIDE || key == KEY_EMPTY_CAPTURE)
        return set->capture == CAPTURE_OPPOSITE;
    /* Stones that must pass a store to go round can never bring a position back. */
    return key != KEY_REPETITION || set->stores == 0;
}

bool rules_fit(const Rules *rules) {
    return 2 * rules->value[KEY_PITS] * rules->value[KEY_STONES] <= MAX_STONES;
}

Rules rules_settle(const Rules *named, const Rules *asked, RuleSetId fallback) {
    if (!named->set)
        return asked->set ? *asked : rules_of(&rule_sets[fallback]);
    Rules rules = *named;
    for (RuleKey key = 0; asked->set == named->set && key < KEY_COUNT; key++)
        if (rules_state(asked, key) && !rules_state(named, key))
            rules_put(&rules, key, asked->value[key]);
    return rules;
}

void rules_start(const Rules *rules, Side turn, Position *start) {
    position_init(start, rules->value[KEY_PITS], rules->value[KEY_STONES], turn);
}
