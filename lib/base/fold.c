#include "base/fold.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/text.h"

const char *text_fold(Buffer *out, const char *text) {
    const char *at = text;
    buffer_clear(out);
    for (; *at && (unsigned char)*at < 0x80; at++)
        buffer_char(out, to_lower(*at));
    if (!*at)
        return buffer_string(out);
    utf8proc_uint8_t *folded = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    /* Text that is not UTF-8, as a command line may be, is left as it is. */
    if (length >= 0)
        out->length = 0;
    buffer_text(out, length >= 0 ? (const char *)folded : at);
    out->failed |= length == UTF8PROC_ERROR_NOMEM;
    free(folded);
    return buffer_string(out);
}
