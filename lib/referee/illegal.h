/* Why a move is illegal, in words. */
#ifndef REFEREE_ILLEGAL_H
#define REFEREE_ILLEGAL_H

#include "record/spelling.h"

/* Adds the rule behind the fault's code, and the moves that are legal. */
void complain_of_illegal(Fault *fault, Dialect dialect, const Game *game, const Event *event);

#endif
