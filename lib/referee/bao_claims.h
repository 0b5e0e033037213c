/* Holds a move in the notation of Bao's players against a game. */
#ifndef REFEREE_BAO_CLAIMS_H
#define REFEREE_BAO_CLAIMS_H

#include "record/record.h"

/* Previews the move that it stands for, and checks its stars and any claim to win. */
FaultCode bao_claims_move(const Game *game, BaoMove said, Game *after, Event *event);

/* Adds why those claims do not hold of a legal move. */
void bao_claims_complain(Fault *fault, BaoMove said, const Event *event);

/* What a sound move says in vain, as words to follow its name; or NULL. */
const char *bao_claims_doubt(BaoMove said, const Event *event);

#endif
