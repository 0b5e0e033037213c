#include "rules/legal.h"

#include "rules/four_rows.h"

/* A way to play a move, by some or all of the rules. */
typedef FaultCode Trial(const Play *play, Move move, Position *after, Event *event);

/* By all rules but those for an opponent with no stones. */
static FaultCode move_stones(const Play *play, Move move, Position *after, Event *event) {
    static const Event blank;
    const Position *position = play->position;
    Side mover = position->turn;
    *event = blank;
    event->move = move;
    event->takasia = NO_HOLE;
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
    Hand hand = {play->rules, after, event, mover, FORWARDS};
    return position->geometry.shape == FOUR_ROWS ? play_four_rows(play, &hand)
                                                 : play_two_rows(play, &hand);
}

/* Whether the opponent has no stones, under rules that care. */
static bool is_starving(const Play *play) {
    const uint16_t *keys = play->rules->value;
    return (keys[KEY_FEED] || keys[KEY_REACH] == REACH_EDGE) &&
           position_row(play->position, opponent(play->position->turn)) == 0;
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
    Geometry geometry = moves->play.position->geometry;
    while (next_candidate(moves)) {
        FaultCode code = trial(&moves->play, moves->move, after, event);
        /* Only playing a move shows which choices it has. */
        if (geometry.shape == FOUR_ROWS)
            moves->more = choices_following(geometry, event, &moves->following);
        if (code == FAULT_NONE)
            return true;
    }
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

/* The most stones that any move brings to the opponent's row. */
static int most_fed(const Play *play) {
    Moves moves = legal_moves(play);
    Position after;
    Event event;
    int most = 0;
    moves.play.visit = NULL;
    while (next_to_pass(&moves, move_stones, &after, &event))
        most = event.fed > most ? event.fed : most;
    return most;
}

/* By all rules, but for the gift of a row's last stones. */
static FaultCode move_if_fed(const Play *play, Move move, Position *after, Event *event) {
    unsigned duty = play->rules->value[KEY_FEED];
    FaultCode code = duty == FEED_NO || (duty == FEED_MOST && !move_is_swap(move))
                         ? move_stones(play, move, after, event)
                         : feed(play, move, after, event);
    if (duty == FEED_TRY && code == FAULT_MUST_FEED)
        return any_passes(play, feed) ? code : FAULT_NONE;
    if (duty != FEED_MOST || code || move_is_swap(move) || event->fed >= after->geometry.pits)
        return code;
    return event->fed > 0 && event->fed == most_fed(play) ? FAULT_NONE : FAULT_MUST_FEED;
}

static FaultCode give(const Play *play, Position *after, Event *event) {
    *event = (Event){.move = event->move,
                     .mover = event->mover,
                     .taker = event->mover,
                     .from = event->from,
                     .last = store_of(opponent(event->mover)),
                     .sown = event->sown,
                     .store_before = event->store_before,
                     .takasia = NO_HOLE,
                     .gave = true};
    *after = *play->position;
    position_shift(after, event->from, event->last, event->sown);
    return FAULT_NONE;
}

FaultCode legal_play(const Play *play, Move move, Position *after, Event *event) {
    if (!is_starving(play))
        return move_stones(play, move, after, event);
    FaultCode code = move_if_fed(play, move, after, event);
    bool gives = code && play->rules->value[KEY_REACH] == REACH_EDGE &&
                 is_on_edge(play->position->geometry, event) && !any_passes(play, move_if_fed);
    return gives ? give(play, after, event) : code;
}

bool moves_play_next(Moves *moves, Position *after, Event *event) {
    return next_to_pass(moves, legal_play, after, event);
}

bool moves_next(Moves *moves) {
    Position after;
    Event event;
    return moves->choosy ? moves_play_next(moves, &after, &event) : next_candidate(moves);
}
