/* What the games of one run share: the players, the records that they go on from, and the score. */
#ifndef PLAY_SERIES_H
#define PLAY_SERIES_H

#include "common/filter.h"
#include "play/bout.h"
#include "play/score.h"

/* Set the first seven, and leave the rest zero. */
typedef struct Series {
    Filter *filter;
    MancalaRecord *start; /* to play from if no file is named */
    Player players[2];    /* by the side at which each begins */
    uint32_t games;       /* from each record */
    uint32_t openings;
    uint32_t most_moves; /* that a game may gain */
    Chance chance;       /* of the openings */

    Buffer names[2]; /* of the players, and never the same */
    uint64_t records;
    uint64_t played;
    Score score;
    bool over; /* no more games are begun */
} Series;

static inline bool series_has(const Series *series, Kind kind) {
    return series->players[0].kind == kind || series->players[1].kind == kind;
}

/* The next good record, valid until the next call; NULL after the last. */
const MancalaRecord *series_next_record(Series *series);

/* Whether games are to be played on from that record. One that is over gets a note. */
bool series_takes_up(Series *series, const MancalaRecord *record);

/* Starts the engines, which then tell their names, and settles `names`. The second is for when a
 * player has become another. */
void series_introduce(Series *series);
void series_name_again(Series *series);

/* Gives a bout its sides, its limit and its seed. */
void series_seat(Series *series, Bout *bout, bool changed_sides);

/* Tags the record with the players' names. */
void series_name_players(Series *series, MancalaRecord *record, bool changed_sides);

/* Scores a bout that has been played, and says why it stopped, unless by the rules. */
void series_count(Series *series, Bout *bout);

void series_say_score(Series *series);
void series_free(Series *series);

#endif
