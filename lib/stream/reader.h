/* Bytes in, refereed records out: the wiring of a source, a format and the referee. */
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "referee/hint.h"
#include "stream/detect.h"
#include "stream/start.h"

/* What the user asked for. */
typedef struct ReadOptions {
    const Format *format; /* NULL to detect it */
    Rules rules;
    Side turn;
    Numbering numbering;  /* from format_numbering */
    const char *encoding; /* NULL to detect it */
} ReadOptions;

typedef struct Reader {
    ReadOptions options;
    Referee referee;
    Rules asked;     /* the rules asked for, or those that head this input */
    Verdict verdict; /* on the last record */
    Hints hints;
    Heading heading;
    const Format *reader; /* the format whose reader took the record; NULL for junk */
    Buffer above;         /* see Format.pass */
    bool finished;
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

/* Adds the record in its own text, made to stand alone. False if that text is not to be had. */
bool reader_pass_through(Reader *reader, Buffer *out);

#endif
