/* A window of text that holds the record being read, and what has been looked at beyond it. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <sys/types.h>

#include "input/decode.h"
#include "input/scan.h"

/* Where the bytes come from. */
typedef struct Supply {
    /* As read(2): returns what is there now, 0 at the end, or -1 with errno set. */
    ssize_t (*read)(void *context, char *bytes, size_t size);
    void *context;
} Supply;

/* Bytes in memory, which must outlive the source. */
typedef struct Memory {
    const char *bytes;
    size_t length;
} Memory;

Supply supply_from_memory(Memory *memory);

typedef struct Cursor {
    uint64_t offset; /* in the text */
    Place place;
    size_t ticks; /* of the fence of Markdown that is open there */
} Cursor;

enum { SOURCE_CHUNK = 65536 };

/* No UTF-8 has this byte. It stands for the rest of a line that is too long for any record. */
#define CUT_SHORT '\xFF'

typedef struct Source {
    Supply supply;
    Decoder decoder;
    Buffer window; /* a NUL follows it */
    Buffer plain;  /* a line without its look-alikes */
    uint64_t window_offset;
    uint64_t kept; /* the text from here on stays in the window */
    Cursor cursor; /* where the next record is sought */
    uint64_t line_start,
        line_end; /* of the last line that was sought, which may have many pieces */
    bool ended;
    bool saw_long_line;
    int error; /* the errno of a failed read */
    char *raw; /* SOURCE_CHUNK bytes, from the first read on */
    size_t raw_length;
} Source;

void source_init(Source *source, Supply supply);
void source_free(Source *source);

/* Reads more into the window, which may move. False at the end of the input. */
bool source_fill(Source *source);

/* Ends the input with the error ENOMEM, for a reader that cannot go on without memory. */
void source_give_up(Source *source);

static inline const char *source_at(const Source *source, uint64_t offset) {
    return source->window.data + (offset - source->window_offset);
}

/* The offset after the last byte in the window. */
static inline uint64_t source_reach(const Source *source) {
    return source->window_offset + source->window.length;
}

/* The byte at an offset, or -1 past the end. */
static inline int source_peek(Source *source, uint64_t offset) {
    while (offset >= source_reach(source))
        if (!source_fill(source))
            return -1;
    return (unsigned char)*source_at(source, offset);
}

/* Takes the next byte that is not among those to `skip`; -1 at the end of the input. */
int source_take_sign(Source *source, uint64_t *offset, const char *skip);

/* Gives the rest of the line at a cursor, until the next read. False at the end of the input. */
bool source_line(Source *source, Cursor at, Scan *line);

/* The cursor at a later offset in the window. */
Cursor source_cursor(const Source *source, Cursor from, uint64_t offset);

/* Goes on to a cursor, and lets go of the text before it. */
static inline void source_pass(Source *source, Cursor to) {
    source->cursor = to;
    source->kept = to.offset;
}

/* Sets the fault, ahead of any other, if a record's text holds what no text may. Says if it does.
 */
bool source_blame(const Source *source, Scan text, Fault *fault);

#endif
