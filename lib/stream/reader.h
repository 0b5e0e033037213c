/* Bytes in, refereed records out: the wiring of a source, a format and the referee. */
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "referee/hint.h"
#include "stream/segmenter.h"
#include "stream/start.h"

/* What the user asked for. */
typedef struct ReadOptions {
    const Format *format; /* NULL to detect it */
    Rules rules;
    Side turn;
    Numbering numbering;  /* from format_numbering */
    const char *encoding; /* NULL for UTF-8 */
    const Format *moves_as;
    ColumnMap columns;
} ReadOptions;

/* A second reader, for a text that was made of the first one's record. All zeros is none yet. */
typedef struct Readback {
    struct Reader *reader;
    Memory memory;
} Readback;

typedef struct Reader {
    ReadOptions options;
    Referee referee;
    Rules asked;     /* the rules asked for, or those that head this input */
    Verdict verdict; /* on the last record */
    Hints hints;
    Rules headed;          /* those that a heading has named */
    SliceKind headed_kind; /* for the records of this kind */
    Segmenter segmenter;
    const Format *reader; /* the format whose reader took the record; NULL for junk */
    Buffer above;         /* see Format.pass */
    Readback readback;
    bool finished;
    bool found_any;
    bool told_side;
    Starts starts;
    Reading reading;
} Reader;

/* Starts on an input. The reader is all zeros but for its options, or has read another. */
void reader_open(Reader *reader, Supply supply);
void reader_free(Reader *reader);

/* The next record, good or faulty; NULL at the end. It is valid until the next call. */
Verdict *reader_next(Reader *reader);

/* Looks for rules by which the faulty record would be legal. */
bool reader_hint(Reader *reader, Rules *found);

/* The record's own text, without its heading; empty if it has none that can stand alone. */
static inline Scan reader_text(const Reader *reader) {
    const Original *original = &reader->reading.original;
    return original->kept ? original->text : scan_string("", reader->reading.record.place);
}

/* Adds that text, or an edited copy of it, made to stand alone. For `above`, see Format.pass. False
 * if the record has no text to give. */
bool reader_pass_through(const Reader *reader, Scan text, Buffer *above, Buffer *out);

/* The same for the text as it is. False too if it would not read back as the same game. */
bool reader_pass(Reader *reader, Buffer *out);

/* Gives the first record of a text, or NULL. False if memory ran out. */
bool readback_first(Readback *readback, ReadOptions options, Scan text, const Verdict **verdict);
void readback_free(Readback *readback);

#endif
