/* The words that are typed or piped in. A line may hold several, as a list of moves does. */
#ifndef PLAY_TYPING_H
#define PLAY_TYPING_H

#include "play/channel.h"

/* All zeros is standard input with nothing read. */
typedef struct Typing {
    Channel keys;
    size_t used; /* of the line */
    size_t word_start;
    bool in_run; /* the rest of this word is taken letter by letter */
    Buffer word;
} Typing;

/* Waits for a line. False if none will come. */
bool typing_next_line(Typing *typing);

/* The line's next word, or NULL. Move numbers, claims and comments are passed over. */
const char *typing_next_word(Typing *typing);

/* The last word will be given again. */
void typing_put_back(Typing *typing);

/* Takes the last word again as a run of letters, and returns its first. */
const char *typing_split(Typing *typing);

/* Drops the rest of the line, and returns whether it held a word. */
bool typing_drop_line(Typing *typing);

void typing_free(Typing *typing);

#endif
