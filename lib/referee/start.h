/* Whether a position that a record gives can arise under its rules. */
#ifndef REFEREE_START_H
#define REFEREE_START_H

#include "record/record.h"

/* Puts the stated position on the rules' board. `fault` may be NULL if a yes or no will do. */
bool start_fit(const StatedPosition *stated, const Rules *rules, Position *start, Fault *fault);

#endif
