#include "document/json_stream.h"
#include "format/keyed/keyed.h"

/* Among JSON, a record may have a comma before it and keys without quotes. */
static Fit starts_json(const Reading *reading, const Look *line) {
    if (!is_one_of(*line->text, "{[,"))
        return FIT_NO;
    bool among = reading->format == &format_json;
    size_t ahead = line->ahead + (among && *line->text == ',');
    return json_starts_here(line->source, ahead) ||
                   (among && *line->text == '{' && keyed_has_key(line))
               ? FIT_SURE
               : FIT_NO;
}

static bool json_goes_on(Reading *reading) {
    const JsonStream *stream = reading_state(reading, sizeof *stream);
    return stream && json_stream_goes_on(stream, &reading->source);
}

static bool read_json(Reading *reading) {
    JsonStream *stream = reading_state(reading, sizeof *stream);
    if (!stream)
        return false;
    stream->boundary.find = keyed_find_stranger;
    stream->boundary.context = reading;
    if (!json_stream_next(stream, &reading->source, &reading->record.fault))
        return false;
    reading->record.place = stream->place;
    reading->original.kept = !stream->in_list && !stream->skip_rest;
    keyed_read(reading, &stream->builder.tree);
    /* Without a colon its text would read as a comment in braces, so it is written anew. */
    const Source *source = &reading->source;
    if (reading->original.kept && !reading->record.fault.code)
        reading->original.kept = memchr(source_text_at(source, source->kept.offset), ':',
                                        source_kept_length(source)) != NULL;
    return true;
}

static void free_json(void *state) {
    json_stream_free(state);
}

static void write_json(Writing *writing, const Verdict *verdict) {
    keyed_write(writing, verdict, SYNTAX_JSON);
}

const Format format_json = {"json",
                            "whole records, an object a line",
                            .starts = starts_json,
                            .goes_on = json_goes_on,
                            .read = read_json,
                            .free_state = free_json,
                            .write_record = write_json,
                            .keeps_notes = true};
