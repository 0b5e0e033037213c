/* Sixteen bytes at a time, to pass quickly over text that needs no change. */
#ifndef INPUT_BYTES_H
#define INPUT_BYTES_H

#include "base/buffer.h"

/* Signed, so that a byte beyond ASCII is below zero. A comparison gives -1 where it holds. */
typedef signed char Bytes __attribute__((vector_size(16)));

static inline Bytes bytes_at(const char *text) {
    Bytes bytes;
    memcpy(&bytes, text, sizeof bytes);
    return bytes;
}

static inline bool bytes_any(Bytes bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) & 0x8080808080808080U;
}

/* The length of the text before the first byte whose top bit `stops` sets. */
static inline size_t bytes_before(const char *text, size_t length, Bytes (*stops)(Bytes)) {
    enum { ONE = sizeof(Bytes), TWO = 2 * ONE, THREE = 3 * ONE, FOUR = 4 * ONE };
    size_t run = 0;
    for (; run + FOUR <= length; run += FOUR)
        if (bytes_any(stops(bytes_at(text + run)) | stops(bytes_at(text + run + ONE)) |
                      stops(bytes_at(text + run + TWO)) | stops(bytes_at(text + run + THREE))))
            break;
    while (run + ONE <= length && !bytes_any(stops(bytes_at(text + run))))
        run += ONE;
    signed char last[ONE] = {0};
    size_t rest = length - run < ONE ? length - run : ONE;
    if (rest < ONE)
        memcpy(last, text + run, rest);
    Bytes found = stops(bytes_at(rest < ONE ? (const char *)last : text + run));
    memcpy(last, &found, ONE);
    size_t i = 0;
    while (i < rest && last[i] >= 0)
        i++;
    return run + i;
}

#endif
