/* Reads an encoding that the user names, through iconv. */
#ifndef INPUT_TRANSCODE_H
#define INPUT_TRANSCODE_H

#include <iconv.h>

#include "base/text.h"

/* All zeros is one that is not open. */
typedef struct Transcoder {
    bool open;
    iconv_t handle;
    size_t unit; /* the bytes to pass where there is no character */
} Transcoder;

bool encoding_is_known(const char *name);
#define UNKNOWN_ENCODING "unknown encoding '%s'; iconv --list shows them all"

/* False, with errno set, for a name that is not known. */
bool transcoder_open(Transcoder *transcoder, const char *name);
void transcoder_close(Transcoder *transcoder);

typedef struct Transcoded {
    size_t used; /* 0 if the bytes end inside a character, and are not the last */
    bool bad;    /* the last of those are no character */
    size_t length;
    char text[1024]; /* UTF-8 */
} Transcoded;

/* Converts some of the bytes. With none, gives what is still held back at the end. */
void transcode(Transcoder *transcoder, const char *bytes, size_t length, bool last,
               Transcoded *out);

#endif
