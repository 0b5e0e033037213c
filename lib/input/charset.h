/* Tells UTF-8 from the two code pages of Windows in which records are saved. */
#ifndef INPUT_CHARSET_H
#define INPUT_CHARSET_H

#include "base/text.h"

typedef enum Charset { NO_CHARSET, CHARSET_UTF8, CHARSET_1252, CHARSET_1251 } Charset;

/* Each line is judged by itself, since files may be joined. One that could be either way goes as
 * those before it, or if it is the first, as those after. All zeros is the start of a stream. */
typedef struct Guess {
    Charset charset; /* of the last line that was not ASCII */
    Charset page;    /* of the last that was not UTF-8 */
} Guess;

/* Judges the rest of a line, from a byte that is not ASCII and has `previous` before it. Returns
 * how many bytes the guess holds for, or 0 to wait for more unless these are the `last`. */
size_t charset_guess(Guess *guess, char previous, const char *bytes, size_t length, bool last);

/* The character of a byte in a code page. A stray byte in UTF-8 is taken as Windows-1252. */
uint32_t charset_character(Charset charset, unsigned char byte);

#endif
