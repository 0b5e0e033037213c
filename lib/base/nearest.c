#include "base/nearest.h"

#include <stdio.h>

#include "base/text.h"

enum { LONGEST = 32 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edit distance, in which swapping two neighbours is one edit. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (to_lower(a[i - 1]) != to_lower(b[j - 1]));
            best = smaller(best, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void nearest_offer(Nearest *nearest, const char *word) {
    size_t typed = smaller(nearest->length, LONGEST);
    size_t length = smaller(strlen(word), LONGEST);
    size_t edits = distance(nearest->typed, typed, word, length);
    /* A word's beginning or end, as "togyz" or "ayo", is as near as one slip. */
    if (typed >= 3 && typed < length &&
        (distance(nearest->typed, typed, word, typed) == 0 ||
         distance(nearest->typed, typed, word + length - typed, typed) == 0))
        edits = 1;
    bool near = edits <= 1 + length / 5 && edits < typed;
    if (near && (!nearest->word || edits < nearest->distance)) {
        nearest->word = word;
        nearest->distance = edits;
    }
}

Suggestion nearest_suggest(const Nearest *nearest, const char *prefix) {
    Suggestion suggestion = {""};
    if (nearest->word)
        (void)snprintf(suggestion.text, sizeof suggestion.text, "; did you mean '%s%s'?", prefix,
                       nearest->word);
    return suggestion;
}
