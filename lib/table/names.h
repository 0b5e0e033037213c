/* The names of players: which spellings are one name, and which names are nearly one. */
#ifndef TABLE_NAMES_H
#define TABLE_NAMES_H

#include "base/keyset.h"

/* All zeros has no names. They are numbered in the order in which they come. */
typedef struct Names {
    KeySet keys;      /* folded, and without spaces */
    KeySet shown;     /* by the same numbers: the first spelling of each, tidied */
    KeySet spellings; /* as they came, since folding costs more than the rest of a game */
    uint32_t *number_of_spelling;
    uint32_t capacity;
    Buffer scratch[2];
} Names;

/* The number of a blank, a ? or a dash, which name nobody. */
#define NO_NAME UINT32_MAX

void names_free(Names *names);

/* Finds the number of a name, which may be NULL. False if memory ran out. */
bool names_add(Names *names, const char *spelling, uint32_t *number);

/* Is shown two names that are one letter apart, and says whether it has seen enough of the first.
 */
typedef bool NearNames(void *context, uint32_t one, uint32_t other);

/* Finds such names; a digit is no letter. False if memory ran out. */
bool names_find_near(Names *names, NearNames *found, void *context);

#endif
