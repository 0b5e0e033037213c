#include "document/csv_cell.h"

#define CELL_BREAKS "\t\n\r\f"

/* Text that has apostrophes before the sign gets one more, so that taking one off is always right.
 */
static bool needs_guard(const char *text) {
    static const char *const wide_signs[] = {"\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    while (*text == '\'' || *text == ' ')
        text++;
    for (size_t i = 0; *text == '\xEF' && i < COUNT_OF(wide_signs); i++)
        if (strncmp(text, wide_signs[i], strlen(wide_signs[i])) == 0)
            return true;
    return is_one_of(*text, "=+-@" CELL_BREAKS);
}

const char *csv_unguarded(const char *text) {
    return text + (*text == '\'' && needs_guard(text));
}

/* Quotes also keep the blanks at a cell's ends and special spaces, and a first sign from being
 * taken for a comment or for quoting. */
static bool needs_quotes(const char *text, size_t length) {
    bool odd_start = length > 0 && !is_alnum(*text) && (unsigned char)*text < 0x80;
    return odd_start || (length > 0 && text[length - 1] == ' ') ||
           strpbrk(text, CELL_BREAKS ",;\"\xC2\xE2");
}

void csv_add_cell(Buffer *out, const char *text) {
    size_t length = strlen(text);
    bool quoted = needs_quotes(text, length);
    buffer_text(out, quoted ? "\"" : "");
    buffer_text(out, needs_guard(text) ? "'" : "");
    for (const char *end = text + length; text < end;) {
        const char *run = text;
        while ((*text >= ' ' && *text <= '~' && *text != '"') || *text == '\n' || *text == '\t')
            text++;
        buffer_span(out, run, text);
        if (text == end)
            break;
        uint32_t character = utf8_next(&text, end);
        buffer_text(out, character == '"' ? "\"" : "");
        if (character >= ' ' || !is_space((char)character))
            utf8_add(out, is_control(character) ? REPLACEMENT_CHARACTER : character);
        else if (*text != '\n')
            buffer_char(out, '\n');
    }
    buffer_text(out, quoted ? "\"" : "");
}
