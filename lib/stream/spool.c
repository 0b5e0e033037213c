#include "stream/spool.h"

#include <errno.h>

enum { HELD_IN_MEMORY = 1 << 20, BLOCK = 16384 };

bool spool_add(Spool *spool, const char *bytes, size_t length) {
    Buffer *held = &spool->held;
    buffer_add(held, bytes, length);
    if (held->failed) {
        errno = ENOMEM;
        return false;
    }
    if (held->length < HELD_IN_MEMORY)
        return true;
    if ((!spool->file && !(spool->file = tmpfile())) ||
        fwrite(held->data, 1, held->length, spool->file) != held->length)
        return false;
    held->length = 0;
    return true;
}

bool spool_replay(Spool *spool, bool (*write)(void *context, const char *bytes, size_t length),
                  void *context) {
    char block[BLOCK];
    if (spool->file && fseek(spool->file, 0, SEEK_SET) != 0)
        return false;
    for (size_t length; spool->file && (length = fread(block, 1, sizeof block, spool->file)) > 0;)
        if (!write(context, block, length))
            return false;
    return !(spool->file && ferror(spool->file)) &&
           (spool->held.length == 0 || write(context, spool->held.data, spool->held.length));
}

void spool_free(Spool *spool) {
    if (spool->file)
        (void)fclose(spool->file);
    buffer_free(&spool->held);
    spool->file = NULL;
}
