#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "base/text.h"
#include "common/filter.h"

static const char *summary, *finished, *keep, *report, *which_rules, *fit_rules;

static const Option options[] = {
    {"summary", 0, NULL, "count the records, moves and results", &summary, NULL},
    {"finished", 0, NULL, "a game that the rules have not ended is a fault", &finished, NULL},
    {"keep", 0, "valid|invalid", "pass those records through", &keep, NULL},
    {"report", 0, "text|json", "write the faults as messages, or an object a line", &report, NULL},
    {"which-rules", 0, NULL, "list the rule sets under which each record is legal", &which_rules,
     NULL},
    {"fit-rules", 0, NULL, "list the rules that explain all the records best", &fit_rules, NULL},
    {0},
};

#define NO_RULES_CURE                                                                              \
    "syntax|unknown-format|unknown-key|version|limit|bad-rules|unknown-move|wrong-number"

enum { RECORDS, VALID, INVALID, FINISHED, MOVES, BOTTOM_WINS, TOP_WINS, DRAWS, COUNTS };

static void count(uint64_t counts[COUNTS], const MancalaRecord *record) {
    MancalaOutcome outcome = mancala_record_outcome(record);
    counts[RECORDS]++;
    counts[mancala_record_fault(record) ? INVALID : VALID]++;
    counts[FINISHED] += mancala_record_is_over(record);
    counts[MOVES] += mancala_record_length(record);
    counts[BOTTOM_WINS] += outcome == MANCALA_BOTTOM_WINS;
    counts[TOP_WINS] += outcome == MANCALA_TOP_WINS;
    counts[DRAWS] += outcome == MANCALA_DRAW;
}

/* Standard output is for the records when --keep passes them through. */
static void deliver_report(Buffer *text) {
    if (!keep || text->failed) {
        output_write(text);
        return;
    }
    output_flush();
    (void)fputs(buffer_string(text), stderr);
    buffer_clear(text);
}

static void report_counts(Buffer *out, const uint64_t counts[COUNTS]) {
    static const char *const names[COUNTS] = {"records", "valid",       "invalid",  "finished",
                                              "moves",   "bottom wins", "top wins", "draws"};
    for (int i = 0; i < COUNTS; i++)
        buffer_printf(out, "%s: %" PRIu64 "\n", names[i], counts[i]);
    deliver_report(out);
}

static void report_as_json(Filter *filter, const MancalaFault *fault) {
    Buffer *out = &filter->out;
    const char *hint = filter_hint(filter);
    buffer_text(out, "{\"file\":");
    json_add_string(out, filter->inputs.name, NULL);
    buffer_printf(out,
                  ",\"line\":%zu,\"column\":%zu,\"record\":%" PRIu64
                  ",\"ply\":%zu,\"code\":\"%s\",\"message\":",
                  mancala_fault_line(fault), mancala_fault_column(fault), filter->inputs.record,
                  mancala_fault_ply(fault), mancala_fault_code(fault));
    json_add_string(out, mancala_fault_message(fault), NULL);
    if (*hint)
        buffer_printf(out, ",\"legal-under\":\"%s\"", hint);
    buffer_text(out, "}\n");
    deliver_report(out);
    inputs_raise_status(&filter->inputs, EXIT_BAD_RECORD);
}

static void list_rules(Filter *filter) {
    const char *names = mancala_reader_which_rules(filter->reader);
    if (!names)
        exit_for_memory();
    buffer_printf(&filter->out, "%s\n", *names ? names : "none");
    output_write(&filter->out);
}

/* What is wrong by a record's own rules does not count, but text that is no record does. */
static int list_fits(Filter *filter) {
    MancalaFitter *fitter = mancala_fitter_new();
    if (!fitter)
        exit_for_memory();
    for (const MancalaRecord *record; (record = filter_next(filter));) {
        const MancalaFault *fault = mancala_record_fault(record);
        if (fault &&
            (fault_is_trouble(fault) || text_choice(mancala_fault_code(fault), NO_RULES_CURE) >= 0))
            inputs_fault(&filter->inputs, fault);
        else if (!mancala_fitter_add(fitter, record, NULL))
            exit_for_memory();
    }
    if (!mancala_fitter_search(fitter, NULL))
        exit_for_memory();
    const MancalaFit *fit = mancala_fitter_fit(fitter, 0);
    if (!fit || fit->explained < fit->records)
        inputs_raise_status(&filter->inputs, EXIT_BAD_RECORD);
    for (size_t i = 0; (fit = mancala_fitter_fit(fitter, i)); i++)
        buffer_printf(&filter->out, "%s explains %zu of %zu, and ends %zu\n", fit->rules,
                      fit->explained, fit->records, fit->ended);
    output_write(&filter->out);
    if (mancala_fitter_doubt(fitter))
        inputs_note(&filter->inputs, 0, 0, mancala_fitter_doubt(fitter));
    mancala_fitter_free(fitter);
    return filter_close(filter);
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-validate",
                   "Check every move and claim of each record. Silence means that all is well.",
                   "mancala-validate --summary --keep valid games.pgn > good.pgn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    bool keeps_valid = keep && option_choice("keep", keep, "valid|invalid") == 0;
    bool as_json = report && option_choice("report", report, "json|text") == 0;
    options_exclude(keep, "keep", which_rules, "which-rules");
    filter_set(filter, "to", filter->to);
    if (filter->to && !keeps_valid)
        usage_error("--to goes with --keep valid; other records are not written anew");
    if (fit_rules && (summary || finished || keep || report || which_rules))
        usage_error("--fit-rules goes only with the options that say how to read");
    if (fit_rules)
        return list_fits(filter);
    if (finished)
        mancala_reader_set(filter->reader, "finished", NULL, NULL);

    uint64_t counts[COUNTS] = {0};
    for (const MancalaRecord *record; (record = filter_next(filter));) {
        if (which_rules)
            list_rules(filter);
        if (summary)
            count(counts, record);
        const MancalaFault *fault = mancala_record_fault(record);
        if (fault && as_json && !fault_is_trouble(fault))
            report_as_json(filter, fault);
        else if (fault)
            filter_report(filter, record);
        if (keep && keeps_valid == !fault)
            filter_pass(filter, record);
    }
    if (summary)
        report_counts(&filter->out, counts);
    return filter_close(filter);
}
