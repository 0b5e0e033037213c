#include "common/filter.h"

#include <stdio.h>

#include "catalog/rules_text.h"

static const Format *format_option(const char *name, bool writes) {
    const Format *format = format_named(name);
    if (format && (writes ? format_writes(format) : format->read != NULL))
        return format;
    if (format)
        usage_error("the format %s can only be %s", format->name, writes ? "read" : "written");
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (size_t i = 0; i < format_count; i++)
        if (writes ? format_writes(formats[i]) : formats[i]->read != NULL)
            nearest_offer(&nearest, formats[i]->name);
    usage_error("unknown format '%s'; did you mean '%s'? (mancala-convert --list shows them all)",
                quote_string(name).text, nearest.word);
}

static void drain(void *context) {
    output_write(context);
}

Filter *filter_open(Usage usage, int argc, char **argv) {
    static Filter filter;
    static const char *from, *to, *rules, *turn;
    static const Option common[] = {
        {"from", 'f', "FORMAT", "the input's format (default: detect it)", &from, NULL},
        {"to", 't', "FORMAT", "the output's format", &to, NULL},
        {"rules", 'r', "RULES", "the rules of records that name none", &rules, NULL},
        {"turn", 0, "top|bottom", "who moves in a diagram that does not say", &turn, NULL},
        {0},
    };
    ReadOptions *options = &filter.reader.options;
    Fault fault = {0};
    usage.common = common;
    filter.inputs.files = options_parse(&usage, argc, argv);
    options->format = from ? format_option(from, false) : NULL;
    options->turn = !turn ? NO_SIDE : option_choice("turn", turn, "top|bottom") == 0 ? TOP : BOTTOM;
    if (rules && !rules_parse(rules, (Place){0}, &options->rules, &fault))
        usage_error("--rules: %s", fault.message);
    filter.reader.finished = true;
    filter.reader.reading.note = inputs_note;
    filter.reader.reading.note_context = &filter.inputs;
    filter.writer.drain = drain;
    filter.writer.drain_context = &filter.writer.writing.out;
    if (to)
        filter_default_to(&filter, format_option(to, true));
    return &filter;
}

void filter_default_to(Filter *filter, const Format *format) {
    if (filter->writer.format)
        return;
    filter->writer.format = format;
    if (format->frame)
        output_hold();
}

Verdict *filter_next(Filter *filter) {
    Verdict *record;
    while (!(record = reader_next(&filter->reader))) {
        Supply supply;
        if (filter->inputs.opened_any)
            inputs_close(&filter->inputs, filter->reader.reading.source.error);
        if (!inputs_next(&filter->inputs, &supply))
            return NULL;
        reader_open(&filter->reader, supply);
    }
    filter->inputs.record++;
    return record;
}

Verdict *filter_next_good(Filter *filter) {
    Verdict *record;
    while ((record = filter_next(filter)) && record->fault.code)
        filter_report(filter, record);
    return record;
}

void filter_report(Filter *filter, const Verdict *record) {
    Rules rules;
    inputs_fault(&filter->inputs, &record->fault);
    if (!reader_hint(&filter->reader, &rules))
        return;
    char note[sizeof(RulesText) + 64];
    (void)snprintf(note, sizeof note, "this record is legal under --rules %s",
                   rules_text(&rules).text);
    inputs_note(&filter->inputs, record->fault.place, note);
}

static void deliver(Filter *filter, bool written) {
    output_write(&filter->writer.writing.out);
    if (!written)
        inputs_fault(&filter->inputs, &filter->writer.writing.fault);
}

void filter_write(Filter *filter, const Verdict *record) {
    deliver(filter, writer_record(&filter->writer, record));
}

void filter_show(Filter *filter, const Verdict *record, const Showing *showing) {
    deliver(filter, writer_show(&filter->writer, record, showing));
}

void filter_pass(Filter *filter, const Verdict *record) {
    bool judged = record->fault.code == FAULT_NONE || record->fault.code == FAULT_UNFINISHED;
    if (judged && filter->writer.format) {
        filter_write(filter, record);
    } else if (reader_pass_through(&filter->reader, &filter->out)) {
        output_write_untrusted(&filter->out);
    } else if (judged) {
        /* A record found in prose has no text that could stand alone. */
        filter->writer.format = &format_moves;
        filter_write(filter, record);
        filter->writer.format = NULL;
    } else {
        inputs_note(&filter->inputs, record->record->place,
                    "this record's text cannot be passed through");
    }
}

Showing filter_moments(const char *each, const char *at) {
    options_exclude(each, "each", at, "at");
    static uint32_t ply;
    ply = at ? option_number("at", at, 0, MAX_MOVES) : 0;
    if (at)
        return (Showing){.moments = SHOW_AT, .at = &ply, .at_count = 1};
    return (Showing){.moments = each ? SHOW_EACH : SHOW_FINAL};
}

int filter_close(Filter *filter) {
    output_write(&filter->out);
    if (filter->writer.format && filter->writer.format->frame) {
        Buffer before = {0};
        filter->writer.format->frame(&filter->writer.writing, &before, &filter->out);
        output_release(&before, &filter->out);
        buffer_free(&before);
    }
    output_close();
    reader_free(&filter->reader);
    writer_free(&filter->writer);
    buffer_free(&filter->out);
    return filter->inputs.status;
}
