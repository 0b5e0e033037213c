/* Each player's points and tie-breaks, by FIDE's regulations C.07 of March 2026. */
#ifndef TABLE_TIEBREAKS_H
#define TABLE_TIEBREAKS_H

#include "table/points.h"
#include "table/tournament.h"

/* Those up to MEDIAN are the kinds of Buchholz. */
typedef enum Tiebreak {
    BUCHHOLZ,
    BUCHHOLZ_CUT1,
    MEDIAN,
    SONNEBORN_BERGER,
    DIRECT,
    WINS,
    PROGRESSIVE,
    STONES,
    TIEBREAKS
} Tiebreak;

const char *tiebreak_name(Tiebreak tiebreak);

/* What an organiser announces. */
typedef struct Regulations {
    Scoring scoring;
    bool chosen; /* the tie-breaks are not just the usual ones */
    int count;
    Tiebreak order[TIEBREAKS];
} Regulations;

#define USUAL_REGULATIONS ((Regulations){USUAL_SCORING, false, 2, {BUCHHOLZ, SONNEBORN_BERGER}})

/* Reads names with commas between them. */
bool tiebreaks_parse(Regulations *regulations, const char *text, Fault *fault);
bool tiebreaks_include(const Regulations *regulations, Tiebreak tiebreak);

/* Whether the pairings were fixed beforehand, so that a forfeit is a game like another. */
bool is_round_robin(const Tournament *tournament, const Regulations *regulations);

typedef struct Standing {
    uint32_t player;
    uint32_t place; /* from 1, and shared where nothing parts two players */
    const char *key;
    Score score;
    Points points;
    Points adjusted; /* as opponents count them */
    Points tiebreaks[TIEBREAKS];
    Points merit; /* what the standings are being sorted by */
} Standing;

/* Adds all but DIRECT to standings that are in the order of the players' numbers. False if memory
 * ran out. */
bool tiebreaks_add_up(const Tournament *tournament, const Regulations *regulations,
                      Standing *standings);

#endif
