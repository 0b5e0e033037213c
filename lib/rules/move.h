/* A move. Only the rules and the notations look inside; all else gets its moves from them. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "board/position.h"

typedef struct Move {
    uint8_t code;
} Move;

/* The most legal moves of any position: each pit either way, and the swap. */
enum { MAX_CHOICES = 2 * MAX_PITS + 1 };

enum { MOVE_BACKWARDS = 2 * MAX_PITS, MOVE_SWAP = 4 * MAX_PITS };

/* `backwards` is the mover's choice, and so false where the rules leave none. */
static inline Move move_from(Hole pit, bool backwards) {
    return (Move){
        (uint8_t)(MAX_PITS * (int)pit.side + pit.index + (backwards ? MOVE_BACKWARDS : 0))};
}

/* The same for a fast path, which knows a pit by its bit in a set of pits. */
static inline Move move_from_lane(unsigned lane) {
    return (Move){(uint8_t)lane};
}

static inline Move move_swap(Side side) {
    return (Move){(uint8_t)(MAX_PITS * side + MOVE_SWAP)};
}

static inline Side move_side(Move move) {
    return (Side)(move.code / MAX_PITS % 2);
}

static inline Hole move_pit(Move move) {
    return (Hole){move_side(move), move.code % MAX_PITS};
}

static inline bool move_is_backwards(Move move) {
    return move.code & MOVE_BACKWARDS;
}

static inline bool move_is_swap(Move move) {
    return move.code & MOVE_SWAP;
}

/* Whether its pit says all that there is to say of it. */
static inline bool move_is_plain(Move move) {
    return move.code < MOVE_BACKWARDS;
}

static inline bool move_equal(Move a, Move b) {
    return a.code == b.code;
}

#endif
