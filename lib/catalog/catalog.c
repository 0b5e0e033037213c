#include "catalog/catalog.h"

bool rules_are_plain(const Rules *rules, RuleSetId id) {
    Rules plain = rules_of(&rule_sets[id]);
    return rules_equal(rules, &plain);
}

void rules_adopt(Rules *rules, const Rules *from) {
    uint64_t wanted = from->stated & ~rules->stated;
    if (rules_state(rules, KEY_STONES))
        wanted &= ~(UINT64_C(1) << KEY_LAYOUT);
    wanted &= ~(UINT64_C(1) << KEY_ROWS);
    if (!wanted)
        return;
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (wanted >> key & 1)
            rules_copy_key(rules, from, key);
    rules->stated |= wanted;
    rules_tidy(rules);
}

void rules_tidy(Rules *rules) {
    static const Rules defaults;
    static const Rules four_rows = {IMPLIED_BY_FOUR_ROWS};
    const Rules *usual = &rules->set->rules;
    if (rules_state(rules, KEY_STONES) && !rules_state(rules, KEY_LAYOUT))
        rules_copy_key(rules, &defaults, KEY_LAYOUT);
    if (rules->value[KEY_LAYOUT])
        rules_copy_key(rules, usual, KEY_STONES);
    if (rules->value[KEY_LEAST] == 1)
        rules->value[KEY_LEAST] = 0;
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        /* The engine of four rows obeys each key as it stands, so there it is turned off. */
        const Rules *off = rules->value[KEY_ROWS] ? &four_rows : usual;
        if ((rules->value[key] == off->value[key] && !rules_state(rules, key) &&
             !key_is_list(key)) ||
            key_applies(rules->value, key))
            continue;
        rules_copy_key(rules, off, key);
        rules->stated &= ~(UINT64_C(1) << key);
    }
}
