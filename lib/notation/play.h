/* Finds play in a line of any kind: two moves, or a position. No line with that may be left out. */
#ifndef NOTATION_PLAY_H
#define NOTATION_PLAY_H

#include "input/scan.h"

/* Whether play starts at the cursor. A first move with its number counts. */
bool play_starts(Scan scan);

/* Where the first play in the rest of the line starts, or NULL. */
const char *play_find(Scan line);

/* Where bare pit numbers start after a colon or an equals sign, as in a log; or NULL. */
const char *play_find_figures(Scan line);

/* Whether a word of two letters or more is at the cursor, other than a result. */
bool word_starts(Scan scan);

#endif
