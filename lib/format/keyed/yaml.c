#include "format/keyed/keyed.h"

static Fit starts_yaml(const Reading *reading, const Look *line) {
    const char *text = line->text;
    if (!yaml_starts_here(text))
        return reading->asked == &format_yaml ? FIT_DOUBTFUL : FIT_NO;
    if (!yaml_is_marker(text))
        return keyed_has_key(line) ? FIT_SURE : FIT_DOUBTFUL;
    if (*text == '.')
        return reading->format == &format_yaml ? FIT_SURE : FIT_DOUBTFUL;
    /* Words between dashes are more likely a heading. */
    char next = text[3 + strspn(text + 3, " \t")];
    return *text == '%' || !next || is_one_of(next, "#{[&!") ? FIT_SURE : FIT_DOUBTFUL;
}

static bool yaml_goes_on(Reading *reading) {
    const YamlStream *stream = reading_state(reading, sizeof *stream);
    return stream && yaml_stream_goes_on(stream);
}

static void note_lone_keys(Reading *reading, const YamlText *text) {
    const Record *record = &reading->record;
    if (text->met_stranger && !text->has_marker && !text->in_list && !record->fault.code &&
        record->main.count == 0)
        reading_note(
            reading, record->place,
            "these keys are a record of their own, and do not apply to what is below; put its moves after 'moves:'");
}

static bool read_yaml(Reading *reading) {
    YamlStream *stream = reading_state(reading, sizeof *stream);
    if (!stream)
        return false;
    stream->text.boundary.find = keyed_find_stranger;
    stream->text.boundary.context = reading;
    stream->text.join = keyed_join_moves;
    if (!yaml_stream_next(stream, &reading->source, &reading->record.fault))
        return false;
    reading->record.place = stream->place;
    reading->original.kept = !stream->text.in_list;
    reading->original.opening = stream->text.has_marker ? NULL : "---\n";
    keyed_read(reading, &stream->builder.tree);
    note_lone_keys(reading, &stream->text);
    return true;
}

static void free_yaml(void *state) {
    yaml_stream_free(state);
}

static void write_yaml(Writing *writing, const Verdict *verdict) {
    keyed_write(writing, verdict, SYNTAX_YAML);
}

const Format format_yaml = {"yaml",
                            "whole records, a document each",
                            .starts = starts_yaml,
                            .goes_on = yaml_goes_on,
                            .read = read_yaml,
                            .free_state = free_yaml,
                            .write_record = write_yaml,
                            .keeps_notes = true};
