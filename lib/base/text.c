#include "base/text.h"

#include <stdio.h>

size_t utf8_decode(const char *text, size_t length, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)text[0];
    *character = value;
    if (value < 0x80)
        return 1;
    if (value < 0xC2 || value > 0xF4)
        return 0;
    size_t size = value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
    value &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (i == length)
            return size;
        if (starts_character(text[i]))
            return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

uint32_t utf8_next(const char **text, const char *end) {
    uint32_t character;
    size_t length = (size_t)(end - *text);
    size_t size = utf8_decode(*text, length, &character);
    bool whole = size > 0 && size <= length;
    *text += whole ? size : 1;
    return whole ? character : REPLACEMENT_CHARACTER;
}

void utf8_add(Buffer *out, uint32_t character) {
    if (character < 0x80) {
        buffer_char(out, (char)character);
        return;
    }
    unsigned tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    buffer_char(out, (char)((0xFF80U >> tail & 0xFF) | character >> 6 * tail));
    while (tail-- > 0)
        buffer_char(out, (char)(0x80 | (character >> 6 * tail & 0x3F)));
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += starts_character(text[i]);
    return count;
}

bool is_control(uint32_t c) {
    bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || breaks_or_reorders || c == BYTE_ORDER_MARK ||
           c == 0xFFFE || c == 0xFFFF;
}

void text_add_safe(Buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        bool space = is_space(*text);
        uint32_t character = utf8_next(&text, end);
        utf8_add(out, space ? ' ' : is_control(character) ? REPLACEMENT_CHARACTER : character);
    }
}

int text_choice(const char *word, const char *choices) {
    for (int place = 0; *choices; place++) {
        size_t length = strcspn(choices, "|");
        if (text_is(choices, length, word))
            return place;
        choices += length + (choices[length] == '|');
    }
    return -1;
}

size_t text_next_word(const char **text) {
    while (is_space(**text))
        ++*text;
    size_t length = 0;
    while ((*text)[length] != '\0' && !is_space((*text)[length]))
        length++;
    return length;
}

Quote quote(const char *text, size_t length) {
    enum { MOST_COLUMNS = 36 };
    Quote result = {{0}};
    const char *end = text + length;
    char *out = result.text;
    for (int columns = 0; text < end && columns < MOST_COLUMNS;) {
        const char *start = text;
        uint32_t character = utf8_next(&text, end);
        int size = (int)(text - start);
        if (is_control(character) || (size == 1 && character >= 0x80)) {
            size = snprintf(out, 8, character < 0x100 ? "\\x%02X" : "\\u%04X", (unsigned)character);
            columns += size;
        } else {
            memcpy(out, start, (size_t)size);
            columns++;
        }
        out += size;
    }
    if (text < end)
        memset(out, '.', 3);
    return result;
}

Quote quote_string(const char *text) {
    return quote(text, strlen(text));
}
