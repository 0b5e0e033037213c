#include "rules/legal.h"

/* A way to play a move, by some or all of the rules. */
typedef FaultCode Trial(const Play *play, Move move, Position *after, Event *event);

/* By all rules but those for an opponent with no stones. */
static FaultCode move_stones(const Play *play, Move move, Position *after, Event *event) {
    static const Event blank;
    const Position *position = play->position;
    Side mover = position->turn;
    *event = blank;
    event->move = move;
    event->mover = event->taker = mover;
    event->from = event->last = move_is_swap(move) ? store_of(mover) : move_pit(move);
    event->store_before = position_store(position, mover);
    if (move_is_swap(move)) {
        *after = position_turned(position);
        return play->may_swap ? FAULT_NONE : forbid(event, BAN_SWAP);
    }
    if (hole_is_store(event->from) ||
        !(geometry_half(position->geometry, hole_side(event->from)) & pit_bit(event->from)))
        return FAULT_NO_SUCH_PIT;
    if (position_side(position, event->from) != mover)
        return FAULT_WRONG_SIDE;
    *after = *position;
    event->sown = position->stones[event->from];
    return play_two_rows(play, &(Hand){play->rules, after, event, mover, FORWARDS});
}

static bool is_starving(const Play *play) {
    return play->rules->value[KEY_FEED] && position_row(play->position, opponent(play->position->turn)) == 0;
}

Moves legal_moves(const Play *play) {
    const Position *position = play->position;
    const uint16_t *keys = play->rules->value;
    Pits pits = position_pits(position, position->turn) & ~position_claims(position);
    return (Moves){
        .play = *play,
        .pits = position_holding(position, pits, 1),
        .swap = play->may_swap,
        .choosy = keys[KEY_RELAY] || keys[KEY_AFTER_CAPTURE] == AFTER_RELAY || keys[KEY_SINGLES] ||
                  keys[KEY_REACH] || keys[KEY_GRAND_SLAM] == SLAM_ILLEGAL || is_starving(play),
    };
}

/* Goes to the next move that is worth trying. */
static bool next_candidate(Moves *moves) {
    if (moves->more) {
        moves->move = moves->following;
        moves->more = false;
        return true;
    }
    if (moves->pits) {
        Hole pit = first_pit(moves->pits);
        moves->pits &= moves->pits - 1;
        moves->move = move_from(pit, 0);
        moves->following = move_from(pit, CHOICE_BACKWARDS);
        moves->more = direction_is_open(moves->play.rules, moves->play.position->geometry, pit);
        return true;
    }
    bool swap = moves->swap;
    moves->move = move_swap();
    moves->swap = false;
    return swap;
}

static bool next_to_pass(Moves *moves, Trial *trial, Position *after, Event *event) {
    while (next_candidate(moves))
        if (trial(&moves->play, moves->move, after, event) == FAULT_NONE)
            return true;
    return false;
}

static bool any_passes(const Play *play, Trial *trial) {
    Moves moves = legal_moves(play);
    Position after;
    Event event;
    moves.play.visit = NULL;
    return next_to_pass(&moves, trial, &after, &event);
}

static FaultCode feed(const Play *play, Move move, Position *after, Event *event) {
    FaultCode code = move_stones(play, move, after, event);
    return code || position_row(after, opponent(event->mover)) > 0 ? code : FAULT_MUST_FEED;
}

FaultCode legal_play(const Play *play, Move move, Position *after, Event *event) {
    if (!is_starving(play))
        return move_stones(play, move, after, event);
    FaultCode code = feed(play, move, after, event);
    bool waived = code == FAULT_MUST_FEED && play->rules->value[KEY_FEED] == FEED_TRY && !any_passes(play, feed);
    return waived ? FAULT_NONE : code;
}

bool moves_play_next(Moves *moves, Position *after, Event *event) {
    return next_to_pass(moves, legal_play, after, event);
}

bool moves_next(Moves *moves) {
    Position after;
    Event event;
    return moves->choosy ? moves_play_next(moves, &after, &event) : next_candidate(moves);
}
