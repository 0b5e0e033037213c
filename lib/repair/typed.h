/* The moves of a line as they stand in the text that they were read from. */
#ifndef REPAIR_TYPED_H
#define REPAIR_TYPED_H

#include "record/record.h"

typedef struct Stretch {
    const char *from;
    const char *to;
} Stretch;

static inline size_t stretch_length(Stretch stretch) {
    return (size_t)(stretch.to - stretch.from);
}

/* The parts follow each other without a gap, and a move's lead starts where the last trail ends. */
typedef struct TypedMove {
    Stretch lead;   /* the signs that part it from the move before, and any move number */
    Stretch move;   /* with its claims, and with its quotes if it has a pair to itself */
    Stretch marks;  /* such as !? */
    Stretch trail;  /* comments, variations and clocks */
    Stretch number; /* within the lead; empty if it has none */
    bool opens_row; /* it has a new number, or, where there are none, starts a line */
} TypedMove;

/* One for each move of a line that has some; free() them. NULL if memory ran out, and then with
 * errno set, or if the moves are not where the record says. */
TypedMove *typed_moves(const Record *record, const Line *line, Scan text);

#endif
