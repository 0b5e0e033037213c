/* The records that show in their shape, not in their tokens: JSON, diagrams and tables. */
#ifndef STREAM_SHAPES_H
#define STREAM_SHAPES_H

#include "stream/look.h"

/* Sorts the line at a cursor, as the `scanner` of a game that is open would, or a fresh one. False
 * at the end of the input. */
bool look_at(Segmenter *segmenter, Cursor at, const Scanner *scanner, Look *line);

/* In a game, only a key and its colon tell it from a comment. */
bool json_starts(Segmenter *segmenter, uint64_t offset, bool in_game);
bool diagram_starts(Segmenter *segmenter, Piece piece);

#endif
