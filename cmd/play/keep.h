/* A game that a person has played cannot be made again. */
#ifndef PLAY_KEEP_H
#define PLAY_KEEP_H

#include "common/filter.h"

/* Writes the record at once. If its format or standard output fails, it goes to standard error.
 * Returns whether it was written. */
bool keep_surely(Filter *filter, const MancalaRecord *record);

#endif
