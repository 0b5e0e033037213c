#include "coach/chances.h"

#include <math.h>

#include "solve/kind.h"

/* `make spreads` prints these: for KIND_EVENS from real games, and else from self-play. */
static const Spreads fitted[KINDS] = {
#include "coach/spreads.inc"
};

/* Nothing that is not proven is surer than this. */
static const double least_doubt = 0.002;

double game_stage(const Game *game) {
    int stored = position_store(&game->position, BOTTOM) + position_store(&game->position, TOP);
    return game->total > stored ? (double)(game->total - stored) / game->total : 0;
}

/* The least margin that wins. A round must leave the loser too few stones to go on with. */
static int winning_margin(const Game *game) {
    const uint16_t *keys = game->rules->value;
    if (!keys[KEY_ROUNDS] || game->ending)
        return 1;
    int needed = keys[KEY_STONES] * keys[KEY_LEAST] -
                 (keys[KEY_ROUNDS] == ROUNDS_TAKE ? keys[KEY_STONES] / 2 : 0);
    return game->total > 2 * needed ? game->total - 2 * needed + 1 : 1;
}

double chances_by_lead(const Spreads *spreads, double stage, double lead) {
    double place = fmin(stage, 1) * (STAGES - 1);
    int below = place < STAGES - 1 ? (int)place : STAGES - 2;
    const double *at = &spreads->at[below];
    return 1 / (1 + exp(-lead / (at[0] + (at[1] - at[0]) * (place - below))));
}

static double chances_by_score(const Game *game, int score) {
    double chances = chances_by_lead(&fitted[kind_of(game->rules)], game_stage(game),
                                     (double)score / STONE / fmax(game->total, 1));
    return fmax(least_doubt, fmin(chances, 1 - least_doubt));
}

double chances_of(const Game *game, Value value) {
    int winning = winning_margin(game);
    if (value.lowest >= winning || value.highest <= -winning)
        return value.lowest >= winning;
    if (value.lowest == 0 && value.highest == 0 && winning == 1)
        return 0.5;
    return chances_by_score(game, value.score);
}

int chances_lost(const Game *game, Value best, Value other) {
    int before = per_cent(chances_of(game, best));
    int after = per_cent(chances_of(game, other));
    /* That only one of two wins, or of two losses, could be proven says little of either. */
    if ((before == 100 && after > 50 && after < 100) || (after == 0 && before > 0 && before < 50))
        return per_cent(chances_by_score(game, best.score)) -
               per_cent(chances_by_score(game, other.score));
    return before - after;
}

int per_cent(double chances) {
    int whole = (int)lround(100 * chances);
    return whole == 0 && chances > 0 ? 1 : whole == 100 && chances < 1 ? 99 : whole;
}
