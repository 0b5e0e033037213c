/* A board of at most 255 stones as two vectors, in the compiler's portable vector types. */
#ifndef REFEREE_FAST_LANES_H
#define REFEREE_FAST_LANES_H

#include "board/position.h"

/* The fast path's loop is written once and compiled once for each capture rule. */
#define SPECIALISED static inline __attribute__((always_inline))

typedef uint8_t Row __attribute__((vector_size(MAX_PITS)));
typedef uint16_t WideRow __attribute__((vector_size(2 * MAX_PITS)));
typedef uint64_t Halves __attribute__((vector_size(MAX_PITS)));

/* A pit's lane is MAX_PITS * side + index. */
enum { LANES = 2 * MAX_PITS };

typedef struct Rows {
    Row bottom;
    Row top;
} Rows;

/* The same in memory, where single pits can be read. */
typedef union Lanes {
    Rows rows;
    uint8_t lane[LANES];
} Lanes;

SPECIALISED Row row_load(const uint8_t *bytes) {
    Row row;
    memcpy(&row, bytes, sizeof row);
    return row;
}

SPECIALISED bool row_is_empty(Row row) {
    Halves halves = (Halves)row;
    return (halves[0] | halves[1]) == 0;
}

static inline Row row_narrow(const uint16_t *pits) {
    WideRow wide;
    memcpy(&wide, pits, sizeof wide);
    return __builtin_convertvector(wide, Row);
}

static inline void row_widen(Row row, uint16_t *pits) {
    WideRow wide = __builtin_convertvector(row, WideRow);
    memcpy(pits, &wide, sizeof wide);
}

static inline Rows rows_narrow(const Position *position) {
    return (Rows){row_narrow(position->pit[BOTTOM]), row_narrow(position->pit[TOP])};
}

/* Empties a pit; none if the lane is LANES. */
SPECIALISED Rows rows_without(Rows rows, unsigned lane) {
    static const uint8_t one_lane[2 * LANES] = {[LANES] = UINT8_MAX};
    const uint8_t *mask = one_lane + LANES - lane;
    return (Rows){rows.bottom & ~row_load(mask), rows.top & ~row_load(mask + MAX_PITS)};
}

typedef struct Board {
    Rows rows;
    int mover_store;
    int other_store;
    Side turn;
} Board;

static inline void board_unpack(Board board, Position *position) {
    row_widen(board.rows.bottom, position->pit[BOTTOM]);
    row_widen(board.rows.top, position->pit[TOP]);
    position->store[board.turn] = (uint16_t)board.mover_store;
    position->store[opponent(board.turn)] = (uint16_t)board.other_store;
    position->turn = (uint8_t)board.turn;
}

#endif
