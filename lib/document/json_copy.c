/* libyaml parses JSON once the few spellings on which the two languages differ are changed. */
#include "document/json_copy.h"

#include <stdlib.h>

#include "base/bounds.h"

int json_next_sign(Source *source, size_t *ahead) {
    size_t furthest = *ahead + SOURCE_CHUNK;
    int byte;
    do
        byte = source_peek(source, (*ahead)++);
    while (is_space((char)byte) && *ahead < furthest);
    return byte;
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
    json_next_sign(source, &ahead);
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

bool json_copy_value(JsonStream *stream, Source *source, Fault *fault) {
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
