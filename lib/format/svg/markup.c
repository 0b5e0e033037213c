#include "format/svg/markup.h"

#include "base/text.h"

void markup_add(Buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        size_t run = 0;
        while (text + run < end && !is_one_of(text[run], "<>&\"\n"))
            run++;
        text_add_safe(out, text, run);
        text += run;
        if (text == end)
            break;
        char c = *text++;
        buffer_text(out, c == '<'   ? "&lt;"
                         : c == '>' ? "&gt;"
                         : c == '&' ? "&amp;"
                         : c == '"' ? "&quot;"
                                    : "\n");
    }
}
