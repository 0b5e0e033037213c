/* The shape of a board: its holes, how they follow and face each other, and where they are drawn.
 * All arithmetic on rows is here. */
#ifndef BOARD_GEOMETRY_H
#define BOARD_GEOMETRY_H

#include "base/bounds.h"
#include "base/buffer.h"

typedef enum Side { BOTTOM, TOP, NO_SIDE } Side;

#define FOR_EACH_SIDE(side) for (Side side = BOTTOM; side != NO_SIDE; side++) /* NOLINT */

static inline Side opponent(Side side) {
    return side ^ 1;
}

/* "Top" or "Bottom". */
const char *side_name(Side side);

/* A pit, a square or a store, as its place in a position. Each row has MAX_PITS places, in sowing
 * order. Bottom's and Top's facing rows come first, then their back rows, then their stores. */
typedef uint8_t Hole;

enum {
    BACK_ROWS = 2 * MAX_PITS,
    ALL_PITS = 4 * MAX_PITS,
    ALL_HOLES = ALL_PITS + 2,
    NO_HOLE = 0xFF
};

/* A hole of a side's facing row. On six pits, B6 has index 0 and B1 has 5. */
static inline Hole hole_at(Side side, int index) {
    return (Hole)(MAX_PITS * (int)side + index);
}

static inline Hole store_of(Side side) {
    return (Hole)(ALL_PITS + side);
}

static inline bool hole_is_store(Hole hole) {
    return hole >= ALL_PITS;
}

/* Whether a pit faces the other side's, as all do on a board of two rows. */
static inline bool hole_is_front(Hole hole) {
    return hole < BACK_ROWS;
}

/* The half of the board in which it lies, whoever has it for now. */
static inline Side hole_side(Hole hole) {
    return (Side)((hole_is_store(hole) ? hole : hole / MAX_PITS) & 1);
}

static inline int hole_index(Hole pit) {
    return pit % MAX_PITS;
}

/* The pit of the other half that has the same number. */
static inline Hole hole_twin(Hole pit) {
    return pit ^ MAX_PITS;
}

/* A set of pits and squares, with a bit for each. A side's come in sowing order. */
typedef uint64_t Pits;

static inline Pits pit_bit(Hole pit) {
    return (Pits)1 << (pit & (ALL_PITS - 1));
}

/* The lowest of a set that is not empty. */
static inline Hole first_pit(Pits pits) {
    return (Hole)__builtin_ctzll(pits);
}

static inline int count_pits(Pits pits) {
    return __builtin_popcountll(pits);
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FOR_EACH_PIT(pit, set)                                                                     \
    for (Pits pit##_left = (set), pit##_once = 1; pit##_left && pit##_once;                        \
         pit##_left &= pit##_left - 1)                                                             \
        for (Hole pit = (pit##_once = 0, first_pit(pit##_left)); !pit##_once; pit##_once = 1)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum BoardShape {
    TWO_ROWS,
    WITH_SQUARES, /* two rows, each of which ends in a square that belongs to nobody */
    FOUR_ROWS,    /* each side sows round its own two */
} BoardShape;

typedef struct Geometry {
    uint8_t pits; /* in a row, without its square */
    uint8_t shape;
} Geometry;

static inline Geometry two_rows(int pits) {
    return (Geometry){(uint8_t)pits, TWO_ROWS};
}

static inline int geometry_rows(Geometry geometry) {
    return geometry.shape == FOUR_ROWS ? 4 : 2;
}

/* The cells in a row. */
static inline int geometry_width(Geometry geometry) {
    return geometry.pits + (geometry.shape == WITH_SQUARES);
}

/* Whether two boards have the same rows of cells. */
static inline bool geometry_alike(Geometry a, Geometry b) {
    return geometry_rows(a) == geometry_rows(b) && geometry_width(a) == geometry_width(b);
}

/* How many pits a side has, which is also the number of the first. */
static inline int geometry_side_pits(Geometry geometry) {
    return geometry.shape == FOUR_ROWS ? 2 * geometry.pits : geometry.pits;
}

/* The pits of a side's facing row, and all those in its half. */
static inline Pits geometry_front(Geometry geometry, Side side) {
    return (pit_bit(geometry.pits) - 1) << hole_at(side, 0);
}

static inline Pits geometry_half(Geometry geometry, Side side) {
    Pits front = geometry_front(geometry, side);
    return geometry.shape == FOUR_ROWS ? front | front << BACK_ROWS : front;
}

static inline Pits geometry_squares(Geometry geometry) {
    return geometry.shape == WITH_SQUARES
               ? pit_bit(hole_at(BOTTOM, geometry.pits)) | pit_bit(hole_at(TOP, geometry.pits))
               : 0;
}

/* Every hole but the stores. */
static inline Pits geometry_all(Geometry geometry) {
    return geometry_half(geometry, BOTTOM) | geometry_half(geometry, TOP) |
           geometry_squares(geometry);
}

/* A direction of sowing. */
enum { FORWARDS = 1, BACKWARDS = -1 };

/* Whether a step from a pit leaves its row. */
static inline bool geometry_ends_row(Geometry geometry, Hole pit, int step) {
    return (unsigned)(hole_index(pit) + step) >= (unsigned)geometry_width(geometry);
}

/* The pit or square that is one step on, over the stores. */
static inline Hole geometry_next(Geometry geometry, Hole pit, int step) {
    if (!geometry_ends_row(geometry, pit, step))
        return (Hole)(pit + step);
    int row = (pit - hole_index(pit)) ^ (geometry.shape == FOUR_ROWS ? BACK_ROWS : MAX_PITS);
    return (Hole)(row + (step == FORWARDS ? 0 : geometry_width(geometry) - 1));
}

/* On four rows, how many steps forwards a pit is from the first of its side's front row. */
static inline int geometry_place(Geometry geometry, Hole pit) {
    return hole_index(pit) + pit / BACK_ROWS * geometry.pits;
}

/* And the pit that is any number of steps on. */
static inline Hole geometry_ahead(Geometry geometry, Hole pit, int steps) {
    int pits = geometry.pits;
    int place = (geometry_place(geometry, pit) + steps) % (2 * pits);
    place += (place < 0) * 2 * pits;
    return (Hole)((pit & MAX_PITS) + place + (place >= pits) * (BACK_ROWS - pits));
}

/* The hole that is one step on, where each store lies after its owner's last pit. */
static inline Hole geometry_next_hole(Geometry geometry, Hole hole, int step) {
    Side side = hole_side(hole);
    if (hole_is_store(hole))
        return step == FORWARDS ? hole_at(opponent(side), 0) : hole_at(side, geometry.pits - 1);
    if (geometry_ends_row(geometry, hole, step))
        return store_of(step == FORWARDS ? side : opponent(side));
    return (Hole)(hole + step);
}

/* The pit that faces one of a facing row; and on four rows, that which lies behind one. */
static inline Hole geometry_opposite(Geometry geometry, Hole pit) {
    return hole_at(opponent(hole_side(pit)), geometry.pits - 1 - hole_index(pit));
}

static inline Hole geometry_behind(Geometry geometry, Hole pit) {
    return (Hole)(BACK_ROWS + hole_at(hole_side(pit), geometry.pits - 1 - hole_index(pit)));
}

/* The pits that face a set of them. Reversing the bits swaps the rows, and turns each round. */
static inline Pits geometry_facing(Geometry geometry, Pits pits) {
    uint32_t bits = __builtin_bswap32((uint32_t)pits);
    bits = (bits & 0x0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
    return bits >> (MAX_PITS - geometry.pits);
}

/* A pit's number falls in sowing order, to 1 at the end of its side. A square's is 0. */
static inline int geometry_number(Geometry geometry, Hole pit) {
    return (hole_is_front(pit) ? geometry_side_pits(geometry) : geometry.pits) - hole_index(pit);
}

/* The pit of a side that has this number, or NO_HOLE. */
static inline Hole geometry_pit(Geometry geometry, Side side, int number) {
    int index = geometry_side_pits(geometry) - number;
    if (number < 1 || index < 0)
        return NO_HOLE;
    return index < geometry.pits ? hole_at(side, index)
                                 : (Hole)(BACK_ROWS + hole_at(side, index - geometry.pits));
}

/* A place in the rows as the post draws them, from the top left. */
typedef struct Spot {
    int row;
    int column;
} Spot;

Spot geometry_spot(Geometry geometry, Hole pit);
Hole geometry_at(Geometry geometry, Spot spot);

/* The holes counted without gaps: Bottom's in sowing order, its store, and then the same of Top's.
 */
int geometry_hole_count(Geometry geometry);
Hole geometry_hole(Geometry geometry, int ordinal);
int geometry_ordinal(Geometry geometry, Hole hole);

/* A short piece of text, returned by value. */
typedef struct Label {
    char text[24];
} Label;

/* "T4", or "Top's store". */
Label geometry_label(Geometry geometry, Hole hole);

#endif
