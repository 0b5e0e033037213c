#include <stdlib.h>

#include "analyse/uci.h"
#include "base/text.h"
#include "common/filter.h"
#include "common/progress.h"

static const char usual_uci_rules[] = "oware";

static size_t record_number; /* through all the files, faulty ones included */
static Limits limits;
static const char *memory, *threads, *exact, *annotates, *threshold, *puzzles, *book_file, *each,
    *notation, *uci;

static const Option options[] = {
    {"time", 0, "SECONDS", "for each position (default: 1)", &limits.time, NULL},
    {"depth", 0, "N", "look N moves ahead, for repeatable results", &limits.depth, NULL},
    {"nodes", 0, "N", "look at about N positions; repeatable too", &limits.nodes, NULL},
    {"memory", 0, "MB", "for the search's tables (default: 256)", &memory, NULL},
    {"threads", 0, "N", "search with N threads (default: 1)", &threads, NULL},
    {"exact", 0, NULL, "search to the end, and prove only the best move", &exact, NULL},
    {"each", 0, NULL, "give the value after every move", &each, NULL},
    {"annotate", 0, NULL, "write the record, with its mistakes marked", &annotates, NULL},
    {"threshold", 0, "N", "mark each loss of N stones, whatever the chances", &threshold, NULL},
    {"puzzles", 0, NULL, "write a record for each best move that was missed", &puzzles, NULL},
    {"book", 0, "FILE", "an archive of games, to know the openings by", &book_file, NULL},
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
    const char *const not_for_uci[][2] = {{annotates, "annotate"}, {puzzles, "puzzles"},
                                          {each, "each"},          {exact, "exact"},
                                          {notation, "notation"},  {filter->to, "to"}};
    for (size_t i = 0; i < COUNT_OF(not_for_uci); i++)
        options_exclude(uci, "uci", not_for_uci[i][0], not_for_uci[i][1]);
    if (uci && filter->inputs.files[0])
        usage_error("--uci takes its commands from standard input, and no file");
    if (threshold && !annotates)
        usage_error("--threshold needs --annotate");
    options_exclude(puzzles, "puzzles", annotates, "annotate");
    options_exclude(puzzles, "puzzles", each, "each");
    if (book_file && !annotates && !puzzles && !uci)
        usage_error("--book needs --annotate, --puzzles or --uci");
    bool writes_records = annotates || puzzles;
    if (filter->to && writes_records &&
        !(mancala_format_traits(filter->to) & MANCALA_KEEPS_COMMENTS))
        usage_error("with --%s, --to takes a format that holds comments, such as yaml, json or pgn",
                    annotates ? "annotate" : "puzzles");
    if (filter->to && !writes_records && text_choice(filter->to, "json|yaml") < 0)
        usage_error("--to takes json or yaml");
    filter_set(filter, "notation", notation);
}

/* Its faulty records are reported as those of any input are, and left out. */
static MancalaBook *read_book(Filter *filter) {
    char *files[] = {strdup(book_file), NULL};
    MancalaBook *book = mancala_book_new();
    Filter shelf = {.inputs.files = files, .reader = mancala_reader_new(), .why = filter->why};
    const char *rules = filter->rules ? filter->rules : uci ? usual_uci_rules : NULL;
    if (!files[0] || !book || !shelf.reader ||
        (rules && !mancala_reader_set(shelf.reader, "rules", rules, NULL)))
        exit_for_memory();
    for (const MancalaRecord *record; (record = filter_next_good(&shelf));)
        if (!mancala_book_add(book, record, NULL))
            exit_for_memory();
    mancala_reader_free(shelf.reader);
    free(files[0]);
    if (shelf.inputs.status == EXIT_TROUBLE)
        exit(EXIT_TROUBLE);
    inputs_raise_status(&filter->inputs, shelf.inputs.status);
    return book;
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

static void write_puzzles(Filter *filter, MancalaEngine *engine, const MancalaRecord *record) {
    for (size_t ply = 1; ply <= mancala_record_length(record); ply++, output_flush()) {
        MancalaRecord *puzzle;
        if (!mancala_engine_puzzle(engine, record, ply, &puzzle, filter->why)) {
            filter_fail(filter);
            return;
        }
        if (puzzle)
            filter_write(filter, puzzle);
        mancala_record_free(puzzle);
    }
}

/* `ply` is that of the move to come, as in the table of moves. */
static char *analysis_text(const Filter *filter, const MancalaAnalysis *analysis,
                           const MancalaRecord *record, size_t ply) {
    if (each && filter->to)
        return mancala_analysis_write_row(analysis, filter->to, notation, record, record_number,
                                          ply, filter->why);
    return mancala_analysis_write(analysis, filter->to, notation, record, filter->why);
}

static void write_values(Filter *filter, MancalaEngine *engine, const MancalaRecord *record) {
    size_t length = mancala_record_length(record);
    MancalaGame *game = mancala_game_from_record(record, each ? 0 : length);
    for (size_t ply = each ? 0 : length; ply <= length; ply++) {
        const MancalaAnalysis *analysis = game ? mancala_engine_analyse(engine, game) : NULL;
        if (!analysis ||
            (ply < length && mancala_game_play(game, mancala_record_move(record, ply + 1, NULL))))
            exit_for_memory();
        char *text = analysis_text(filter, analysis, record, ply + 1);
        if (!text) {
            filter_fail(filter);
            break;
        }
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
    MancalaBook *book = book_file ? read_book(filter) : NULL;
    mancala_engine_use_book(engine, book);
    if (uci)
        uci_serve(engine, filter->rules ? filter->rules : usual_uci_rules, limits, book);
    if (puzzles)
        filter_to(filter, "yaml");
    for (const MancalaRecord *record; !uci && (record = filter_next(filter)); output_flush()) {
        record_number++;
        if (mancala_record_fault(record))
            filter_report(filter, record);
        else
            (annotates ? write_annotated
             : puzzles ? write_puzzles
                       : write_values)(filter, engine, record);
    }
    mancala_engine_free(engine);
    mancala_book_free(book);
    return filter_close(filter);
}
