#include "rules/capture.h"

void capture_take(const Hand *hand, Hole pit, int stones) {
    if (position_is(hand->position, pit, MANDARIN)) {
        position_unmark(hand->position, pit_bit(pit), MANDARIN);
        position_add(hand->position, pit, hand->rules->value[KEY_MANDARIN]);
        stones += hand->rules->value[KEY_MANDARIN];
        hand->event->mandarins |= pit_bit(pit);
    }
    position_shift(hand->position, pit, store_of(hand->mover), stones);
    hand->event->taken[pit] = (int16_t)(hand->event->taken[pit] + stones);
    hand->event->captured += stones;
}

static bool is_own(const Hand *hand, Hole pit) {
    return position_side(hand->position, pit) == hand->mover;
}

static bool is_on_row(const Hand *hand, RuleKey key, Hole pit) {
    unsigned row = hand->rules->value[key];
    return row == ROW_ANY || (row == ROW_OWN) == is_own(hand, pit);
}

bool tuzdyk_allowed(const Position *position, Hole pit) {
    return geometry_number(position->geometry, pit) != 1 &&
           !position_is(position, hole_twin(pit), TUZDYK);
}

bool claim(const Hand *hand, Hole last) {
    Position *position = hand->position;
    int count = position->stones[last];
    Hole opposite = geometry_opposite(position->geometry, last);
    switch (hand->rules->value[KEY_CLAIM]) {
    case CLAIM_TUZDYK:
        if (count != 3 || is_own(hand, last) ||
            position_tuzdyk(position, hole_side(last)) != NO_HOLE ||
            !tuzdyk_allowed(position, last))
            return false;
        position_mark(position, pit_bit(last), TUZDYK);
        capture_take(hand, last, count);
        return hand->event->made_tuzdyk = true;
    case CLAIM_PAIR:
        if (count != 1 || !is_own(hand, last) || position_free(position, opposite) != 3)
            return false;
        position_shift(position, opposite, last, 1);
        position_mark(position, pit_bit(opposite), claimed_by(hand->mover));
        break;
    default:
        if (count != 4 || !is_on_row(hand, KEY_CLAIM_ROW, last))
            return false;
        break;
    }
    position_mark(position, pit_bit(last), claimed_by(hand->mover));
    return hand->event->made_claim = true;
}

/* The set of this one pit if it has free stones, and else none. */
static Pits if_free(const Position *position, Hole pit) {
    return position_free(position, pit) > 0 ? pit_bit(pit) : 0;
}

static Pits if_free_opposite(const Position *position, Hole pit) {
    return if_free(position, geometry_opposite(position->geometry, pit));
}

static Pits find_made(const Hand *hand, Hole pit) {
    unsigned chain = hand->rules->value[KEY_CHAIN];
    Pits found = 0;
    if (hand->rules->value[KEY_MAKES_ROW] == ROW_INNER && hole_index(pit) == 0)
        return 0;
    while (!(found & pit_bit(pit)) && is_on_row(hand, KEY_MAKES_ROW, pit) &&
           rules_make(hand->rules, (unsigned)position_free(hand->position, pit))) {
        found |= pit_bit(pit);
        if (chain != CHAIN_NO)
            pit = next_pit(hand->position, pit, chain == CHAIN_BACK ? -hand->step : hand->step);
    }
    return found;
}

static Pits find_opposite(const Hand *hand, Hole last) {
    const uint16_t *keys = hand->rules->value;
    if (hand->position->stones[last] != 1 || (!is_own(hand, last) && !keys[KEY_EITHER_SIDE]))
        return 0;
    Pits found = if_free_opposite(hand->position, last);
    return keys[KEY_TAKES_LAST] && (found || keys[KEY_EMPTY_CAPTURE]) ? found | pit_bit(last)
                                                                      : found;
}

/* A mandarin is taken with any stones or none, unless it is young. */
static Pits if_ripe(const Hand *hand, Hole pit) {
    if (!position_is(hand->position, pit, MANDARIN))
        return if_free(hand->position, pit);
    return hand->position->stones[pit] >= hand->rules->value[KEY_YOUNG] ? pit_bit(pit) : 0;
}

static Pits find_past_gap(const Hand *hand, Hole pit) {
    const Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    Pits found = 0;
    if (keys[KEY_RELAY] != RELAY_NEXT && position->stones[pit] <= 1)
        return 0;
    for (;;) {
        Hole gap = next_pit(position, pit, hand->step);
        if (position->stones[gap] > 0 || position_is(position, gap, MANDARIN))
            return found;
        if (keys[KEY_GAP] == GAP_OPPOSITE)
            return if_free_opposite(position, gap);
        pit = next_pit(position, gap, hand->step);
        Pits more = if_ripe(hand, pit) & ~found;
        found |= more;
        if (!more || keys[KEY_CHAIN] != CHAIN_FORWARD)
            return found;
    }
}

Pits capture_find(const Hand *hand, Hole last) {
    const uint16_t *keys = hand->rules->value;
    Pits found = keys[KEY_MAKES] ? find_made(hand, last) : 0;
    if (!found && keys[KEY_EMPTY])
        found = find_opposite(hand, last);
    if (!found && keys[KEY_GAP])
        found = find_past_gap(hand, last);
    FOR_EACH_PIT (pit, keys[KEY_WITH_OPPOSITE] ? found : 0)
        found |= if_free_opposite(hand->position, pit);
    return found;
}
