/* Holds output back, in memory and then in a temporary file, until what goes before it is known. */
#ifndef STREAM_SPOOL_H
#define STREAM_SPOOL_H

#include <stdio.h>

#include "base/buffer.h"

/* All zeros is an empty spool. Its functions fail with errno set. */
typedef struct Spool {
    Buffer held;
    FILE *file;
} Spool;

bool spool_add(Spool *spool, const char *bytes, size_t length);

/* Gives all that it holds to `write`. */
bool spool_replay(Spool *spool, bool (*write)(void *context, const char *bytes, size_t length),
                  void *context);
void spool_free(Spool *spool);

#endif
