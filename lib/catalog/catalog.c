#include "catalog/catalog.h"

bool rules_are_plain(const Rules *rules, RuleSetId id) {
    Rules plain = rules_of(&rule_sets[id]);
    return rules_equal(rules, &plain);
}

void rules_adopt(Rules *rules, const Rules *from) {
    uint64_t wanted = from->stated & ~rules->stated;
    if (rules_state(rules, KEY_STONES))
        wanted &= ~(UINT64_C(1) << KEY_LAYOUT);
    if (!wanted)
        return;
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (wanted >> key & 1)
            rules_copy_key(rules, from, key);
    rules->stated |= wanted;
    rules_tidy(rules);
}

void rules_tidy(Rules *rules) {
    const Rules *usual = &rules->set->rules;
    if (rules_state(rules, KEY_STONES) && !rules_state(rules, KEY_LAYOUT))
        rules_copy_key(rules, &(Rules){0}, KEY_LAYOUT);
    if (rules->value[KEY_LAYOUT])
        rules_copy_key(rules, usual, KEY_STONES);
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        if (rule_keys[key].needs && !key_applies(rules->value, key)) {
            rules_copy_key(rules, usual, key);
            rules->stated &= ~(UINT64_C(1) << key);
        }
    }
}
