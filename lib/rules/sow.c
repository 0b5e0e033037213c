#include "rules/sow.h"

#include <limits.h>

static bool is_sown(const Hand *hand, Side store) {
    return hand->rules->value[KEY_STORES] > (store == hand->mover ? STORES_NONE : STORES_OWN);
}

static void win_in_passing(const Hand *hand, Hole pit, Side side) {
    int stones = hand->position->stones[pit];
    position_shift(hand->position, pit, store_of(side), stones);
    hand->event->in_passing[side] += stones;
}

static void pass_over(const Hand *hand, Hole pit) {
    unsigned passing = hand->rules->value[KEY_PASSING];
    Side side = position_side(hand->position, pit);
    if (position_owner(hand->position, pit) == NO_SIDE &&
        !position_is(hand->position, pit, TUZDYK) &&
        (passing != PASSING_OWN_ROW || side == hand->mover)) {
        hand->event->taker = passing == PASSING_OWNER ? side : hand->mover;
        win_in_passing(hand, pit, hand->event->taker);
    }
}

/* Sows whole laps at once, and returns the stones that are left for the last. */
static int sow_laps(const Hand *hand, Pits skipped, int stones) {
    Position *position = hand->position;
    Pits ring = ~skipped & geometry_all(position->geometry);
    int length = count_pits(ring) + hand->rules->value[KEY_STORES];
    int laps = (stones - 1) / length;
    FOR_EACH_PIT (pit, ring)
        position_add(position, pit, laps);
    FOR_EACH_SIDE (side)
        position_add(position, store_of(side), is_sown(hand, side) ? laps : 0);
    return stones - laps * length;
}

static Hole sow_round(const Hand *hand, Hole pit, Pits skipped, int stones) {
    Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    const Geometry geometry = position->geometry;
    const int step = hand->step;
    /* A four is taken in passing while at least this many stones are still in the hand. */
    const int passing = keys[KEY_PASSING] ? !keys[KEY_PASSING_LAST] : INT_MAX;
    if (stones > 4 * geometry.pits && !keys[KEY_PASSING])
        stones = sow_laps(hand, skipped, stones);
    for (;;) {
        if (geometry_ends_row(geometry, pit, step) && keys[KEY_STORES]) {
            Hole store = geometry_next_hole(geometry, pit, step);
            bool sown = is_sown(hand, hole_side(store));
            position_add(position, store, sown);
            if ((stones -= sown) == 0)
                return store;
        }
        pit = geometry_next(geometry, pit, step);
        if (skipped & pit_bit(pit))
            continue;
        position->stones[pit]++;
        if (--stones >= passing && position->stones[pit] == 4)
            pass_over(hand, pit);
        if (stones == 0)
            return pit;
    }
}

Hole sow(const Hand *hand, Hole origin) {
    Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    Pits skipped =
        position->marked[CLOSED] | (keys[KEY_ORIGIN] == ORIGIN_SKIP ? pit_bit(origin) : 0) |
        (keys[KEY_CLAIM] == CLAIM_KRUR ? position->marked[claimed_by(opponent(hand->mover))] : 0);
    int stones = position->stones[origin];
    stones -= keys[KEY_ORIGIN] == ORIGIN_FIRST && stones > 1;
    position_add(position, origin, -stones);
    int lap = 2 * position->geometry.pits - 1;
    if (keys[KEY_ORIGIN] == ORIGIN_LAP && stones > lap) {
        sow_round(hand, origin, 0, lap);
        return sow_round(hand, origin, position_pits(position, hand->mover), stones - lap);
    }
    Hole last = sow_round(hand, origin, skipped, stones);
    FOR_EACH_PIT (tuzdyk, position->marked[TUZDYK])
        win_in_passing(hand, tuzdyk, opponent(hole_side(tuzdyk)));
    return last;
}
