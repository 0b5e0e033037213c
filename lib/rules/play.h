/* One move on a board, handful by handful. It knows nothing of the moves before or the end. */
#ifndef RULES_PLAY_H
#define RULES_PLAY_H

#include "base/fault.h"
#include "rules/sow.h"

enum { MOST_HANDFULS = 10000 };

/* Whether the mover chooses the direction in which this pit is sown. */
static inline bool direction_is_open(const Rules *rules, int pits, int index) {
    unsigned direction = rules->value[KEY_DIRECTION];
    return direction == DIRECTION_EITHER ||
           (direction == DIRECTION_OUTWARD && 2 * index + 1 == pits);
}

/* What a move is played with, besides the board. */
typedef struct Play {
    const Rules *rules;
    bool is_extra;         /* the move before it earned it */
    HandfulVisitor *visit; /* or NULL */
    void *context;
} Play;

/* Plays a pit of the side to move, but leaves the turn alone. An illegal move spoils the board. */
FaultCode play_pit(const Play *play, Position *position, Move move, Event *event);

#endif
