/* The limits on one record. Each is refused by name, so bad input cannot exhaust memory. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

enum {
    MAX_RECORD_BYTES = 16 * 1024 * 1024,
    MAX_MOVES = 1000000,
    MAX_NESTING = 64,
    MAX_STONES = 9999,
    MAX_PITS = 16,
};

#define OVER_RECORD_BYTES "the record is over the limit of 16 MiB"
#define OVER_MOVES "the record is over the limit of 1,000,000 moves"
#define OVER_NESTING "the record is over the limit of 64 levels of nesting"
#define OVER_STONES "the board is over the limit of 9,999 stones"
#define OVER_PITS "the board is over the limit of 16 pits a side"
#define HOLDS_NUL "a NUL byte, which no record may hold"

#endif
