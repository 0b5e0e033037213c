/* The public functions for searching. */
#include "api/engine.h"

#include <errno.h>
#include <stdlib.h>

#include "solve/level.h"

enum { MEGABYTE = 1000000, USUAL_MEGABYTES = 256, BOOK_DEPTH = 4 };

_Static_assert((int)MANCALA_TOP_LEVEL == TOP_LEVEL, "the header has the levels");

MancalaEngine *mancala_engine_new(void) {
    MancalaEngine *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    engine->analyser.budget = (Budget){.seconds = 1, .memory = (size_t)USUAL_MEGABYTES * MEGABYTE};
    engine->level = TOP_LEVEL;
    engine->coach.analyser = &engine->analyser;
    return engine;
}

void mancala_engine_free(MancalaEngine *engine) {
    if (engine)
        analyser_free(&engine->analyser);
    free(engine);
}

static bool set_count(int *count, const char *value, int most, MancalaFault *why) {
    char *end = NULL;
    long long number = value && *value >= '0' && *value <= '9' ? strtoll(value, &end, 10) : 0;
    if (number < 1 || number > most || *end)
        return api_refuse(why, "takes a number from 1 to %d, not '%s'", most,
                          quote_string(value ? value : "").text);
    *count = (int)number;
    return true;
}

static bool set_limit(int *limit, const char *value, int most, MancalaFault *why) {
    if (!value)
        *limit = 0;
    return !value || set_count(limit, value, most, why);
}

static bool set_seconds(double *seconds, const char *value, MancalaFault *why) {
    char *end = NULL;
    double number = value ? strtod(value, &end) : 0;
    if (value && (!(number > 0) || *end))
        return api_refuse(why, "takes a number of seconds above 0, not '%s'",
                          quote_string(value).text);
    *seconds = number;
    return true;
}

static bool set_memory(size_t *bytes, const char *value, MancalaFault *why) {
    int megabytes = 0;
    if (!set_count(&megabytes, value, sizeof(size_t) > 4 ? 200000 : 2000, why))
        return false;
    *bytes = (size_t)megabytes * MEGABYTE;
    return true;
}

static bool set_seed(Chance *chance, const char *value, MancalaFault *why) {
    char *end = NULL;
    errno = 0;
    uint64_t seed = value && is_digit(*value) ? strtoull(value, &end, 10) : 0;
    if (!end || *end || errno)
        return api_refuse(why, "takes a whole number, not '%s'",
                          quote_string(value ? value : "").text);
    chance->state = seed;
    return true;
}

static bool set_option(MancalaEngine *engine, const char *option, const char *value,
                       MancalaFault *why) {
    enum { TIME, DEPTH, NODES, EXACT, MEMORY, THREADS, THRESHOLD, LEVEL, SEED, LINES };
    Budget *budget = &engine->analyser.budget;
    switch (api_choice(option, "time|depth|nodes|exact|memory|threads|threshold|level|seed|lines",
                       why)) {
    case TIME:
        return set_seconds(&engine->seconds, value, why);
    case DEPTH:
        return set_limit(&budget->depth, value, MAX_DEPTH - 1, why);
    case NODES:
        return set_limit(&budget->nodes, value, INT32_MAX, why);
    case EXACT:
        return budget->exact = true;
    case MEMORY:
        return set_memory(&budget->memory, value, why);
    case THREADS:
        return set_count(&budget->threads, value, MOST_THREADS, why);
    case THRESHOLD:
        return set_count(&engine->coach.threshold, value, 2 * MAX_STONES, why);
    case LEVEL:
        return set_count(&engine->level, value, TOP_LEVEL, why);
    case SEED:
        return set_seed(&engine->chance, value, why);
    case LINES:
        return set_count(&engine->lines, value, MANCALA_MOST_LINES, why);
    default:
        return false;
    }
}

bool mancala_engine_set(MancalaEngine *engine, const char *option, const char *value,
                        MancalaFault *why) {
    Budget *budget = &engine->analyser.budget;
    bool accepted = set_option(engine, option, value, why);
    bool bounded = engine->seconds > 0 || budget->depth || budget->nodes || budget->exact;
    budget->seconds = bounded ? engine->seconds : 1;
    return accepted;
}

void mancala_engine_on_progress(MancalaEngine *engine, MancalaProgress *progress, void *context) {
    engine->analyser.progress = progress;
    engine->analyser.context = context;
}

static const Analysis *or_no_memory(const Analysis *analysis) {
    if (!analysis)
        api_no_memory(NULL);
    return analysis;
}

const MancalaAnalysis *mancala_engine_analyse(MancalaEngine *engine, const MancalaGame *game) {
    Request request = {AIM_EVERY_MOVE, .lines = engine->lines};
    return or_no_memory(analyse(&engine->analyser, api_game(game), request));
}

static const Analysis *choose(MancalaEngine *engine, const Game *game, const Move *among,
                              int count) {
    Request request = {AIM_TO_PLAY, .lines = engine->lines, .among = among, .among_count = count};
    return or_no_memory(engine->level == TOP_LEVEL ? analyse(&engine->analyser, game, request)
                                                   : level_choose(&engine->analyser, game, request,
                                                                  engine->level, &engine->chance));
}

const MancalaAnalysis *mancala_engine_choose(MancalaEngine *engine, const MancalaGame *game) {
    Budget *budget = &engine->analyser.budget;
    int depth = budget->depth;
    Move move;
    if (!book_pick(engine->coach.book, api_game(game), &engine->chance, &move))
        return choose(engine, api_game(game), NULL, 0);
    /* A book's move needs only a rough value, and a reply to ponder on. */
    budget->depth = depth && depth < BOOK_DEPTH ? depth : BOOK_DEPTH;
    const Analysis *analysis = choose(engine, api_game(game), &move, 1);
    budget->depth = depth;
    return analysis;
}

static int by_code(const void *first, const void *second) {
    uint32_t a = ((const Move *)first)->code;
    uint32_t b = ((const Move *)second)->code;
    return (a > b) - (a < b);
}

const MancalaAnalysis *mancala_engine_choose_among(MancalaEngine *engine, const MancalaGame *game,
                                                   const MancalaMove *moves, size_t count) {
    bool legal = count > 0;
    for (size_t i = 0; legal && i < count; i++)
        legal = mancala_game_is_legal(game, moves[i]);
    Move *among = legal ? calloc(count, sizeof *among) : NULL;
    if (!among) {
        errno = legal ? ENOMEM : EINVAL;
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        api_inner_move(api_game(game), moves[i], &among[i]);
    qsort(among, count, sizeof *among, by_code);
    int distinct = 1;
    for (size_t i = 1; i < count; i++)
        if (!move_equal(among[i], among[distinct - 1]))
            among[distinct++] = among[i];
    const Analysis *analysis = choose(engine, api_game(game), among, distinct);
    free(among);
    return analysis;
}

void mancala_engine_forget(MancalaEngine *engine) {
    engine->analyser.remembers = false;
}
