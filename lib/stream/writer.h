/* Refereed records in, bytes out: whole records, or chosen moments of them. */
#ifndef STREAM_WRITER_H
#define STREAM_WRITER_H

#include "format/format.h"

/* Set `format`, and leave the rest zero. The bytes gather in `writing.out`. */
typedef struct Writer {
    const Format *format;
    Writing writing;
    KeySet history; /* of the game being shown; a format has its own */
    /* Optional: called between the scenes of a game, to empty `writing.out`. */
    void (*drain)(void *context);
    void *drain_context;
} Writer;

void writer_free(Writer *writer);

/* Writes a record, or its final position if that is all the format holds. On failure nothing is
 * written, and `writing.fault` says why. */
bool writer_record(Writer *writer, const Record *record);

typedef enum Moments { SHOW_FINAL, SHOW_EACH, SHOW_AT } Moments;

typedef struct Showing {
    Moments moments;
    uint32_t at;
    bool explain; /* these two need a format that is a drawing */
    bool guide;
} Showing;

/* Writes positions of a game. It fails as writer_record does. */
bool writer_show(Writer *writer, const Record *record, const Showing *showing);

#endif
