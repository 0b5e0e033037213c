#include "rules/rules.h"

bool rules_agree(const Rules *a, const Rules *b, RuleKey key) {
    return a->value[key] == b->value[key] && (key != KEY_MAKES || a->makes == b->makes) &&
           (key != KEY_LAYOUT || memcmp(a->layout, b->layout, sizeof a->layout) == 0);
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->set == b->set && memcmp(a->value, b->value, sizeof a->value) == 0 &&
           a->makes == b->makes && (!a->value[KEY_LAYOUT] || rules_agree(a, b, KEY_LAYOUT));
}

void rules_put(Rules *rules, RuleKey key, unsigned value) {
    rules_copy_key(rules, &(Rules){0}, key);
    rules->value[key] = (uint16_t)value;
    rules->stated |= UINT64_C(1) << key;
}

void rules_copy_key(Rules *rules, const Rules *from, RuleKey key) {
    rules->value[key] = from->value[key];
    if (key == KEY_MAKES)
        rules->makes = from->makes;
    if (key == KEY_LAYOUT)
        memcpy(rules->layout, from->layout, sizeof rules->layout);
}

int rules_stones(const Rules *rules) {
    int pits = 2 * rules->value[KEY_PITS];
    int length = rules->value[KEY_LAYOUT];
    int stones = length ? 0 : pits * rules->value[KEY_STONES];
    for (int i = 0; length && i < pits; i++)
        stones += rules->layout[i % length];
    return stones;
}

void rules_start(const Rules *rules, Side turn, Position *start) {
    int pits = rules->value[KEY_PITS];
    int length = rules->value[KEY_LAYOUT];
    position_init(start, two_rows(pits), rules->value[KEY_STONES], turn);
    for (int i = 0; length && i < 2 * pits; i++)
        start->stones[hole_at((Side)(i / pits), i % pits)] = (int16_t)rules->layout[i % length];
}
