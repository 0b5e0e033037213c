/* Names, of players or of anything else, and which spellings are one name. */
#ifndef SELECT_NAMES_H
#define SELECT_NAMES_H

#include "base/keyset.h"

/* The number of a blank, a ? or a dash, which name nobody. */
#define NO_NAME UINT32_MAX

/* A name and its aliases are a list, which the name heads. */
typedef struct Alias {
    uint32_t head;
    uint32_t next; /* or NO_NAME */
} Alias;

/* All zeros has no names. They are numbered in the order in which they come, aliases too. */
typedef struct Names {
    KeySet keys;    /* folded */
    KeySet shown;   /* by the same numbers: the first spelling of each, tidied */
    Alias *aliases; /* and its place in a list */
    uint32_t alias_capacity;
    KeySet spellings; /* as they came, since folding costs more than the rest of a game */
    uint32_t *number_of_spelling;
    uint32_t spelling_capacity;
    Buffer scratch;
} Names;

void names_free(Names *names);

/* Finds the number of a name, which may be NULL; for an alias, that of the name that it stands for.
 * False if memory ran out. */
bool names_add(Names *names, const char *spelling, uint32_t *number);

/* Makes a name with no aliases of its own an alias of another. */
void names_join(Names *names, uint32_t head, uint32_t alias);

static inline const char *names_shown(const Names *names, uint32_t number) {
    return keyset_key(&names->shown, number);
}

/* Whether two numbers can be of the same, as one that is not known can be of any. */
static inline bool names_agree(uint32_t one, uint32_t other) {
    return one == other || one == NO_NAME || other == NO_NAME;
}

#endif
