/* A repair made in the text that a reader has read, and proved by reading that back. */
#ifndef REPAIR_IN_PLACE_H
#define REPAIR_IN_PLACE_H

#include "repair/splice.h"
#include "stream/reader.h"

/* A record's text made to stand alone, and a reader of it. */
typedef struct Offprint {
    Buffer text;
    Buffer above;
    Readback readback;
} Offprint;

/* All zeros is one that can be made. */
typedef struct InPlace {
    const Reader *source; /* whose text the splices are to */
    Splices splices;      /* none if the repair cannot be made so */
    Buffer text;          /* with them made */
    Offprint item;        /* the source for an item of a list, which has no text of its own */
    Offprint proof;
} InPlace;

/* Makes the repair that turns the reader's record into `mended`. False if memory ran out. */
bool in_place_make(InPlace *in_place, const Reader *reader, Repair repair, const Verdict *mended);

/* The source's text with the splices made. */
Scan in_place_text(InPlace *in_place);

void in_place_free(InPlace *in_place);

#endif
