/* Other people's text in XML and HTML. */
#ifndef FORMAT_SVG_MARKUP_H
#define FORMAT_SVG_MARKUP_H

#include "base/buffer.h"

/* Adds text that stays text, between tags or in double quotes. Newlines are kept. */
void markup_add(Buffer *out, const char *text, size_t length);

static inline void markup_text(Buffer *out, const char *text) {
    markup_add(out, text, strlen(text));
}

/* Adds text between two pieces of markup. */
static inline void markup_element(Buffer *out, const char *open, const char *text,
                                  const char *close) {
    buffer_text(out, open);
    markup_text(out, text);
    buffer_text(out, close);
}

#endif
