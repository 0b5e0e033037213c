/* How far a search for repairs goes. */
#ifndef REPAIR_BOUNDS_H
#define REPAIR_BOUNDS_H

enum {
    MOST_EDITS = 100,
    MOST_LOANS = 10,         /* moves taken from the other player's sheet */
    MOST_SOWINGS = 10000000, /* tried for one record */
    MOST_REPAIRS = 1000,
    /* At a place where no number is skipped. Some positions have thousands of moves. */
    MOST_ROWS_GUESSED = 2000,
};

/* Why a search ended early. */
typedef enum Halt { NOT_HALTED, OVER_SOWINGS, OVER_REPAIRS, OUT_OF_MEMORY } Halt;

#endif
