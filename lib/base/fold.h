/* Text as names are compared: without regard to letter case or to how accents are composed. */
#ifndef BASE_FOLD_H
#define BASE_FOLD_H

#include "base/buffer.h"

/* Replaces the contents of `out` with the folded text, and returns it. */
const char *text_fold(Buffer *out, const char *text);

#endif
