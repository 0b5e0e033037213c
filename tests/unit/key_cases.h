/* A small game for each value of each key, worked out by hand. */
#ifndef UNIT_KEY_CASES_H
#define UNIT_KEY_CASES_H

#include <stddef.h>

typedef struct KeyCase {
    const char *base; /* keys on top of custom */
    const char *key;  /* one more, without which the game must go otherwise; or "" */
    const char *game;
    const char *comes_to; /* the final position and any winner, or the fault */
} KeyCase;

extern const KeyCase key_cases[];
extern const size_t key_case_count;

#endif
