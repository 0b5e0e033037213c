/* Finds the known word that a mistyped one is nearest to. */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

#include <stddef.h>

/* Set `typed` and `length`, offer each known word, then read `word`: NULL if none is near. */
typedef struct Nearest {
    const char *typed;
    size_t length;
    const char *word;
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *word);

typedef struct Suggestion {
    char text[64];
} Suggestion;

/* "; did you mean 'PREFIXword'?", or nothing if no word is near. */
Suggestion nearest_suggest(const Nearest *nearest, const char *prefix);

#endif
