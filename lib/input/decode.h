/* Turns bytes, as editors save them, into UTF-8 with plain spaces and "\n" line ends. */
#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include "base/text.h"

typedef enum Encoding {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16LE,
    ENCODING_UTF16BE
} Encoding;

/* All zeros is a decoder at the start of a stream. */
typedef struct Decoder {
    Encoding encoding;
    bool mid_line;
    bool after_cr;
    bool quoted; /* inside double quotes, where a no-break space is the author's text */
    bool escaped;
    bool saw_nul;
    bool saw_non_ascii;
} Decoder;

/* The no-break and zero-width spaces, which come from pasting and count as plain ones or none. */
static inline bool is_special_space(uint32_t character) {
    return character == NO_BREAK_SPACE || character == 0x2007 || character == 0x202F ||
           character == ZERO_WIDTH_SPACE;
}

/* Returns the bytes used. Up to three wait for more input, unless these are the `last`. */
size_t decode(Decoder *decoder, const char *bytes, size_t length, bool last, Buffer *out);

#endif
