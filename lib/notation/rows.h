/* Move numbers. They are claims: a row that was lost in copying shows in nothing else. */
#ifndef NOTATION_ROWS_H
#define NOTATION_ROWS_H

#include "record/record.h"

typedef struct MoveNumber {
    unsigned value;
    bool resumes; /* as 12... does, in the middle of a row */
    char sign;    /* that follows the figures: one of .): or a blank */
} MoveNumber;

/* Takes "12." or "12...", or else "12)", "12:" or 12 and a blank. Whether it is one is for the
 * scanner to say. */
bool move_number_scan(Scan *scan, MoveNumber *number);

/* The numbers met in one line of play. All zeros is its start. */
typedef struct Rows {
    bool starts_anywhere; /* its first number need not be 1 */
    uint32_t current;     /* the row of the last move; 0 if there has been no number */
    uint32_t plies;       /* in that row */
    uint32_t turns;
    uint8_t side;
    bool halved; /* it is the first row, and has only its second half */

    MoveNumber written; /* the last one */
    Place place;
    bool waiting; /* no move has followed it yet */
    bool stray;   /* and it is not the next after the one before */

    Place out_of_step; /* of the first number that follows a row of the wrong length */
} Rows;

void rows_number(Rows *rows, MoveNumber number, Place place);

/* Gives a move the number that waits for it, and checks that. */
void rows_take_number(Rows *rows, Record *record, Ply *ply);

/* Call it with each move as it is added. */
static inline void rows_move(Rows *rows, Record *record, Ply *ply) {
    if (rows->waiting)
        rows_take_number(rows, record, ply);
    rows->turns += rows->plies++ == 0 || ply->said_side != rows->side;
    rows->side = ply->said_side;
}

/* Whether dots after the waiting number only say that its row is resumed, as in "12. ... 87". */
bool rows_resume(Rows *rows);

/* Sets the fault if the last number may have been meant as a move. */
void rows_end(const Rows *rows, Fault *fault);

#endif
