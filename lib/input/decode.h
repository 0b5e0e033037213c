/* Turns bytes, as editors save them, into UTF-8 with plain spaces and "\n" line ends. */
#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include "input/charset.h"
#include "input/transcode.h"

typedef enum Encoding {
    ENCODING_UNKNOWN,
    ENCODING_BYTES, /* UTF-8, or a code page that is guessed */
    ENCODING_UTF16LE,
    ENCODING_UTF16BE,
    ENCODING_NAMED
} Encoding;

/* All zeros is a decoder at the start of a stream. */
typedef struct Decoder {
    Encoding encoding;
    Transcoder named;
    Guess guess;
    size_t guessed; /* the bytes ahead for which the guess holds */
    char previous;  /* the last character, or 0xFF for any beyond ASCII */
    bool mid_line;
    bool after_cr;
    bool quoted; /* inside double quotes, where a no-break space is the author's text */
    bool escaped;
    bool saw_nul;
    bool saw_non_ascii;
    const char *note; /* the first thing worth telling, or NULL */
    size_t note_at;   /* how long the output was then */
} Decoder;

/* The no-break and zero-width spaces, which come from pasting and count as plain ones or none. */
static inline bool is_special_space(uint32_t character) {
    return character == NO_BREAK_SPACE || character == 0x2007 || character == 0x202F ||
           character == ZERO_WIDTH_SPACE;
}

/* Returns the bytes used. A few thousand may wait for more input, unless these are the `last`. */
size_t decode(Decoder *decoder, const char *bytes, size_t length, bool last, Buffer *out);

#endif
