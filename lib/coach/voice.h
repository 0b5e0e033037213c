/* How the coach speaks of one game: in its players' notation, and by their names. */
#ifndef COACH_VOICE_H
#define COACH_VOICE_H

#include "referee/verdict.h"
#include "rules/game.h"

typedef struct Voice {
    Dialect dialect;
    const char *sides[2]; /* as the game's players call them */
    const char *names[2]; /* the record's, until it changes; or else the same */
} Voice;

Voice voice_of(const Verdict *verdict);

#endif
