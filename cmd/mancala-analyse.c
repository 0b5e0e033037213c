#include <stdlib.h>

#include "analyse/uci.h"
#include "base/text.h"
#include "common/filter.h"
#include "common/progress.h"

static Limits limits;
static const char *memory, *threads, *exact, *annotates, *threshold, *each, *notation, *uci;

static const Option options[] = {
    {"time", 0, "SECONDS", "for each position (default: 1)", &limits.time, NULL},
    {"depth", 0, "N", "look N moves ahead, for repeatable results", &limits.depth, NULL},
    {"nodes", 0, "N", "look at about N positions; repeatable too", &limits.nodes, NULL},
    {"memory", 0, "MB", "for the search's tables (default: 256)", &memory, NULL},
    {"threads", 0, "N", "search with N threads (default: 1)", &threads, NULL},
    {"exact", 0, NULL, "search to the end, and prove only the best move", &exact, NULL},
    {"each", 0, NULL, "give the value after every move", &each, NULL},
    {"annotate", 0, NULL, "write the record, with its mistakes marked", &annotates, NULL},
    {"threshold", 0, "N", "the least loss that is a mistake, in stones", &threshold, NULL},
    {"notation", 0, "post|letters|digits", "how to spell the moves", &notation, NULL},
    {"uci", 0, NULL, "be an engine for another program (default: oware)", &uci, NULL},
    {0},
};

static bool show_progress(void *context, const MancalaAnalysis *so_far) {
    (void)context;
    if (progress_due())
        progress_show("about %+d at depth %d; %llu million positions searched",
                      mancala_analysis_value(so_far).stones, mancala_analysis_depth(so_far),
                      mancala_analysis_positions(so_far) / 1000000);
    return true;
}

static MancalaEngine *open_engine(Filter *filter) {
    const char *const settings[][2] = {
        {"time", limits.time}, {"depth", limits.depth}, {"nodes", limits.nodes}, {"memory", memory},
        {"threads", threads},  {"exact", exact},        {"threshold", threshold}};
    MancalaEngine *engine = mancala_engine_new();
    if (!engine)
        exit_for_memory();
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        filter_require(filter,
                       !settings[i][1] ||
                           mancala_engine_set(engine, settings[i][0], settings[i][1], filter->why),
                       settings[i][0]);
    mancala_engine_on_progress(engine, show_progress, NULL);
    return engine;
}

static void check_options(Filter *filter) {
    const char *const not_for_uci[][2] = {{annotates, "annotate"},
                                          {each, "each"},
                                          {exact, "exact"},
                                          {notation, "notation"},
                                          {filter->to, "to"}};
    for (size_t i = 0; i < COUNT_OF(not_for_uci); i++)
        options_exclude(uci, "uci", not_for_uci[i][0], not_for_uci[i][1]);
    if (uci && filter->inputs.files[0])
        usage_error("--uci takes its commands from standard input, and no file");
    if (threshold && !annotates)
        usage_error("--threshold needs --annotate");
    if (filter->to && annotates && !(mancala_format_traits(filter->to) & MANCALA_KEEPS_COMMENTS))
        usage_error(
            "with --annotate, --to takes a format that holds comments: yaml, json, pgn or ogn");
    if (filter->to && !annotates && text_choice(filter->to, "json|yaml") < 0)
        usage_error("--to takes json or yaml");
    filter_set(filter, "notation", notation);
}

static void write_annotated(Filter *filter, MancalaEngine *engine, const MancalaRecord *record) {
    static bool has_format;
    const char *own = mancala_reader_format(filter->reader);
    if (!has_format)
        filter_to(filter,
                  own && mancala_format_traits(own) & MANCALA_KEEPS_COMMENTS ? own : "yaml");
    has_format = true;
    MancalaRecord *annotated = mancala_engine_annotate(engine, record, each, filter->why);
    if (annotated)
        filter_write(filter, annotated);
    else
        filter_fail(filter);
    mancala_record_free(annotated);
}

static void write_values(Filter *filter, MancalaEngine *engine, const MancalaRecord *record) {
    size_t length = mancala_record_length(record);
    MancalaGame *game = mancala_game_from_record(record, each ? 0 : length);
    for (size_t ply = each ? 0 : length; ply <= length; ply++) {
        const MancalaAnalysis *analysis = game ? mancala_engine_analyse(engine, game) : NULL;
        char *text =
            analysis ? mancala_analysis_write(analysis, filter->to, notation, record, NULL) : NULL;
        if (!text ||
            (ply < length && mancala_game_play(game, mancala_record_move(record, ply + 1, NULL))))
            exit_for_memory();
        if (mancala_analysis_doubt(analysis))
            inputs_note(&filter->inputs, mancala_record_line(record), 1,
                        mancala_analysis_doubt(analysis));
        buffer_text(&filter->out, text);
        output_write(&filter->out);
        output_flush();
        free(text);
    }
    mancala_game_free(game);
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-analyse",
                   "Give the value of every move in each record's final position.",
                   "echo 'kalah(6,3)' | mancala-analyse --exact", options, "json|yaml|pgn|ogn"};
    Filter *filter = filter_open(usage, argc, argv);
    check_options(filter);
    MancalaEngine *engine = open_engine(filter);
    if (uci)
        uci_serve(engine, filter->rules ? filter->rules : "oware", limits);
    for (const MancalaRecord *record; !uci && (record = filter_next_good(filter)); output_flush())
        (annotates ? write_annotated : write_values)(filter, engine, record);
    mancala_engine_free(engine);
    return filter_close(filter);
}
