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
    *source = (Source){.supply = supply, .cursor.place = {1, 1}};
}

void source_free(Source *source) {
    decoder_free(&source->decoder);
    buffer_free(&source->window);
    buffer_free(&source->plain);
    free(source->raw);
    source->raw = NULL;
}

void source_give_up(Source *source) {
    source->error = ENOMEM;
    source->ended = true;
}

static void slide_window(Source *source) {
    size_t dropped = (size_t)(source->kept - source->window_offset);
    if (dropped == 0)
        return;
    source->window.length -= dropped;
    memmove(source->window.data, source->window.data + dropped, source->window.length + 1);
    source->window_offset += dropped;
}

/* Reads once, and decodes what it can. */
static void read_more(Source *source) {
    ssize_t got;
    do
        got = source->supply.read(source->supply.context, source->raw + source->raw_length,
                                  SOURCE_CHUNK - source->raw_length);
    while (got < 0 && errno == EINTR);
    int error = got < 0 ? errno : 0;
    source->raw_length += got > 0 ? (size_t)got : 0;
    size_t used =
        decode(&source->decoder, source->raw, source->raw_length, got <= 0, &source->window);
    source->raw_length -= used;
    memmove(source->raw, source->raw + used, source->raw_length);
    source->error = error ? error : source->decoder.error;
    source->ended = got <= 0 || source->error || source->decoder.refused;
}

bool source_fill(Source *source) {
    if (source->ended)
        return false;
    slide_window(source);
    size_t before = source->window.length;
    if (!source->raw && !(source->raw = malloc(SOURCE_CHUNK)))
        source_give_up(source);
    while (!source->ended && source->window.length == before && !source->window.failed)
        read_more(source);
    buffer_string(&source->window);
    if (source->window.failed) {
        source->window.length = before;
        source_give_up(source);
    }
    return source->window.length > before;
}

/* The offset of the next newline, or of the window's end. */
static uint64_t find_newline(const Source *source, uint64_t from) {
    const char *text = source_at(source, from);
    const char *newline = memchr(text, '\n', (size_t)(source_reach(source) - from));
    return newline ? from + (uint64_t)(newline - text) : source_reach(source);
}

/* Takes the rest of a line out of the text, and returns where the line then ends. */
static uint64_t cut_short(Source *source, uint64_t from) {
    Buffer *window = &source->window;
    source->saw_long_line = true;
    window->data[from++ - source->window_offset] = CUT_SHORT;
    do {
        uint64_t end = find_newline(source, from);
        memmove(window->data + (from - source->window_offset), source_at(source, end),
                (size_t)(source_reach(source) - end) + 1);
        window->length -= (size_t)(end - from);
    } while (from == source_reach(source) && source_fill(source));
    return from;
}

bool source_line(Source *source, Cursor at, Scan *line) {
    enum { STUMP = 1024 };
    bool known = at.offset >= source->line_start && at.offset < source->line_end;
    uint64_t end = known ? source->line_end : at.offset;
    do {
        if (source_peek(source, end) < 0)
            return false;
        end = find_newline(source, end);
        if (end - at.offset > MAX_RECORD_BYTES)
            end = cut_short(source, at.offset + STUMP);
    } while (end == source_reach(source));
    source->line_start = at.offset;
    source->line_end = end;
    const char *text = source_at(source, at.offset);
    *line = (Scan){text, source_at(source, end), text, at.place, !source->decoder.saw_non_ascii};
    return true;
}

int source_take_sign(Source *source, uint64_t *offset, const char *skip) {
    enum { FURTHEST = 4096 };
    int sign = source_peek(source, (*offset)++);
    for (int i = 0; i < FURTHEST && is_one_of((char)sign, skip); i++)
        sign = source_peek(source, (*offset)++);
    return sign;
}

Cursor source_cursor(const Source *source, Cursor from, uint64_t offset) {
    const char *at = source_at(source, from.offset);
    Scan text = {at, NULL, at, from.place, !source->decoder.saw_non_ascii};
    return (Cursor){offset, scan_place_of(text, source_at(source, offset)), from.ticks};
}

static void blame_encoding(const Decoder *decoder, Place place, Fault *fault) {
    if (decoder->foreign)
        fault_set(fault, FAULT_UNKNOWN_FORMAT, place, "this is no mancala record: it looks like %s",
                  decoder->foreign);
    else
        fault_set(
            fault, FAULT_SYNTAX, place,
            "the text is not %s here, and the rest of this file is not read; name its encoding with --encoding, such as windows-1251 (Cyrillic), rk1048 (Kazakh), windows-1252 (Western) or windows-1254 (Turkish)",
            decoder->encoding ? quote_string(decoder->encoding).text : "UTF-8");
}

bool source_blame(const Source *source, Scan text, Fault *fault) {
    const Decoder *decoder = &source->decoder;
    size_t length = (size_t)(text.end - text.at);
    const char *refused = decoder->refused ? memchr(text.at, NOT_TEXT, length) : NULL;
    const char *nul = decoder->saw_nul ? memchr(text.at, '\0', length) : NULL;
    bool too_long = source->saw_long_line && memchr(text.at, CUT_SHORT, length);
    if (!refused && !nul && !too_long)
        return false;
    fault_clear(fault);
    if (refused)
        blame_encoding(decoder, scan_place_of(text, refused), fault);
    else if (too_long)
        fault_set(fault, FAULT_LIMIT, text.place, OVER_RECORD_BYTES "%s",
                  nul ? ", and holds NUL bytes" : "");
    else
        fault_set(fault, FAULT_SYNTAX, scan_place_of(text, nul),
                  HOLDS_NUL "; if this is UTF-16, give --encoding utf-16le or utf-16be");
    return true;
}
