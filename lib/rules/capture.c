#include "rules/capture.h"

void capture_take(const Hand *hand, Hole pit, unsigned stones) {
    uint16_t *taken = &hand->event->taken[pit.side][pit.index];
    bank(hand->position, pit, stones, hand->mover);
    *taken = (uint16_t)(*taken + stones);
    hand->event->captured += (int)stones;
}

static bool is_on_row(const Hand *hand, RuleKey key, Hole pit) {
    unsigned row = hand->rules->value[key];
    return row == ROW_ANY || (row == ROW_OWN) == (pit.side == hand->mover);
}

bool tuzdyk_allowed(const Position *position, Hole pit) {
    return pit.index != position->pits - 1 && pit.index != position->tuzdyk[opponent(pit.side)];
}

bool claim(const Hand *hand, Hole last) {
    Position *position = hand->position;
    unsigned count = position_count(position, last);
    Hole opposite = opposite_pit(position->pits, last);
    switch (hand->rules->value[KEY_CLAIM]) {
    case CLAIM_TUZDYK:
        if (count != 3 || last.side == hand->mover || position->tuzdyk[last.side] != NO_PIT ||
            !tuzdyk_allowed(position, last))
            return false;
        position->tuzdyk[last.side] = (uint8_t)last.index;
        capture_take(hand, last, count);
        return hand->event->made_tuzdyk = true;
    case CLAIM_PAIR:
        if (count != 1 || last.side != hand->mover || position_free(position, opposite) != 3)
            return false;
        position->pit[last.side][last.index]++;
        position->pit[opposite.side][opposite.index]--;
        position->claimed[hand->mover] |= pit_bit(opposite);
        break;
    default:
        if (count != 4 || !is_on_row(hand, KEY_CLAIM_ROW, last))
            return false;
        break;
    }
    position->claimed[hand->mover] |= pit_bit(last);
    return hand->event->made_claim = true;
}

/* The set of this one pit if it has free stones, and else none. */
static uint32_t if_free(const Position *position, Hole pit) {
    return position_free(position, pit) > 0 ? pit_bit(pit) : 0;
}

static uint32_t find_made(const Hand *hand, Hole pit) {
    unsigned chain = hand->rules->value[KEY_CHAIN];
    uint32_t found = 0;
    while (!(found & pit_bit(pit)) && is_on_row(hand, KEY_MAKES_ROW, pit) &&
           rules_make(hand->rules, position_free(hand->position, pit))) {
        found |= pit_bit(pit);
        if (chain != CHAIN_NO)
            pit =
                next_pit(hand->position->pits, pit, chain == CHAIN_BACK ? -hand->step : hand->step);
    }
    return found;
}

static uint32_t find_opposite(const Hand *hand, Hole last) {
    const uint16_t *keys = hand->rules->value;
    if (position_count(hand->position, last) != 1 ||
        (last.side != hand->mover && !keys[KEY_EITHER_SIDE]))
        return 0;
    uint32_t found = if_free(hand->position, opposite_pit(hand->position->pits, last));
    return keys[KEY_TAKES_LAST] && (found || keys[KEY_EMPTY_CAPTURE]) ? found | pit_bit(last)
                                                                      : found;
}

static uint32_t find_past_gap(const Hand *hand, Hole pit) {
    const Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    uint32_t found = 0;
    if (keys[KEY_RELAY] != RELAY_NEXT && position_count(position, pit) <= 1)
        return 0;
    for (;;) {
        Hole gap = next_pit(position->pits, pit, hand->step);
        if (position_count(position, gap) > 0)
            return found;
        if (keys[KEY_GAP] == GAP_OPPOSITE)
            return if_free(position, opposite_pit(position->pits, gap));
        pit = next_pit(position->pits, gap, hand->step);
        uint32_t more = if_free(position, pit) & ~found;
        found |= more;
        if (!more || keys[KEY_CHAIN] != CHAIN_FORWARD)
            return found;
    }
}

uint32_t capture_find(const Hand *hand, Hole last) {
    const uint16_t *keys = hand->rules->value;
    uint32_t found = keys[KEY_MAKES] ? find_made(hand, last) : 0;
    if (!found && keys[KEY_EMPTY])
        found = find_opposite(hand, last);
    if (!found && keys[KEY_GAP])
        found = find_past_gap(hand, last);
    for (uint32_t rest = keys[KEY_WITH_OPPOSITE] ? found : 0; rest; rest &= rest - 1)
        found |= if_free(hand->position, opposite_pit(hand->position->pits, first_pit(rest)));
    return found;
}
