/* Kalah in two words, and its tables: of sowings, of endgames, and of what has been proven. */
#ifndef SOLVE_KALAH_BOARD_H
#define SOLVE_KALAH_BOARD_H

#include "rules/game.h"
#include "solve/table.h"

enum { KALAH_PITS = 6, KALAH_STONES = 127, ENDGAME_STONES = 20 };

/* Each row is a word with a byte for each pit, as the mover sees it. */
typedef struct Rows {
    uint64_t own;
    uint64_t other;
} Rows;

/* What sowing a number of stones from a pit adds to the rows and the store. */
typedef struct Handout {
    Rows rows;
    uint64_t last; /* the byte of the last stone's pit if that is the mover's, and else 0 */
    uint8_t gain;
    uint8_t opposite; /* the shift to the pit opposite that */
    bool again;
} Handout;

typedef struct Kalah {
    Rules rules;
    int pits;
    Handout handouts[KALAH_PITS][KALAH_STONES + 1];
    /* One more than the mover wins of a few stones, worked out when first needed. */
    Block endgames;
    int endgame_stones;
    uint32_t places[2 * KALAH_PITS][ENDGAME_STONES + 2];
    Block proofs;
    uint32_t buckets; /* in use */
    size_t dirty;     /* the bytes that may have been written */
} Kalah;

bool kalah_applies(const Game *game);

/* Whether so few stones are left that a proof is worth trying against the clock. */
bool kalah_is_near(const Game *game);

/* Makes `*kalah`, which may be NULL, ready for a search that needs about `needed` of its `bytes`.
 * False if memory ran out. */
bool kalah_begin(Kalah **kalah, const Game *game, size_t bytes, size_t needed, bool forget);
void kalah_free(Kalah *kalah);

typedef struct Child {
    Rows rows;
    int gain;
    bool again;
} Child;

static const uint64_t every_pit = 0x0101010101010101U;

static inline int stones_in(uint64_t row, int index) {
    return (int)(row >> 8 * index & 0xFF);
}

static inline int row_total(uint64_t row) {
    return (int)(row * every_pit >> 56);
}

/* No branches, as none of them could be foreseen. */
static inline Child kalah_play(const Kalah *kalah, Rows rows, int index) {
    const Handout *handout = &kalah->handouts[index][stones_in(rows.own, index)];
    uint64_t own = rows.own + handout->rows.own;
    uint64_t other = rows.other + handout->rows.other;
    uint64_t opposite = other >> handout->opposite & 0xFF;
    uint64_t lone = handout->last & every_pit;
    uint64_t captures = -(uint64_t)((lone != 0) & ((own & handout->last) == lone) &
                                    ((opposite | kalah->rules.value[KEY_EMPTY_CAPTURE]) != 0));
    uint64_t takes_last = captures & -(uint64_t)kalah->rules.value[KEY_TAKES_LAST];
    other -= (opposite & captures) << handout->opposite;
    own -= lone & takes_last;
    uint64_t swap = (own ^ other) & ((uint64_t)handout->again - 1);
    return (Child){{own ^ swap, other ^ swap},
                   handout->gain + (int)((opposite & captures) + (takes_last & 1)),
                   handout->again};
}

/* Numbers the positions by their running totals, those with fewer stones first. */
static inline atomic_uchar *endgame_of(const Kalah *kalah, Rows rows) {
    uint64_t own = rows.own * every_pit;
    uint64_t other = (rows.other + (own >> 56)) * every_pit;
    uint32_t number = 0;
#pragma GCC unroll 6
    for (int i = 0; i < KALAH_PITS; i++)
        number += kalah->places[i][stones_in(own, i)] +
                  kalah->places[KALAH_PITS + i][stones_in(other, i)];
    return (atomic_uchar *)kalah->endgames.words + number;
}

/* ---- Proofs: a word for each position, with the least and the most that its mover wins ---- */

enum {
    PROOF_BUCKET = 4,
    KEY_BITS = 60,
    /* With the bucket, which gives 14 more at the least, these are the whole key. */
    CHECK_BITS = 46,
    LEAST_BUCKETS = 1 << (KEY_BITS - CHECK_BITS),
    MOST_WON = 63,
};

typedef struct Known {
    int least;
    int most; /* MOST_WON says nothing */
    int work; /* the logarithm of the nodes that it took */
} Known;

/* A different number for each position; 0 for one with a pit too full for five bits. */
static inline uint64_t proof_key(Rows rows) {
    const uint64_t mask = (UINT64_C(1) << KEY_BITS) - 1;
    uint64_t high = rows.other >> 3 & 3 * every_pit;
    high = (high | high >> 22) & 0x0F0F0F;
    high = (high | high >> 12) & 0xFFF;
    uint64_t key = rows.own | (rows.other & 7 * every_pit) << 5 | high << 48;
    key = key * 0x9E3779B97F4A7C15U & mask;
    key = (key ^ key >> 31) * 0xBF58476D1CE4E5B9U & mask;
    return (rows.own | rows.other) & 0xE0 * every_pit ? 0 : key;
}

static inline Word *proof_bucket(const Kalah *kalah, uint64_t key) {
    return kalah->proofs.words + PROOF_BUCKET * ((key >> (KEY_BITS - 32)) * kalah->buckets >> 32);
}

static inline bool proof_matches(uint64_t word, uint64_t key) {
    return (word ^ key) << (64 - CHECK_BITS) == 0;
}

/* `most` is kept inverted, so that an empty word says nothing, whatever it matches. */
static inline Known proof_find(const Kalah *kalah, uint64_t key) {
    const Word *bucket = proof_bucket(kalah, key);
    uint64_t found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < PROOF_BUCKET; i++) {
        uint64_t word = word_get(&bucket[i]);
        found = proof_matches(word, key) ? word : found;
    }
    int bits = key ? (int)(found >> CHECK_BITS) : 0;
    return (Known){bits & MOST_WON, ~bits >> 6 & MOST_WON, bits >> 12};
}

/* The entry that took the least work gives way. */
static inline void proof_store(const Kalah *kalah, uint64_t key, Known known) {
    Word *bucket = proof_bucket(kalah, key);
    uint64_t least = UINT64_MAX;
#pragma GCC unroll 4
    for (uint64_t i = 0; i < PROOF_BUCKET; i++) {
        uint64_t word = word_get(&bucket[i]);
        uint64_t worth = (proof_matches(word, key) ? 0 : (word >> 8 | 4) & ~UINT64_C(3)) | i;
        least = worth < least ? worth : least;
    }
    int bits = (known.least < MOST_WON ? known.least : MOST_WON) |
               (known.most < MOST_WON ? MOST_WON - known.most : 0) << 6 | known.work << 12;
    if (key)
        word_put(&bucket[least & 3],
                 (key & ((UINT64_C(1) << CHECK_BITS) - 1)) | (uint64_t)bits << CHECK_BITS);
}

#endif
