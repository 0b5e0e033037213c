/* What is worth telling of a tournament, besides its tables. Each is one note at most. */
#ifndef TABLE_NOTES_H
#define TABLE_NOTES_H

#include "table/kin.h"

typedef struct Hearer {
    Teller *tell; /* or NULL */
    void *context;
} Hearer;

void note_tell(Hearer hearer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The games that are left out, but for those whose faults say so. */
void note_omissions(Hearer hearer, const Tournament *tournament);

/* The records that tell of one game, and those that nearly do. */
void note_repeats(Hearer hearer, const Tournament *tournament);
void note_kin(Hearer hearer, const Tournament *tournament, const Kin *kin);

#endif
