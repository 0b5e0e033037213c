/* Points, and how many a result earns. */
#ifndef TABLE_POINTS_H
#define TABLE_POINTS_H

#include "table/score.h"

/* A whole number of ten-thousandths, so that equal sums are equal. A double holds those exactly far
 * beyond any tournament, and cannot overflow as a tie-break of millions of games would. */
typedef double Points;

enum { ONE_POINT = 10000 };

typedef struct Scoring {
    Points of[LOSS + 1];
} Scoring;

#define USUAL_SCORING ((Scoring){{ONE_POINT, ONE_POINT / 2.0, 0}})

Points score_points(const Score *score, const Scoring *scoring);

/* Reads WIN,DRAW,LOSS. */
bool scoring_parse(Scoring *scoring, const char *text, Fault *fault);

typedef struct PointsText {
    char text[64];
} PointsText;

/* A number with just so many decimals; and points, with no more than they need. */
PointsText decimal_text(double number, int decimals);
PointsText points_text(Points points);

#endif
