/* Text as names are compared: without regard to letter case, to how accents are composed, to the
 * shape of an apostrophe or a dash, or to how much space parts two words. */
#ifndef BASE_FOLD_H
#define BASE_FOLD_H

#include "base/buffer.h"

/* Each replaces the contents of `out` with the folded text, and returns it. The second drops the
 * accents too. */
const char *text_fold(Buffer *out, const char *text);
const char *text_fold_bare(Buffer *out, const char *text);

#endif
