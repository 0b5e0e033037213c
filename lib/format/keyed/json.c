#include "document/json_stream.h"
#include "format/keyed/keyed.h"

static bool fits_json(Reading *reading, Scan head) {
    (void)head;
    return json_starts_here(&reading->source);
}

static bool read_json(Reading *reading) {
    JsonStream *stream = reading_state(reading, sizeof *stream);
    if (!stream)
        return false;
    if (!json_stream_next(stream, &reading->source, &reading->record.fault))
        return false;
    reading->record.place = stream->place;
    reading->original.kept = !stream->in_list && !stream->skip_rest;
    keyed_read(reading, &stream->builder.tree);
    return true;
}

static void free_json(void *state) {
    json_stream_free(state);
}

static void write_json(Writing *writing, const Record *record) {
    keyed_write(writing, record, SYNTAX_JSON);
}

const Format format_json = {"json",
                            "whole records, an object a line",
                            .fits = fits_json,
                            .read = read_json,
                            .free_state = free_json,
                            .write_record = write_json,
                            .keeps_notes = true};
