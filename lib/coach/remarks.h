/* The coach's part of a record, kept apart from a person's so that it can be taken out again.
 *
 * Its words stand in brackets at the end of a comment: "[engine: words]", or "[engine ?: words]" if
 * the move's mark is the coach's too. A variation is the coach's if it has nothing but such words,
 * on its last move. */
#ifndef COACH_REMARKS_H
#define COACH_REMARKS_H

#include "coach/voice.h"
#include "solve/analysis.h"

#define CHANCES_TAG "chances"

/* These set the record's fault on failure, and leave its verdict out of date. */

void remarks_remove(Record *record);

/* Adds the words, if there are any; and the mark, unless it is NULL or the move has one. */
void remarks_add(Record *record, Ply *move, const char *mark, Buffer *words);

/* Adds the first `count` moves of a sequel, which starts at `game`, to a line. Returns the last. */
Ply *remarks_add_moves(Record *record, uint32_t line, Game game, const Sequel *sequel, int count);

/* Adds a tag with the text, in place of any of that name. */
void remarks_set_tag(Record *record, const char *name, Buffer *text);

#endif
