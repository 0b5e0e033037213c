/* Turns bytes into UTF-8 with plain spaces and "\n" line ends. Nothing is guessed: they are UTF-8,
 * unless a byte-order mark or the user says otherwise. */
#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include <iconv.h>

#include "base/text.h"

/* No UTF-8 has this byte. It stands where the bytes stopped being text, and the input ends there.
 */
#define NOT_TEXT '\xFE'

/* All zeros is a decoder at the start of a stream. */
typedef struct Decoder {
    const char *encoding; /* NULL for UTF-8; set it before anything is read */
    const char *foreign;  /* what the file is, if it is known to be no text */
    bool takes_markup;    /* as text */
    iconv_t converter;
    bool begun;
    bool marked; /* it starts with a byte-order mark */
    bool converts;
    bool refused;
    int error;
    Buffer converted;

    bool mid_line;
    bool after_cr;
    bool quoted; /* inside double quotes, where a no-break space is the author's text */
    bool escaped;
    bool saw_nul;
    bool saw_non_ascii;
} Decoder;

/* Whether they are the first of a file that is known to be no text, such as a PDF. */
bool starts_foreign_file(const char *bytes, size_t length);

bool encoding_is_known(const char *name);
#define UNKNOWN_ENCODING "unknown encoding '%s'; iconv --list shows them all"

/* The no-break and zero-width spaces, which come from pasting and count as plain ones or none. */
static inline bool is_special_space(uint32_t character) {
    return character == NO_BREAK_SPACE || character == 0x2007 || character == 0x202F ||
           character == ZERO_WIDTH_SPACE;
}

/* Returns the bytes used. A few may wait for more input, unless these are the `last`. */
size_t decode(Decoder *decoder, const char *bytes, size_t length, bool last, Buffer *out);
void decoder_free(Decoder *decoder);

#endif
