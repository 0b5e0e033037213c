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

/* Whether a file, or standard input for "-", is where the output or the messages go. To read it
 * would be to read what we write, without end. */
bool output_goes_to(const char *file);

/* Ends the command if it is. */
void output_refuse_input(const char *file);

/* The same, before anything is written, for files that still have something to lose. */
void output_spare_inputs(char *const *files);

#define INPUT_IS_OUTPUT "this input is also the output"

/* Whether what goes to a file descriptor should be coloured, unless the user says otherwise. */
bool output_wants_color(int fd);

#endif
