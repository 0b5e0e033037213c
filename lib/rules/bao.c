#include "rules/bao.h"

#include "rules/column.h"

/* What a move in mtaji captures with its first handful. */
static Pits first_capture(const Rules *rules, const Position *position, Hole pit, int step) {
    int stones = position->stones[pit];
    if (stones < 2 || stones >= geometry_side_pits(position->geometry))
        return 0;
    return column_foresee(rules, position, pit, stones, step);
}

/* All that the moves from a set of pits would capture in that way. */
static Pits threatened(const Rules *rules, const Position *position, Pits pits) {
    Pits found = 0;
    FOR_EACH_PIT (pit, pits)
        found |= first_capture(rules, position, pit, FORWARDS) |
                 first_capture(rules, position, pit, BACKWARDS);
    return found;
}

static bool captures_in_namua(const Rules *rules, const Position *position, Pits pits) {
    FOR_EACH_PIT (pit, pits)
        if (column_find(rules, position, pit, position->stones[pit] + 1))
            return true;
    return false;
}

static FaultCode admit_takata(const Play *play, Event *event, int step) {
    const Position *position = play->position;
    Geometry geometry = position->geometry;
    Hole pit = event->from;
    Pits front = position_holding(position, geometry_front(geometry, event->mover), 1);
    Pits open = position_pits(position, event->mover) & ~(Pits)position->marked[TAKASIA];
    Pits several = position_holding(position, front & open, 2);
    if (event->in_namua ? captures_in_namua(play->rules, position, front & open)
                        : threatened(play->rules, position, open) != 0)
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
    event->takata = event->in_namua ? !captures_in_namua(play->rules, position, pit_bit(pit))
                                    : !first_capture(play->rules, position, pit, step);
    if (event->takata)
        return admit_takata(play, event, step);
    event->may_turn = !event->in_namua || !bao_kimbi_step(position->geometry, pit);
    return event->may_turn || step == FORWARDS ? FAULT_NONE : forbid(event, BAN_KIMBI);
}

Hole bao_takasia(const Rules *rules, const Position *position, Side mover) {
    Side other = opponent(mover);
    if (position_store(position, mover) || position_store(position, other))
        return NO_HOLE;
    Pits target = threatened(rules, position, position_pits(position, mover));
    if (count_pits(target) != 1 || threatened(rules, position, position_pits(position, other)))
        return NO_HOLE;
    Pits front = geometry_front(position->geometry, other);
    bool exempt = position->marked[HOUSE] & target ||
                  position_holding(position, front, 1) == target ||
                  position_holding(position, front, 2) == target;
    return exempt ? NO_HOLE : first_pit(target);
}
