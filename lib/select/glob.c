#include "select/glob.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "base/fold.h"

void glob_release(Glob *glob) {
    free(glob->pattern);
    buffer_free(&glob->folded);
    if (glob->locale)
        freelocale(glob->locale);
    *glob = (Glob){0};
}

static bool matches_in(locale_t locale, const char *pattern, const char *text) {
    locale_t before = uselocale(locale);
    errno = 0;
    int answer = fnmatch(pattern, text, 0);
    uselocale(before);
    return answer == 0;
}

/* A locale is tried before it is trusted, since one that half loads falls back on bytes. */
static locale_t find_utf8(void) {
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        locale_t locale = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
        if (locale && matches_in(locale, "?", "\u4E00"))
            return locale;
        if (locale)
            freelocale(locale);
    }
    return (locale_t)0;
}

/* Only ? and [ need to know where a character ends; the rest is matched faster as bytes. */
bool glob_prepare(Glob *glob, const char *pattern, Fault *fault) {
    bool counts = strpbrk(pattern, "?[");
    *glob = (Glob){0};
    glob->pattern = strdup(text_fold(&glob->folded, pattern));
    bool copied = glob->pattern && !glob->folded.failed;
    glob->locale = counts ? find_utf8() : newlocale(LC_CTYPE_MASK, "C", (locale_t)0);
    if (copied && glob->locale)
        return true;
    glob_release(glob);
    if (copied && counts)
        return fault_set(fault, FAULT_SYNTAX, (Place){0},
                         "a pattern with ? or [ needs the locale C.UTF-8, which cannot be loaded");
    return fault_no_memory(fault, (Place){0});
}

bool glob_matches(Glob *glob, const char *text, bool *failed) {
    bool matches = matches_in(glob->locale, glob->pattern, text_fold(&glob->folded, text));
    *failed |= glob->folded.failed || (!matches && errno == ENOMEM);
    return matches;
}
