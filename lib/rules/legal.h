/* Which moves are legal in a position, and what each does to the stones. */
#ifndef RULES_LEGAL_H
#define RULES_LEGAL_H

#include "rules/play.h"

/* Plays a move into `after`, but leaves the turn alone. For an illegal one, the code and
 * `event->ban` say why. */
FaultCode legal_play(const Play *play, Move move, Position *after, Event *event);

/* A way through the legal moves of a position, in sowing order. There may be many thousands, so
 * each is found from the one before, and no list is kept. */
typedef struct Moves {
    Move move; /* the one that was last found */
    Play play;
    Pits pits;      /* those that have not been looked at */
    Move following; /* from the same pit, if `more` */
    bool more;
    bool swap;
    bool choosy; /* a pit with free stones may yet be illegal */
} Moves;

Moves legal_moves(const Play *play);

/* Go to the next, or return false at the end. The second plays it too. */
bool moves_next(Moves *moves);
bool moves_play_next(Moves *moves, Position *after, Event *event);

#endif
