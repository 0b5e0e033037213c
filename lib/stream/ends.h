/* Where each kind of record ends. Each takes one into the slice, from its first line on. */
#ifndef STREAM_ENDS_H
#define STREAM_ENDS_H

#include "stream/look.h"

void take_typed(Segmenter *segmenter, Look *line);
void take_yaml(Segmenter *segmenter, Piece piece);
void take_table(Segmenter *segmenter, const Look *line); /* a header, or a whole score sheet */

/* These are false if the cursor is at no value of JSON, and at no row of the table that is open. */
bool take_json(Segmenter *segmenter);
bool take_row(Segmenter *segmenter);

#endif
