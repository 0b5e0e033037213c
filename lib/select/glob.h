/* Shell patterns for UTF-8 text, whatever its letter case, its composition and the locale. */
#ifndef SELECT_GLOB_H
#define SELECT_GLOB_H

#include <locale.h>

#include "base/fault.h"

/* All zeros is a glob that can be freed. */
typedef struct Glob {
    char *pattern;
    locale_t locale;
    Buffer folded;
} Glob;

/* On failure there is nothing to free. */
bool glob_prepare(Glob *glob, const char *pattern, Fault *fault);
void glob_release(Glob *glob);

/* Sets `*failed` if memory runs out. */
bool glob_matches(Glob *glob, const char *text, bool *failed);

#endif
