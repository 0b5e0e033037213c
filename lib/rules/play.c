#include "rules/play.h"

#include "rules/capture.h"

/* What follows a handful. */
typedef enum Sequel { STOP, LIFT_LAST, LIFT_NEXT, FORBID } Sequel;

static FaultCode forbid(Event *event, Ban ban) {
    event->ban = ban;
    return FAULT_FORBIDDEN_MOVE;
}

static void forfeit_row(const Hand *hand) {
    for (Hole pit = {hand->mover, 0}; pit.index < hand->position->pits; pit.index++) {
        unsigned stones = position_free(hand->position, pit);
        bank(hand->position, pit, stones, opponent(hand->mover));
        hand->event->forfeited += (int)stones;
    }
}

static bool is_grand_slam(const Hand *hand, uint32_t pits) {
    Side other = opponent(hand->mover);
    uint32_t theirs = pits & row_bits(other);
    return theirs && position_sum(hand->position, theirs) == position_row(hand->position, other);
}

static Sequel capture(const Hand *hand, uint32_t pits, bool is_extra) {
    const uint16_t *keys = hand->rules->value;
    unsigned slam =
        keys[KEY_GRAND_SLAM] && is_grand_slam(hand, pits) ? keys[KEY_GRAND_SLAM] : SLAM_ALLOW;
    unsigned after = keys[KEY_AFTER_CAPTURE];
    hand->event->spared = slam == SLAM_SPARE;
    if (slam == SLAM_SPARE || slam == SLAM_ILLEGAL)
        return slam == SLAM_SPARE ? STOP : FORBID;
    for (; pits; pits &= pits - 1)
        capture_take(hand, first_pit(pits), position_count(hand->position, first_pit(pits)));
    hand->event->taker = hand->mover;
    if (slam == SLAM_FORFEIT)
        forfeit_row(hand);
    hand->event->again |=
        slam == SLAM_AGAIN || after == AFTER_AGAIN || (after == AFTER_ONCE && !is_extra);
    return after == AFTER_RELAY ? LIFT_NEXT : STOP;
}

static void tax(const Hand *hand, Hole pit) {
    capture_take(hand, pit, position_count(hand->position, pit) > 1 ? 2 : 1);
    hand->event->again |= hand->rules->value[KEY_AFTER_CAPTURE] == AFTER_AGAIN;
}

/* Does what the last stone of a handful does: the first step that applies, and no other. */
static Sequel land(const Hand *hand, Hole last, bool is_extra) {
    const Position *position = hand->position;
    const uint16_t *keys = hand->rules->value;
    if (last.index == STORE) {
        hand->event->again |= last.side == hand->mover && keys[KEY_STORE_AGAIN] == STORE_AGAIN_YES;
        return STOP;
    }
    if (keys[KEY_CLAIM]) {
        Side owner = position_owner(position, last);
        if (owner == opponent(hand->mover) && keys[KEY_CLAIM] == CLAIM_WEG)
            tax(hand, last);
        if (owner != NO_SIDE || position_is_tuzdyk(position, last) || claim(hand, last))
            return STOP;
    }
    uint32_t pits = capture_find(hand, last);
    if (pits)
        return capture(hand, pits, is_extra);
    if (keys[KEY_RELAY] != RELAY_LAST)
        return keys[KEY_RELAY] == RELAY_NEXT ? LIFT_NEXT : STOP;
    bool at_gap =
        keys[KEY_GAP] && position_count(position, next_pit(position->pits, last, hand->step)) == 0;
    return position_count(position, last) > 1 && !at_gap ? LIFT_LAST : STOP;
}

static bool may_play_single(const Hand *hand) {
    unsigned singles = hand->rules->value[KEY_SINGLES];
    for (Hole pit = {hand->mover, 0}; singles == SINGLES_LAST && pit.index < MAX_PITS; pit.index++)
        if (position_free(hand->position, pit) > 1)
            return false;
    return singles != SINGLES_NO;
}

/* The rules that ask where the first handful ends. */
static FaultCode check_first_landing(const Hand *hand) {
    const uint16_t *keys = hand->rules->value;
    Event *event = hand->event;
    if (keys[KEY_SINGLES] == SINGLES_TO_EMPTY && event->sown == 1 &&
        position_count(hand->position, event->last) != 1)
        return forbid(event, BAN_SINGLE);
    if (keys[KEY_REACH] && event->sown < hand->position->pits - event->from.index &&
        position_count(hand->position, event->last) != 1)
        return forbid(event, BAN_REACH);
    return FAULT_NONE;
}

/* The board at an earlier handful of a relay. Most endless ones soon come back to a state, and
 * Brent's method finds that with one copy. */
typedef struct Earlier {
    Position position;
    Hole pit;
} Earlier;

static bool goes_round(Earlier *earlier, const Position *position, Hole pit, int relays) {
    enum { FIRST_LOOK = 32 };
    if (relays > FIRST_LOOK && hole_equal(pit, earlier->pit) &&
        position_equal(position, &earlier->position))
        return true;
    if (relays >= FIRST_LOOK && (relays & (relays - 1)) == 0)
        *earlier = (Earlier){*position, pit};
    return false;
}

static void show_handful(const Play *play, const Hand *hand, Hole from, unsigned sown,
                         const uint16_t before[2]) {
    const Position *position = hand->position;
    play->visit(play->context, &(Handful){from,
                                          hand->event->last,
                                          (int)sown,
                                          {position->store[BOTTOM] - before[BOTTOM],
                                           position->store[TOP] - before[TOP]},
                                          position});
}

static FaultCode sow_handfuls(const Play *play, const Hand *hand) {
    const Position *position = hand->position;
    Event *event = hand->event;
    Earlier earlier;
    Hole pit = event->from;
    for (int relays = 0; relays < MOST_HANDFULS && !goes_round(&earlier, position, pit, relays);
         relays++) {
        const uint16_t stores[2] = {position->store[BOTTOM], position->store[TOP]};
        unsigned sown = position->pit[pit.side][pit.index];
        Hole last = sow(hand, pit);
        event->last = last;
        event->relays = relays;
        event->in_empty_pit = last.index != STORE && position_count(position, last) == 1;
        if (relays == 0 && !event->in_empty_pit && check_first_landing(hand))
            return FAULT_FORBIDDEN_MOVE;
        Sequel sequel = land(hand, last, play->is_extra);
        if (sequel == FORBID)
            return forbid(event, BAN_GRAND_SLAM);
        if (play->visit)
            show_handful(play, hand, pit, sown, stores);
        if (sequel == STOP)
            return FAULT_NONE;
        pit = sequel == LIFT_NEXT ? next_pit(position->pits, last, hand->step) : last;
        if (position_free(position, pit) == 0)
            return FAULT_NONE;
    }
    return FAULT_ENDLESS_RELAY;
}

FaultCode play_pit(const Play *play, Position *position, Move move, Event *event) {
    Hole from = move_pit(move);
    bool fixed_backwards = play->rules->value[KEY_DIRECTION] == DIRECTION_OUTWARD &&
                           2 * from.index + 1 < position->pits;
    event->from = from;
    event->sown = (int)position_count(position, from);
    event->backwards = fixed_backwards || move_is_backwards(move);
    Hand hand = {play->rules, position, event, from.side, event->backwards ? -1 : 1};
    if (position_owner(position, from) != NO_SIDE)
        return forbid(event, BAN_CLAIMED_PIT);
    if (event->sown == 0)
        return FAULT_EMPTY_PIT;
    if (move_is_backwards(move) && !direction_is_open(play->rules, position->pits, from.index))
        return forbid(event, BAN_BACKWARDS);
    if (play->rules->value[KEY_SINGLES] && event->sown == 1 && !may_play_single(&hand))
        return forbid(event, BAN_SINGLE);
    return sow_handfuls(play, &hand);
}
