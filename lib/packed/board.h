/* A board of two rows that is quick to play on, beside the plain engine. It plays the moves that
 * are common, and is never wrong: of any other it says that it is unsure. */
#ifndef PACKED_BOARD_H
#define PACKED_BOARD_H

#include "packed/packing.h"

/* What comes before `filled` has no padding, and with `turn` it is the whole position. */
typedef struct Packed {
    Counts stones;
    union {
        Tally tally;
        struct {
            int16_t score[2];
            uint32_t held[2];   /* each side's claimed pits, or the tuzdyk that feeds it */
            uint32_t mandarins; /* the squares that have one */
        };
    };
    uint32_t filled; /* the pits and squares with free stones */
    uint8_t turn;
    bool is_extra; /* the move to come was earned by the last */
    bool over;     /* only packed_next sets this */
} Packed;

typedef enum Played {
    PLAYED_QUIET,
    PLAYED_LOUD, /* it captured, claimed, or earned another move */
    PLAYED_ILLEGAL,
    PLAYED_UNSURE, /* ask the plain engine */
} Played;

/* A game on two rows, of at most PACKED_STONES. */
static inline Packed packed_of(const Game *game) {
    const Position *position = &game->position;
    const uint32_t *marked = position->marked;
    uint32_t piles = (uint32_t)position_claims(position);
    Heaps heaps = heaps_of(position);
    return (Packed){
        .stones.heaps = heaps,
        .held = {marked[CLAIMED_BY_BOTTOM] | (marked[TUZDYK] & ~BOTTOM_ROW),
                 marked[CLAIMED_BY_TOP] | (marked[TUZDYK] & BOTTOM_ROW)},
        .mandarins = marked[MANDARIN],
        .score = {(int16_t)position_score(position, BOTTOM),
                  (int16_t)position_score(position, TOP)},
        .filled = heaps_filled(heaps) & ~piles,
        .turn = position->turn,
        .is_extra = game->is_extra,
    };
}

static inline int packed_sum(const Packed *board, uint32_t pits) {
    int stones = 0;
    for (; pits; pits &= pits - 1)
        stones += board->stones.in[__builtin_ctz(pits)];
    return stones;
}

/* Puts a board that is not over into a game that its packing fits. */
static inline void packed_to_game(const Packed *board, Game *game) {
    Position *position = &game->position;
    const Counts counts = board->stones; /* a copy, which the position cannot overlap */
    for (int pit = 0; pit < BACK_ROWS; pit++)
        position->stones[pit] = counts.in[pit];
    memcpy(&position->stones[store_of(BOTTOM)], board->score, sizeof board->score);
    position->marked[MANDARIN] = board->mandarins;
    position->turn = board->turn;
    game->is_extra = board->is_extra;
    if (game->rules->value[KEY_CLAIM] == CLAIM_TUZDYK) {
        position->marked[TUZDYK] = board->held[BOTTOM] | board->held[TOP];
    } else if (game->rules->value[KEY_CLAIM]) {
        FOR_EACH_SIDE (side) {
            position->marked[claimed_by(side)] = board->held[side];
            position_add(position, store_of(side), -packed_sum(board, board->held[side]));
        }
    }
}

/* The pits whose moves are worth trying. */
static inline uint32_t packed_pits(const Packing *packing, const Packed *board) {
    return board->filled & packing->row[board->turn];
}

/* The free stones of the whole board. */
static inline int packed_left(const Packing *packing, const Packed *board) {
    return packing->survey.total - board->score[BOTTOM] - board->score[TOP];
}

static inline const Stride *ring_from(const Ring *ring, size_t pit) {
    return (const Stride *)(const void *)((const char *)ring + ring->from[pit]);
}

/* False if a move from one of those pits is surely not loud. */
static inline bool packed_may_win(const Packing *packing, const Packed *board, Move move) {
    const Ring *ring = &packing->rings[0][board->turn];
    unsigned stones = board->stones.in[move_pit(move)];
    if (stones >= ring->length ||
        packing->parts & (HAS_RELAY | HAS_PASSING | HAS_GAP | HAS_PILES | HAS_DIRECTIONS))
        return true;
    const Stride *end =
        ring_from(ring, move_pit(move)) + stones - (packing->parts & HAS_FIRST && stones > 1);
    return end->again |
           ((packing->meanings[(uint8_t)(board->stones.in[end->sequel] + 1)] & end->heeds) != 0);
}

#endif
