#include "rules/rounds.h"

static int pits_held(const Rules *rules, const Position *position, Side side) {
    int stones = rules->value[KEY_STONES];
    int store = position_store(position, side);
    int held = rules->value[KEY_ROUNDS] == ROUNDS_TAKE ? (2 * store + stones) / (2 * stones)
                                                       : store / stones;
    return held < position->geometry.pits ? held : position->geometry.pits;
}

bool round_refill(const Rules *rules, Position *position) {
    const uint16_t *keys = rules->value;
    const Geometry geometry = position->geometry;
    const int held[2] = {pits_held(rules, position, BOTTOM), pits_held(rules, position, TOP)};
    FOR_EACH_SIDE (side)
        if (held[side] == 0 || held[side] < keys[KEY_LEAST])
            return false;
    memset(position->marked, 0, sizeof position->marked);
    FOR_EACH_SIDE (side) {
        FOR_EACH_PIT (pit, geometry_half(geometry, side)) {
            int number = geometry_number(geometry, pit);
            bool lost = keys[KEY_LOST_PITS] == LOST_FAR ? number > held[side]
                                                        : number <= geometry.pits - held[side];
            if (lost)
                position_mark(position, pit_bit(pit),
                              keys[KEY_ROUNDS] == ROUNDS_TAKE ? CHANGED_HANDS : CLOSED);
            if (!position_is(position, pit, CLOSED))
                position_shift(position, store_of(side), pit, keys[KEY_STONES]);
        }
        if (keys[KEY_ROUNDS] == ROUNDS_TAKE)
            position->stones[store_of(side)] = 0;
    }
    return true;
}

Side round_opener(const Rules *rules, Side began, Side winner, Side last_mover) {
    unsigned opener = rules->value[KEY_OPENER];
    if (opener == OPENER_LAST)
        return last_mover;
    if (opener == OPENER_OTHER || winner == NO_SIDE)
        return opponent(began);
    return opener == OPENER_WINNER ? winner : opponent(winner);
}

bool reseed(const Rules *rules, Position *position) {
    Side side = position->turn;
    int price = position->geometry.pits;
    int own = position_store(position, side);
    int funds =
        own +
        (rules->value[KEY_BORROW] == BORROW_YES ? position_store(position, opponent(side)) : 0);
    /* What is borrowed may end in the other store, which must stay within the limit. */
    if (funds < price || (own < price && rules_worth(rules, position) + price - own > MAX_STONES))
        return false;
    FOR_EACH_PIT (pit, position_pits(position, side))
        position_shift(position, store_of(side), pit, 1);
    return true;
}
