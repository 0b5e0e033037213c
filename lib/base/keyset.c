#include "base/keyset.h"

#include <stdlib.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

/* Each word is mixed by itself, so that the multiplications need not wait for each other. Half
 * those of a position are zero, and always the same ones, so they are passed over. */
static uint32_t hash_bytes(const unsigned char *bytes, size_t length) {
    uint64_t hash = length;
    uint64_t word;
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        if (word != 0)
            hash += mix(mix(0, word), length);
    }
    for (word = 1; length > 0; length--)
        word = word << 8 | *bytes++;
    return (uint32_t)mix(mix(hash, word), 0);
}

static uint32_t mark_of(uint32_t hash) {
    return 1U << (hash >> 27);
}

static KeyBucket *bucket_of(const KeySet *set, uint32_t hash) {
    return &set->buckets[hash & (set->bucket_count - 1)];
}

static void link_entry(KeySet *set, uint32_t number) {
    KeyEntry *entry = &set->entries[number];
    KeyBucket *bucket = bucket_of(set, entry->hash);
    entry->older = bucket->newest;
    *bucket = (KeyBucket){number + 1, bucket->marks | mark_of(entry->hash)};
}

static bool make_room(KeySet *set) {
    KeyEntry *entries = array_room(set->entries, set->count, &set->capacity, sizeof *entries);
    if (!entries)
        return false;
    set->entries = entries;
    if (set->count < set->bucket_count)
        return true;
    uint32_t bucket_count = set->bucket_count ? set->bucket_count * 2 : 1024;
    KeyBucket *buckets = bucket_count ? calloc(bucket_count, sizeof *buckets) : NULL;
    if (!buckets)
        return false;
    free(set->buckets);
    set->buckets = buckets;
    set->bucket_count = bucket_count;
    for (uint32_t i = 0; i < set->count; i++)
        link_entry(set, i);
    return true;
}

static bool find(const KeySet *set, const void *key, size_t length, uint32_t hash,
                 uint32_t *number) {
    if (set->count == 0 || !(bucket_of(set, hash)->marks & mark_of(hash)))
        return false;
    for (uint32_t at = bucket_of(set, hash)->newest; at;) {
        const KeyEntry *entry = &set->entries[at - 1];
        if (entry->hash == hash && entry->length == length &&
            memcmp(set->bytes.data + entry->offset, key, length) == 0) {
            if (number)
                *number = at - 1;
            return true;
        }
        at = entry->older;
    }
    return false;
}

bool keyset_find(const KeySet *set, const void *key, size_t length, uint32_t *number) {
    return find(set, key, length, hash_bytes(key, length), number);
}

KeyStatus keyset_add(KeySet *set, const void *key, size_t length, uint32_t *number) {
    uint32_t hash = hash_bytes(key, length);
    if (find(set, key, length, hash, number))
        return KEY_PRESENT;
    char *room = buffer_room(&set->bytes, length);
    if (!room || !make_room(set)) {
        set->bytes.failed = true;
        return KEY_NO_MEMORY;
    }
    memcpy(room, key, length);
    room[length] = '\0';
    set->entries[set->count] = (KeyEntry){set->bytes.length, (uint32_t)length, hash, 0};
    set->bytes.length += length + 1;
    link_entry(set, set->count);
    if (number)
        *number = set->count;
    set->count++;
    return KEY_ADDED;
}

void keyset_truncate(KeySet *set, uint32_t count) {
    while (set->count > count) {
        const KeyEntry *entry = &set->entries[--set->count];
        KeyBucket *bucket = bucket_of(set, entry->hash);
        *bucket = (KeyBucket){entry->older, entry->older ? bucket->marks : 0};
        set->bytes.length = entry->offset;
    }
}

void keyset_free(KeySet *set) {
    buffer_free(&set->bytes);
    free(set->entries);
    free(set->buckets);
    *set = (KeySet){0};
}
