/* Letters and signs that a keyboard or a word processor puts for those of a notation. */
#ifndef INPUT_LOOKALIKE_H
#define INPUT_LOOKALIKE_H

#include "base/text.h"

/* The ASCII that a character may stand for, or 0. */
char lookalike_of(uint32_t character);

/* Measures the sign, or the rest of the word, that starts with a character beyond ASCII. `passes`
 * says whether all such characters in it are look-alikes; otherwise it is a word of a language. */
size_t lookalike_span(const char *text, size_t length, bool *passes);

/* Replaces the look-alikes in a text that is all notation, and returns its new length. */
size_t lookalikes_replace(char *text, size_t length);

#endif
