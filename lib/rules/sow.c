#include "rules/sow.h"

/* A store lies after its owner's last pit. */
static inline Hole next_hole(const Hand *hand, int pits, Hole hole) {
    if (hole.index == STORE)
        return hand->step > 0 ? (Hole){opponent(hole.side), 0} : (Hole){hole.side, pits - 1};
    Hole next = next_pit(pits, hole, hand->step);
    if (next.side == hole.side)
        return next;
    Side passed = hand->step > 0 ? hole.side : next.side;
    bool sown = hand->rules->value[KEY_STORES] > (passed == hand->mover ? STORES_NONE : STORES_OWN);
    return sown ? (Hole){passed, STORE} : next;
}

static void win_in_passing(const Hand *hand, Hole pit, Side side) {
    unsigned stones = position_count(hand->position, pit);
    bank(hand->position, pit, stones, side);
    hand->event->in_passing[side] += (int)stones;
}

static void pass_over(const Hand *hand, Hole pit) {
    unsigned passing = hand->rules->value[KEY_PASSING];
    if (position_free(hand->position, pit) == 4 && !position_is_tuzdyk(hand->position, pit) &&
        (passing != PASSING_OWN_ROW || pit.side == hand->mover))
        win_in_passing(hand, pit, passing == PASSING_OWNER ? pit.side : hand->mover);
}

Hole sow(const Hand *hand, Hole origin) {
    Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    const int pits = position->pits;
    const bool skips = keys[KEY_ORIGIN] == ORIGIN_SKIP;
    int stones = position->pit[origin.side][origin.index];
    bool stays = keys[KEY_ORIGIN] == ORIGIN_FIRST && stones > 1;
    position->pit[origin.side][origin.index] = stays;
    stones -= stays;

    /* Unless pits are emptied on the way, one turn round the ring does for any number of laps. */
    int ring = 2 * pits + keys[KEY_STORES] - skips;
    int laps = stones > ring && !keys[KEY_PASSING] ? (stones - 1) / ring : 0;
    int rest = stones - laps * ring;
    Hole hole = origin;
    Hole last = origin;
    for (int step = 1; step <= (laps ? ring : rest); step++) {
        hole = next_hole(hand, pits, hole);
        if (skips && hole_equal(hole, origin))
            hole = next_hole(hand, pits, hole);
        uint16_t *count = hole.index == STORE ? &position->store[hole.side]
                                              : &position->pit[hole.side][hole.index];
        *count = (uint16_t)(*count + laps + (step <= rest));
        last = step == rest ? hole : last;
        if (keys[KEY_PASSING] && hole.index != STORE && (step < rest || keys[KEY_PASSING_LAST]))
            pass_over(hand, hole);
    }
    FOR_EACH_SIDE (row)
        if (position->tuzdyk[row] != NO_PIT)
            win_in_passing(hand, (Hole){row, position->tuzdyk[row]}, opponent(row));
    return last;
}
