#include "rules/rules.h"

bool rules_agree(const Rules *a, const Rules *b, RuleKey key) {
    return a->value[key] == b->value[key] && (key != KEY_MAKES || a->makes == b->makes) &&
           (key != KEY_REVERSE || a->reverse == b->reverse) &&
           (key != KEY_LAYOUT || memcmp(a->layout, b->layout, sizeof a->layout) == 0);
}

bool rules_equal(const Rules *a, const Rules *b) {
    return a->set == b->set && memcmp(a->value, b->value, sizeof a->value) == 0 &&
           a->makes == b->makes && a->reverse == b->reverse &&
           (!a->value[KEY_LAYOUT] || rules_agree(a, b, KEY_LAYOUT));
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
    if (key == KEY_REVERSE)
        rules->reverse = from->reverse;
    if (key == KEY_LAYOUT)
        memcpy(rules->layout, from->layout, sizeof rules->layout);
}

int rules_stones(const Rules *rules) {
    int pits = 2 * rules->value[KEY_PITS];
    int length = rules->value[KEY_LAYOUT];
    int stones = length ? 0 : pits * rules->value[KEY_STONES];
    for (int i = 0; length && i < pits; i++)
        stones += rules->layout[i % length];
    /* On four rows, that was one side's. */
    return (stones << rules->value[KEY_ROWS]) +
           2 * (rules->value[KEY_NAMUA] + rules->value[KEY_MANDARIN]);
}

unsigned rules_markings(const Rules *rules) {
    const uint16_t *keys = rules->value;
    bool piles_up = keys[KEY_CLAIM] > CLAIM_TUZDYK;
    return (unsigned)(piles_up << CLAIMED_BY_BOTTOM | piles_up << CLAIMED_BY_TOP |
                      (keys[KEY_CLAIM] == CLAIM_TUZDYK) << TUZDYK |
                      (keys[KEY_ROUNDS] == ROUNDS_CLOSE) << CLOSED |
                      (keys[KEY_ROUNDS] == ROUNDS_TAKE) << CHANGED_HANDS |
                      (keys[KEY_MANDARIN] > 0) << MANDARIN | keys[KEY_NYUMBA] << HOUSE |
                      keys[KEY_TAKASIA] << TAKASIA);
}

/* A layout runs on into Top's row; on four rows it is each side's, from the back row. */
static void lay_out(const Rules *rules, Position *start) {
    Geometry geometry = start->geometry;
    FOR_EACH_SIDE (side) {
        Hole pit = geometry_pit(geometry, side, geometry.pits);
        int place = geometry.shape == FOUR_ROWS ? 0 : geometry.pits * (int)side;
        for (int i = 0; i < geometry_side_pits(geometry);
             i++, pit = geometry_next(geometry, pit, FORWARDS))
            start->stones[pit] = (int16_t)rules->layout[(place + i) % rules->value[KEY_LAYOUT]];
    }
}

void rules_start(const Rules *rules, Side turn, Position *start) {
    const uint16_t *keys = rules->value;
    Geometry geometry = rules_board(rules);
    position_init(start, geometry, keys[KEY_STONES], turn);
    if (keys[KEY_LAYOUT])
        lay_out(rules, start);
    position_mark(start, geometry_squares(geometry), MANDARIN);
    start->truce = (uint8_t)keys[KEY_TRUCE];
    FOR_EACH_SIDE (side) {
        start->stones[store_of(side)] = (int16_t)keys[KEY_NAMUA];
        if (keys[KEY_NYUMBA])
            position_mark(start, pit_bit(house_of(geometry, side)), HOUSE);
    }
}
