/* Where YAML and JSON start, and where another format cuts them off. */
#include "base/nearest.h"
#include "format/keyed/keyed.h"

enum { LONGEST_KEY = 16, FURTHEST_KEY = 1024 };

static bool is_near_key(const char *word, size_t length) {
    Nearest nearest = {.typed = word, .length = length};
    for (size_t i = 0; i < RECORD_KEYS; i++)
        if (strcmp(word, record_keys[i]) == 0)
            return true;
    for (size_t i = 0; i < RECORD_KEYS; i++)
        nearest_offer(&nearest, record_keys[i]);
    return length > 3 && !is_upper(*word) && nearest.word && nearest.distance <= 1;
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

Stranger keyed_find_stranger(void *context) {
    enum { MOST_HEADING_LINES = 8 };
    Reading *reading = context;
    Look line;
    bool more = look_at(&line, &reading->source, 0);
    for (int i = 0; more && i <= MOST_HEADING_LINES; i++) {
        const Format *format = format_interrupting(reading, &line);
        if (format)
            return i == 0 && format->is_drawing ? INDENTED_STRANGER : STRANGER;
        /* A heading comes with the record below it. */
        if (yaml_starts_here(line.text) ||
            (!is_alnum(*line.text) && (unsigned char)*line.text < 0x80))
            break;
        more = look_further(&line, &line);
    }
    return NO_STRANGER;
}
