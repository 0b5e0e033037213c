/* The referee's messages: what is wrong, and what was possible. */
#ifndef REFEREE_COMPLAINT_H
#define REFEREE_COMPLAINT_H

#include "record/record.h"
#include "referee/illegal.h"

typedef struct BadMove {
    FaultCode code;
    const Record *record;
    uint32_t line;
    uint32_t index; /* in that line */
    uint32_t ply;
    const Game *game;   /* before the move */
    const Game *after;  /* only for a wrong claim */
    const Event *event; /* for that, and for a forbidden move */
} BadMove;

void complain_of_move(Fault *fault, const BadMove *bad);
/* The same for one that is in no game yet, and so has no number. */
void complain_of_lone_move(Fault *fault, const BadMove *bad);
void complain_of_final(Fault *fault, const StatedPosition *claimed, const Position *actual);
void complain_of_result(Fault *fault, const Result *claimed, const Game *game);

#endif
