/* Names that may be spellings of one player's. */
#ifndef TABLE_KIN_H
#define TABLE_KIN_H

#include "table/tournament.h"

/* All zeros can be freed. */
typedef struct Kin {
    Alias *lists;    /* by the numbers of names, each list headed by its fullest name */
    uint32_t count;  /* of the lists with more than one */
    uint32_t sample; /* the head of one of those */
} Kin;

/* Looks through a closed tournament. False if memory ran out. */
bool kin_find(Kin *kin, const Tournament *tournament);
void kin_free(Kin *kin);

#endif
