/* The transposition table: what earlier searches found out about a position. Threads share it
 * without locks, as an entry that was half overwritten no longer matches its key. */
#ifndef SOLVE_TABLE_H
#define SOLVE_TABLE_H

#include <stdatomic.h>

#include "base/buffer.h"

typedef _Atomic uint64_t Word;

static inline uint64_t word_get(const Word *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void word_put(Word *word, uint64_t value) {
    atomic_store_explicit(word, value, memory_order_relaxed);
}

/* Zeroed memory that costs nothing until it is touched. */
typedef struct Block {
    void *memory;
    Word *words; /* aligned to a cache line */
    size_t bytes;
} Block;

/* Takes at most `bytes`, and less if that is not to be had. */
bool block_open(Block *block, size_t bytes);
void block_free(Block *block);

/* Two independent hashes, so that a proof does not rest on a lucky key. */
typedef struct TableKey {
    uint64_t check;
    uint32_t place;
} TableKey;

enum { MAX_DEPTH = 500, PROVEN = 511 };
enum { AT_LEAST = 1, AT_MOST = 2 };

/* It is packed into 23, 9, 2, 12 and 18 bits. */
typedef struct Entry {
    int score;
    int depth; /* or PROVEN */
    unsigned bounds;
    unsigned move; /* the best choice's number, or 0 */
    uint32_t era;  /* the search that stored it */
} Entry;

enum { SCORE_BIAS = 1 << 22, LAST_ERA = (1 << 18) - 1, LAST_CHOICE = 0xFFF };
enum { BUCKET_ENTRIES = 4, BUCKET_WORDS = 2 * BUCKET_ENTRIES };

typedef struct Table {
    Block block;
    uint32_t buckets; /* in use */
    uint32_t era;
    uint32_t first_era; /* entries from before it count as empty */
} Table;

/* Begins a search that needs about `bytes`. Using no more keeps a short one in the caches, and
 * spares it the system's work of handing pages out. Forgetting costs nothing. */
void table_begin(Table *table, size_t bytes, bool forget);

static inline Word *table_bucket(const Table *table, TableKey key) {
    return table->block.words + BUCKET_WORDS * ((uint64_t)key.place * table->buckets >> 32);
}

static inline Entry entry_of(uint64_t word) {
    return (Entry){(int)(word >> 41) - SCORE_BIAS, (int)(word >> 32 & PROVEN), word >> 30 & 3,
                   word >> 18 & LAST_CHOICE, word & LAST_ERA};
}

/* All zeros if there is none. */
static inline Entry table_find(const Table *table, TableKey key) {
    const Word *bucket = table_bucket(table, key);
    for (int i = 0; i < BUCKET_WORDS; i += 2) {
        uint64_t word = word_get(&bucket[i + 1]);
        if ((word_get(&bucket[i]) ^ word) == key.check && entry_of(word).era >= table->first_era)
            return entry_of(word);
    }
    return (Entry){0};
}

void table_store(Table *table, TableKey key, int score, unsigned bounds, int depth, unsigned move);

#endif
