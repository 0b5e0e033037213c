/* A shell command on two pipes. Nothing that it starts outlives us, however we end. */
#ifndef PLAY_CHILD_H
#define PLAY_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* All zeros is a child that is not running. */
typedef struct Child {
    pid_t keeper; /* the process that stands between us, and clears up */
    int lifeline; /* it does so when this closes */
    int input;    /* of the command; it does not block */
    int output;
} Child;

/* Sets errno on failure. */
bool child_start(Child *child, const char *command);

/* Gives the command a moment to end by itself, and then ends it and its descendants. Returns its
 * exit status as a shell would. */
int child_stop(Child *child);

#endif
