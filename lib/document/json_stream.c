/* libyaml parses JSON once the stream is split into values, and the few spellings on which the
 * two languages differ are changed. That is all this file does. */
#include "document/json_stream.h"

#include <stdlib.h>

#include "base/bounds.h"

/* YAML takes a longer key only after a question mark. */
enum { LONGEST_SIMPLE_KEY = 1000 };

static int next_sign(Source *source, size_t *ahead) {
    int byte;
    do
        byte = source_peek(source, (*ahead)++);
    while (is_space((char)byte) && *ahead < SOURCE_CHUNK);
    return byte;
}

bool json_starts_here(Source *source) {
    size_t ahead = 0;
    int sign = next_sign(source, &ahead);
    if (sign == '[')
        sign = next_sign(source, &ahead);
    else if (sign != '{')
        return false;
    return sign == ']' || (sign == '{' && is_one_of((char)next_sign(source, &ahead), "\"}"));
}

void json_stream_free(JsonStream *stream) {
    builder_free(&stream->builder);
    buffer_free(&stream->value);
}

static void copy_bytes(JsonStream *stream, Source *source, size_t length) {
    buffer_add(&stream->value, source_text_at(source, source->cursor.offset), length);
    source_skip(source, length);
}

/* The value of a \uXXXX escape `ahead` of the cursor, or 0. */
static uint32_t escape_at(Source *source, size_t ahead) {
    char digits[5] = {0};
    if (source_peek(source, ahead) != '\\' || source_peek(source, ahead + 1) != 'u')
        return 0;
    for (size_t i = 0; i < 4; i++)
        if (!is_one_of(digits[i] = (char)source_peek(source, ahead + 2 + i),
                       "0123456789abcdefABCDEF"))
            return 0;
    return (uint32_t)strtoul(digits, NULL, 16);
}

static void copy_escape(JsonStream *stream, Source *source) {
    uint32_t high = escape_at(source, 0);
    uint32_t low = (high & 0xFC00) == 0xD800 ? escape_at(source, 6) : 0;
    if ((low & 0xFC00) == 0xDC00) {
        buffer_printf(&stream->value, "\\U%08X", (unsigned)join_surrogates(high, low));
        source_skip(source, 12);
        stream->columns_owed += 2;
    } else {
        copy_bytes(stream, source, is_one_of((char)source_peek(source, 1), "\\\"") ? 2 : 1);
    }
}

static void copy_in_string(JsonStream *stream, Source *source, int byte) {
    if (byte == '\\') {
        copy_escape(stream, source);
        return;
    }
    uint32_t character;
    const char *text = source_text_at(source, source->cursor.offset);
    size_t size = utf8_decode(text, source_ready(source), &character);
    if (is_control(character) && character != '\t') {
        buffer_printf(&stream->value, "\\u%04X", (unsigned)character);
        source_skip(source, size);
        return;
    }
    copy_bytes(stream, source, size);
    if (byte == '"') {
        /* Spaces make up for shortened escapes, so that later columns stay right. */
        buffer_repeat(&stream->value, " ", stream->columns_owed);
        stream->columns_owed = 0;
        stream->in_string = false;
    }
}

static void copy_sign(JsonStream *stream, Source *source, char sign) {
    if (sign == '"') {
        stream->in_string = true;
        stream->string_start = stream->value.length;
    } else if (sign == '{' || sign == '[') {
        stream->depth++;
    } else if (sign == '}' || sign == ']') {
        stream->depth--;
    } else if (sign == ':' && stream->last_sign == '"' &&
               stream->value.length > stream->string_start + LONGEST_SIMPLE_KEY) {
        buffer_insert(&stream->value, stream->string_start, "? ");
    }
    if (!is_space(sign))
        stream->last_sign = sign;
    copy_bytes(stream, source, 1);
}

/* At a brace in the first column: whether it starts a new record, the last one being unclosed. */
static bool starts_anew(const JsonStream *stream, Source *source) {
    if (stream->in_list || stream->depth > MAX_BRACKETS)
        return stream->depth > MAX_BRACKETS;
    if (stream->indented)
        return !is_one_of(stream->last_sign, "[,:");
    return !source_has(source, "{\"move\"");
}

/* Copies a bracketed value up to its end, or up to the limit on a record. */
static bool copy_value(JsonStream *stream, Source *source, Fault *fault) {
    do {
        int byte = source_peek(source, 0);
        if (source_kept_length(source) >= MAX_RECORD_BYTES) {
            stream->skip_rest = true;
            return fault_set(fault, FAULT_LIMIT, stream->place, OVER_RECORD_BYTES);
        }
        if (byte < 0 || (byte == '{' && stream->depth > 0 && source->cursor.place.column == 1 &&
                         starts_anew(stream, source))) {
            stream->in_list = false;
            return fault_set(fault, FAULT_SYNTAX, stream->place,
                             "bad syntax: this record's bracket is never closed");
        }
        if (stream->in_string && byte == '\n') {
            fault_set(fault, FAULT_SYNTAX, source->cursor.place,
                      "bad syntax: the line ends inside a string");
            stream->in_string = false;
            if (!stream->indented && !stream->in_list)
                return false;
        }
        if (stream->in_string)
            copy_in_string(stream, source, byte);
        else
            copy_sign(stream, source, (char)byte);
        if (stream->depth > MAX_BRACKETS)
            fault_set(fault, FAULT_LIMIT, stream->place, OVER_NESTING);
    } while (stream->depth > 0);
    return fault->code == FAULT_NONE;
}

static void skip_rest(JsonStream *stream, Source *source) {
    while (stream->skip_rest) {
        Fault ignored = {0};
        stream->skip_rest = false;
        stream->last_sign = ' ';
        buffer_clear(&stream->value);
        source_keep(source);
        copy_value(stream, source, &ignored);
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

/* Moves to the next value, past what lies between values. Returns its first byte, or -1. */
static int find_value(JsonStream *stream, Source *source) {
    for (;;) {
        source_keep(source);
        int byte = source_peek(source, 0);
        if (byte == '#' || source_has(source, CODE_FENCE)) {
            source_drop_line(source);
            continue;
        }
        if (byte == (stream->in_list ? ']' : '[')) {
            stream->in_list = !stream->in_list;
            stream->list_place = source->cursor.place;
        } else if (byte < 0 || !(is_space((char)byte) || byte == ',')) {
            return byte;
        }
        source_skip(source, 1);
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

bool json_stream_next(JsonStream *stream, Source *source, Fault *fault) {
    skip_rest(stream, source);
    tree_clear(&stream->builder.tree);
    int byte = find_value(stream, source);
    stream->place = source->cursor.place;
    if (byte < 0) {
        if (!stream->in_list)
            return false;
        stream->in_list = false;
        fault_set(fault, FAULT_SYNTAX, stream->list_place, "bad syntax: this list is never closed");
    } else if (byte == '{' || byte == '[') {
        buffer_clear(&stream->value);
        stream->depth = 0;
        stream->in_string = false;
        stream->columns_owed = 0;
        stream->indented = source_peek(source, 1) == '\n';
        if (copy_value(stream, source, fault))
            parse_value(stream, fault);
    } else {
        refuse_value(stream, source, fault);
    }
    return true;
}
