#include "document/yaml_stream.h"
#include "format/keyed/keyed.h"

static bool fits_yaml(Reading *reading, Scan head) {
    (void)reading;
    return yaml_starts_here(head);
}

static bool read_yaml(Reading *reading) {
    YamlStream *stream = reading_state(reading, sizeof *stream);
    if (!stream)
        return false;
    if (!yaml_stream_next(stream, &reading->source, &reading->record.fault))
        return false;
    reading->record.place = stream->place;
    reading->original.kept = !stream->in_list;
    reading->original.opening = stream->has_marker ? NULL : "---\n";
    keyed_read(reading, &stream->builder.tree);
    return true;
}

static void free_yaml(void *state) {
    builder_free(&((YamlStream *)state)->builder);
}

static void write_yaml(Writing *writing, const Record *record) {
    keyed_write(writing, record, SYNTAX_YAML);
}

const Format format_yaml = {"yaml",
                            "whole records, a document each",
                            .fits = fits_yaml,
                            .read = read_yaml,
                            .free_state = free_yaml,
                            .write_record = write_yaml,
                            .keeps_notes = true};
