#include "input/lookalike.h"

enum { SMALL_VE = 0x432, SMALL_TE = 0x442, FULL_WIDTH = 0xFF01 - '!' };

static char sign_of(uint32_t c) {
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212 || c == 0xFE58 || c == 0xFE63)
        return '-';
    if ((c >= 0x2000 && c <= 0x200A) || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0x3000)
        return ' ';
    if (c > FULL_WIDTH && c < FULL_WIDTH + 0x7F && is_one_of((char)(c - FULL_WIDTH), ",-.|"))
        return (char)(c - FULL_WIDTH);
    return (char)(c == 0xD7 ? 'x' : 0);
}

static char letter_of(uint32_t c) {
    static const char cyrillic[0x50] = {
        [0x10] = 'A', [0x12] = 'B', [0x15] = 'E', [0x21] = 'C', [0x22] = 'T', [0x25] = 'X',
        [0x30] = 'a', [0x32] = 'b', [0x35] = 'e', [0x41] = 'c', [0x42] = 't', [0x45] = 'x'};
    static const char greek[0x28] = {
        [0x11] = 'A', [0x12] = 'B', [0x15] = 'E', [0x1D] = 'N', [0x24] = 'T', [0x27] = 'X'};
    if (c >= 0x400 && c < 0x400 + sizeof cyrillic)
        return cyrillic[c - 0x400];
    if (c >= 0x380 && c < 0x380 + sizeof greek)
        return greek[c - 0x380];
    bool wide = c > FULL_WIDTH && c < FULL_WIDTH + 0x7F && is_alnum((char)(c - FULL_WIDTH));
    return (char)(wide ? c - FULL_WIDTH : 0);
}

static char lookalike_of(uint32_t character) {
    char letter = letter_of(character);
    return (char)(letter ? letter : sign_of(character));
}

bool is_in_word(uint32_t c) {
    if (c < 0x2000)
        return c < 0x80 ? is_alnum((char)c) : c >= 0xC0 && c != 0xD7;
    return (c >= 0x3040 && c < 0xD800) || letter_of(c) != 0;
}

/* Measures the sign, or the rest of the word, that starts with a character beyond ASCII. `passes`
 * says whether all such characters in it are look-alikes; otherwise it is a word of a language. */
static size_t lookalike_span(const char *text, size_t length, bool *passes) {
    size_t span = 0;
    *passes = true;
    for (size_t size; span < length; span += size) {
        uint32_t character;
        size = utf8_decode(text + span, length - span, &character);
        bool whole = size > 0 && size <= length - span;
        if (span > 0 && !(whole && is_in_word(character)))
            break;
        if (!whole || !is_in_word(character)) {
            *passes = whole && sign_of(character);
            return whole ? size : 1;
        }
        /* These two look like small capitals only, so they need a pit or a row after them. */
        if (character == SMALL_VE || character == SMALL_TE)
            *passes &= span + size < length && is_one_of(text[span + size], "0123456789|");
        else
            *passes &= character < 0x80 || letter_of(character);
    }
    return span;
}

size_t lookalikes_replace(char *text, size_t length) {
    char *out = text;
    for (const char *at = text, *end = text + length; at < end;) {
        bool passes = false;
        size_t span =
            (unsigned char)*at < 0x80 ? 1 : lookalike_span(at, (size_t)(end - at), &passes);
        for (const char *stop = at + span; at < stop; out++)
            *out = (char)(passes && (unsigned char)*at >= 0x80 ? lookalike_of(utf8_next(&at, stop))
                                                               : *at++);
    }
    return (size_t)(out - text);
}

Scan lookalikes_fold(Scan text, Buffer *room) {
    buffer_clear(room);
    buffer_span(room, text.at, text.end);
    if (room->failed)
        room->length = 0;
    else if (!text.ascii && room->length > 0)
        room->length = lookalikes_replace(room->data, room->length);
    const char *at = buffer_string(room);
    return (Scan){at, at + room->length, at, scan_place(&text), text.ascii};
}
