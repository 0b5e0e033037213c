/* What stands before each move of a mended line, so that its rows look as they did. */
#ifndef REPAIR_LEADS_H
#define REPAIR_LEADS_H

#include "referee/verdict.h"
#include "repair/typed.h"

/* What makes a row: nothing, a move, two moves, or a turn of each side. */
typedef enum RowHabit { NO_ROWS, ROW_A_MOVE, ROW_A_PAIR, ROW_A_ROUND } RowHabit;

typedef struct Leads {
    const TypedMove *typed;
    uint32_t count;
    const Verdict *mended;
    uint32_t line;
    RowHabit habit;
    bool late;            /* the first row has only its second half */
    const TypedMove *row; /* the latest whose lead may be copied for a new row */
    const TypedMove *within;
    uint32_t number; /* of the row so far */
    uint32_t index;  /* of the next move in the mended line */
} Leads;

/* `slips` rows may be out of shape. */
Leads leads_start(const TypedMove *typed, const Line *old, uint32_t slips, const Verdict *mended,
                  uint32_t line);

/* Adds the lead of the next move, which was `own` in the text; NULL if it is new. */
void leads_add(Leads *leads, const TypedMove *own, Buffer *out);

#endif
