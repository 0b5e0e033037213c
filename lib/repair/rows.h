/* A line of moves as the rows of a score sheet. Without numbers, any two moves are a row. */
#ifndef REPAIR_ROWS_H
#define REPAIR_ROWS_H

#include "record/record.h"

/* What is known of a ply before any move is played. */
typedef struct Slot {
    uint32_t row_length; /* of the row that starts here; 0 if none does */
    uint32_t unread;     /* the plies from here on that nobody could read */
    uint32_t row;        /* the number last written */
    int64_t drift;       /* how far the numbers have run ahead of the rows */
    bool recovers;       /* the row above was misnumbered, and this one is in step again */
} Slot;

/* Whether `count` plies read the same in both places, but for scores and marks. */
bool plies_alike(const Ply *a, const Ply *b, uint32_t count);

/* A slot for each ply and one for the end; free() them. NULL if memory ran out. */
Slot *rows_survey(const Record *record, const Line *line, bool *numbered);

#endif
