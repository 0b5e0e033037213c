#define _DEFAULT_SOURCE /* NOLINT: for madvise, which is used only where it exists */
#include "solve/table.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    BUCKET_BYTES = BUCKET_ENTRIES * sizeof(TableEntry),
    BUCKETS_PER_TOUCH = 16,
    SMALLEST = 65536
};

static char *aligned_up(void *block, size_t alignment) {
    return (char *)block + (alignment - (uintptr_t)block % alignment) % alignment;
}

void *large_block(size_t bytes) {
    void *block = calloc(1, bytes);
#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20;
    if (block && bytes > 2 * page)
        madvise(aligned_up(block, page), (bytes - page) / page * page, MADV_HUGEPAGE);
#endif
    return block;
}

bool table_open(Table *table, size_t bytes) {
    for (; bytes >= SMALLEST; bytes /= 2) {
        size_t buckets = bytes / (BUCKET_BYTES + 1);
        void *block = large_block((buckets + 1) * BUCKET_BYTES);
        uint32_t *touched = malloc(buckets / BUCKETS_PER_TOUCH * sizeof *touched);
        if (block && touched) {
            *table = (Table){(void *)aligned_up(block, BUCKET_BYTES), buckets, block, touched, 0};
            return true;
        }
        free(block);
        free(touched);
    }
    return false;
}

void table_clear(Table *table) {
    if (table->touched_count == table->buckets / BUCKETS_PER_TOUCH)
        memset(table->entries, 0, (size_t)table->buckets * BUCKET_BYTES);
    else
        for (size_t i = 0; i < table->touched_count; i++)
            memset(table->entries + BUCKET_ENTRIES * (size_t)table->touched[i], 0, BUCKET_BYTES);
    table->touched_count = 0;
}

void table_free(Table *table) {
    free(table->block);
    free(table->touched);
    *table = (Table){0};
}

void table_store(Table *table, TableKey key, Finding finding) {
    TableEntry *bucket = table_bucket(table, key);
    TableEntry *entry = bucket_find(bucket, key);
    if (bucket->size == 0 && table->touched_count < table->buckets / BUCKETS_PER_TOUCH)
        table->touched[table->touched_count++] =
            (uint32_t)((bucket - table->entries) / BUCKET_ENTRIES);
    if (!entry) {
        /* The entry that is cheapest to find again gives way. */
        entry = bucket;
        for (int i = 1; i < BUCKET_ENTRIES; i++)
            entry = bucket[i].size < entry->size ? &bucket[i] : entry;
        *entry = (TableEntry){.low = key.low, .high = key.high};
    }
    /* A search grows about twofold with each level, which puts the two measures on one scale. */
    int size = finding.proven ? 64 - __builtin_clzll(finding.nodes | 1) : finding.depth;
    entry->value = (int16_t)finding.value;
    entry->is_lower = finding.is_lower;
    entry->proven = finding.proven;
    entry->size = (unsigned)size & PROVEN;
    if (finding.move >= 0)
        entry->move = (unsigned)(finding.move + 1) & 31;
}
