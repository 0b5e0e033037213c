/* Bytes in, refereed records out: the wiring of a source, a format and the referee. */
#ifndef STREAM_READER_H
#define STREAM_READER_H

#include "format/format.h"
#include "referee/hint.h"

/* What the user asked for. */
typedef struct ReadOptions {
    const Format *format; /* NULL to detect it */
    Rules rules;
    Side turn;
    Numbering numbering;  /* from format_numbering */
    const char *encoding; /* NULL to detect it */
} ReadOptions;

/* A position met in prose, from which a later move list may start. */
typedef struct Recent {
    Position position;
    Rules named;
    RuleSetId fallback;
} Recent;

enum { RECENT_POSITIONS = 16 };

typedef struct Reader {
    ReadOptions options;
    Referee referee;
    Rules asked;     /* the rules asked for, or those that head this input */
    Verdict verdict; /* on the last record */
    Hints hints;
    bool detected;
    bool finished;
    bool told_side;
    Recent recent[RECENT_POSITIONS];
    size_t recent_count;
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
bool reader_pass_through(const Reader *reader, Buffer *out);

#endif
