/* A move: a pit and the mover's choices, or the swap. It does not say who plays it. Only the rules
 * and the notations look inside; all else gets its moves from them. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "board/position.h"

/* The choices of one move; 0 for the first of each. After the flags come either the directions of
 * the later handfuls or the pits taken, as no rules have both. */
typedef uint32_t Choices;

enum { CHOICE_BACKWARDS = 1, CHOICE_SAFARI = 2, CHOICE_TAKES = 4 };
enum { CHOICE_FLAG_BITS = 3, TAKEN_BITS = 6, CHOICE_BITS = 21 };
enum { MOST_TURNS = 10, MOST_TAKEN = 3 };

/* The choice to go backwards, the `nth` time that the move is offered it, counted from 0. */
static inline Choices choice_to_turn(int nth) {
    return nth == 0 ? CHOICE_BACKWARDS : 1U << (CHOICE_FLAG_BITS + nth - 1);
}

/* A bit for each time that it goes backwards. */
static inline unsigned choices_turns(Choices choices) {
    return (choices & CHOICE_BACKWARDS) |
           (choices & CHOICE_TAKES ? 0 : choices >> CHOICE_FLAG_BITS << 1);
}

/* The number of the `nth` of the opponent's pits that are taken, lowest first; 0 after the last. */
static inline int choices_taken(Choices choices, int nth) {
    bool listed = choices & CHOICE_TAKES && nth < MOST_TAKEN;
    return listed
               ? (int)(choices >> (CHOICE_FLAG_BITS + TAKEN_BITS * nth) & ((1U << TAKEN_BITS) - 1))
               : 0;
}

/* Adds a pit to those taken, in any order. False if no move can be so: the pit is on no board or
 * there twice, there are too many, or a later handful goes backwards. */
bool choices_take(Choices *choices, int number);

typedef struct Move {
    uint32_t code;
} Move;

enum { MOVE_HOLE_BITS = 8 };

static inline Move move_from(Hole pit, Choices choices) {
    return (Move){pit | choices << MOVE_HOLE_BITS};
}

static inline Move move_swap(void) {
    return (Move){ALL_PITS};
}

static inline Hole move_pit(Move move) {
    return (Hole)move.code;
}

static inline Choices move_choices(Move move) {
    return move.code >> MOVE_HOLE_BITS;
}

static inline bool move_is_swap(Move move) {
    return move.code == ALL_PITS;
}

/* Whether its pit says all that there is to say of it. */
static inline bool move_is_plain(Move move) {
    return move.code < ALL_PITS;
}

static inline bool move_equal(Move a, Move b) {
    return a.code == b.code;
}

#endif
