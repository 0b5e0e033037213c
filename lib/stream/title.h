/* Tells a title from a record, and moves past it. */
#ifndef STREAM_TITLE_H
#define STREAM_TITLE_H

#include "stream/head.h"

/* Whether an input's first line may be a title, given that the second starts a record. */
bool is_title(const Head *first, const Head *second);

/* Moves past that line, unless it is movetext after all. A heading names the rules. */
void skip_first_title(Reading *reading, const Head *first, const Head *second, bool is_heading);

/* Between games of pgn or ogn, moves past the title of a file that cat has joined on. */
void skip_later_title(Reading *reading);

#endif
