/* The files named on a command line, the faults found in them, and the exit status. */
#ifndef COMMON_INPUTS_H
#define COMMON_INPUTS_H

#include "base/buffer.h"
#include "mancala.h"

typedef struct Inputs {
    char **files;
    const char *name; /* of the current file */
    uint64_t record;  /* the number of the current record in it */
    int status;

    bool opened_any;
    int fd;
    bool is_regular;
    bool is_terminal;
    uint64_t size;
    uint64_t bytes;
} Inputs;

/* Opens the next file that can be opened and is not the output, reporting the others. False when
 * none is left. */
bool inputs_next(Inputs *inputs);

/* Reads the current file. The context is the Inputs. */
MancalaRead inputs_read;

/* Closes the current file, and reports the errno that ended it, if any. */
void inputs_close(Inputs *inputs, int error);

/* Whether a fault is not the record's, but the machine's, such as a lack of memory. */
bool fault_is_trouble(const MancalaFault *fault);

/* FILE:LINE:COLUMN: error: MESSAGE */
void inputs_fault(Inputs *inputs, const MancalaFault *fault);

/* FILE:LINE:COLUMN: note: MESSAGE. The context is the Inputs. */
MancalaNote inputs_note;

void inputs_raise_status(Inputs *inputs, int status);

#endif
