#include <inttypes.h>
#include <stdlib.h>

#include "common/filter.h"
#include "common/progress.h"
#include "solve/annotate.h"
#include "solve/report.h"

static const char *seconds, *depth, *memory = "256", *exact, *annotates;

static const Option options[] = {
    {"time", 0, "SECONDS", "for each position (default: 1)", &seconds, NULL},
    {"depth", 0, "N", "look N moves ahead, for repeatable results", &depth, NULL},
    {"memory", 0, "MB", "for the search's tables (default: 256)", &memory, NULL},
    {"exact", 0, NULL, "search to the end, and prove only the best move", &exact, NULL},
    {"annotate", 0, NULL, "write the record, with notes where it lost ground", &annotates, NULL},
    {0},
};

static Budget read_budget(void) {
    Budget budget = {.seconds = depth || exact ? 0 : 1, .best_only = exact};
    budget.depth = depth ? (int)option_number("depth", depth, 1, MAX_DEPTH - 1) : 0;
    budget.memory =
        (size_t)option_number("memory", memory, 1, sizeof(size_t) > 4 ? 200000 : 2000) * 1000000;
    char *end = NULL;
    if (seconds && (!((budget.seconds = strtod(seconds, &end)) > 0) || *end))
        usage_error("--time takes a number of seconds above 0, not '%s'",
                    quote_string(seconds).text);
    return budget;
}

static void show_progress(uint64_t nodes) {
    if (progress_due())
        progress_show("%" PRIu64 " million positions searched", nodes / 1000000);
}

/* The record's own format if that holds comments and variations, and else YAML. */
static const Format *annotated_format(const Filter *filter, const Verdict *record) {
    const Format *format = filter->reader.reading.format;
    if (format == &format_pgn || format == &format_ogn)
        return record->record->notation == NOTATION_PAIRS && record->start.pits <= MAX_DIGIT_PITS
                   ? &format_pgn
                   : &format_ogn;
    return format->keeps_notes ? format : &format_yaml;
}

static void analyse_final(Filter *filter, Analyser *analyser, Verdict *record) {
    const Format *to = filter->writer.format;
    Replay replay;
    Analysis analysis;
    replay_start(&replay, record, &filter->writer.history);
    while (replay_step(&replay))
        continue;
    if (!analyse(analyser, &replay.game, -1, &analysis))
        fault_no_memory(&record->fault, record->record->place);
    else if (to)
        analysis_write_keyed(&filter->out, to == &format_json ? SYNTAX_JSON : SYNTAX_YAML,
                             &analysis, &replay.game, record->record->notation);
    else
        analysis_write_text(&filter->out, &analysis, &replay.game, record->record->notation);
    output_write(&filter->out);
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-analyse",
                   "Give the value of every move in each record's final position.",
                   "echo 'kalah(6,3)' | mancala-analyse --exact", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    Analyser analyser = {.budget = read_budget(), .search.tick = show_progress};
    const Format *to = filter->writer.format;
    if (to && (annotates ? !to->keeps_notes : to != &format_json && to != &format_yaml))
        usage_error(annotates ? "with --annotate, --to takes yaml, json, pgn or ogn"
                              : "--to takes json or yaml");

    for (Verdict *record; (record = filter_next_good(filter)); output_flush()) {
        if (!annotates) {
            analyse_final(filter, &analyser, record);
        } else if (annotate(&analyser, &filter->reader.reading.record, record,
                            &filter->writer.history)) {
            Rules rules = record->rules;
            referee_judge(&filter->reader.referee, record->record, &rules, record);
            filter_default_to(filter, annotated_format(filter, record));
            filter_write(filter, record);
        }
        if (record->fault.code)
            inputs_fault(&filter->inputs, &record->fault);
    }
    analyser_free(&analyser);
    return filter_close(filter);
}
