/* The strengths that make some results likeliest, in Bradley and Terry's model, which is Elo's. */
#ifndef TABLE_LIKELIHOOD_H
#define TABLE_LIKELIHOOD_H

#include "base/buffer.h"

/* The games between two players. */
typedef struct Duel {
    uint32_t players[2];
    double games;
    double points; /* the first one's */
    double weight; /* for the fit's own use */
} Duel;

/* Players, numbered from 0, who are all linked by duels. */
typedef struct Field {
    uint32_t players;
    Duel *duels;
    size_t duel_count;
} Field;

/* Gives each player a rating, with a mean of 0, and its 95% margin of error, in Elo points. False
 * if memory ran out. */
bool likelihood_fit(const Field *field, double *ratings, double *errors);

#endif
