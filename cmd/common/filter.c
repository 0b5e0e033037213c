#include "common/filter.h"

#include <stdlib.h>

#include "base/text.h"

void filter_require(Filter *filter, bool accepted, const char *option) {
    if (!accepted)
        usage_error("--%s: %s", option, mancala_fault_message(filter->why));
}

char *filter_load_rules(Filter *filter, const char *option, const char *value) {
    const MancalaFault *why = filter->why;
    char *rules = mancala_rules_load(value, filter->why);
    if (!rules && mancala_fault_line(why) > 0)
        usage_error("--%s: %s:%zu:%zu: %s", option, quote_string(value).text,
                    mancala_fault_line(why), mancala_fault_column(why), mancala_fault_message(why));
    filter_require(filter, rules != NULL, option);
    return rules;
}

static void set_reader(Filter *filter, const char *option, const char *value) {
    filter_require(filter, !value || mancala_reader_set(filter->reader, option, value, filter->why),
                   option);
}

Filter *filter_open(Usage usage, int argc, char **argv) {
    static Filter filter;
    static const char *from, *rules, *encoding, *columns, *moves_as;
    const Option common[] = {
        {"from", 'f', "FORMAT", "the input's format (default: detect it)", &from, NULL},
        {"to", 't', usage.to ? usage.to : "FORMAT", "the output's format", &filter.to, NULL},
        {"rules", 'r', "RULES", "for records that name none; may be a .yaml file", &rules, NULL},
        {"turn", 0, "top|bottom", "who moves in a diagram that does not say", &filter.turn, NULL},
        {"encoding", 0, "NAME", "the input's encoding (default: UTF-8)", &encoding, NULL},
        {"columns", 0, "KEY=NAME,...", "which column has moves, bottom, top, result...", &columns,
         NULL},
        {"moves-as", 0, "FORMAT", "how moves inside CSV, JSON or YAML are spelt", &moves_as, NULL},
        {0},
    };
    filter.inputs.files = options_parse(&usage, common, argc, argv);
    filter.reader = mancala_reader_new();
    filter.writer = mancala_writer_new(output_take, &filter.passing);
    filter.why = mancala_fault_new();
    if (!filter.reader || !filter.writer || !filter.why)
        exit_for_memory();
    filter.rules = rules ? filter_load_rules(&filter, "rules", rules) : NULL;
    set_reader(&filter, "from", from);
    set_reader(&filter, "rules", filter.rules);
    set_reader(&filter, "turn", filter.turn);
    set_reader(&filter, "encoding", encoding);
    set_reader(&filter, "columns", columns);
    set_reader(&filter, "moves-as", moves_as);
    mancala_reader_on_note(filter.reader, inputs_note, &filter.inputs);
    mancala_writer_on_note(filter.writer, inputs_note, &filter.inputs);
    return &filter;
}

void filter_set(Filter *filter, const char *option, const char *value) {
    filter_require(filter, !value || mancala_writer_set(filter->writer, option, value, filter->why),
                   option);
}

void filter_to(Filter *filter, const char *usual) {
    filter_set(filter, "to", filter->to ? filter->to : usual);
}

const MancalaRecord *filter_next(Filter *filter) {
    const MancalaRecord *record;
    while (!(record = mancala_reader_next(filter->reader))) {
        if (filter->inputs.opened_any)
            inputs_close(&filter->inputs, mancala_reader_error(filter->reader));
        if (!inputs_next(&filter->inputs))
            return NULL;
        mancala_reader_open(filter->reader, inputs_read, &filter->inputs);
    }
    filter->inputs.record++;
    return record;
}

const MancalaRecord *filter_next_good(Filter *filter) {
    const MancalaRecord *record;
    while ((record = filter_next(filter)) && mancala_record_fault(record))
        filter_report(filter, record);
    return record;
}

const char *filter_hint(Filter *filter) {
    const char *rules = mancala_reader_hint(filter->reader);
    if (!rules)
        exit_for_memory();
    return rules;
}

void filter_report(Filter *filter, const MancalaRecord *record) {
    const MancalaFault *fault = mancala_record_fault(record);
    inputs_fault(&filter->inputs, fault);
    const char *rules = filter_hint(filter);
    if (!*rules)
        return;
    Buffer note = {0};
    buffer_printf(&note, "this record is legal under --rules %s", rules);
    if (note.failed)
        exit_for_memory();
    inputs_note(&filter->inputs, mancala_fault_line(fault), mancala_fault_column(fault),
                buffer_string(&note));
    buffer_free(&note);
}

void filter_fail(Filter *filter) {
    inputs_fault(&filter->inputs, filter->why);
}

void filter_write(Filter *filter, const MancalaRecord *record) {
    if (!mancala_writer_put(filter->writer, record, filter->why))
        filter_fail(filter);
}

void filter_show(Filter *filter, const MancalaRecord *record) {
    if (!mancala_writer_show(filter->writer, record, filter->why))
        filter_fail(filter);
}

void filter_pass(Filter *filter, const MancalaRecord *record) {
    const MancalaFault *why = filter->why;
    if (filter->to && !mancala_record_fault(record)) {
        filter_write(filter, record);
        return;
    }
    filter->passing = true;
    bool passed = mancala_writer_pass(filter->writer, filter->reader, filter->why);
    filter->passing = false;
    if (!passed && mancala_record_fault(record) &&
        strcmp(mancala_fault_code(why), "unwritable") == 0)
        inputs_note(&filter->inputs, mancala_fault_line(why), mancala_fault_column(why),
                    mancala_fault_message(why));
    else if (!passed)
        filter_fail(filter);
}

int filter_close(Filter *filter) {
    output_write(&filter->out);
    if (!mancala_writer_finish(filter->writer, filter->why))
        filter_fail(filter);
    output_close();
    mancala_reader_free(filter->reader);
    mancala_writer_free(filter->writer);
    mancala_fault_free(filter->why);
    free(filter->rules);
    buffer_free(&filter->out);
    return filter->inputs.status;
}
