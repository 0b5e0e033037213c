/* The one input layer: a window of clean text that holds the record being read. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include <sys/types.h>

#include "input/clean.h"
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
    uint64_t offset; /* in the clean text */
    Place place;
} Cursor;

enum { SOURCE_CHUNK = 65536 };

typedef struct Source {
    Supply supply;
    Decoder decoder;
    Cleaner cleaner;
    Buffer window;
    size_t held; /* the bytes after the window's end that wait to be cleaned */
    uint64_t window_offset;
    Cursor kept; /* the text from here on stays in the window */
    Cursor cursor;
    uint64_t line_end; /* no newline lies between the cursor and this offset */
    bool ended;
    bool overflowed;  /* the kept text passed the limit on a record */
    int error;        /* the errno of a failed read */
    Place note_place; /* of the decoder's note */
    bool noted;
    char *raw; /* SOURCE_CHUNK bytes, from the first read on */
    size_t raw_length;
} Source;

void source_init(Source *source, Supply supply);
void source_free(Source *source);

/* Names the encoding, before anything is read; NULL leaves it to be found. A name that iconv does
 * not know is the source's error. */
void source_use_encoding(Source *source, const char *name);

/* What is worth telling of the encoding, once, when reading has got that far; else NULL. */
const char *source_take_note(Source *source, Place *place);

/* Gives the rest of the current line without moving on. It is valid until the next read.
 * False at the end of input, and when the kept text would overflow. */
bool source_line(Source *source, Scan *line);

/* Moves past the line that source_line gave. */
void source_next_line(Source *source);

/* Moves past the current line, however long, and keeps nothing. */
void source_drop_line(Source *source);

/* Drops blank lines and # comments, and starts keeping text. False at the end of input. */
bool source_skip_empty_lines(Source *source);

/* Moves to where `line`, from source_line, has got to. */
void source_advance(Source *source, Scan *line);

/* Goes back to a cursor within the kept text. */
void source_seek(Source *source, Cursor cursor);

/* Reads more into the window. False at the end of input. */
bool source_fill(Source *source);

/* Ends the input here, with the error ENOMEM, for a reader that cannot go on without memory. */
void source_give_up(Source *source);

/* The bytes after the cursor that are in the window. */
static inline size_t source_ready(const Source *source) {
    return (size_t)(source->window_offset + source->window.length - source->cursor.offset);
}

static inline const char *source_text_at(const Source *source, uint64_t offset) {
    return source->window.data + (offset - source->window_offset);
}

/* Adds a part of the window as it was written, which is how names and comments are to be taken.
 * Only the quoting or fence round the whole record, which starts at `record`, stays blank. */
static inline void source_add_text_of(const Source *source, uint64_t record, const char *from,
                                      const char *to, Buffer *out) {
    uint64_t offset = source->window_offset + (uint64_t)(from - source->window.data);
    if (source->cleaner.count == 0)
        buffer_add(out, from, (size_t)(to - from));
    else
        cleaner_undo(&source->cleaner, record, offset, from, (size_t)(to - from), out);
}

/* The same, for the record that starts with the kept text. */
static inline void source_add_text(const Source *source, const char *from, const char *to,
                                   Buffer *out) {
    source_add_text_of(source, source->kept.offset, from, to, out);
}

/* The byte `ahead` of the cursor, or -1 past the end. For formats whose lines may be endless. */
static inline int source_peek(Source *source, size_t ahead) {
    while (source_ready(source) <= ahead)
        if (!source_fill(source))
            return -1;
    return (unsigned char)*source_text_at(source, source->cursor.offset + ahead);
}

/* The length of the line from `ahead` of the cursor, or `most` if it is no shorter. */
size_t source_span(Source *source, size_t ahead, size_t most);

/* Whether `text` is at the cursor. */
bool source_has(Source *source, const char *text);

/* Moves past bytes that are in the window. */
void source_skip(Source *source, size_t length);

/* The same, where they end with the only newline among them. */
static inline void source_pass_line(Source *source, size_t length) {
    source->cursor = (Cursor){source->cursor.offset + length, {source->cursor.place.line + 1, 1}};
}

/* Lets go of the text before the cursor. */
static inline void source_keep(Source *source) {
    source->kept = source->cursor;
    source->overflowed = false;
}

static inline size_t source_kept_length(const Source *source) {
    return (size_t)(source->cursor.offset - source->kept.offset);
}

/* Sets the fault, ahead of any other, if the kept text overflowed or holds a NUL. */
void source_check_kept(const Source *source, Fault *fault);

#endif
