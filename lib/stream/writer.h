/* Refereed records in, bytes out: whole records, or chosen moments of them. */
#ifndef STREAM_WRITER_H
#define STREAM_WRITER_H

#include "format/format.h"

enum { STRIP_COMMENTS = 1, STRIP_VARIATIONS = 2, STRIP_MARKS = 4, STRIP_TAGS = 8 };

/* Set `format`, and leave the rest zero. The bytes gather in `writing.out`. */
typedef struct Writer {
    const Format *format;
    unsigned strip;
    bool has_notation; /* the user chose that of labels and moves in drawings */
    Notation notation;
    bool flipped;
    Writing writing;
    KeySet history; /* of the game being shown; a format has its own */
    Buffer notes;   /* of a stripped record */
    /* Optional: called between the scenes of a game, to empty `writing.out`. */
    void (*drain)(void *context);
    void *drain_context;
} Writer;

void writer_free(Writer *writer);

/* Writes a record, or its final position if that is all the format holds. On failure nothing is
 * written, and `writing.fault` says why. */
bool writer_record(Writer *writer, const Verdict *verdict);

typedef enum Moments { SHOW_FINAL, SHOW_EACH, SHOW_AT } Moments;

#define AT_END UINT32_MAX

typedef struct Showing {
    Moments moments;
    const uint32_t *at; /* counts of moves, or AT_END */
    size_t at_count;
    bool explain; /* these two need a format that is a drawing */
    bool guide;
} Showing;

/* Writes positions of the legal part of a game that has a start. It fails as writer_record does.
 * A drawing of whole records is given the record, and the plies of SHOW_AT. */
bool writer_show(Writer *writer, const Verdict *verdict, const Showing *showing);

/* The dialect in which people are shown a game, if they ask for `notation`, or NULL for none. */
Dialect people_dialect(const Verdict *verdict, const Notation *notation);

#endif
