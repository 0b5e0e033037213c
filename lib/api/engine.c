/* The public functions for searching. */
#include "api/engine.h"

#include <stdlib.h>

#include "solve/annotate.h"

enum { MEGABYTE = 1000000, USUAL_MEGABYTES = 256 };

MancalaEngine *mancala_engine_new(void) {
    MancalaEngine *engine = calloc(1, sizeof *engine);
    if (engine)
        engine->analyser.budget =
            (Budget){.seconds = 1, .memory = (size_t)USUAL_MEGABYTES * MEGABYTE};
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

static bool set_option(MancalaEngine *engine, const char *option, const char *value,
                       MancalaFault *why) {
    enum { TIME, DEPTH, NODES, EXACT, MEMORY, THREADS, THRESHOLD };
    Budget *budget = &engine->analyser.budget;
    switch (api_choice(option, "time|depth|nodes|exact|memory|threads|threshold", why)) {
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
        return set_count(&engine->threshold, value, 2 * MAX_STONES, why);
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

static const MancalaAnalysis *search(MancalaEngine *engine, const MancalaGame *game, Aim aim) {
    const Analysis *analysis = analyse(&engine->analyser, api_game(game), aim, NULL);
    if (!analysis)
        api_no_memory(NULL);
    return analysis;
}

const MancalaAnalysis *mancala_engine_analyse(MancalaEngine *engine, const MancalaGame *game) {
    return search(engine, game, AIM_EVERY_MOVE);
}

const MancalaAnalysis *mancala_engine_choose(MancalaEngine *engine, const MancalaGame *game) {
    return search(engine, game, AIM_TO_PLAY);
}

void mancala_engine_forget(MancalaEngine *engine) {
    engine->analyser.remembers = false;
}

MancalaRecord *mancala_engine_annotate(MancalaEngine *engine, const MancalaRecord *record,
                                       bool each, MancalaFault *why) {
    if (record->fault.code) {
        api_fail(why, &record->fault);
        return NULL;
    }
    MancalaRecord *copy = mancala_record_copy(record);
    if (!copy) {
        api_no_memory(why);
        return NULL;
    }
    Draft *draft = draft_of(copy);
    bool made =
        annotate(&engine->analyser, (Coaching){engine->threshold, each}, &draft->record, copy);
    if (made && draft_judge(draft))
        return copy;
    api_fail(why, made ? &copy->fault : &draft->record.fault);
    mancala_record_free(copy);
    return NULL;
}
