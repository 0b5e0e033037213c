/* The games of one run: who sits where, who starts, their records and the score. */
#ifndef PLAY_SERIES_H
#define PLAY_SERIES_H

#include "common/filter.h"
#include "play/player.h"
#include "play/score.h"

/* Set the first six, and leave the rest zero. */
typedef struct Series {
    Filter *filter;
    Player players[2]; /* by the side at which each begins */
    uint32_t games;    /* from each record */
    uint32_t openings;
    uint32_t most_moves; /* that a game may gain */
    Chance chance;       /* of the openings */

    uint32_t number; /* of the match game in play, among those of its record */
    uint64_t played;
    Score score;
    bool over;
} Series;

/* Plays the games that go on from a good record. Once the series is over, it only writes it. */
void series_play(Series *series, const MancalaRecord *record);

void series_say_score(const Series *series);

#endif
