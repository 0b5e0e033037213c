#include "solve/level.h"

/* A level looks `depth` moves ahead, or in a wide or slow game as far as `nodes` take it, and then
 * misjudges each move by up to `noise` hundredths of a stone. */
static const struct {
    int depth;
    int nodes;
    uint32_t noise;
} levels[TOP_LEVEL] = {
    [1] = {1, 500, 1500}, [2] = {1, 500, 700},   [3] = {2, 500, 480},   [4] = {3, 1000, 360},
    [5] = {4, 3000, 280}, [6] = {6, 12000, 210}, [7] = {8, 45000, 150}, [8] = {12, 200000, 5},
};

/* Where captures are sown again and won back, values swing far more, and most where any handful may
 * capture. Found by matches. */
static uint32_t noise_of(int level, const Rules *rules) {
    return levels[level].noise * (!rules->value[KEY_RESOW] ? 1 : rules->value[KEY_TAKATA] ? 3 : 7);
}

/* Only a slow machine gets this far, so elsewhere a seed gives the same moves. */
static const double most_seconds = 1.5;

static int lower_limit(int given, int own) {
    return given && given < own ? given : own;
}

static int misjudged_best(const Analysis *analysis, uint32_t noise, Chance *chance) {
    int chosen = 0;
    int best = INT32_MIN;
    /* Where all wins are worth the same, the first is the quickest, and others may go in circles.
     */
    if (analysis->value.score >= STONE * analysis->game.total)
        return chosen;
    for (int i = 0; i < analysis->move_count; i++) {
        int seen = analysis->moves[i].value.score + (int)chance_below(chance, 2 * noise + 1);
        chosen = seen > best ? i : chosen;
        best = seen > best ? seen : best;
    }
    return chosen;
}

static void put_first(Analysis *analysis, int place) {
    ValuedMove chosen = analysis->moves[place];
    memmove(analysis->moves + 1, analysis->moves, (size_t)place * sizeof chosen);
    analysis->moves[0] = chosen;
    analysis->value = chosen.value;
    analysis->lines[0] = (Sequel){1, {chosen.move}};
    analysis->line_count = 1;
}

const Analysis *level_choose(Analyser *analyser, const Game *game, Request request, int level,
                             Chance *chance) {
    Budget given = analyser->budget;
    analyser->budget = (Budget){
        .seconds = given.seconds > 0 && given.seconds < most_seconds ? given.seconds : most_seconds,
        .depth = lower_limit(given.depth, levels[level].depth),
        .nodes = lower_limit(given.nodes, levels[level].nodes),
        .memory = given.memory,
        .every_line = true};
    request.aim = AIM_EVERY_MOVE;
    const Analysis *analysis = analyse(analyser, game, request);
    analyser->budget = given;
    uint32_t noise = noise_of(level, game->rules);
    int place = analysis ? misjudged_best(analysis, noise, chance) : 0;
    if (place > 0)
        put_first(&analyser->analysis, place);
    return analysis;
}
