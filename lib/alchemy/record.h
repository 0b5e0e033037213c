/* A game of Alchemy as written down, and its referee. */
#ifndef ALCHEMY_RECORD_H
#define ALCHEMY_RECORD_H

#include "alchemy/notation.h"

#define NO_DIAGONALS_WORD "no-diagonals"

typedef struct WrittenStep {
    Step step;
    Place place;
} WrittenStep;

/* All zeros is a record that can be cleared. */
typedef struct AlchemyRecord {
    Place place;
    Card draw;      /* or NO_CARD */
    bool has_start; /* a position was given */
    Grid start;     /* its turn is NO_COLOR until something says who starts */
    WrittenStep *steps;
    uint32_t count;
    uint32_t capacity;

    /* Claims; the line of a place is 0 where there is none. */
    Place final_place;
    Grid claimed_final;
    Place result_place;
    Color claimed_winner;

    Fault fault;
    Grid final; /* from the referee */
} AlchemyRecord;

void alchemy_clear(AlchemyRecord *record, bool diagonals);
void alchemy_free(AlchemyRecord *record);

/* Takes the card drawn, which fixes who starts. */
bool alchemy_scan_draw(Scan *scan, AlchemyRecord *record);

/* Takes moves up to the end of the text, or a # comment. */
bool alchemy_scan_steps(Scan *scan, AlchemyRecord *record);

/* Checks the moves and the claims, and sets the final grid or the fault. */
bool alchemy_judge(AlchemyRecord *record);

/* "red", "black" or "unfinished". */
const char *alchemy_result_word(Color winner);

#endif
