/* Where YAML and JSON start, and where another format cuts them off. */
#include "base/nearest.h"
#include "format/ask.h"
#include "format/keyed/keyed.h"

enum { LONGEST_KEY = 16, FURTHEST_KEY = 1024, FOLD_INDENT = 2 };

static bool is_near_key(const char *word, size_t length) {
    Nearest nearest = {.typed = word, .length = length};
    for (size_t i = 0; i < RECORD_KEYS; i++)
        if (strcmp(word, record_keys[i]) == 0)
            return true;
    for (size_t i = 0; i < RECORD_KEYS && length > 3 && !is_upper(*word); i++)
        nearest_offer(&nearest, record_keys[i]);
    return nearest.word && nearest.distance <= 1;
}

bool keyed_has_key(const Look *line) {
    char word[LONGEST_KEY + 1];
    size_t ahead = line->ahead;
    size_t length = 0;
    char c;
    while (is_one_of(c = (char)source_peek(line->source, ahead), "-[{\"' \t\n") &&
           ahead - line->ahead < FURTHEST_KEY)
        ahead++;
    for (; is_name_character(c) && length < LONGEST_KEY;
         c = (char)source_peek(line->source, ++ahead))
        word[length++] = c;
    word[length] = '\0';
    while (is_one_of(c, "\"' ") && ahead - line->ahead < FURTHEST_KEY)
        c = (char)source_peek(line->source, ++ahead);
    return c == ':' && is_near_key(word, length);
}

/* At the depth to which YAML is folded, one row of a diagram may be the rest of a comment. */
static bool starts_drawing(const Reading *reading, const Look *line) {
    Look below;
    if (line->indent >= FOLD_INDENT && *line->text == '|' &&
        !(look_below(line, &below) && *below.text == '|'))
        return false;
    for (size_t i = 0; i < format_count && !reading->asked; i++)
        if (formats[i]->is_drawing && formats[i]->starts &&
            formats[i]->starts(reading, line) == FIT_SURE)
            return true;
    return false;
}

bool keyed_find_stranger(void *context, Stranger kind) {
    Reading *reading = context;
    Look line;
    if (!look_at(&line, &reading->source, 0) || look_is_empty(&line))
        return false;
    if (kind == STRANGER_INDENTED)
        return starts_drawing(reading, &line);
    if (format_interrupting(reading, &line))
        return true;
    /* A heading or a label comes with its record. One that has the form of a key is taken for one
     * unless it has a capital, as none of ours has, and is no single word before moves. */
    bool keyed = yaml_starts_here(line.text);
    bool one_word = line.text[strcspn(line.text, " :")] == ':';
    if (keyed && (line.indent > 0 || !is_upper(*line.text) || keyed_has_key(&line) ||
                  (one_word && !line_may_head(&line))))
        return false;
    if (kind == STRANGER_RECORD)
        return !reading->asked && format_ask(reading, &line).label > 0;
    const Format *format = format_ahead(reading, &line);
    return format && !(keyed && format == reading->format);
}
