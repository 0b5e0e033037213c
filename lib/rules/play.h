/* One move on a board, handful by handful. It knows nothing of the moves before or the end. */
#ifndef RULES_PLAY_H
#define RULES_PLAY_H

#include "base/fault.h"
#include "rules/sow.h"

enum { MOST_HANDFULS = 10000 };

/* Whether the mover chooses the direction in which this pit is sown. */
static inline bool direction_is_open(const Rules *rules, Geometry geometry, Hole pit) {
    unsigned direction = rules->value[KEY_DIRECTION];
    return direction == DIRECTION_EITHER ||
           (direction == DIRECTION_OUTWARD &&
            2 * geometry_number(geometry, pit) == geometry.pits + 1);
}

/* What a move is played with. */
typedef struct Play {
    const Rules *rules;
    const Position *position; /* before it */
    bool is_extra;            /* the move before it earned it */
    bool may_swap;
    HandfulVisitor *visit; /* or NULL */
    void *context;
} Play;

static inline FaultCode forbid(Event *event, Ban ban) {
    event->ban = ban;
    return FAULT_FORBIDDEN_MOVE;
}

/* Whether the side to move may play any lone stone at all. */
static inline bool singles_allowed(const Play *play) {
    const Position *position = play->position;
    unsigned singles = play->rules->value[KEY_SINGLES];
    if (singles == SINGLES_YES || singles == SINGLES_TO_EMPTY)
        return true;
    Pits pits = position_pits(position, position->turn) & ~position_claims(position);
    return singles != SINGLES_NO && !position_holding(position, pits, 2);
}

/* Whether a move is of one or two stones from a row's last pit. */
static inline bool is_on_edge(Geometry geometry, const Event *event) {
    return move_is_plain(event->move) && geometry_number(geometry, event->from) == 1 &&
           event->sown >= 1 && event->sown <= 2;
}

/* Fills in the rest of a handful, given the stores before it, and shows it to the visitor. */
static inline void show_handful(const Play *play, const Hand *hand, Handful handful,
                                const int before[2]) {
    FOR_EACH_SIDE (side)
        handful.gained[side] = position_store(hand->position, side) - before[side];
    handful.taken = hand->event->taken;
    handful.position = hand->position;
    play->visit(play->context, &handful);
}

/* Plays the event's move from its pit, on the hand's copy of the position, but leaves the turn
 * alone. An illegal move spoils that copy. */
FaultCode play_two_rows(const Play *play, Hand *hand);

/* The board at an earlier handful of a relay. Most endless ones soon come back to a state, and
 * Brent's method finds that with one copy. */
typedef struct Earlier {
    Position position;
    unsigned hand;
} Earlier;

/* Whether a move is to count as endless after so many handfuls. `hand` stands for all that is not
 * on the board, such as the pit to lift. */
static inline bool is_endless(Earlier *earlier, const Position *position, unsigned hand,
                              int handfuls) {
    enum { FIRST_LOOK = 32 };
    if (handfuls < FIRST_LOOK)
        return false;
    if (handfuls == MOST_HANDFULS || (handfuls > FIRST_LOOK && hand == earlier->hand &&
                                      position_equal(position, &earlier->position)))
        return true;
    if ((handfuls & (handfuls - 1)) == 0)
        *earlier = (Earlier){*position, hand};
    return false;
}

#endif
