#include "base/json.h"

#include "base/text.h"

void json_add_string(Buffer *out, const char *text, bool (*also_escape)(uint32_t character)) {
    buffer_char(out, '"');
    for (const char *end = text + strlen(text); text < end;) {
        const char *run = text;
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            text++;
        buffer_span(out, run, text);
        if (text == end)
            break;
        uint32_t character = utf8_next(&text, end);
        if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else if (character == '\n' || character == '\t')
            buffer_text(out, character == '\n' ? "\\n" : "\\t");
        else if (is_control(character) || (also_escape && also_escape(character)))
            buffer_printf(out, "\\u%04x", (unsigned)character);
        else
            utf8_add(out, character);
    }
    buffer_char(out, '"');
}
