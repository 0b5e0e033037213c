#include <stdio.h>

#include "catalog/rules_text.h"
#include "common/filter.h"
#include "document/sink.h"
#include "referee/hint.h"
#include "select/tally.h"

static const char *summary, *finished, *keep, *report, *which_rules;

static const Option options[] = {
    {"summary", 0, NULL, "count the records, moves and results", &summary, NULL},
    {"finished", 0, NULL, "a game that the rules have not ended is a fault", &finished, NULL},
    {"keep", 0, "valid|invalid", "pass those records through", &keep, NULL},
    {"report", 0, "json", "write the faults as JSON, an object a line", &report, NULL},
    {"which-rules", 0, NULL, "list the rule sets under which each record is legal", &which_rules,
     NULL},
    {0},
};

/* Standard output is for the records when --keep passes them through. */
static void deliver_report(Buffer *text) {
    if (!keep) {
        output_write(text);
        return;
    }
    output_flush();
    (void)fputs(buffer_string(text), stderr);
    buffer_clear(text);
}

static void report_as_json(Filter *filter, const Fault *fault) {
    Sink sink;
    Rules hint;
    sink_open(&sink, SYNTAX_JSON, false, &filter->out);
    sink_begin(&sink, NODE_MAP, LAYOUT_FLOW);
    sink_text_field(&sink, "file", filter->inputs.name);
    sink_number_field(&sink, "line", fault->place.line);
    sink_number_field(&sink, "column", fault->place.column);
    sink_number_field(&sink, "record", (long long)filter->inputs.record);
    sink_number_field(&sink, "ply", fault->ply);
    sink_text_field(&sink, "code", fault_code_name(fault->code));
    sink_text_field(&sink, "message", fault->message);
    if (reader_hint(&filter->reader, &hint))
        sink_text_field(&sink, "legal-under", rules_text(&hint).text);
    sink_end(&sink, NODE_MAP);
    sink_close(&sink);
    deliver_report(&filter->out);
    inputs_raise_status(&filter->inputs, EXIT_BAD_RECORD);
}

/* Says whether any rule set serves. */
static bool list_rules(Filter *filter, Verdict *record) {
    Reader *reader = &filter->reader;
    bool any = !record->record->fault.code && hint_list(&reader->referee, record, &filter->out);
    buffer_text(&filter->out, any ? "\n" : "none\n");
    output_write(&filter->out);
    return any;
}

static void require_ending(Verdict *record) {
    const Ply *last = record->length ? &record->record->main.moves[record->length - 1] : NULL;
    if (record->fault.code == FAULT_NONE && !record->ending)
        fault_set(&record->fault, FAULT_UNFINISHED, last ? last->place : record->record->place,
                  "the game is not finished: %s is to move", side_name(record->final.turn));
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-validate",
                   "Check every move and claim of each record. Silence means that all is well.",
                   "mancala-validate --summary --keep valid games.pgn > good.pgn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    bool keeps_valid = keep && option_choice("keep", keep, "valid|invalid") == 0;
    bool as_json = report && option_choice("report", report, "json|text") == 0;
    options_exclude(keep, "keep", which_rules, "which-rules");
    if (filter->writer.format && !keeps_valid)
        usage_error("--to goes with --keep valid; other records are not written anew");

    Tally tally = {0};
    for (Verdict *record; (record = filter_next(filter));) {
        if (finished)
            require_ending(record);
        tally_add(&tally, record);
        bool faulty = record->fault.code != FAULT_NONE;
        bool excused =
            which_rules && list_rules(filter, record) && record->fault.code != FAULT_UNFINISHED;
        if (faulty && !excused && as_json)
            report_as_json(filter, &record->fault);
        else if (faulty && !excused)
            filter_report(filter, record);
        if (keep && keeps_valid != faulty)
            filter_pass(filter, record);
    }
    if (summary) {
        tally_write(&tally, &filter->out);
        deliver_report(&filter->out);
    }
    return filter_close(filter);
}
