/* A set of byte strings, each numbered in the order it was added. */
#ifndef BASE_KEYSET_H
#define BASE_KEYSET_H

#include "base/buffer.h"

typedef struct KeyEntry {
    size_t offset;
    uint32_t length;
    uint32_t hash;
    uint32_t older; /* the previous entry in this bucket, plus one */
} KeyEntry;

typedef struct KeyBucket {
    uint32_t newest; /* entry, plus one */
    uint32_t marks;  /* a bit from each key's hash, so that most misses need not look at an entry */
} KeyBucket;

/* All zeros is an empty set. */
typedef struct KeySet {
    Buffer bytes;
    KeyEntry *entries;
    uint32_t count;
    uint32_t capacity;
    KeyBucket *buckets;
    uint32_t bucket_count;
} KeySet;

typedef enum KeyStatus { KEY_ADDED, KEY_PRESENT, KEY_NO_MEMORY } KeyStatus;

/* `number`, unless NULL, receives the key's number. */
KeyStatus keyset_add(KeySet *set, const void *key, size_t length, uint32_t *number);
bool keyset_find(const KeySet *set, const void *key, size_t length, uint32_t *number);

/* The key's bytes, followed by a NUL. */
static inline const char *keyset_key(const KeySet *set, uint32_t number) {
    return set->bytes.data + set->entries[number].offset;
}

/* Whether a key could not be added since this was last asked. */
static inline bool keyset_failed(KeySet *set) {
    bool failed = set->bytes.failed;
    set->bytes.failed = false;
    return failed;
}

/* Forgets all but the first `count` keys, in time proportional to those forgotten. */
void keyset_truncate(KeySet *set, uint32_t count);
void keyset_free(KeySet *set);

#endif
