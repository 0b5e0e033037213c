/* The scanner's shapes that are no part of play: words, dates, clocks and tags. */
#ifndef NOTATION_WORDS_H
#define NOTATION_WORDS_H

#include "input/scan.h"

/* The length of the letters and digits at the cursor, in any script, or of an address. */
size_t word_length(const Scan *scan);

/* Whether it is one of the words, which are separated by '|', in either letter case. */
bool word_is_among(const char *at, size_t length, const char *words);

/* A word as a run of pits' letters. */
typedef struct Letters {
    size_t past_f;
    size_t past_p;
    bool inner_capital;
    bool is_run; /* such as AcBd, with a slip or none; no word has its capitals so */
} Letters;

Letters word_letters(const char *at, size_t length);

/* Whether one letter is an initial, the v between two names, or the A of "A friendly". */
bool word_is_initial(const char *at, bool follows_word);

/* Whether it is the v or vs before a name. */
bool word_is_versus(const char *at, size_t length);

/* Whether a brace, a key in quotes and a colon are there. */
bool json_key_starts(const char *at);

bool word_is_ordinal(const char *at, size_t length);

/* Whether a word is more likely a move with a slip in it. */
bool word_is_garbled(const char *at, size_t length);

/* Those that find an end give NULL if no such thing is there. */

/* "Round 2" or "Group A". `numbers_game` is false for such as "Move 2". */
const char *counted_word_end(const char *at, size_t length, bool *numbers_game);

/* With `only_full`, a year alone is none. */
const char *date_end(const char *at, bool only_full);
const char *clock_end(const char *at);

/* What brackets may hold beside a move or a name: a clock, seconds or a rating. */
const char *aside_end(const char *at);

/* Such as 3-6-12-4-5, which has no side to move as a fen has. */
bool is_dashed_figures(const char *at);

/* Engines log a reward of -1 after a move, which makes no score of the two. */
bool is_move_and_negative(const char *at);

/* Such as #REF!. */
bool is_spreadsheet_error(const char *at);

/* Takes a straight quote, or what a word processor makes of one. */
bool scan_any_quote(Scan *scan);

/* Not the special spaces, which the input layer leaves as they are after a stray quote. */
bool tag_name_may_hold(uint32_t character);

/* Whether a tag of PGN starts at the cursor: a bracket, a name and a quote. */
bool tag_starts(Scan scan);

typedef struct TagText {
    const char *name;
    size_t name_length;
    const char *value;     /* with its backslashes */
    const char *value_end; /* NULL if it is not closed on its line */
    const char *end;
} TagText;

TagText tag_find(Scan scan);

#endif
