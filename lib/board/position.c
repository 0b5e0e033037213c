#include "board/position.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

_Static_assert(sizeof(Position) == 2 * ALL_HOLES + 4 * MARKINGS + 4, "a position has no padding");

void position_init(Position *position, Geometry geometry, int stones, Side turn) {
    static const Position empty;
    *position = empty;
    position->geometry = geometry;
    position->turn = (uint8_t)turn;
    /* Whole rows, which compilers write at one stroke. */
    int16_t pits[MAX_PITS];
    for (int i = 0; i < MAX_PITS; i++)
        pits[i] = (int16_t)(-((int16_t)i < (int16_t)geometry.pits) & stones);
    for (size_t row = 0; row < (size_t)geometry_rows(geometry); row++)
        memcpy(&position->stones[MAX_PITS * row], pits, sizeof pits);
}

unsigned position_markings(const Position *position, Hole hole) {
    unsigned markings = 0;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        markings |= (unsigned)position_is(position, hole, marking) << marking;
    return markings;
}

unsigned position_any_markings(const Position *position) {
    unsigned markings = 0;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        markings |= (unsigned)(position->marked[marking] != 0) << marking;
    return markings;
}

int position_sum(const Position *position, Pits pits) {
    int stones = 0;
    for (; pits; pits &= pits - 1)
        stones += position->stones[first_pit(pits)];
    return stones;
}

Pits position_holding(const Position *position, Pits pits, int least) {
    Pits found = 0;
#ifdef __SSE2__
    const __m128i *halves = (const __m128i *)(const void *)position->stones;
    const __m128i fewer = _mm_set1_epi16((int16_t)(least - 1));
#pragma GCC unroll 4
    for (int row = 0; row < ALL_PITS; row += MAX_PITS, halves += 2)
        found |= (Pits)_mm_movemask_epi8(
                     _mm_packs_epi16(_mm_cmpgt_epi16(_mm_loadu_si128(halves), fewer),
                                     _mm_cmpgt_epi16(_mm_loadu_si128(halves + 1), fewer)))
                 << row;
#else
    FOR_EACH_PIT (pit, pits)
        found |= (Pits)(position->stones[pit] >= least) << pit;
#endif
    return found & pits;
}

Position position_turned(const Position *position) {
    Position turned = *position;
    FOR_EACH_SIDE (side) {
        memcpy(&turned.stones[hole_at(side, 0)], &position->stones[hole_at(opponent(side), 0)],
               MAX_PITS * sizeof *turned.stones);
        turned.stones[store_of(side)] = position->stones[store_of(opponent(side))];
    }
    for (Marking marking = 0; marking < MARKINGS; marking++) {
        uint32_t pits = position->marked[marking <= CLAIMED_BY_TOP ? marking ^ 1 : marking];
        turned.marked[marking] = pits << MAX_PITS | pits >> MAX_PITS;
    }
    turned.turn = (uint8_t)opponent(position->turn);
    return turned;
}
