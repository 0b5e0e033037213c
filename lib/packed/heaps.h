/* Two rows with a byte for each pit, in the compiler's portable vector types. */
#ifndef PACKED_HEAPS_H
#define PACKED_HEAPS_H

#include "board/position.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* For code that is written once, and compiled for each of several sets of rules. */
#define SPECIALISED static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), false)

#define BOTTOM_ROW 0xFFFFU

/* These may lie wherever malloc puts them. A tally has the two scores first. */
typedef uint8_t HeapRow __attribute__((vector_size(MAX_PITS), aligned(_Alignof(max_align_t))));
typedef int16_t Tally __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));
typedef int16_t WideRow __attribute__((vector_size(2 * MAX_PITS)));
typedef uint64_t RowHalves __attribute__((vector_size(MAX_PITS)));

typedef struct Heaps {
    HeapRow bottom;
    HeapRow top;
} Heaps;

/* The same in memory, where single pits can be read. Writing one would stall the next read of its
 * row, so pits are emptied with masks. */
typedef union Counts {
    Heaps heaps;
    uint8_t in[BACK_ROWS];
} Counts;

SPECIALISED Heaps heaps_plus(Heaps a, Heaps b) {
    return (Heaps){a.bottom + b.bottom, a.top + b.top};
}

SPECIALISED Heaps heaps_minus(Heaps a, Heaps b) {
    return (Heaps){a.bottom - b.bottom, a.top - b.top};
}

SPECIALISED Heaps heaps_and(Heaps a, Heaps b) {
    return (Heaps){a.bottom & b.bottom, a.top & b.top};
}

/* This and the next need a sum that fits in a byte. */
SPECIALISED unsigned bytes_sum(uint64_t bytes) {
    return (unsigned)(bytes * 0x0101010101010101U >> 56);
}

SPECIALISED int heaps_sum(Heaps heaps) {
    RowHalves halves = (RowHalves)(heaps.bottom + heaps.top);
    return (int)bytes_sum(halves[0] + halves[1]);
}

/* A bit for each pit with no stones. */
SPECIALISED uint32_t row_empty(HeapRow row) {
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_epi8((__m128i)(row == 0));
#else
    static const HeapRow bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    RowHalves halves = (RowHalves)((HeapRow)(row == 0) & bits);
    return bytes_sum(halves[0]) | bytes_sum(halves[1]) << 8;
#endif
}

SPECIALISED uint32_t heaps_filled(Heaps heaps) {
    return ~(row_empty(heaps.bottom) | row_empty(heaps.top) << MAX_PITS);
}

/* The low byte of each pit. */
SPECIALISED Heaps heaps_of(const Position *position) {
    WideRow wide[2];
    memcpy(wide, position->stones, sizeof wide);
    return (Heaps){__builtin_convertvector(wide[BOTTOM], HeapRow),
                   __builtin_convertvector(wide[TOP], HeapRow)};
}

#endif
