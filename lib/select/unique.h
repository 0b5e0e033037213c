/* The games seen so far, to tell a repeat from a new one. */
#ifndef SELECT_UNIQUE_H
#define SELECT_UNIQUE_H

#include "referee/verdict.h"
#include "select/names.h"

/* All zeros has seen none. */
typedef struct Seen {
    KeySet games;
    uint32_t (*players)[2]; /* of the first record of each */
    uint32_t capacity;
    KeySet others; /* a game's number, with other players who played the same moves */
    Buffer key;
    Buffer folded;
} Seen;

void seen_free(Seen *seen);

/* KEY_PRESENT for a repeat. */
KeyStatus seen_add(Seen *seen, Names *names, const Verdict *verdict);

#endif
