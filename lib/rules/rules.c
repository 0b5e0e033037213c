#include "rules/rules.h"

const RuleSet rule_sets[] = {
    /* defaults: pits, stones, takes-last, either-side, empty-capture, majority, repetition, end,
       sweep */
    {"sauyet",
     "the game of the 1994 post: Kalah, but the capturing stone stays",
     SOW_ONWARD,
     1,
     CAPTURE_OPPOSITE,
     false,
     TOP,
     {6, 4, 0, 0, 0, 0, 0, 1, 1}},
    {"kalah",
     "standard Kalah",
     SOW_ONWARD,
     1,
     CAPTURE_OPPOSITE,
     false,
     BOTTOM,
     {6, 4, 1, 0, 0, 0, 0, 1, 1}},
    {"oware",
     "Oware by the Abapa tournament rules",
     SOW_SKIP_ORIGIN,
     0,
     CAPTURE_TWOS_THREES,
     true,
     BOTTOM,
     {6, 4, 0, 0, 0, 1, 1, 0, 1}},
    {"togyzkumalak",
     "Togyzkumalak by the tournament rules",
     SOW_FROM_ORIGIN,
     0,
     CAPTURE_EVEN,
     false,
     BOTTOM,
     {9, 9, 0, 0, 0, 1, 0, 0, 1}},
    {"crause-awari",
     "Awari as in Renier Crause's program: both stores are sown",
     SOW_ONWARD,
     2,
     CAPTURE_OPPOSITE,
     false,
     BOTTOM,
     {6, 4, 1, 1, 0, 1, 0, 1, 0}},
    {"crause-ayo",
     "Ayo as in Crause's program: twos and threes are captured",
     SOW_ONWARD,
     0,
     CAPTURE_TWOS_THREES,
     false,
     BOTTOM,
     {6, 4, 0, 0, 0, 1, 0, 1, 0}},
    {"crause-oware",
     "Oware as in Crause's program: relay sowing, fours are captured",
     SOW_RELAY,
     0,
     CAPTURE_FOURS,
     false,
     BOTTOM,
     {6, 4, 0, 0, 0, 1, 0, 1, 0}},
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
