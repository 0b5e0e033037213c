/* libyaml parses JSON once the stream is split into values, and the few spellings on which the
 * two languages differ are changed. That is all this file does. */
#include "document/json_stream.h"

#include <stdlib.h>

#include "base/bounds.h"

/* YAML takes a longer key only after a question mark. */
enum { LONGEST_SIMPLE_KEY = 1000 };

static int next_sign(Source *source, size_t *ahead) {
    size_t furthest = *ahead + SOURCE_CHUNK;
    int byte;
    do
        byte = source_peek(source, (*ahead)++);
    while (is_space((char)byte) && *ahead < furthest);
    return byte;
}

bool json_starts_here(Source *source, size_t ahead) {
    int sign = next_sign(source, &ahead);
    if (sign == '[')
        sign = next_sign(source, &ahead);
    else if (sign != '{')
        return false;
    if (sign != '{')
        return sign == ']';
    if ((sign = next_sign(source, &ahead)) != '"')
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

static void copy_bytes(JsonStream *stream, Source *source, size_t length) {
    const char *text = source_text_at(source, source->cursor.offset);
    source_add_text_of(source, stream->start, text, text + length, &stream->value);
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
    size_t most = source_ready(source) < SOURCE_CHUNK ? source_ready(source) : SOURCE_CHUNK;
    while (byte != '"' && size < most && text[size] >= ' ' && text[size] <= '~' &&
           text[size] != '"' && text[size] != '\\')
        size++;
    copy_bytes(stream, source, size);
    if (byte == '"') {
        stream->after_sign = stream->value.length;
        /* Spaces make up for shortened escapes, so that later columns stay right. */
        buffer_repeat(&stream->value, " ", stream->columns_owed);
        stream->columns_owed = 0;
        stream->in_string = false;
    }
}

/* YAML wants a key's colon on the key's line, and a long key announced. */
static void copy_colon(JsonStream *stream, Source *source) {
    if (stream->line_between && stream->after_sign <= stream->value.length) {
        buffer_insert(&stream->value, stream->after_sign, ": ");
        buffer_char(&stream->value, ' ');
        source_skip(source, 1);
    } else {
        copy_bytes(stream, source, 1);
    }
    if (stream->last_sign == '"' &&
        stream->value.length > stream->string_start + LONGEST_SIMPLE_KEY)
        buffer_insert(&stream->value, stream->string_start, "? ");
}

static void copy_sign(JsonStream *stream, Source *source, char sign) {
    if (sign == '"') {
        stream->in_string = true;
        stream->string_start = stream->value.length;
    } else if (sign == '{' || sign == '[') {
        stream->depth++;
    } else if (sign == '}' || sign == ']') {
        stream->depth--;
    }
    if (sign == ':')
        copy_colon(stream, source);
    else
        copy_bytes(stream, source, 1);
    stream->line_between = sign == '\n' || (stream->line_between && is_space(sign));
    if (!is_space(sign)) {
        stream->last_sign = sign;
        stream->after_sign = stream->value.length;
    }
}

static bool is_annotated_move(Source *source) {
    size_t ahead = 1;
    next_sign(source, &ahead);
    for (const char *rest = "move\""; *rest; rest++)
        if (source_peek(source, ahead++) != *rest)
            return false;
    return true;
}

/* At the first sign of a line: whether the record was cut off before it. Where JSON can go on so,
 * only what follows will show. */
static bool is_cut_off(JsonStream *stream, Source *source, int sign) {
    Boundary *boundary = &stream->boundary;
    bool may_follow = is_one_of(stream->last_sign, "[,:");
    bool inside = source->cursor.place.column > stream->margin + 1;
    bool is_laid_out = stream->indented && may_follow && (inside || sign == '"');
    if (is_one_of((char)sign, "]},:") || (inside && sign == '{') || is_laid_out ||
        (sign == '"' && stream->last_sign == '{'))
        return false;
    if (!boundary_can_retreat(boundary) && (sign == '{' ? !may_follow || !is_annotated_move(source)
                                                        : boundary_find(boundary, STRANGER_RECORD)))
        boundary->retreat = source->cursor;
    return (sign == '{' && !may_follow) ||
           (stream->depth > MAX_BRACKETS && boundary_can_retreat(boundary));
}

static bool never_closed(JsonStream *stream, Source *source, Fault *fault) {
    if (!boundary_retreat(&stream->boundary, source) || source_peek(source, 0) != '{')
        stream->in_list = false;
    stream->last_line = 0;
    return fault_set(fault, FAULT_SYNTAX, stream->place,
                     "bad syntax: this record's bracket is never closed");
}

/* Copies a bracketed value up to its end, or up to the limit on a record. */
static bool copy_value(JsonStream *stream, Source *source, Fault *fault) {
    stream->boundary.retreat = (Cursor){0};
    do {
        int byte = source_peek(source, 0);
        bool too_long = source_kept_length(source) >= MAX_RECORD_BYTES;
        bool unclosed_string = stream->in_string && byte == '\n';
        if (byte < 0 || ((too_long || unclosed_string) && boundary_can_retreat(&stream->boundary)))
            return never_closed(stream, source, fault);
        if (too_long) {
            stream->skip_rest = true;
            return fault_set(fault, FAULT_LIMIT, stream->place, OVER_RECORD_BYTES);
        }
        if (stream->line_between && !is_space((char)byte) && is_cut_off(stream, source, byte))
            return never_closed(stream, source, fault);
        if (unclosed_string) {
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
        if (stream->depth > MAX_BRACKETS && !boundary_can_retreat(&stream->boundary))
            fault_set(fault, FAULT_LIMIT, stream->place, OVER_NESTING);
    } while (stream->depth > 0);
    return fault->code == FAULT_NONE;
}

static void skip_rest(JsonStream *stream, Source *source) {
    while (stream->skip_rest) {
        Fault ignored = {0};
        stream->skip_rest = false;
        stream->last_sign = ' ';
        stream->after_sign = stream->string_start = 0;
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
    if (copy_value(stream, source, fault)) {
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
    if (!fault->code && next_sign(source, &ahead) >= 0)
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
