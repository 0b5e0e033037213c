/* A move as Bao's players write it: [row] pit [side] [safari] [stars]. */
#ifndef RECORD_BAO_MOVE_H
#define RECORD_BAO_MOVE_H

#include "rules/event.h"
#include "rules/rules.h"

enum { BAO_PITS = 8 };

/* A bit for each sign that is written. */
enum {
    BAO_LEFT = 1,
    BAO_RIGHT = 2,
    BAO_ROW = 4,
    BAO_NORTH = 8, /* the row's letter is small */
    BAO_SAFARI = 16,
    BAO_TAKATA = 32,
    BAO_TAKASIA = 64,
    BAO_WINS = 128,
};

typedef struct BaoMove {
    int number; /* as the post's notation has it */
    unsigned signs;
} BaoMove;

/* Whether the notation can hold every move of a game. */
static inline bool bao_notation_fits(const Rules *rules, Geometry geometry) {
    return geometry.shape == FOUR_ROWS && geometry.pits == BAO_PITS && !rules->value[KEY_REVERSE] &&
           !rules->value[KEY_EXTRA];
}

/* The players count each row from their own left. This goes either way. */
static inline int bao_renumber(int number, bool front) {
    return !front              ? BAO_PITS + 1 - number
           : number > BAO_PITS ? number - BAO_PITS
                               : number + BAO_PITS;
}

/* The side that stands for going backwards: where the hand first goes, or in a capture in namua the
 * kichwa that it starts from. */
static inline unsigned bao_backwards_side(Hole pit, bool captures_in_namua) {
    return hole_is_front(pit) && !captures_in_namua ? BAO_RIGHT : BAO_LEFT;
}

/* The side of a legal move, even where it is not written. */
unsigned bao_side_of(const Event *event);

BaoMove bao_move_of(const Event *event);
Label bao_move_text(BaoMove move);

#endif
