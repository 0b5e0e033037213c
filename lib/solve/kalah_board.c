#include "solve/kalah_board.h"

#include <stdlib.h>

enum { BUCKET_BYTES = PROOF_BUCKET * sizeof(Word), LEAST_BYTES = LEAST_BUCKETS * BUCKET_BYTES };

bool kalah_applies(const Game *game) {
    const Rules *rules = game->rules;
    static const KeyLimits takes = {TAKES_ANY_START,
                                    [KEY_STORES] = TAKES(STORES_OWN),
                                    [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE),
                                    [KEY_TAKES_LAST] = TAKES(YES),
                                    [KEY_EMPTY_CAPTURE] = TAKES(YES),
                                    [KEY_END] = TAKES(END_EITHER)};
    return keys_within(rules->value, takes) && rules->value[KEY_STORES] &&
           rules->value[KEY_EMPTY] && rules->value[KEY_END] &&
           game->position.geometry.pits <= KALAH_PITS && game->total <= KALAH_STONES;
}

static int stones_left(const Game *game) {
    return position_row(&game->position, BOTTOM) + position_row(&game->position, TOP);
}

bool kalah_is_near(const Game *game) {
    return stones_left(game) <= 40;
}

/* Each entry is the one before it with one more stone. */
static void tabulate_handouts(Kalah *kalah) {
    int pits = kalah->pits;
    for (int index = 0; index < pits; index++) {
        Handout handout = {0};
        for (int stones = 1; stones <= KALAH_STONES; stones++) {
            int last = (index + stones) % (2 * pits + 1);
            handout.rows.own -= UINT64_C(1) << 8 * index;
            handout.again = last == pits;
            handout.last = last < pits ? UINT64_C(0xFF) << 8 * last : 0;
            handout.opposite = (uint8_t)(last < pits ? 8 * (pits - 1 - last) : 0);
            handout.rows.own += handout.last & every_pit;
            handout.gain = (uint8_t)(handout.gain + handout.again);
            if (last > pits)
                handout.rows.other += UINT64_C(1) << 8 * (last - pits - 1);
            kalah->handouts[index][stones] = handout;
        }
    }
}

/* places[i][n] is the number of ways to put fewer than n stones in i + 1 pits. */
static void tabulate_places(Kalah *kalah) {
    for (int i = 0; i < 2 * KALAH_PITS; i++)
        for (int n = 1; n < ENDGAME_STONES + 2; n++)
            kalah->places[i][n] = kalah->places[i][n - 1] + (i == 0 ? 1 : kalah->places[i - 1][n]);
}

/* The most stones, up to `wanted`, whose endgames fit. */
static int endgames_within(const Kalah *kalah, int wanted, size_t bytes) {
    int stones = 0;
    while (stones < wanted && stones < ENDGAME_STONES &&
           kalah->places[2 * KALAH_PITS - 1][stones + 2] <= bytes)
        stones++;
    return stones;
}

static Kalah *kalah_new(const Game *game, size_t bytes) {
    Kalah *kalah = calloc(1, sizeof *kalah);
    if (!kalah)
        return NULL;
    kalah->rules = *game->rules;
    kalah->pits = game->position.geometry.pits;
    tabulate_handouts(kalah);
    tabulate_places(kalah);
    if (block_open(&kalah->endgames, bytes / 8) && block_open(&kalah->proofs, bytes - bytes / 8) &&
        kalah->proofs.bytes >= LEAST_BYTES)
        return kalah;
    kalah_free(kalah);
    return NULL;
}

void kalah_free(Kalah *kalah) {
    if (kalah) {
        block_free(&kalah->endgames);
        block_free(&kalah->proofs);
    }
    free(kalah);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void size_tables(Kalah *kalah, const Game *game, size_t needed, bool forget) {
    /* A proof grows about twofold with every three stones. */
    int doublings = stones_left(game) > 24 ? (stones_left(game) - 24) / 3 : 0;
    if (doublings < 12)
        needed = smaller(needed, (size_t)LEAST_BYTES << doublings);
    size_t bytes = smaller(needed > LEAST_BYTES ? needed : LEAST_BYTES, kalah->proofs.bytes);
    uint32_t buckets = (uint32_t)smaller(bytes / BUCKET_BYTES, UINT32_MAX);
    kalah->endgame_stones =
        endgames_within(kalah, stones_left(game) / 4, smaller(bytes / 8, kalah->endgames.bytes));
    if (!forget && buckets / 2 < kalah->buckets)
        return;
    /* Even the endgames go, so that the work of a search does not depend on those before it. */
    if (kalah->dirty)
        memset(kalah->endgames.words, 0,
               kalah->places[2 * KALAH_PITS - 1][kalah->endgame_stones + 1]);
    memset(kalah->proofs.words, 0, smaller(bytes, kalah->dirty));
    kalah->dirty = bytes > kalah->dirty ? bytes : kalah->dirty;
    kalah->buckets = buckets;
}

bool kalah_begin(Kalah **kalah, const Game *game, size_t bytes, size_t needed, bool forget) {
    if (!*kalah || (*kalah)->pits != game->position.geometry.pits ||
        !rules_equal(&(*kalah)->rules, game->rules)) {
        kalah_free(*kalah);
        *kalah = kalah_new(game, bytes);
    }
    if (*kalah)
        size_tables(*kalah, game, needed, forget);
    return *kalah;
}
