#include "rules/sow.h"

static Hole next_hole(int pits, int stores, Side mover, Hole hole) {
    if (hole.index + 1 < pits)
        return (Hole){hole.side, hole.index + 1};
    if (hole.index != STORE && stores > (hole.side == mover ? 0 : 1))
        return (Hole){hole.side, STORE};
    return (Hole){opponent(hole.side), 0};
}

static void drop(Position *position, Hole hole, int stones) {
    uint16_t *count =
        hole.index == STORE ? &position->store[hole.side] : &position->pit[hole.side][hole.index];
    *count = (uint16_t)(*count + stones);
}

static int lift(Position *position, Hole hole) {
    int stones = position->pit[hole.side][hole.index];
    position->pit[hole.side][hole.index] = 0;
    return stones;
}

static void sow_once(const RuleSet *set, Position *position, Event *event) {
    Hole hole = event->from;
    int stones = lift(position, hole);
    if (set->sowing == SOW_FROM_ORIGIN && stones > 1) {
        drop(position, hole, 1);
        stones--;
    }
    /* One turn round the ring does for any number of laps. */
    int ring = 2 * position->pits + set->stores - (set->sowing == SOW_SKIP_ORIGIN);
    int laps = (stones - 1) / ring;
    int rest = stones - laps * ring;
    for (int step = 1; step <= (laps ? ring : rest); step++) {
        hole = next_hole(position->pits, set->stores, event->from.side, hole);
        drop(position, hole, laps + (step <= rest));
        if (step == rest)
            event->last = hole;
    }
}

/* Sows one handful of a relay. A four made before the last stone goes to the row's owner. */
static Hole sow_handful(Position *position, Hole hole, Event *event) {
    for (int stones = lift(position, hole); stones > 0; stones--) {
        hole = next_hole(position->pits, 0, hole.side, hole);
        drop(position, hole, 1);
        if (stones > 1 && position_count(position, hole) == 4) {
            drop(position, (Hole){hole.side, STORE}, lift(position, hole));
            event->in_passing[hole.side] += 4;
        }
    }
    return hole;
}

/* An endless relay must come back to an earlier state; Brent's method finds that with one copy. */
static bool sow_relay(Position *position, Event *event) {
    Position earlier = *position;
    Hole earlier_hole = event->from;
    Hole hole = event->from;
    for (uint64_t handfuls = 1;; handfuls++) {
        hole = sow_handful(position, hole, event);
        unsigned count = position_count(position, hole);
        if (count == 1 || count == 4) {
            event->last = hole;
            event->relays = (int)(handfuls - 1);
            return true;
        }
        if (hole_equal(hole, earlier_hole) && position_equal(position, &earlier))
            return false;
        if ((handfuls & (handfuls - 1)) == 0) {
            earlier = *position;
            earlier_hole = hole;
        }
    }
}

static void empty_tuzdyks(Position *position, Event *event) {
    FOR_EACH_SIDE (row) {
        if (position->tuzdyk[row] == NO_PIT)
            continue;
        int stones = lift(position, (Hole){row, position->tuzdyk[row]});
        drop(position, (Hole){opponent(row), STORE}, stones);
        event->in_passing[opponent(row)] += stones;
    }
}

bool sow(const RuleSet *set, Position *position, Event *event) {
    if (set->sowing == SOW_RELAY)
        return sow_relay(position, event);
    sow_once(set, position, event);
    empty_tuzdyks(position, event);
    return true;
}
