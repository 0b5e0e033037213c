/* Seeded random games, the same on every machine. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include "record/record.h"
#include "rules/game.h"

typedef struct Random {
    uint64_t state;
} Random;

/* A number from 0 to `bound` - 1. */
unsigned random_below(Random *random, unsigned bound);

/* A rule set with some of its keys changed, on a board of any size. */
Rules random_rules(Random *random, const RuleSet *set);

/* Any mix of all the keys. */
Rules random_mix(Random *random);

/* A board with `stones` stones strewn over its pits, and some more in its stores. */
void random_position(Random *random, const Rules *rules, int pits, unsigned stones,
                     Position *position);

/* A legal move of a game that is not over. */
Move random_move(Random *random, const Game *game);

/* Makes the record a legal game of at most `most` moves, from `start`, or the usual one if NULL.
 * It is not refereed. */
void random_game(Random *random, const Rules *rules, const Position *start, uint32_t most,
                 Record *record);

#endif
