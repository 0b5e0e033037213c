/* The referee's messages: what is wrong, and what was possible. */
#ifndef REFEREE_COMPLAINT_H
#define REFEREE_COMPLAINT_H

#include "record/record.h"

typedef struct BadMove {
    FaultCode code;
    const Ply *move;
    const Ply *previous; /* NULL for the first move */
    uint32_t ply;
    bool in_variation;
    Notation notation;
    const Game *game;   /* before an illegal move, after one with a wrong claim */
    const Event *event; /* only for a wrong claim */
} BadMove;

void complain_of_move(Fault *fault, const BadMove *bad);
void complain_of_final(Fault *fault, const StatedPosition *claimed, const Position *actual);
void complain_of_result(Fault *fault, const Result *claimed, const Position *final);

#endif
