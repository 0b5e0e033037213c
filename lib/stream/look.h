/* What the parts of the segmenter share: looking at a line, and taking it into the slice. */
#ifndef STREAM_LOOK_H
#define STREAM_LOOK_H

#include "format/format.h"
#include "input/margin.h"
#include "stream/sort.h"

/* Set `reading` and start `source`; the rest starts as zeros. */
typedef struct Segmenter {
    Reading *reading;
    Source source;
    Scanner fresh; /* as it is at the start of a record */
    size_t ticks;  /* of the fence that is open */

    Passage whole;
    size_t heading_length;
    Place text_start; /* line 0 while only the heading is taken */
    Passage bare;     /* the text, if labels had to be taken out of it */
    Rules rules;      /* that the heading names */
    bool has_rules;   /* some heading has */
    Buffer plain;
    KeySet tags;

    SliceKind last;
    uint32_t last_line; /* of the last slice; 0 before the first */
    unsigned commas;    /* in that, if it was a list on one line */
    Place list;         /* where the list of JSON that is open starts */
    bool in_items;      /* of a list in YAML */
    bool in_table;
    unsigned quotes; /* of that table */
    Header header;
    CsvRow row;
} Segmenter;

typedef struct Look {
    Piece piece;
    size_t ticks; /* after it */
    Sorted sorted;
    Header header;
    SheetLayout layout;
} Look;

/* The text of a piece from its first sign on, without look-alikes. Valid until the next. */
Scan look_plain(Segmenter *segmenter, const Piece *piece);

/* The same for the piece after one. False at the end of the input. */
bool look_below(Segmenter *segmenter, Piece *piece, Scan *text);

/* The byte of the next sign at or after an offset, on any line; -1 if there is none near. */
int look_for_sign(Segmenter *segmenter, uint64_t *offset);

/* Adds a piece to the slice, and moves the cursor past it. */
void take_piece(Segmenter *segmenter, const Piece *piece);

/* Says that the heading has been taken, and what follows is a record of this kind. */
void take_start(Segmenter *segmenter, SliceKind kind);

static inline void segmenter_note(const Segmenter *segmenter, Place place, const char *message) {
    reading_note(segmenter->reading, place, message);
}

#endif
