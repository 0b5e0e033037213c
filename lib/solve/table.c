#define _DEFAULT_SOURCE /* NOLINT: for madvise, which is used only where it exists */
#include "solve/table.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { LINE_BYTES = BUCKET_WORDS * sizeof(Word), SMALLEST = 65536 };

static char *aligned_up(void *memory, size_t alignment) {
    return (char *)memory + (alignment - (uintptr_t)memory % alignment) % alignment;
}

bool block_open(Block *block, size_t bytes) {
    for (; bytes >= SMALLEST; bytes /= 2) {
        void *memory = calloc(1, bytes + LINE_BYTES);
        if (!memory)
            continue;
#ifdef MADV_HUGEPAGE
        const size_t page = 2 << 20;
        if (bytes > 2 * page)
            madvise(aligned_up(memory, page), (bytes - page) / page * page, MADV_HUGEPAGE);
#endif
        *block = (Block){memory, (void *)aligned_up(memory, LINE_BYTES), bytes};
        return true;
    }
    return false;
}

void block_free(Block *block) {
    free(block->memory);
    *block = (Block){0};
}

void table_begin(Table *table, size_t bytes, bool forget) {
    if (table->era == LAST_ERA) {
        memset(table->block.words, 0, table->block.bytes);
        table->era = 0;
        forget = true;
    }
    table->era++;
    /* Another size moves every position to another bucket, so a table that is kept seldom grows. */
    uint32_t buckets =
        (uint32_t)((bytes < table->block.bytes ? bytes : table->block.bytes) / LINE_BYTES);
    if (forget || buckets / 2 >= table->buckets) {
        table->buckets = buckets;
        table->first_era = table->era;
    }
}

/* The entry that is cheapest to find again gives way. */
static int worth(const Table *table, Entry entry) {
    enum { DEPTH_PER_ERA = 3, DEPTH_OF_PROOF = 12 };
    if (entry.era < table->first_era)
        return INT32_MIN;
    return (entry.depth == PROVEN ? DEPTH_OF_PROOF : entry.depth) -
           DEPTH_PER_ERA * (int)(table->era - entry.era);
}

void table_store(Table *table, TableKey key, int score, unsigned bounds, int depth, unsigned move) {
    Word *bucket = table_bucket(table, key);
    Word *slot = bucket;
    int least = INT32_MAX;
    for (int i = 0; i < BUCKET_WORDS; i += 2) {
        uint64_t word = word_get(&bucket[i + 1]);
        int its = worth(table, entry_of(word));
        if ((word_get(&bucket[i]) ^ word) == key.check && its != INT32_MIN) {
            slot = &bucket[i];
            move = move ? move : entry_of(word).move;
            break;
        }
        slot = its < least ? &bucket[i] : slot;
        least = its < least ? its : least;
    }
    uint64_t word = (uint64_t)(score + SCORE_BIAS) << 41 | (uint64_t)depth << 32 | bounds << 30 |
                    (move <= LAST_CHOICE ? move : 0) << 18 | table->era;
    word_put(&slot[0], key.check ^ word);
    word_put(&slot[1], word);
}
