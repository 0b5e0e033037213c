/* Standard output, with every write checked. A failure ends the command. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include "base/buffer.h"

/* Takes the buffer's contents, and empties it. */
void output_write(Buffer *text);

/* The same for text that may hold control characters, which a terminal does not get. */
void output_write_untrusted(Buffer *text);

void output_flush(void);
void output_close(void);

/* From now on output goes to a temporary file, until it is released between two other texts. */
void output_hold(void);
void output_release(Buffer *before, Buffer *after);

#endif
