/* Looks at the lines ahead without moving on. */
#ifndef STREAM_HEAD_H
#define STREAM_HEAD_H

#include "format/format.h"

/* The start of a line. The line itself may be a list of a million records. */
typedef struct Head {
    char text[512];
    size_t length;
    bool whole;
    bool too_deep;
    const Format *format; /* the first that it fits, or NULL */
} Head;

Scan head_scan(const Head *head);

/* Looks at the current line. */
void look(Reading *reading, Head *head);

/* Looks at the next line that holds anything. */
void head_further(Reading *reading, Head *head);

/* Reads what comes next in a format, and comes back with the fault, if there was one. */
Fault try_reading(Reading *reading, const Format *format);

/* Such as "oware games", which has the form of rules and letters. */
bool is_lower_case_words(const Head *head);

/* Whether a line of pgn is later movetext, so that the line above it is part of the game. */
bool goes_on(const Head *head);

#endif
