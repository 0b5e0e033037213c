#include "input/transcode.h"

#include <errno.h>

bool encoding_is_known(const char *name) {
    Transcoder transcoder = {0};
    bool known = transcoder_open(&transcoder, name);
    transcoder_close(&transcoder);
    return known;
}

static size_t unit_of(const char *name) {
    static const struct {
        const char *start;
        size_t unit;
    } wide[] = {{"utf-16", 2}, {"utf16", 2}, {"ucs-2", 2},
                {"utf-32", 4}, {"utf32", 4}, {"ucs-4", 4}};
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (text_is(name, strlen(wide[i].start), wide[i].start))
            return wide[i].unit;
    return 1;
}

bool transcoder_open(Transcoder *transcoder, const char *name) {
    /* To iconv, no name means the locale's encoding, and a slash starts an option. */
    if (!is_alnum(*name) || strchr(name, '/')) {
        errno = EINVAL;
        return false;
    }
    transcoder->handle = iconv_open("UTF-8", name);
    transcoder->open = (intptr_t)transcoder->handle != -1;
    transcoder->unit = unit_of(name);
    return transcoder->open;
}

void transcoder_close(Transcoder *transcoder) {
    if (transcoder->open)
        iconv_close(transcoder->handle);
    transcoder->open = false;
}

void transcode(Transcoder *transcoder, const char *bytes, size_t length, bool last,
               Transcoded *out) {
    /* iconv is slow to run out of room, so it is given no more than is likely to fit. */
    size_t given = length < sizeof out->text / 4 ? length : sizeof out->text / 4;
    char *from = (char *)bytes;
    char *to = out->text;
    size_t left = given;
    size_t room = sizeof out->text;
    bool stopped = iconv(transcoder->handle, length ? &from : NULL, &left, &to, &room) == SIZE_MAX;
    out->bad = stopped && (errno == EILSEQ || (errno == EINVAL && last && given == length));
    out->used = given - left;
    if (out->bad)
        out->used += transcoder->unit < length - out->used ? transcoder->unit : length - out->used;
    out->length = sizeof out->text - room;
}
