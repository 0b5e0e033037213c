/* Looks at the lines ahead without moving on. */
#ifndef FORMAT_LOOK_H
#define FORMAT_LOOK_H

#include "input/source.h"

/* A copy of the start of a line, without its indent. The line itself may hold a million records. */
typedef struct Look {
    Source *source;
    size_t ahead;  /* of the cursor, where the copy starts, as source_peek counts */
    size_t indent; /* the blanks before that */
    size_t length;
    bool whole;
    char text[2048]; /* ends in a NUL */
} Look;

/* Looks at the text that is `ahead` of the cursor. False at the end of the input. */
bool look_at(Look *look, Source *source, size_t ahead);

/* Looks at the line below `look`, which may be `below` itself. False at the end of the input, and
 * where that is too far ahead. */
bool look_below(const Look *look, Look *below);

/* The same, passing blank lines and # comments. */
bool look_further(const Look *look, Look *below);

/* Its places mean nothing. */
static inline Scan look_scan(const Look *look) {
    return (Scan){.at = look->text, .end = look->text + look->length, .counted = look->text};
}

static inline bool look_is_empty(const Look *look) {
    return look->length == 0 || is_comment(look->text);
}

#endif
