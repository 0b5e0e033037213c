#include "rules/sow.h"

#include <limits.h>

static bool is_sown(const Hand *hand, Side store) {
    return hand->rules->value[KEY_STORES] > (store == hand->mover ? STORES_NONE : STORES_OWN);
}

static void win_in_passing(const Hand *hand, Hole pit, Side side) {
    unsigned stones = position_count(hand->position, pit);
    bank(hand->position, pit, stones, side);
    hand->event->in_passing[side] += (int)stones;
}

static void pass_over(const Hand *hand, Hole pit) {
    unsigned passing = hand->rules->value[KEY_PASSING];
    if (position_owner(hand->position, pit) == NO_SIDE &&
        !position_is_tuzdyk(hand->position, pit) &&
        (passing != PASSING_OWN_ROW || pit.side == hand->mover)) {
        hand->event->taker = passing == PASSING_OWNER ? pit.side : hand->mover;
        win_in_passing(hand, pit, hand->event->taker);
    }
}

/* Sows whole laps at once, and returns the stones that are left for the last. */
static int sow_laps(const Hand *hand, const uint16_t *skipped, int stones) {
    Position *position = hand->position;
    int ring = 2 * position->pits + hand->rules->value[KEY_STORES] - (skipped != NULL);
    int laps = (stones - 1) / ring;
    FOR_EACH_SIDE (side) {
        for (uint16_t *pit = position->pit[side]; pit < position->pit[side] + position->pits; pit++)
            *pit = (uint16_t)(*pit + (pit == skipped ? 0 : laps));
        position->store[side] =
            (uint16_t)(position->store[side] + (is_sown(hand, side) ? laps : 0));
    }
    return stones - laps * ring;
}

/* A store lies after its owner's last pit. */
static Hole sow_singly(const Hand *hand, Hole pit, const uint16_t *skipped, int stones) {
    Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    const unsigned pits = position->pits;
    const int step = hand->step;
    /* A four is taken in passing while at least this many stones are still in the hand. */
    const int passing = keys[KEY_PASSING] ? !keys[KEY_PASSING_LAST] : INT_MAX;
    for (;;) {
        uint16_t *row = position->pit[pit.side];
        while ((unsigned)(pit.index += step) < pits) {
            if (&row[pit.index] == skipped)
                continue;
            row[pit.index]++;
            if (--stones >= passing && row[pit.index] == 4)
                pass_over(hand, pit);
            if (stones == 0)
                return pit;
        }
        Side store = step > 0 ? pit.side : opponent(pit.side);
        if (is_sown(hand, store)) {
            position->store[store]++;
            if (--stones == 0)
                return (Hole){store, STORE};
        }
        pit = (Hole){opponent(pit.side), step > 0 ? -1 : (int)pits};
    }
}

Hole sow(const Hand *hand, Hole origin) {
    Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    uint16_t *lifted = &position->pit[origin.side][origin.index];
    const uint16_t *skipped = keys[KEY_ORIGIN] == ORIGIN_SKIP ? lifted : NULL;
    int stones = *lifted;
    *lifted = keys[KEY_ORIGIN] == ORIGIN_FIRST && stones > 1;
    stones -= *lifted;
    if (stones > 4 * position->pits && !keys[KEY_PASSING])
        stones = sow_laps(hand, skipped, stones);
    Hole last = sow_singly(hand, origin, skipped, stones);
    for (Side row = BOTTOM; keys[KEY_CLAIM] == CLAIM_TUZDYK && row != NO_SIDE; row++)
        if (position->tuzdyk[row] != NO_PIT)
            win_in_passing(hand, (Hole){row, position->tuzdyk[row]}, opponent(row));
    return last;
}
