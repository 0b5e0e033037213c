/* The one segmenter: it alone says where a record starts and ends. mancala-formats(5) has its
 * grammar. */
#ifndef STREAM_SEGMENTER_H
#define STREAM_SEGMENTER_H

#include "stream/look.h"

/* Cuts the next slice into the reading, whose record is clear. False at the end of the input. */
bool segment(Segmenter *segmenter);
void segmenter_free(Segmenter *segmenter);

/* Whether nothing is open, so that a record as programs write it may be read without it. */
static inline bool segmenter_is_idle(const Segmenter *segmenter) {
    return segmenter->ticks == 0 && !segmenter->list.line && !segmenter->in_items;
}

#endif
