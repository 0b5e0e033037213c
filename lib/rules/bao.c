#include "rules/bao.h"

/* The pits of both front rows in which one more stone would capture. */
static Pits capturing_pits(const Rules *rules, const Position *position) {
    Pits filled = position_holding(position, UINT32_MAX, 1);
    return position->truce ? 0
                           : geometry_facing(position->geometry, filled) &
                                 (rules->value[KEY_EMPTY] ? UINT32_MAX : filled);
}

/* The pits of a set whose first handful may capture in mtaji: no lone stone, and no whole lap. */
static Pits may_capture(const Position *position, Pits pits) {
    return position_holding(position, pits, 2) &
           ~position_holding(position, pits, geometry_side_pits(position->geometry));
}

/* The pits of its front row in which those handfuls of a side end, in either direction. */
static Pits reached(const Position *position, Side side, Pits pits) {
    Geometry geometry = position->geometry;
    int lap = geometry_side_pits(geometry);
    uint64_t places = 0; /* twice round */
    FOR_EACH_PIT (pit, may_capture(position, pits)) {
        uint64_t place = (uint64_t)1 << geometry_place(geometry, pit);
        places |= place << position->stones[pit] | place << (lap - position->stones[pit]);
    }
    return (places | places >> lap) << hole_at(side, 0) & geometry_front(geometry, side);
}

static FaultCode admit_takata(const Play *play, Event *event, int step, Pits capturing) {
    const Position *position = play->position;
    Geometry geometry = position->geometry;
    Hole pit = event->from;
    Pits front = position_holding(position, geometry_front(geometry, event->mover), 1);
    Pits open = position_pits(position, event->mover) & ~(Pits)position->marked[TAKASIA];
    Pits several = position_holding(position, front & open, 2);
    if (capturing & (event->in_namua ? front & open : reached(position, event->mover, open)))
        return forbid(event, BAN_MUST_CAPTURE);
    if (!event->in_namua && !hole_is_front(pit) && several)
        return forbid(event, BAN_BACK_ROW_TAKATA);
    if (event->in_namua && bao_is_full_house(position, pit) && front != pit_bit(pit))
        return forbid(event, BAN_HOUSE);
    bool has_house = position_is(position, house_of(geometry, event->mover), HOUSE);
    if (event->in_namua && !has_house && event->sown == 1 && several)
        return forbid(event, BAN_SINGLE_IN_NAMUA);
    if (front == pit_bit(pit) && pit == bao_kichwa(geometry, event->mover, -step))
        return forbid(event, BAN_LONE_KICHWA);
    return FAULT_NONE;
}

FaultCode bao_admit(const Play *play, Event *event, int step) {
    const Position *position = play->position;
    Hole pit = event->from;
    event->in_namua = bao_in_hand(play->rules, position, event->mover) > 0;
    event->under_takasia = position->marked[TAKASIA];
    if (position_is(position, pit, TAKASIA))
        return forbid(event, BAN_TAKASIA);
    if (event->in_namua ? !hole_is_front(pit) : event->sown == 1)
        return forbid(event, event->in_namua ? BAN_BACK_ROW_IN_NAMUA : BAN_SINGLE);
    Pits capturing = capturing_pits(play->rules, position);
    Hole last = event->in_namua ? pit : geometry_ahead(position->geometry, pit, step * event->sown);
    event->takata = !(capturing & pit_bit(last)) ||
                    (!event->in_namua && event->sown >= geometry_side_pits(position->geometry));
    if (event->takata)
        return admit_takata(play, event, step, capturing);
    event->may_turn = !event->in_namua || !bao_kimbi_step(position->geometry, pit);
    return event->may_turn || step == FORWARDS ? FAULT_NONE : forbid(event, BAN_KIMBI);
}

Hole bao_takasia(const Rules *rules, const Position *position, Side mover) {
    Side other = opponent(mover);
    if (position_store(position, mover) || position_store(position, other))
        return NO_HOLE;
    Pits capturing = capturing_pits(rules, position);
    Pits target = geometry_facing(
        position->geometry, capturing & reached(position, mover, position_pits(position, mover)));
    if (!target || target & (target - 1) ||
        capturing & reached(position, other, position_pits(position, other)))
        return NO_HOLE;
    Pits front = geometry_front(position->geometry, other);
    bool exempt = position->marked[HOUSE] & target ||
                  position_holding(position, front, 1) == target ||
                  position_holding(position, front, 2) == target;
    return exempt ? NO_HOLE : first_pit(target);
}
