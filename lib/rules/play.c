#include "rules/play.h"

#include "rules/capture.h"

/* What follows a handful. */
typedef enum Sequel { STOP, LIFT_LAST, LIFT_NEXT, FORBID } Sequel;

static void forfeit_row(const Hand *hand) {
    FOR_EACH_PIT (pit, position_pits(hand->position, hand->mover)) {
        int stones = position_free(hand->position, pit);
        position_shift(hand->position, pit, store_of(opponent(hand->mover)), stones);
        hand->event->forfeited += stones;
    }
}

static bool is_grand_slam(const Hand *hand, Pits pits) {
    Side other = opponent(hand->mover);
    Pits theirs = pits & position_pits(hand->position, other);
    return theirs && position_sum(hand->position, theirs) == position_row(hand->position, other);
}

static Sequel capture(const Hand *hand, Pits pits, bool is_extra) {
    const uint16_t *keys = hand->rules->value;
    unsigned slam =
        keys[KEY_GRAND_SLAM] && is_grand_slam(hand, pits) ? keys[KEY_GRAND_SLAM] : SLAM_ALLOW;
    unsigned after = keys[KEY_AFTER_CAPTURE];
    hand->event->spared = slam == SLAM_SPARE;
    if (slam == SLAM_SPARE || slam == SLAM_ILLEGAL)
        return slam == SLAM_SPARE ? STOP : FORBID;
    FOR_EACH_PIT (pit, pits)
        capture_take(hand, pit, hand->position->stones[pit]);
    hand->event->taker = hand->mover;
    if (slam == SLAM_FORFEIT)
        forfeit_row(hand);
    hand->event->again |=
        slam == SLAM_AGAIN || after == AFTER_AGAIN || (after == AFTER_ONCE && !is_extra);
    return after == AFTER_RELAY ? LIFT_NEXT : STOP;
}

static void tax(const Hand *hand, Hole pit) {
    capture_take(hand, pit, hand->position->stones[pit] > 1 ? 2 : 1);
    hand->event->again |= hand->rules->value[KEY_AFTER_CAPTURE] == AFTER_AGAIN;
}

/* Does what the last stone of a handful does: the first step that applies, and no other. */
static Sequel land(const Hand *hand, Hole last, bool is_extra) {
    const Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    if (hole_is_store(last)) {
        hand->event->again |=
            last == store_of(hand->mover) && keys[KEY_STORE_AGAIN] == STORE_AGAIN_YES;
        return STOP;
    }
    if (keys[KEY_CLAIM]) {
        Side owner = position_owner(position, last);
        if (owner == opponent(hand->mover) && keys[KEY_CLAIM] == CLAIM_WEG)
            tax(hand, last);
        if (owner != NO_SIDE || position_is(position, last, TUZDYK) || claim(hand, last))
            return STOP;
    }
    Pits pits = capture_find(hand, last);
    if (pits)
        return capture(hand, pits, is_extra);
    if (keys[KEY_RELAY] != RELAY_LAST)
        return keys[KEY_RELAY] == RELAY_NEXT ? LIFT_NEXT : STOP;
    bool at_gap = keys[KEY_GAP] && position->stones[next_pit(position, last, hand->step)] == 0;
    return position->stones[last] > 1 && !at_gap ? LIFT_LAST : STOP;
}

/* Whether the stones left over from a lap end in the first pit of the opponent's row. */
static bool ends_lap(const Hand *hand, Hole last, int sown) {
    return hand->rules->value[KEY_ORIGIN] == ORIGIN_LAP &&
           sown >= 2 * hand->position->geometry.pits && last == hole_at(opponent(hand->mover), 0);
}

static Sequel take_last_stone(const Hand *hand, Hole last) {
    capture_take(hand, last, 1);
    return STOP;
}

/* The rules that ask where the first handful ends. */
static FaultCode check_first_landing(const Hand *hand) {
    const uint16_t *keys = hand->rules->value;
    Event *event = hand->event;
    if (keys[KEY_FEED] == FEED_MOST)
        event->fed = position_row(hand->position, opponent(hand->mover));
    if (keys[KEY_REACH] == REACH_EDGE && is_on_edge(hand->position->geometry, event) &&
        (event->sown == 1 || !capture_find(hand, event->last)))
        return forbid(event, BAN_EDGE);
    if (event->in_empty_pit)
        return FAULT_NONE;
    if (keys[KEY_SINGLES] == SINGLES_TO_EMPTY && event->sown == 1)
        return forbid(event, BAN_SINGLE);
    if (keys[KEY_REACH] == REACH_EMPTY_OR_OTHER &&
        event->sown < geometry_number(hand->position->geometry, event->from))
        return forbid(event, BAN_REACH);
    return FAULT_NONE;
}

static FaultCode sow_handfuls(const Play *play, const Hand *hand) {
    const Position *position = hand->position;
    Event *event = hand->event;
    Earlier earlier;
    Hole pit = event->from;
    for (int relays = 0; !is_endless(&earlier, position, pit, relays); relays++) {
        const int stores[2] = {position_store(position, BOTTOM), position_store(position, TOP)};
        int sown = position->stones[pit];
        Hole last = sow(hand, pit);
        event->last = last;
        event->relays = relays;
        event->in_empty_pit = !hole_is_store(last) && position->stones[last] == 1;
        if (relays == 0 && check_first_landing(hand))
            return FAULT_FORBIDDEN_MOVE;
        Sequel sequel = ends_lap(hand, last, sown) ? take_last_stone(hand, last)
                                                   : land(hand, last, play->is_extra);
        if (sequel == FORBID)
            return forbid(event, BAN_GRAND_SLAM);
        if (play->visit)
            show_handful(play, hand, (Handful){pit, last, hand->step, sown, .captured = false},
                         stores);
        if (sequel == STOP)
            return FAULT_NONE;
        pit = sequel == LIFT_NEXT ? next_pit(position, last, hand->step) : last;
        if (position_free(position, pit) == 0 ||
            geometry_squares(position->geometry) & pit_bit(pit))
            return FAULT_NONE;
    }
    return FAULT_ENDLESS_RELAY;
}

FaultCode play_two_rows(const Play *play, Hand *hand) {
    const Position *position = play->position;
    const Geometry geometry = position->geometry;
    Event *event = hand->event;
    Choices choices = move_choices(event->move);
    event->may_turn = direction_is_open(play->rules, geometry, event->from);
    event->backwards = choices || (play->rules->value[KEY_DIRECTION] == DIRECTION_OUTWARD &&
                                   2 * geometry_number(geometry, event->from) > geometry.pits + 1);
    hand->step = event->backwards ? BACKWARDS : FORWARDS;
    if (position_owner(position, event->from) != NO_SIDE)
        return forbid(event, BAN_CLAIMED_PIT);
    if (event->sown == 0)
        return FAULT_EMPTY_PIT;
    if (choices & ~(Choices)CHOICE_BACKWARDS)
        return forbid(event, BAN_NO_CHOICE);
    if (choices && !event->may_turn)
        return forbid(event, BAN_BACKWARDS);
    if (event->sown == 1 && !singles_allowed(play))
        return forbid(event, BAN_SINGLE);
    return sow_handfuls(play, hand);
}
