/* Letters and signs that a keyboard or a word processor puts for those of a notation. */
#ifndef INPUT_LOOKALIKE_H
#define INPUT_LOOKALIKE_H

#include "input/scan.h"

/* Whether a character is a letter or a digit, in any script. */
bool is_in_word(uint32_t character);

/* Replaces the look-alikes in a text, a character for a character, and returns its new length. */
size_t lookalikes_replace(char *text, size_t length);

/* A cursor on a copy of the text in `room` that is treated so. Its places are the same. */
Scan lookalikes_fold(Scan text, Buffer *room);

#endif
