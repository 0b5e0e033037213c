/* A game in words. Everything here is told from the referee's events; no rule is applied twice. */
#ifndef NOTATION_STORY_H
#define NOTATION_STORY_H

#include "referee/scene.h"

/* Each adds lines to a caption, and leaves the last one open. */

/* The state of the game, and the move that led to it. */
void story_sum_up(Buffer *out, const Scene *scene);

/* The move, what it did, the record's comments on it, and why the game ended. */
void story_tell(Buffer *out, const Scene *scene);

/* A line for each legal move: where it lands, what it takes, and who moves next. */
void story_guide(Buffer *out, const Scene *scene);

#endif
