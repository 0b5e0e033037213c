/* The parser is given one document at a time, closed with a marker of our own. So it never waits
 * for the next document, and a broken one costs only the parser, which is then made anew. */
#include "document/yaml_stream.h"

#include "base/bounds.h"

/* libyaml reads ahead of the record that it is parsing by at most this much. */
enum { READ_AHEAD = 65536 };

bool yaml_starts_here(Scan line) {
    if (is_one_of(*line.at, "{[") || scan_text(&line, "%YAML") || scan_text(&line, "%TAG"))
        return true;
    if (scan_text(&line, "---") || scan_char(&line, '-'))
        return scan_done(&line) || is_blank(*line.at);
    bool quoted = scan_char(&line, '"') || scan_char(&line, '\'');
    size_t length = scan_name_length(&line);
    line.at += length;
    line.at += quoted && is_one_of(*line.at, "\"'");
    scan_blanks(&line);
    return length > 0 && scan_char(&line, ':');
}

static bool at_marker(Source *source, const char *marker) {
    return source_has(source, marker) && is_space((char)source_peek(source, strlen(marker)));
}

/* At the start of a line: whether it belongs to the next document. */
static bool document_ends(YamlStream *stream) {
    Source *source = stream->source;
    int first = source_peek(source, 0);
    bool directive = first == '%' && (at_marker(source, "%YAML") || at_marker(source, "%TAG"));
    bool marker = first == '-' && at_marker(source, "---");
    if (first < 0 || (first == '.' && at_marker(source, "...")) ||
        (first == '`' && source_has(source, CODE_FENCE)))
        return true;
    if (stream->started && !stream->in_directives)
        return directive || marker;
    stream->has_marker |= directive || marker;
    stream->in_directives = directive || (stream->in_directives && !marker);
    stream->started = true;
    return false;
}

/* The length of the text up to the first character that YAML forbids. */
static size_t allowed_length(const char *text, size_t length) {
    const uint64_t ones = 0x0101010101010101U;
    size_t i = 0;
    /* Eight bytes at a time, while they are all printable ASCII. */
    for (uint64_t word; i + sizeof word <= length; i += sizeof word) {
        memcpy(&word, text + i, sizeof word);
        if ((word | (word + ones) | (word - ones * ' ')) & ones * 0x80)
            break;
    }
    for (; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        if ((c < ' ' && c != '\n' && c != '\t') || c == 0x7F)
            return i;
    }
    return length;
}

static int refuse(YamlStream *stream, int byte) {
    Place place = stream->source->cursor.place;
    if (byte == 0)
        return fault_set(&stream->refusal, FAULT_SYNTAX, place, HOLDS_NUL);
    return fault_set(&stream->refusal, FAULT_SYNTAX, place,
                     "YAML allows the control character \\x%02X only as an escape in double quotes",
                     (unsigned)byte);
}

/* libyaml's read handler. It gives whole lines where it can, and stops at the document's end. */
static int feed(void *context, unsigned char *buffer, size_t size, size_t *given) {
    YamlStream *stream = context;
    Source *source = stream->source;
    *given = 0;
    if (stream->record_bytes > MAX_RECORD_BYTES + (stream->in_list ? READ_AHEAD : 0))
        return fault_set(&stream->refusal, FAULT_LIMIT, stream->place, OVER_RECORD_BYTES);
    if (stream->in_list)
        source_keep(source);
    while (!stream->at_end && *given < size && (*given == 0 || source_ready(source) > 0)) {
        stream->at_end =
            source->cursor.place.column == 1 ? document_ends(stream) : source_peek(source, 0) < 0;
        if (stream->at_end)
            break;
        const char *text = source_text_at(source, source->cursor.offset);
        size_t length = source_ready(source) < size - *given ? source_ready(source) : size - *given;
        const char *newline = memchr(text, '\n', length);
        length = allowed_length(text, newline ? (size_t)(newline - text) + 1 : length);
        if (length == 0)
            return *given > 0 || refuse(stream, (unsigned char)*text);
        memcpy(buffer + *given, text, length);
        *given += length;
        source_skip(source, length);
    }
    stream->record_bytes += *given;
    static const char closing[4] = {'.', '.', '.', '\n'};
    if (stream->at_end && !stream->closed && size - *given >= sizeof closing) {
        memcpy(buffer + *given, closing, sizeof closing);
        *given += sizeof closing;
        stream->closed = true;
    }
    return 1;
}

/* Passes what is left of a broken document. Its text is kept if it fits. */
static void pass_rest(YamlStream *stream, bool keep) {
    Source *source = stream->source;
    Scan line;
    while (!stream->at_end && (source->cursor.place.column > 1 || !document_ends(stream))) {
        if (!keep)
            source_drop_line(source);
        else if (source_line(source, &line))
            source_next_line(source);
        else
            return;
        if (source_peek(source, 0) < 0)
            break;
    }
    stream->at_end = true;
}

static bool give_up_document(YamlStream *stream, Fault *fault) {
    if (stream->refusal.code != FAULT_NONE)
        *fault = stream->refusal;
    fault_append(fault, "; the rest of this document is skipped");
    tree_clear(&stream->builder.tree);
    builder_close(&stream->builder);
    stream->in_document = false;
    stream->in_list |= fault->code == FAULT_LIMIT;
    if (!stream->in_list)
        pass_rest(stream, true);
    stream->skip_rest = true;
    return true;
}

static bool open_document(YamlStream *stream, Fault *fault) {
    Source *source = stream->source;
    if (stream->skip_rest)
        pass_rest(stream, false);
    while (source_skip_empty_lines(source) && at_marker(source, "..."))
        source_drop_line(source);
    if (source_peek(source, 0) < 0)
        return false;
    stream->place = source->cursor.place;
    stream->in_list = stream->has_marker = stream->started = stream->in_directives = false;
    stream->at_end = stream->closed = stream->skip_rest = false;
    stream->record_bytes = 0;
    fault_clear(&stream->refusal);
    stream->in_document = true;
    if (stream->builder.open && at_marker(source, "---")) {
        builder_resume(&stream->builder, stream->place);
    } else {
        builder_close(&stream->builder);
        builder_open(&stream->builder, feed, stream, stream->place, fault);
    }
    return true;
}

static bool close_document(YamlStream *stream, Fault *fault) {
    stream->in_document = false;
    return builder_end_document(&stream->builder, fault);
}

bool yaml_stream_next(YamlStream *stream, Source *source, Fault *fault) {
    Builder *builder = &stream->builder;
    stream->source = source;
    while (stream->in_document || open_document(stream, fault)) {
        yaml_event_t event;
        if (!builder_value_event(&stream->builder, &event, fault))
            return give_up_document(stream, fault);
        if (event.type == YAML_STREAM_END_EVENT) {
            builder_close(builder);
            stream->in_document = false;
        } else if (event.type == YAML_SEQUENCE_END_EVENT) {
            if (!close_document(stream, fault))
                return give_up_document(stream, fault);
        } else if (event.type == YAML_SEQUENCE_START_EVENT && !stream->in_list) {
            stream->in_list = true;
            yaml_event_delete(&event);
        } else {
            stream->place = builder_place(builder, event.start_mark);
            builder_build(builder, &event, fault);
            stream->record_bytes = 0;
            if (builder->broken || (!stream->in_list && !close_document(stream, fault)))
                return give_up_document(stream, fault);
            /* An empty document, as after a last ---, holds no record. */
            if (stream->in_list || fault->code ||
                !node_is_null(&builder->tree, builder->tree.nodes))
                return true;
        }
    }
    return false;
}
