#include <inttypes.h>
#include <stdlib.h>

#include "base/json.h"
#include "common/filter.h"

enum { MOST_LISTED = 20 };

static const char *edits, *report, *against;

static const Option options[] = {
    {"edits", 0, "N", "make at most N edits to a record (default: 2)", &edits, NULL},
    {"against", 0, "FILE", "hold each record against the other player's sheet", &against, NULL},
    {"report", 0, "json", "write the repairs that fit, in place of the records", &report, NULL},
    {0},
};

static void add_field(Buffer *out, const char *opening, const char *text) {
    buffer_text(out, opening);
    if (text)
        json_add_string(out, text, NULL);
    else
        buffer_text(out, "null");
}

static void add_repair(Buffer *out, MancalaMender *mender, size_t repair) {
    const MancalaChange *change;
    buffer_text(out, repair ? ",[" : "[");
    for (size_t i = 0; (change = mancala_mender_change(mender, repair, i)); i++) {
        buffer_printf(out, "%s{\"ply\":%zu", i ? "," : "", change->ply);
        add_field(out, ",\"was\":", change->was);
        add_field(out, ",\"now\":", change->now);
        if (change->variation != MANCALA_MAIN_LINE)
            buffer_printf(out, ",\"variation\":%zu", change->variation);
        buffer_char(out, '}');
    }
    buffer_char(out, ']');
}

static void report_as_json(Filter *filter, MancalaMender *mender, const MancalaFault *fault) {
    Buffer *out = &filter->out;
    add_field(out, "{\"file\":", filter->inputs.name);
    buffer_printf(out, ",\"line\":%zu,\"record\":%" PRIu64 ",\"repairs\":[",
                  mancala_fault_line(fault), filter->inputs.record);
    for (size_t i = 0; i < mancala_mender_count(mender); i++)
        add_repair(out, mender, i);
    buffer_char(out, ']');
    if (!mancala_mender_record(mender)) {
        add_field(out, ",\"message\":", mancala_mender_summary(mender));
        inputs_raise_status(&filter->inputs, EXIT_BAD_RECORD);
    }
    buffer_text(out, "}\n");
    output_write(out);
}

/* Gives the note that has been made in `filter->out`. */
static void tell(Filter *filter, size_t line, size_t column) {
    const char *text = buffer_string(&filter->out);
    if (filter->out.failed)
        exit_for_memory();
    inputs_note(&filter->inputs, line, column, text);
    buffer_clear(&filter->out);
}

static void list_candidates(Filter *filter, MancalaMender *mender, const MancalaFault *fault) {
    size_t count = mancala_mender_count(mender);
    buffer_text(&filter->out, mancala_mender_summary(mender));
    if (count > MOST_LISTED)
        buffer_printf(&filter->out, "; %d follow, and --report json has all", MOST_LISTED);
    tell(filter, mancala_fault_line(fault), mancala_fault_column(fault));
    for (size_t repair = 0; repair < count && repair < MOST_LISTED; repair++) {
        MancalaChange first = *mancala_mender_change(mender, repair, 0);
        const MancalaChange *change;
        for (size_t i = 0; (change = mancala_mender_change(mender, repair, i)); i++)
            buffer_printf(&filter->out, "%s%s", i ? "; " : "perhaps ", change->message);
        tell(filter, first.line, first.column);
    }
}

static void write_mended(Filter *filter, MancalaMender *mender) {
    const MancalaChange *change;
    for (size_t i = 0; (change = mancala_mender_change(mender, 0, i)); i++) {
        buffer_printf(&filter->out, "repaired: %s", change->message);
        tell(filter, change->line, change->column);
    }
    if (filter->to) {
        filter_write(filter, mancala_mender_record(mender));
        return;
    }
    filter->passing = true;
    bool passed = mancala_writer_pass_mended(filter->writer, mender, filter->why);
    filter->passing = false;
    if (!passed)
        filter_fail(filter);
}

static void deliver(Filter *filter, MancalaMender *mender, const MancalaRecord *record) {
    const MancalaFault *fault = mancala_mender_fault(mender);
    if (!fault) {
        if (!report)
            filter_pass(filter, record);
    } else if (report) {
        report_as_json(filter, mender, fault);
    } else if (mancala_mender_record(mender)) {
        write_mended(filter, mender);
    } else {
        inputs_fault(&filter->inputs, fault);
        if (mancala_record_fault(record))
            list_candidates(filter, mender, fault);
    }
}

/* Returns how many there are. Without all of them, nothing is mended. */
static size_t read_other_sheets(Filter *filter, MancalaMender *mender) {
    Inputs own = filter->inputs;
    char *files[] = {(char *)against, NULL};
    size_t count = 0;
    filter->inputs = (Inputs){.files = files};
    for (const MancalaRecord *record; (record = filter_next(filter)); count++)
        if (!mancala_mender_add_sheet(mender, record, NULL))
            exit_for_memory();
    if (filter->inputs.status == EXIT_TROUBLE)
        exit(EXIT_TROUBLE);
    filter->inputs = own;
    return count;
}

int main(int argc, char **argv) {
    Usage usage = {
        "mancala-repair",
        "Mend each faulty record that just one repair fits, and pass valid ones through.",
        "mancala-repair games.pgn > mended.pgn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    MancalaMender *mender = mancala_mender_new();
    if (!mender)
        exit_for_memory();
    if (report)
        option_choice("report", report, "json");
    options_exclude(report, "report", filter->to, "to");
    filter_set(filter, "to", filter->to);
    filter_require(filter, !edits || mancala_mender_set(mender, "edits", edits, filter->why),
                   "edits");

    size_t sheets_left = against ? read_other_sheets(filter, mender) : 0;
    for (const MancalaRecord *record; (record = filter_next(filter));) {
        if (!mancala_mender_search(mender, filter->reader, filter->why)) {
            filter_fail(filter);
            continue;
        }
        if (mancala_mender_sheet(mender))
            sheets_left--;
        else if (against && mancala_line_length(record, MANCALA_MAIN_LINE) > 0)
            inputs_note(&filter->inputs, mancala_record_line(record), 1,
                        "no other sheet goes with this record");
        deliver(filter, mender, record);
    }
    if (sheets_left > 0) {
        buffer_printf(&filter->out, "%zu of the other sheets went with no record", sheets_left);
        tell(filter, 0, 0);
    }
    mancala_mender_free(mender);
    return filter_close(filter);
}
