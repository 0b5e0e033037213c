#include "coach/chances.h"

#include <math.h>

#include "solve/kind.h"

/* A value of `late` times all the stones, and `early` times those in play, wins 73% of the points.
 * `make spreads` prints these: for KIND_EVENS from real games, and else from self-play. */
static const struct {
    double late;
    double early;
} spreads[KINDS] = {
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

double chances_of(const Game *game, Value value) {
    int winning = winning_margin(game);
    if (value.lowest >= winning || value.highest <= -winning)
        return value.lowest >= winning;
    if (value.lowest == 0 && value.highest == 0 && winning == 1)
        return 0.5;
    Kind kind = kind_of(game->rules);
    double spread = game->total * (spreads[kind].late + spreads[kind].early * game_stage(game));
    double chances = 1 / (1 + exp(-value.score / (STONE * spread)));
    return fmax(least_doubt, fmin(chances, 1 - least_doubt));
}

int per_cent(double chances) {
    int whole = (int)lround(100 * chances);
    return whole == 0 && chances > 0 ? 1 : whole == 100 && chances < 1 ? 99 : whole;
}
