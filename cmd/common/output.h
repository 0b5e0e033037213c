/* Standard output, with every write checked. A failure ends the command. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include "base/buffer.h"

/* Takes the buffer's contents, and empties it. */
void output_write(Buffer *text);

void output_flush(void);
void output_close(void);

/* The same as a MancalaWrite; if its context points to a true bool, the bytes may hold control
 * characters, which a terminal does not get. */
bool output_take(void *untrusted, const char *bytes, size_t length);

/* Whether what goes to a file descriptor should be coloured, unless the user says otherwise. */
bool output_wants_color(int fd);

#endif
