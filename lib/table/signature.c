#include "table/signature.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/text.h"

static const char *word_at(const Words *words, int word) {
    return words->text + words->starts[word];
}

static bool is_initial(const char *word) {
    return !is_digit(*word) && utf8_count(word, strlen(word)) == 1;
}

Words words_of(const char *name, Buffer *scratch) {
    Words words = {0};
    size_t length = 0;
    bool gap = true;
    for (const char *at = text_fold_bare(scratch, name); *at && scratch->length <= LONGEST_NAME;
         at++) {
        if ((unsigned char)*at < 0x80 && !is_alnum(*at)) {
            gap |= *at != '\'';
            continue;
        }
        if (gap && words.count < MOST_WORDS) {
            length += words.count > 0;
            words.starts[words.count++] = (uint8_t)length;
        }
        words.text[length++] = *at;
        gap = false;
    }
    for (int word = 0; word < words.count; word++)
        words.initials += is_initial(word_at(&words, word));
    return words;
}

static void add_text(Signature *signature, const char *text, size_t length) {
    memcpy(signature->text + signature->length, text, length);
    signature->length += length;
}

/* A space matters only between two numbers. */
static void add_word(Signature *signature, const char *word) {
    if (signature->length > 0 && is_digit(signature->text[signature->length - 1]) &&
        is_digit(*word))
        add_text(signature, " ", 1);
    add_text(signature, word, strlen(word));
}

Signature signature_of_letters(const Words *words) {
    Signature letters = {0};
    for (int word = 0; word < words->count; word++) {
        add_word(&letters, word_at(words, word));
        if (is_initial(word_at(words, word)))
            letters.initials[word] = (uint8_t)letters.length;
    }
    return letters;
}

static int alphabetically(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* Two numbers mean something else in another order. */
Signature signature_of_sorted(const Words *words) {
    const char *sorted[MOST_WORDS];
    Signature letters = {0};
    int numbers = 0;
    for (int word = 0; word < words->count; word++) {
        sorted[word] = word_at(words, word);
        numbers += is_digit(*sorted[word]);
    }
    qsort((void *)sorted, (size_t)words->count, sizeof *sorted, alphabetically);
    for (int word = 0; word < words->count && numbers < 2; word++)
        add_word(&letters, sorted[word]);
    return letters;
}

/* The length of the letter at a place; 0 if there is none. */
static size_t letter_at(const char *text, size_t length, size_t place) {
    if (place >= length || !starts_character(text[place]) || is_digit(text[place]) ||
        text[place] == ' ')
        return 0;
    const char *end = text + place;
    utf8_next(&end, text + length);
    return (size_t)(end - text) - place;
}

static size_t slip_at(const Signature *letters, size_t place) {
    size_t length = letter_at(letters->text, letters->length, place);
    return memchr(letters->initials, (int)(place + length), MOST_WORDS) ? 0 : length;
}

Signature signature_with_gap(const Signature *letters, size_t place, const char *gap) {
    size_t after = place + slip_at(letters, place);
    Signature rest = {0};
    if (after > place) {
        add_text(&rest, letters->text, place);
        add_text(&rest, gap, strlen(gap));
        add_text(&rest, letters->text + after, letters->length - after);
    }
    return rest;
}

Signature signature_with_swap(const Signature *letters, size_t place) {
    size_t first = slip_at(letters, place);
    size_t second = first ? slip_at(letters, place + first) : 0;
    if (second == 0)
        return (Signature){0};
    Signature swapped = *letters;
    memcpy(swapped.text + place, letters->text + place + first, second);
    memcpy(swapped.text + place + second, letters->text + place, first);
    return swapped;
}

Signature signature_of_surname(const Words *words, int surname) {
    Signature signature = {0};
    if (words->count < 2 || is_initial(word_at(words, surname)))
        return signature;
    const char *given = word_at(words, surname == 0);
    add_text(&signature, given, letter_at(given, strlen(given), 0));
    if (signature.length > 0)
        add_word(&signature, word_at(words, surname));
    return signature;
}
