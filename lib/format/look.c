#include "format/look.h"

#include "base/bounds.h"

/* What is looked at stays in memory. */
enum { FURTHEST = 256 * 1024 };

bool look_at(Look *look, Source *source, size_t ahead) {
    size_t indent = 0;
    int first;
    while (is_blank((char)(first = source_peek(source, ahead + indent))) &&
           indent < MAX_RECORD_BYTES)
        indent++;
    look->source = source;
    look->indent = indent;
    look->ahead = ahead + indent;
    look->length = source_span(source, look->ahead, sizeof look->text - 1);
    look->whole = look->length < sizeof look->text - 1;
    if (look->length > 0)
        memcpy(look->text, source_text_at(source, source->cursor.offset + look->ahead),
               look->length);
    look->text[look->length] = '\0';
    return first >= 0;
}

bool look_below(const Look *look, Look *below) {
    size_t end = look->ahead + look->length;
    if (!look->whole)
        end += source_span(look->source, end, FURTHEST);
    return end < FURTHEST && look_at(below, look->source, end + 1);
}

bool look_further(const Look *look, Look *below) {
    bool found = look_below(look, below);
    while (found && look_is_empty(below))
        found = look_below(below, below);
    return found;
}
