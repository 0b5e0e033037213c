#include "document/yaml_stream.h"
#include "document/yaml_tight.h"
#include "format/keyed/keyed.h"

static bool read_yaml(Reading *reading) {
    YamlStream *stream = reading_state(reading, sizeof *stream);
    const Slice *slice = &reading->slice;
    Record *record = &reading->record;
    if (!stream)
        return false;
    if (!reading->has_more)
        yaml_open(stream, slice->text, slice->margin, slice->goes_on, &record->fault);
    bool found = yaml_next(stream, &record->fault);
    reading->has_more = stream->builder.open;
    if (!found)
        return false;
    record->place = stream->place;
    reading->original.kept = !stream->in_list;
    reading->original.opening = slice->has_marker ? NULL : "---\n";
    keyed_read(reading, &stream->builder.tree);
    if (slice->is_open && !slice->has_marker && !stream->in_list && !record->fault.code &&
        record->main.count == 0)
        reading_note(
            reading, record->place,
            "these keys are a record of their own, and do not apply to what is below; put its moves after 'moves:'");
    return true;
}

static bool read_yaml_tight(Reading *reading, Scan *text) {
    YamlStream *stream = reading_state(reading, sizeof *stream);
    if (!stream || strncmp(text->at, "---\n", 4) != 0)
        return false;
    scan_skip_to(text, text->at + 4);
    reading->record.place = text->place;
    if (!yaml_read_tight(text, &stream->builder.tree) || strncmp(text->at, "---\n", 4) != 0)
        return false;
    keyed_read(reading, &stream->builder.tree);
    text->counted = --text->at;
    text->place.line--;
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
                            .read_tight = read_yaml_tight,
                            .read = read_yaml,
                            .free_state = free_yaml,
                            .write_record = write_yaml,
                            .keeps_notes = true};
