#include "table/names.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/fold.h"
#include "base/text.h"

/* In bytes. The search for near names takes the square of this for each. */
enum { LONGEST_NEAR_NAME = 128 };

void names_free(Names *names) {
    keyset_free(&names->keys);
    keyset_free(&names->shown);
    keyset_free(&names->spellings);
    free(names->number_of_spelling);
    buffer_free(&names->scratch[0]);
    buffer_free(&names->scratch[1]);
}

static bool is_spacing(uint32_t c) {
    return c < 0x80 ? is_space((char)c)
                    : c == ZERO_WIDTH_SPACE ||
                          utf8proc_category((utf8proc_int32_t)c) == UTF8PROC_CATEGORY_ZS;
}

/* Leaves one space between words, or with `digits_only` just those that part two numbers. */
static const char *squeeze(Buffer *out, const char *text, bool digits_only) {
    bool gap = false;
    buffer_clear(out);
    for (const char *end = text + strlen(text); text < end;) {
        bool digit = is_digit(*text);
        uint32_t character = utf8_next(&text, end);
        bool space = is_spacing(character);
        if (gap && !space && out->length > 0 &&
            (!digits_only || (digit && is_digit(out->data[out->length - 1]))))
            buffer_char(out, ' ');
        if (!space)
            utf8_add(out, character);
        gap = space;
    }
    return buffer_string(out);
}

/* The key is made from the name as it is shown, so that no two keys are shown alike. */
static bool number_shown(Names *names, const char *shown, uint32_t *number) {
    const char *key = text_fold(&names->scratch[1], squeeze(&names->scratch[0], shown, true));
    if (names->scratch[0].failed || names->scratch[1].failed)
        return false;
    if (key[strspn(key, "?-")] == '\0' || text_choice(key, "\u2013|\u2014") >= 0)
        return true;
    KeyStatus status = keyset_add(&names->keys, key, strlen(key), number);
    if (status == KEY_ADDED)
        status = keyset_add(&names->shown, shown, strlen(shown), NULL);
    return status != KEY_NO_MEMORY;
}

static bool number_spelling(Names *names, const char *spelling, uint32_t *number) {
    const char *tidy = squeeze(&names->scratch[0], spelling, false);
    char *shown = (char *)utf8proc_NFC((const utf8proc_uint8_t *)tidy);
    bool found = shown && !names->scratch[0].failed && number_shown(names, shown, number);
    free(shown);
    return found;
}

bool names_add(Names *names, const char *spelling, uint32_t *number) {
    uint32_t known;
    *number = NO_NAME;
    if (!spelling)
        return true;
    if (keyset_find(&names->spellings, spelling, strlen(spelling), &known)) {
        *number = names->number_of_spelling[known];
        return true;
    }
    known = names->spellings.count;
    uint32_t *numbers =
        array_room(names->number_of_spelling, known, &names->capacity, sizeof *numbers);
    if (!numbers)
        return false;
    names->number_of_spelling = numbers;
    if (!number_spelling(names, spelling, number))
        return false;
    numbers[known] = *number;
    return keyset_add(&names->spellings, spelling, strlen(spelling), NULL) == KEY_ADDED;
}

/* One pass of the search, in which each name has the letter at one place taken out. */
typedef struct Search {
    const KeySet *keys;
    NearNames *found;
    void *context;
    KeySet rests;
    uint32_t *latest;  /* for each of those, the last name that left it */
    uint32_t *earlier; /* for each name, the one before it that left the same, or NO_NAME */
    bool *done;
} Search;

static void offer(Search *search, uint32_t name, uint32_t other) {
    if (!search->done[name])
        search->done[name] = search->found(search->context, name, other);
}

static bool search_without(Search *search, uint32_t name, size_t place) {
    const char *key = keyset_key(search->keys, name);
    const char *end = key + search->keys->entries[name].length;
    if (end - key > LONGEST_NEAR_NAME || place >= (size_t)(end - key) ||
        !starts_character(key[place]) || is_digit(key[place]) || key[place] == ' ')
        return true;
    const char *after = key + place;
    utf8_next(&after, end);
    char rest[LONGEST_NEAR_NAME];
    size_t length = place + (size_t)(end - after);
    uint32_t number;
    memcpy(rest, key, place);
    memcpy(rest + place, after, length - place);
    /* Names of one letter have nothing in common. */
    if (length == 0)
        return true;
    if (keyset_find(search->keys, rest, length, &number))
        offer(search, name, number);
    KeyStatus status = keyset_add(&search->rests, rest, length, &number);
    if (status == KEY_NO_MEMORY)
        return false;
    search->earlier[name] = status == KEY_ADDED ? NO_NAME : search->latest[number];
    search->latest[number] = name;
    for (uint32_t other = search->earlier[name]; other != NO_NAME && !search->done[name];
         other = search->earlier[other])
        offer(search, name, other);
    return true;
}

bool names_find_near(Names *names, NearNames *found, void *context) {
    size_t count = names->keys.count;
    Search search = {.keys = &names->keys,
                     .found = found,
                     .context = context,
                     .latest = calloc(count + 1, sizeof *search.latest),
                     .earlier = calloc(count + 1, sizeof *search.earlier),
                     .done = calloc(count + 1, sizeof *search.done)};
    bool good = search.latest && search.earlier && search.done;
    for (size_t place = 0; good && place < LONGEST_NEAR_NAME; place++) {
        keyset_truncate(&search.rests, 0);
        for (uint32_t name = 0; good && name < count; name++)
            good = search_without(&search, name, place);
    }
    keyset_free(&search.rests);
    free(search.latest);
    free(search.earlier);
    free(search.done);
    return good;
}
