/* What is left of a name when one way of misspelling it is ignored. */
#ifndef TABLE_SIGNATURE_H
#define TABLE_SIGNATURE_H

#include "base/buffer.h"

/* A name's length is in bytes. */
enum { LONGEST_NAME = 96, MOST_WORDS = 4 };

/* A name in words of bare letters and digits. */
typedef struct Words {
    char text[LONGEST_NAME + 1]; /* with a NUL after each word */
    uint8_t starts[MOST_WORDS];  /* the last word takes all the rest */
    int count;
    int initials; /* how many are one letter */
} Words;

/* It has none if the name is too long. A failure shows in `scratch`. */
Words words_of(const char *name, Buffer *scratch);

/* One that has no length stands for none. */
typedef struct Signature {
    size_t length;
    char text[LONGEST_NAME + 2];
    uint8_t initials[MOST_WORDS]; /* the place after each, or 0 */
} Signature;

/* The letters without the spaces: as they come, and with the words in alphabetical order. */
Signature signature_of_letters(const Words *words);
Signature signature_of_sorted(const Words *words);

/* Those letters with `gap` for the one at a place, and with that one and the next changed round. A
 * digit or an initial is no slip, but makes another name. */
Signature signature_with_gap(const Signature *letters, size_t place, const char *gap);
Signature signature_with_swap(const Signature *letters, size_t place);

/* One word, and the initial of the first other: Lee A has that of Ann Lee, and of Lee Ann Mary. */
Signature signature_of_surname(const Words *words, int surname);

#endif
