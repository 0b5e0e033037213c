#include "base/fold.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"

enum { DOTTED_CAPITAL_I = 0x130, DOTLESS_I = 0x131 };

/* The capital of both i and the Turkish dotless i may be I, so all four are one letter. */
static utf8proc_int32_t usual_shape(utf8proc_int32_t c, void *unused) {
    static const utf8proc_int32_t apostrophes[] = {'`',   0xB4,   0x2B9,  0x2BB,
                                                   0x2BC, 0x2018, 0x2019, 0x2032};
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(apostrophes); i++)
        if (c == apostrophes[i])
            return '\'';
    return c == DOTTED_CAPITAL_I || c == DOTLESS_I        ? 'i'
           : utf8proc_category(c) == UTF8PROC_CATEGORY_PD ? '-'
                                                          : c;
}

/* Folds what is ASCII, and says whether that was all. */
static bool fold_ascii(Buffer *out, const char *text) {
    unsigned char bits = 0;
    buffer_clear(out);
    char *const start = buffer_room(out, strlen(text));
    if (!start)
        return true;
    char *end = start;
    for (; *text; bits |= (unsigned char)*text++) {
        if (!is_space(*text))
            *end++ = (char)(*text == '`' ? '\'' : to_lower(*text));
        else if (end > start && end[-1] != ' ')
            *end++ = ' ';
    }
    out->length = (size_t)(end - start) - (end > start && end[-1] == ' ');
    return bits < 0x80;
}

/* The dotted capital may come as I and a dot, which leaves an i with two. */
static void drop_second_dots(char *text) {
    char *out = text;
    while (*text) {
        bool twice = strncmp(text, "i\u0307", strlen("i\u0307")) == 0;
        *out++ = *text;
        text += twice ? strlen("i\u0307") : 1;
    }
    *out = '\0';
}

static const char *fold(Buffer *out, const char *text, utf8proc_option_t options) {
    if (fold_ascii(out, text))
        return buffer_string(out);
    utf8proc_uint8_t *folded = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
               UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_ssize_t length =
        utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &folded, options, usual_shape, NULL);
    /* Text that is not UTF-8, as a command line may be, is left as it is. */
    if (length >= 0) {
        drop_second_dots((char *)folded);
        fold_ascii(out, (const char *)folded);
    }
    out->failed |= length == UTF8PROC_ERROR_NOMEM;
    free(folded);
    return buffer_string(out);
}

const char *text_fold(Buffer *out, const char *text) {
    return fold(out, text, 0);
}

const char *text_fold_bare(Buffer *out, const char *text) {
    return fold(out, text, UTF8PROC_STRIPMARK);
}
