#include "input/source.h"

#include <errno.h>
#include <stdlib.h>

#include "base/bounds.h"

static ssize_t read_memory(void *context, char *bytes, size_t size) {
    Memory *memory = context;
    size = size < memory->length ? size : memory->length;
    if (size > 0) {
        memcpy(bytes, memory->bytes, size);
        memory->bytes += size;
        memory->length -= size;
    }
    return (ssize_t)size;
}

Supply supply_from_memory(Memory *memory) {
    return (Supply){.read = read_memory, .context = memory};
}

void source_init(Source *source, Supply supply) {
    *source = (Source){.supply = supply, .kept.place = {1, 1}, .cursor.place = {1, 1}};
}

void source_free(Source *source) {
    transcoder_close(&source->decoder.named);
    cleaner_free(&source->cleaner);
    buffer_free(&source->window);
    free(source->raw);
    source->raw = NULL;
}

void source_use_encoding(Source *source, const char *name) {
    if (!name || transcoder_open(&source->decoder.named, name))
        return;
    source->error = errno;
    source->ended = true;
}

const char *source_take_note(Source *source, Place *place) {
    Place at = source->cursor.place;
    *place = source->note_place;
    if (source->noted || at.line < place->line ||
        (at.line == place->line && at.column <= place->column))
        return NULL;
    source->noted = source->decoder.note != NULL;
    return source->decoder.note;
}

static Place place_after(Place place, const char *text, size_t length) {
    const char *end = text + length;
    for (const char *newline; (newline = memchr(text, '\n', (size_t)(end - text)));
         text = newline + 1)
        place = (Place){place.line + 1, 1};
    place.column += (uint32_t)utf8_count(text, (size_t)(end - text));
    return place;
}

static void slide_window(Source *source) {
    size_t dropped = (size_t)(source->kept.offset - source->window_offset);
    if (dropped == 0)
        return;
    source->window.length -= dropped;
    memmove(source->window.data, source->window.data + dropped,
            source->window.length + source->held);
    source->window_offset += dropped;
    cleaner_forget(&source->cleaner, source->window_offset);
}

/* Moves what it can from the raw bytes to the window. False if memory ran out. */
static bool take_raw(Source *source) {
    Buffer *window = &source->window;
    Decoder *decoder = &source->decoder;
    size_t start = window->length;
    window->length += source->held;
    size_t used = decode(decoder, source->raw, source->raw_length, source->ended, window);
    source->raw_length -= used;
    memmove(source->raw, source->raw + used, source->raw_length);
    if (window->failed || window->length == start)
        return !window->failed;
    if (decoder->note && source->note_place.line == 0) {
        const char *from = source_text_at(source, source->cursor.offset);
        source->note_place = place_after(source->cursor.place, from,
                                         (size_t)(window->data + decoder->note_at - from));
    }
    size_t length = window->length - start;
    size_t ready = clean(&source->cleaner, window->data + start, &length, source->ended);
    window->length = start + ready;
    source->held = length - ready;
    return !source->cleaner.failed;
}

/* Reads once. False if memory ran out. */
static bool read_raw(Source *source) {
    ssize_t got;
    if (!source->raw && !(source->raw = malloc(SOURCE_CHUNK)))
        return false;
    do
        got = source->supply.read(source->supply.context, source->raw + source->raw_length,
                                  SOURCE_CHUNK - source->raw_length);
    while (got < 0 && errno == EINTR);
    source->error = got < 0 ? errno : 0;
    source->ended = got <= 0;
    source->raw_length += got > 0 ? (size_t)got : 0;
    return true;
}

bool source_fill(Source *source) {
    slide_window(source);
    size_t before = source->window.length;
    while (!source->ended && source->window.length == before) {
        if (!read_raw(source) || !take_raw(source)) {
            source->window.length = before;
            source->held = 0;
            source->error = ENOMEM;
            source->ended = true;
        }
    }
    return source->window.length > before;
}

void source_give_up(Source *source) {
    source->cursor.offset = source->window_offset + source->window.length;
    source->error = ENOMEM;
    source->ended = true;
}

/* Extends `line_end` through the window, and says whether it reached a newline. */
static bool find_line_end(Source *source) {
    uint64_t window_end = source->window_offset + source->window.length;
    if (source->line_end < source->cursor.offset)
        source->line_end = source->cursor.offset;
    if (source->line_end == window_end)
        return false;
    const char *from = source_text_at(source, source->line_end);
    const char *newline = memchr(from, '\n', (size_t)(window_end - source->line_end));
    source->line_end = newline ? source->line_end + (uint64_t)(newline - from) : window_end;
    return newline != NULL;
}

bool source_line(Source *source, Scan *line) {
    for (;;) {
        bool found = find_line_end(source);
        if (source->line_end - source->kept.offset > MAX_RECORD_BYTES) {
            source->overflowed = true;
            return false;
        }
        if (found)
            break;
        if (!source_fill(source))
            return false;
    }
    const char *at = source_text_at(source, source->cursor.offset);
    *line = (Scan){at, source_text_at(source, source->line_end), at, source->cursor.place,
                   !source->decoder.saw_non_ascii};
    return true;
}

void source_next_line(Source *source) {
    source->cursor = (Cursor){source->line_end + 1, {source->cursor.place.line + 1, 1}};
}

void source_drop_line(Source *source) {
    bool found;
    do {
        found = find_line_end(source);
        source->cursor.offset = source->line_end;
        source_keep(source);
    } while (!found && source_fill(source));
    if (found)
        source_next_line(source);
    source_keep(source);
}

bool source_skip_empty_lines(Source *source) {
    for (;; source_drop_line(source)) {
        source_keep(source);
        size_t indent = 0;
        int c;
        while (is_blank((char)(c = source_peek(source, indent))))
            if (++indent > MAX_RECORD_BYTES)
                return true;
        if (c == '#')
            source_span(source, indent, sizeof "#,");
        if (c != '\n' &&
            (c != '#' || !is_comment(source_text_at(source, source->cursor.offset + indent))))
            return c >= 0;
    }
}

void source_advance(Source *source, Scan *line) {
    source->cursor.place = scan_place(line);
    source->cursor.offset = source->window_offset + (uint64_t)(line->at - source->window.data);
}

void source_seek(Source *source, Cursor cursor) {
    if (cursor.place.line != source->cursor.place.line)
        source->line_end = cursor.offset;
    source->cursor = cursor;
    source->overflowed = false;
}

size_t source_span(Source *source, size_t ahead, size_t most) {
    size_t length = 0;
    while (length < most && source_peek(source, ahead + length) >= 0) {
        const char *start = source_text_at(source, source->cursor.offset + ahead);
        size_t ready = source_ready(source) - ahead < most ? source_ready(source) - ahead : most;
        const char *newline = memchr(start + length, '\n', ready - length);
        if (newline)
            return (size_t)(newline - start);
        length = ready;
    }
    return length;
}

bool source_has(Source *source, const char *text) {
    for (size_t i = 0; text[i] != '\0'; i++)
        if (source_peek(source, i) != (unsigned char)text[i])
            return false;
    return true;
}

void source_skip(Source *source, size_t length) {
    Cursor *cursor = &source->cursor;
    cursor->place = place_after(cursor->place, source_text_at(source, cursor->offset), length);
    cursor->offset += length;
}

void source_check_kept(const Source *source, Fault *fault) {
    if (fault->code == FAULT_LIMIT || !(source->overflowed || source->decoder.saw_nul))
        return;
    const char *text = source_text_at(source, source->kept.offset);
    uint64_t end = source->overflowed && source->line_end > source->cursor.offset
                       ? source->line_end
                       : source->cursor.offset;
    const char *nul = memchr(text, '\0', (size_t)(end - source->kept.offset));
    if (!nul && !source->overflowed)
        return;
    fault_clear(fault);
    if (source->overflowed)
        fault_set(fault, FAULT_LIMIT, source->kept.place, OVER_RECORD_BYTES "%s",
                  nul ? ", and holds NUL bytes" : "");
    else
        fault_set(fault, FAULT_SYNTAX, place_after(source->kept.place, text, (size_t)(nul - text)),
                  HOLDS_NUL);
}
