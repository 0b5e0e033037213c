/* Splits a stream of JSON into records, and has libyaml parse each. */
#include "document/json_stream.h"

#include "base/bounds.h"

bool json_starts_here(Source *source, size_t ahead) {
    int sign = json_next_sign(source, &ahead);
    if (sign == '[')
        sign = json_next_sign(source, &ahead);
    else if (sign != '{')
        return false;
    if (sign != '{')
        return sign == ']';
    if ((sign = json_next_sign(source, &ahead)) != '"')
        return sign == '}';
    /* Words after the quoted ones make it a comment in braces. */
    size_t end = ahead + source_span(source, ahead, LONGEST_SIMPLE_KEY);
    while (ahead < end && (sign = source_peek(source, ahead++)) != '"')
        ahead += sign == '\\';
    while (ahead < end && is_blank((char)(sign = source_peek(source, ahead))))
        ahead++;
    return ahead >= end || !(is_letter((char)sign) || sign == '}');
}

void json_stream_free(JsonStream *stream) {
    builder_free(&stream->builder);
    buffer_free(&stream->value);
}

static void skip_rest(JsonStream *stream, Source *source) {
    while (stream->skip_rest) {
        Fault ignored = {0};
        stream->skip_rest = false;
        stream->last_sign = ' ';
        stream->after_sign = stream->string_start = 0;
        buffer_clear(&stream->value);
        source_keep(source);
        json_copy_value(stream, source, &ignored);
    }
}

static int feed(void *context, unsigned char *buffer, size_t size, size_t *given) {
    Supply supply = supply_from_memory(context);
    *given = (size_t)supply.read(supply.context, (char *)buffer, size);
    return 1;
}

static void parse_value(JsonStream *stream, Fault *fault) {
    Builder *builder = &stream->builder;
    Memory text = {stream->value.data, stream->value.length};
    yaml_event_t event;
    if (stream->value.failed)
        fault_no_memory(fault, stream->place);
    else if (builder_open(builder, feed, &text, stream->place, fault) &&
             builder_value_event(builder, &event, fault))
        builder_build(builder, &event, fault);
    builder_close(builder);
}

/* Moves to the next value, past what lies between values, and returns its first byte. Returns -1
 * at the end of the input, of a line outside a list, or of a list that something else cuts off. */
static int find_value(JsonStream *stream, Source *source) {
    for (bool first = source->cursor.place.column == 1;; source_skip(source, 1)) {
        source_keep(source);
        int byte = source_peek(source, 0);
        if (byte == '#') {
            for (size_t length; (length = source_span(source, 0, SOURCE_CHUNK));
                 source_keep(source))
                source_skip(source, length);
            byte = source_peek(source, 0);
        }
        if (byte < 0)
            return -1;
        if (byte == '\n' && !stream->in_list) {
            source_skip(source, 1);
            return -1;
        }
        if (is_space((char)byte)) {
            first |= byte == '\n';
            continue;
        }
        bool may_end = stream->in_list ? first : stream->last_line == source->cursor.place.line;
        if (may_end && !is_one_of((char)byte, "{],") &&
            boundary_find(&stream->boundary, STRANGER_RECORD))
            return -1;
        if (first)
            stream->margin = source->cursor.place.column - 1;
        first = false;
        if (!stream->in_list)
            stream->start = source->cursor.offset;
        if (byte == (stream->in_list ? ']' : '[')) {
            stream->in_list = !stream->in_list;
            stream->list_place = source->cursor.place;
        } else if (byte != ',') {
            return byte;
        }
    }
}

/* Passes something that is no object: up to the next item of a list, or the end of the line. */
static void refuse_value(JsonStream *stream, Source *source, Fault *fault) {
    bool quoted = false;
    int byte = source_peek(source, 0);
    do {
        quoted ^= byte == '"';
        source_skip(source, 1);
        byte = source_peek(source, 0);
    } while (byte >= 0 && byte != '\n' && source_kept_length(source) < MAX_RECORD_BYTES &&
             (quoted || !stream->in_list || (byte != ',' && byte != ']')));
    if (source_kept_length(source) >= MAX_RECORD_BYTES) {
        source->overflowed = true;
        stream->in_list = false;
        fault_set(fault, FAULT_LIMIT, stream->place,
                  OVER_RECORD_BYTES "; the rest of this line is skipped");
    }
    fault_set(fault, FAULT_SYNTAX, stream->place,
              "expected a record, which starts with {, found '%s'",
              quote(source_text_at(source, source->kept.offset), source_kept_length(source)).text);
}

static void read_value(JsonStream *stream, Source *source, Fault *fault) {
    buffer_clear(&stream->value);
    stream->depth = 0;
    stream->in_string = stream->line_between = false;
    stream->columns_owed = 0;
    stream->indented = source_peek(source, 1) == '\n';
    if (json_copy_value(stream, source, fault)) {
        parse_value(stream, fault);
        stream->last_line = source->cursor.place.line;
    }
}

void json_stream_value(JsonStream *stream, Source *source, Fault *fault) {
    size_t ahead = 0;
    stream->place = source->cursor.place;
    if (!is_one_of((char)source_peek(source, 0), "{[")) {
        fault_set(fault, FAULT_SYNTAX, stream->place, "expected JSON, which starts with { or [");
        return;
    }
    read_value(stream, source, fault);
    if (!fault->code && json_next_sign(source, &ahead) >= 0)
        fault_set(fault, FAULT_SYNTAX, source->cursor.place,
                  "expected nothing after the closing bracket");
}

bool json_stream_next(JsonStream *stream, Source *source, Fault *fault) {
    skip_rest(stream, source);
    tree_clear(&stream->builder.tree);
    int byte = find_value(stream, source);
    stream->last_line = 0;
    stream->place = source->cursor.place;
    if (byte < 0) {
        if (!stream->in_list)
            return false;
        stream->in_list = false;
        fault_set(fault, FAULT_SYNTAX, stream->list_place, "bad syntax: this list is never closed");
    } else if (byte == '{' || byte == '[') {
        read_value(stream, source, fault);
    } else {
        refuse_value(stream, source, fault);
    }
    return true;
}
