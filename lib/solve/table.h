/* The transposition table: what earlier searches found out about a position. */
#ifndef SOLVE_TABLE_H
#define SOLVE_TABLE_H

#include "base/buffer.h"

typedef struct TableKey {
    uint64_t low;
    uint32_t high;
} TableKey;

enum { MAX_DEPTH = 500, PROVEN = 511, BUCKET_ENTRIES = 4 };

typedef struct TableEntry {
    uint64_t low;
    uint32_t high;
    int16_t value;
    unsigned int is_lower : 1; /* the true value is at least `value`; else it is at most that */
    unsigned int proven : 1;
    unsigned int move : 5; /* the last that reached beta, plus one */
    unsigned int size : 9; /* the depth searched; if proven, a measure of the work it took */
} TableEntry;

typedef struct Table {
    TableEntry *entries;
    uint64_t buckets;
    void *block;
    uint32_t *touched; /* the first buckets written to, so that a small search is quick to clear */
    size_t touched_count;
} Table;

/* Takes at most `bytes`, and less if that is not to be had. */
bool table_open(Table *table, size_t bytes);
void table_clear(Table *table);
void table_free(Table *table);

/* Zeroed memory, in large pages where the system has them; free() it. */
void *large_block(size_t bytes);

static inline TableEntry *table_bucket(const Table *table, TableKey key) {
    uint64_t hash = key.low * 0x9E3779B97F4A7C15U + key.high * 0xC2B2AE3D27D4EB4FU;
    hash = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9U;
    return table->entries + BUCKET_ENTRIES * ((hash >> 32) * table->buckets >> 32);
}

static inline TableEntry *bucket_find(TableEntry *bucket, TableKey key) {
    for (int i = 0; i < BUCKET_ENTRIES; i++)
        if (bucket[i].low == key.low && bucket[i].high == key.high)
            return &bucket[i];
    return NULL;
}

static inline int entry_depth(const TableEntry *entry) {
    return entry->proven ? PROVEN : entry->size;
}

/* Whether the entry says on which side of `beta` the value lies, at `depth` or deeper. */
static inline bool entry_decides(const TableEntry *entry, int depth, int beta) {
    return entry_depth(entry) >= depth && entry->is_lower == (entry->value >= beta);
}

/* What a search of one position came to. */
typedef struct Finding {
    int value;
    bool is_lower;
    bool proven;
    int move; /* that reached beta, or -1 */
    int depth;
    uint64_t nodes;
} Finding;

void table_store(Table *table, TableKey key, Finding finding);

#endif
