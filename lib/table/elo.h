/* Scores as Elo has them, and how sure they are. */
#ifndef TABLE_ELO_H
#define TABLE_ELO_H

#include <math.h>

/* Standard deviations in a margin of 95%. */
#define MARGIN_95 1.96

/* Elo points, from the natural logarithm of the odds. */
static inline double elo_of_odds(double log_odds) {
    return log_odds * 400 / log(10);
}

/* The error is that of two more wins and two more losses, after Agresti and Coull, so that a short
 * or one-sided match does not look certain. */
static inline double score_error(double wins, double draws, double losses) {
    double games = wins + draws + losses + 4;
    double mean = (wins + 2 + draws / 2) / games;
    double variance = (wins + 2 + draws / 4) / games - mean * mean;
    return MARGIN_95 * sqrt(variance / games);
}

#endif
