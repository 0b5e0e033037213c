/* A board and the side to move. */
#ifndef BOARD_POSITION_H
#define BOARD_POSITION_H

#include "base/bounds.h"
#include "base/buffer.h"

typedef enum Side { BOTTOM, TOP, NO_SIDE } Side;

#define FOR_EACH_SIDE(side) for (Side side = BOTTOM; side != NO_SIDE; side++) /* NOLINT */

static inline Side opponent(Side side) {
    return side ^ 1;
}

/* "Top" or "Bottom". */
const char *side_name(Side side);

/* A pit's index counts in sowing order from 0, so on six pits B6 is 0 and B1 is 5. */
enum { STORE = MAX_PITS, NO_PIT = 0xFF };

/* A pit or a store. */
typedef struct Hole {
    Side side;
    int index;
} Hole;

static inline bool hole_equal(Hole a, Hole b) {
    return a.side == b.side && a.index == b.index;
}

/* A set of pits has a bit for each. */
static inline uint32_t pit_bit(Hole pit) {
    return 1U << (MAX_PITS * pit.side + (unsigned)pit.index);
}

static inline uint32_t row_bits(Side side) {
    return side == TOP ? 0xFFFFU << MAX_PITS : 0xFFFFU;
}

/* The lowest pit of a set that is not empty. */
static inline Hole first_pit(uint32_t pits) {
    int bit = __builtin_ctz(pits);
    return (Hole){(Side)(bit / MAX_PITS), bit % MAX_PITS};
}

static inline Hole opposite_pit(int pits, Hole pit) {
    return (Hole){opponent(pit.side), pits - 1 - pit.index};
}

/* It has no padding and unused pits are zero, so positions compare as bytes. */
typedef struct Position {
    uint16_t pit[2][MAX_PITS];
    uint32_t claimed[2]; /* the pits in which each side's stones pile up */
    uint16_t store[2];
    uint8_t tuzdyk[2]; /* the pit in each side's row that feeds the opponent, or NO_PIT */
    uint8_t pits;
    uint8_t turn;
} Position;

/* A board with `stones` in every pit. */
void position_init(Position *position, int pits, int stones, Side turn);

static inline bool position_equal(const Position *a, const Position *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* The stones in a set of pits. */
int position_sum(const Position *position, uint32_t pits);

static inline uint32_t position_claims(const Position *position) {
    return position->claimed[BOTTOM] | position->claimed[TOP];
}

/* The free stones of a row: those in no claimed pit. */
static inline int position_row(const Position *position, Side side) {
    int stones = 0;
    for (int i = 0; i < MAX_PITS; i++)
        stones += position->pit[side][i];
    uint32_t claims = position_claims(position) & row_bits(side);
    return claims ? stones - position_sum(position, claims) : stones;
}

/* The store and the pits claimed. */
static inline int position_score(const Position *position, Side side) {
    uint32_t claims = position->claimed[side];
    return position->store[side] + (claims ? position_sum(position, claims) : 0);
}

static inline int position_total(const Position *position) {
    return position_row(position, BOTTOM) + position_row(position, TOP) +
           position_score(position, BOTTOM) + position_score(position, TOP);
}

/* The board turned round, with the other side to move. */
Position position_turned(const Position *position);

static inline unsigned position_count(const Position *position, Hole hole) {
    return hole.index == STORE ? position->store[hole.side] : position->pit[hole.side][hole.index];
}

static inline bool position_is_tuzdyk(const Position *position, Hole hole) {
    return position->tuzdyk[hole.side] == hole.index;
}

/* Who has claimed a hole for stones to pile up in, or NO_SIDE. */
static inline Side position_owner(const Position *position, Hole hole) {
    uint32_t bit = hole.index == STORE ? 0 : pit_bit(hole);
    return position->claimed[BOTTOM] & bit ? BOTTOM : position->claimed[TOP] & bit ? TOP : NO_SIDE;
}

/* A pit's stones, unless it is claimed. */
static inline unsigned position_free(const Position *position, Hole pit) {
    return position_claims(position) & pit_bit(pit) ? 0 : position->pit[pit.side][pit.index];
}

/* The pit drawn in `column`, counted from the left. */
static inline Hole hole_in_column(int pits, Side side, int column) {
    return (Hole){side, side == TOP ? pits - 1 - column : column};
}

/* A short piece of text, returned by value. */
typedef struct Label {
    char text[24];
} Label;

/* "T4", or "Top's store". */
Label hole_label(int pits, Hole hole);

#endif
