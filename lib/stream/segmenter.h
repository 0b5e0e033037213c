/* The one segmenter: it alone says where a record starts and ends, by the grammar in
 * mancala-formats(5). */
#ifndef STREAM_SEGMENTER_H
#define STREAM_SEGMENTER_H

#include "stream/look.h"

/* Cuts the next slice into the reading, whose record is clear. False at the end of the input. */
bool segment(Segmenter *segmenter);
void segmenter_free(Segmenter *segmenter);

#endif
