/* The other players' sheets, and which of them goes with a record. */
#ifndef REPAIR_PILE_H
#define REPAIR_PILE_H

#include "record/record.h"

typedef struct PiledSheet {
    Record record;
    uint32_t next; /* the number of the next with its players and round, or 0 */
    uint32_t last; /* in the first of those, of the last */
    uint32_t due;  /* and of the one to look at next */
    bool taken;
} PiledSheet;

/* All zeros is an empty pile. Sheets are numbered from 1. */
typedef struct Pile {
    PiledSheet *sheets;
    uint32_t count;
    uint32_t capacity;
    uint32_t asked; /* how many records have been matched, or not */
    KeySet games;   /* the players and round of each */
    Buffer firsts;  /* a uint32_t for each of those: the number of its first sheet */
    Buffer key;
    Buffer folded;
} Pile;

/* These two return false if memory ran out. The second gives 0 if no sheet is left for the record.
 */
bool pile_add(Pile *pile, const Record *record);
bool pile_take(Pile *pile, const Record *record, uint32_t *number);
void pile_free(Pile *pile);

#endif
