/* What a repair does to a record, move by move, and lists of repairs. */
#ifndef REPAIR_FIX_H
#define REPAIR_FIX_H

#include "record/record.h"

typedef enum FixKind { REPLACE, INSERT, DELETE, RENUMBER } FixKind;

typedef struct Fix {
    FixKind kind;
    uint32_t line;
    uint32_t at;     /* the index in the line as written; an insertion goes before it */
    uint32_t source; /* of the ply whose comment and marks come here: `at`, but in an exchange */
    uint32_t index;  /* in the mended line; for a deletion, of the move that follows */
    Ply now;         /* what replaces or is inserted */
} Fix;

/* The fixes to one line stand together, in order. */
typedef struct Repair {
    const Fix *fixes;
    uint32_t count;
    uint32_t game; /* the number that its search gave to the moves that it makes */
    double odds;
} Repair;

/* All zeros is an empty list. */
typedef struct Repairs {
    Buffer fixes;
    Buffer entries;
    uint32_t count;
} Repairs;

/* Adds both as one repair, with the first's game. They must not lie in this list. False without
 * memory. */
bool repairs_add(Repairs *repairs, Repair first, Repair second);
Repair repairs_get(const Repairs *repairs, uint32_t index);
void repairs_free(Repairs *repairs);

/* Puts the likeliest first. */
void repairs_sort(Repairs *repairs);

/* One that changes nothing. */
#define NO_REPAIR ((Repair){.odds = 1})

/* What stood there and what does now, with their claims, or the two numbers of a row. Each is empty
 * where there is nothing. */
Quote fix_was(const Record *record, const Fix *fix);
Quote fix_now(const Record *record, const Fix *fix);

typedef struct Phrase {
    char text[2 * sizeof(Quote) + 64];
} Phrase;

/* Such as "move 12 is 79, not 78". */
Phrase fix_describe(const Record *record, const Fix *fix);

/* Adds what a comment says of it, such as "was 78", to any that `remarks` has. */
void fix_remark(Buffer *remarks, const Record *record, const Fix *fix);

Place fix_place(const Record *record, const Fix *fix);

#endif
