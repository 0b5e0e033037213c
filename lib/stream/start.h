/* Gives a list of moves the position that stands above it, in prose or as a diagram. */
#ifndef STREAM_START_H
#define STREAM_START_H

#include "format/format.h"
#include "referee/referee.h"

typedef struct Recent {
    Position position;
    Rules named;
    RuleSetId fallback;
} Recent;

enum { RECENT_POSITIONS = 16 };

/* All zeros is none. */
typedef struct Starts {
    Recent recent[RECENT_POSITIONS];
    size_t count;
    uint32_t below_diagram; /* the line after the last record, if that was a diagram; else 0 */
} Starts;

/* Keeps the position of the legal record just read, if a later list may start from it. */
void starts_remember(Starts *starts, const Reading *reading, uint32_t last_line);

/* Gives the record just read its start, if that is to be found above it. False if it was sought
 * among several, and none serves. */
bool starts_give(Starts *starts, Reading *reading, Referee *referee, const Rules *asked);

#endif
