/* Newton's method, with each step found by conjugate gradients, so that no matrix is ever made. */
#include "table/likelihood.h"

#include <stdlib.h>

#include "table/elo.h"

enum { MOST_STEPS = 100, MOST_DESCENTS = 200, BIGGEST_EXACT_FIELD = 500 };

/* A perfect score has no likeliest rating, so ratings are taken to be spread normally, with this
 * deviation. It is so wide that it hardly moves any other. */
#define SPREAD_IN_ELO 1000.0
#define CLOSE_ENOUGH 1e-5

/* Each array has a number for each player. */
typedef struct Fit {
    const Field *field;
    double prior; /* what the spread adds to the curvature */
    double *curvature;
    double *residue;
    double *direction;
    double *bent;
    double *solution;
} Fit;

/* Sets the curvature of the log-likelihood at some strengths, and puts its slope in `residue`. */
static void survey(const Fit *fit, const double *strengths) {
    const Field *field = fit->field;
    for (uint32_t i = 0; i < field->players; i++) {
        fit->curvature[i] = fit->prior;
        fit->residue[i] = -fit->prior * strengths[i];
    }
    for (Duel *duel = field->duels; duel < field->duels + field->duel_count; duel++) {
        const uint32_t *players = duel->players;
        double expected = 1 / (1 + exp(strengths[players[1]] - strengths[players[0]]));
        double surprise = duel->points - duel->games * expected;
        duel->weight = duel->games * expected * (1 - expected);
        fit->residue[players[0]] += surprise;
        fit->residue[players[1]] -= surprise;
        fit->curvature[players[0]] += duel->weight;
        fit->curvature[players[1]] += duel->weight;
    }
}

/* Puts the Hessian times `direction` in `bent`, and returns the product of the two. */
static double bend(const Fit *fit) {
    const Field *field = fit->field;
    double product = 0;
    for (uint32_t i = 0; i < field->players; i++)
        fit->bent[i] = fit->curvature[i] * fit->direction[i];
    for (const Duel *duel = field->duels; duel < field->duels + field->duel_count; duel++) {
        fit->bent[duel->players[0]] -= duel->weight * fit->direction[duel->players[1]];
        fit->bent[duel->players[1]] -= duel->weight * fit->direction[duel->players[0]];
    }
    for (uint32_t i = 0; i < field->players; i++)
        product += fit->bent[i] * fit->direction[i];
    return product;
}

/* Finds the `solution` that the Hessian takes to `residue`, which is used up. */
static void solve(const Fit *fit) {
    uint32_t players = fit->field->players;
    double first = 0;
    double before = INFINITY;
    memset(fit->solution, 0, players * sizeof(double));
    for (int descent = 0; descent < MOST_DESCENTS; descent++) {
        double size = 0;
        for (uint32_t i = 0; i < players; i++)
            size += fit->residue[i] * fit->residue[i] / fit->curvature[i];
        first = descent == 0 ? size : first;
        if (size <= first * CLOSE_ENOUGH * CLOSE_ENOUGH)
            return;
        for (uint32_t i = 0; i < players; i++)
            fit->direction[i] =
                fit->residue[i] / fit->curvature[i] + size / before * fit->direction[i];
        double length = size / bend(fit);
        for (uint32_t i = 0; i < players; i++) {
            fit->solution[i] += length * fit->direction[i];
            fit->residue[i] -= length * fit->bent[i];
        }
        before = size;
    }
}

/* A step is shortened until it changes no odds by more than a factor of e, and so cannot overshoot.
 */
static void climb(const Fit *fit, double *strengths) {
    const Field *field = fit->field;
    double longest = INFINITY;
    for (int step = 0; step < MOST_STEPS && longest > CLOSE_ENOUGH; step++) {
        survey(fit, strengths);
        solve(fit);
        longest = 0;
        for (const Duel *duel = field->duels; duel < field->duels + field->duel_count; duel++)
            longest = fmax(longest,
                           fabs(fit->solution[duel->players[0]] - fit->solution[duel->players[1]]));
        for (uint32_t i = 0; i < field->players; i++)
            strengths[i] += fit->solution[i] / fmax(longest, 1);
    }
}

/* That of a player's lead over the mean. In a big field, the opponents' ratings are taken as known.
 */
static double variance_of(const Fit *fit, uint32_t player) {
    uint32_t players = fit->field->players;
    double variance = 0;
    if (players > BIGGEST_EXACT_FIELD)
        return 1 / fit->curvature[player];
    for (uint32_t i = 0; i < players; i++)
        fit->residue[i] = (i == player) - 1.0 / players;
    solve(fit);
    for (uint32_t i = 0; i < players; i++)
        variance += ((i == player) - 1.0 / players) * fit->solution[i];
    return variance;
}

bool likelihood_fit(const Field *field, double *ratings, double *errors) {
    size_t players = field->players;
    double *room = calloc(5 * players, sizeof *room);
    double spread = SPREAD_IN_ELO / elo_of_odds(1);
    double mean = 0;
    if (!room)
        return false;
    Fit fit = {field,
               1 / (spread * spread),
               room,
               room + players,
               room + 2 * players,
               room + 3 * players,
               room + 4 * players};
    memset(ratings, 0, players * sizeof *ratings);
    climb(&fit, ratings);
    for (uint32_t i = 0; i < players; i++)
        mean += ratings[i] / (double)players;
    for (uint32_t i = 0; i < players; i++) {
        ratings[i] = elo_of_odds(ratings[i] - mean);
        errors[i] = elo_of_odds(MARGIN_95 * sqrt(variance_of(&fit, i)));
    }
    free(room);
    return true;
}
