/* UTF-8 text: characters, and making other people's text safe to show. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buffer.h"

/* These ignore the locale, unlike <ctype.h>. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static inline char to_lower(char c) {
    return (char)(is_upper(c) ? c + ('a' - 'A') : c);
}

static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_alnum(char c) {
    return is_letter(c) || is_digit(c);
}

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\f';
}

static inline bool is_space(char c) {
    return is_blank(c) || c == '\n' || c == '\r';
}

static inline bool is_one_of(char c, const char *set) {
    bool found = false;
    /* For a literal this is a few comparisons, where strchr is a call. */
#pragma GCC unroll 16
    for (size_t i = 0, count = strlen(set); i < count; i++)
        found |= set[i] == c;
    return found;
}

static inline size_t digits_length(const char *text) {
    size_t length = 0;
    while (is_digit(text[length]))
        length++;
    return length;
}

static inline bool starts_character(char byte) {
    return ((unsigned char)byte & 0xC0) != 0x80;
}

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    BYTE_ORDER_MARK = 0xFEFF
};

/* Returns the bytes in the first character: 0 if malformed, over `length` if it is cut short. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Takes a character from `*text`, which is before `end`. A stray byte gives U+FFFD. */
uint32_t utf8_next(const char **text, const char *end);

static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

void utf8_add(Buffer *out, uint32_t character);
size_t utf8_count(const char *text, size_t length);

/* Whether a terminal would act on the character instead of showing it, or XML would refuse it. */
bool is_control(uint32_t character);

/* Adds text for one line: white space becomes a space, and other controls U+FFFD. */
void text_add_safe(Buffer *out, const char *text, size_t length);

/* Whether `text` is `word`, in either letter case. */
static inline bool text_is(const char *text, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++)
        if (word[i] == '\0' || to_lower(text[i]) != to_lower(word[i]))
            return false;
    return word[length] == '\0';
}

/* The place of `word` among `choices`, which are separated by '|'; -1 if it is none of them. */
int text_choice(const char *word, const char *choices);

/* Finds the next word at or after `*text` and returns its length; 0 at the end. */
size_t text_next_word(const char **text);

/* A piece of input made short and safe enough for a message. */
typedef struct Quote {
    char text[168];
} Quote;

Quote quote(const char *text, size_t length);
Quote quote_string(const char *text);

/* "s" unless the count is one. */
static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

#endif
