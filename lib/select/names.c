#include "select/names.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/fold.h"
#include "base/text.h"

void names_free(Names *names) {
    keyset_free(&names->keys);
    keyset_free(&names->shown);
    keyset_free(&names->spellings);
    free(names->aliases);
    free(names->number_of_spelling);
    buffer_free(&names->scratch);
}

static bool is_spacing(uint32_t c) {
    return c < 0x80 ? is_space((char)c)
                    : utf8proc_category((utf8proc_int32_t)c) == UTF8PROC_CATEGORY_ZS;
}

/* Leaves one space between words. */
static const char *squeeze(Buffer *out, const char *text) {
    bool gap = false;
    buffer_clear(out);
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = utf8_next(&text, end);
        bool space = is_spacing(character);
        if (gap && !space && out->length > 0)
            buffer_char(out, ' ');
        if (!space)
            utf8_add(out, character);
        gap = space;
    }
    return buffer_string(out);
}

static bool is_sign(char c) {
    return (unsigned char)c < 0x80 && !is_alnum(c);
}

/* A space beside a sign parts nothing that the sign does not: "Lee,A" is "Lee, A". */
static const char *key_of(Buffer *out, const char *name) {
    const char *folded = text_fold(out, name);
    size_t length = 0;
    for (size_t i = 0; i < out->length; i++)
        if (folded[i] != ' ' || !(is_sign(folded[length - 1]) || is_sign(folded[i + 1])))
            out->data[length++] = folded[i];
    out->length = length;
    return buffer_string(out);
}

/* The key is made from the name as it is shown, so that no two keys are shown alike. */
static bool number_shown(Names *names, const char *shown, uint32_t *number) {
    const char *key = key_of(&names->scratch, shown);
    if (names->scratch.failed)
        return false;
    if (key[strspn(key, "?-.")] == '\0')
        return true;
    Alias *aliases =
        array_room(names->aliases, names->keys.count, &names->alias_capacity, sizeof *aliases);
    if (!aliases)
        return false;
    names->aliases = aliases;
    KeyStatus status = keyset_add(&names->keys, key, strlen(key), number);
    if (status == KEY_ADDED) {
        aliases[*number] = (Alias){*number, NO_NAME};
        status = keyset_add(&names->shown, shown, strlen(shown), NULL);
        keyset_truncate(&names->keys, names->shown.count);
    }
    return status != KEY_NO_MEMORY;
}

static bool add_spelling(Names *names, const char *spelling, uint32_t *number) {
    uint32_t count = names->spellings.count;
    uint32_t *numbers =
        array_room(names->number_of_spelling, count, &names->spelling_capacity, sizeof *numbers);
    if (!numbers)
        return false;
    names->number_of_spelling = numbers;
    char *shown =
        (char *)utf8proc_NFC((const utf8proc_uint8_t *)squeeze(&names->scratch, spelling));
    bool found = shown && number_shown(names, shown, number);
    free(shown);
    numbers[count] = *number;
    return found && keyset_add(&names->spellings, spelling, strlen(spelling), NULL) == KEY_ADDED;
}

bool names_add(Names *names, const char *spelling, uint32_t *number) {
    uint32_t known;
    *number = NO_NAME;
    if (!spelling || !*spelling)
        return true;
    if (keyset_find(&names->spellings, spelling, strlen(spelling), &known))
        *number = names->number_of_spelling[known];
    else if (!add_spelling(names, spelling, number))
        return false;
    if (*number != NO_NAME)
        *number = names->aliases[*number].head;
    return true;
}

void names_join(Names *names, uint32_t head, uint32_t alias) {
    names->aliases[alias] = (Alias){head, names->aliases[head].next};
    names->aliases[head].next = alias;
}
