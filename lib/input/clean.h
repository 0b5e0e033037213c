/* Takes out of text what mail, Markdown and keyboards put into it. Quoting and code marks become
 * spaces and look-alikes ASCII, a character for a character, so that columns stay. Only a format
 * knows where a name or a comment is, so every change is logged, and can be undone there. */
#ifndef INPUT_CLEAN_H
#define INPUT_CLEAN_H

#include "base/text.h"

typedef struct Change {
    uint64_t offset;    /* in the clean text */
    uint32_t character; /* as written */
    uint32_t age;       /* a mark's quotation or code began this far back, less one; else 0 */
} Change;

enum { QUOTE_LEVELS = 8 };

/* All zeros is the start of a stream. */
typedef struct Cleaner {
    uint64_t offset; /* of the next clean byte */
    uint64_t line_start;
    bool past_margin; /* the line has had more than blanks and quoting */
    bool had_ticks;   /* or a code mark */
    unsigned depth;   /* of the line's quoting */
    unsigned last_depth;
    uint64_t quoted_since[QUOTE_LEVELS];
    size_t code_mark; /* the length of the one that is open, or 0 */
    uint64_t code_since;

    Change *changes;
    uint32_t count;
    uint32_t capacity;
    bool failed;
} Cleaner;

/* Cleans text in place, and returns how much of it is ready. What must wait for more, unless this
 * is the `last`, is left right after that, and `length` becomes the length of both. */
size_t clean(Cleaner *cleaner, char *text, size_t *length, bool last);

/* Adds clean `text`, which is at `offset`, as it was written. The marks of a quotation or of code
 * that began at `record` or before stand round the record, not in it, and are left as spaces. */
void cleaner_undo(const Cleaner *cleaner, uint64_t record, uint64_t offset, const char *text,
                  size_t length, Buffer *out);

/* Forgets the changes before an offset. */
void cleaner_forget(Cleaner *cleaner, uint64_t offset);
void cleaner_free(Cleaner *cleaner);

#endif
