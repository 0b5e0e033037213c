/* The referee's fast path: ordinary moves, with each row of the board in one vector. */
#ifndef REFEREE_FAST_H
#define REFEREE_FAST_H

#include "record/record.h"
#include "rules/pattern.h"

/* Plays moves for as long as each is legal, rightly described and uneventful, and returns how
 * many. It stops before anything else (a fault, an ending, a new tuzdyk, a variation, a board that
 * may be watched for) and leaves that move to the plain path, so it never has to judge. */
uint32_t fast_forward(Game *game, Notation notation, const Watch *watch, Move *moves,
                      uint32_t count);

#endif
