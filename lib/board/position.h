/* The stones and marks on a board, and the side to move. */
#ifndef BOARD_POSITION_H
#define BOARD_POSITION_H

#include "board/geometry.h"

/* What can be true of a pit besides its count. Only the facing rows are ever marked. */
typedef enum Marking {
    CLAIMED_BY_BOTTOM, /* its stones pile up for that side */
    CLAIMED_BY_TOP,
    TUZDYK,        /* it feeds the other side's store */
    CLOSED,        /* for this round */
    CHANGED_HANDS, /* it is the other side's for this round */
    MANDARIN,      /* a square that still has one */
    HOUSE,         /* Bao's, while it is owned */
    TAKASIA,
    MARKINGS,
} Marking;

/* It has no padding and unused pits are zero, so positions compare as bytes. */
typedef struct Position {
    int16_t stones[ALL_HOLES]; /* only a store can be below 0, by its debt */
    uint32_t marked[MARKINGS]; /* a set of pits for each */
    Geometry geometry;
    uint8_t turn;
    uint8_t truce; /* the moves to come that capture nothing */
} Position;

/* A board with `stones` in every pit. */
void position_init(Position *position, Geometry geometry, int stones, Side turn);

static inline bool position_equal(const Position *a, const Position *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static inline int position_store(const Position *position, Side side) {
    return position->stones[store_of(side)];
}

static inline void position_add(Position *position, Hole hole, int stones) {
    position->stones[hole] = (int16_t)(position->stones[hole] + stones);
}

static inline void position_shift(Position *position, Hole from, Hole to, int stones) {
    position_add(position, from, -stones);
    position_add(position, to, stones);
}

static inline bool position_is(const Position *position, Hole hole, Marking marking) {
    return hole_is_front(hole) && position->marked[marking] >> hole & 1;
}

static inline void position_mark(Position *position, Pits pits, Marking marking) {
    position->marked[marking] |= (uint32_t)pits;
}

static inline void position_unmark(Position *position, Pits pits, Marking marking) {
    position->marked[marking] &= ~(uint32_t)pits;
}

/* A bit for each marking of a hole, and for each that any hole has. */
unsigned position_markings(const Position *position, Hole hole);
unsigned position_any_markings(const Position *position);

static inline Marking claimed_by(Side side) {
    return side == TOP ? CLAIMED_BY_TOP : CLAIMED_BY_BOTTOM;
}

static inline Pits position_claims(const Position *position) {
    return position->marked[CLAIMED_BY_BOTTOM] | position->marked[CLAIMED_BY_TOP];
}

/* Who has claimed a hole for stones to pile up in, or NO_SIDE. */
static inline Side position_owner(const Position *position, Hole hole) {
    return position_is(position, hole, CLAIMED_BY_BOTTOM) ? BOTTOM
           : position_is(position, hole, CLAIMED_BY_TOP)  ? TOP
                                                          : NO_SIDE;
}

/* The pits that make a side's row, wherever they lie. */
static inline Pits position_pits(const Position *position, Side side) {
    return geometry_half(position->geometry, side) ^ position->marked[CHANGED_HANDS];
}

/* Whose row a pit that is no square belongs to. */
static inline Side position_side(const Position *position, Hole pit) {
    return hole_side(pit) ^ position_is(position, pit, CHANGED_HANDS);
}

/* The pit in a side's row that feeds the opponent, or NO_HOLE. */
static inline Hole position_tuzdyk(const Position *position, Side side) {
    Pits found = position->marked[TUZDYK] & geometry_front(position->geometry, side);
    return found ? first_pit(found) : NO_HOLE;
}

/* A pit's stones, unless it is claimed. */
static inline int position_free(const Position *position, Hole pit) {
    return position_claims(position) & pit_bit(pit) ? 0 : position->stones[pit];
}

/* The stones in a set of pits; and those of the set that hold at least so many. */
int position_sum(const Position *position, Pits pits);
Pits position_holding(const Position *position, Pits pits, int least);

/* The free stones of a side's pits: those in no claimed one. */
static inline int position_row(const Position *position, Side side) {
    if (position->geometry.shape == WITH_SQUARES ||
        position_claims(position) | position->marked[CHANGED_HANDS])
        return position_sum(position, position_pits(position, side) & ~position_claims(position));
    /* Whole rows, which compilers add at one stroke. */
    const int16_t *row = &position->stones[hole_at(side, 0)];
    int16_t stones = 0;
    for (int i = 0; i < MAX_PITS; i++)
        stones = (int16_t)(stones + row[i] + row[BACK_ROWS + i]);
    return stones;
}

/* The store and the pits claimed. */
static inline int position_score(const Position *position, Side side) {
    Pits claims = position->marked[claimed_by(side)];
    return position_store(position, side) + (claims ? position_sum(position, claims) : 0);
}

static inline int position_total(const Position *position) {
    int stones = position_store(position, BOTTOM) + position_store(position, TOP);
    for (int pit = 0; pit < ALL_PITS; pit++)
        stones += position->stones[pit];
    return stones;
}

/* A board of two rows turned round, with the other side to move. */
Position position_turned(const Position *position);

#endif
