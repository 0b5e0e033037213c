/* Lines to and from a person or a program, with no wait that a signal or a time limit cannot end.
 */
#ifndef PLAY_CHANNEL_H
#define PLAY_CHANNEL_H

#include "base/buffer.h"

typedef enum Flow { FLOW_GOOD, FLOW_CLOSED, FLOW_LATE, FLOW_INTERRUPTED } Flow;

/* Set the descriptors and `longest`, and leave the rest zero. `out` must not block. */
typedef struct Channel {
    int in;
    int out;
    size_t longest; /* the rest of a longer line is dropped */
    Buffer line;
    char block[4096];
    size_t at;
    size_t length;
    bool whole; /* `line` has been given out */
    bool limited;
    double patience; /* the seconds left */
    double checked;  /* when they were last counted */
} Channel;

/* Limits the time that all reads and writes from now on may take together. */
void channel_allow(Channel *channel, double seconds);

/* Puts the next line in `line`, without its end or the blanks before that. */
Flow channel_read(Channel *channel);
Flow channel_write(Channel *channel, const char *text);

/* Writes what can be written at once, even after a signal. */
void channel_say_last(const Channel *channel, const char *text);

#endif
