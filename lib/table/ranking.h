/* The order that a tournament puts its players in. */
#ifndef TABLE_RANKING_H
#define TABLE_RANKING_H

#include "table/tiebreaks.h"

typedef struct Ranking {
    const Tournament *tournament;
    const Regulations *regulations;
    Standing *standings; /* the best first, and only those who have a result */
    uint32_t count;
    uint32_t *rows; /* of each player in them, from 0 */
} Ranking;

/* Ranks a closed tournament. False if memory ran out; it must be freed even so. */
bool ranking_make(Ranking *ranking, const Tournament *tournament, const Regulations *regulations);
void ranking_free(Ranking *ranking);

#endif
