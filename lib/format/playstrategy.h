/* What PlayStrategy's notation and positions imply, in whichever format they are met. */
#ifndef FORMAT_PLAYSTRATEGY_H
#define FORMAT_PLAYSTRATEGY_H

#include "format/format.h"

typedef struct PlayStrategyGame {
    int pits;
    const char *variant;
    const char *rules;
} PlayStrategyGame;

/* Its oware comes first. */
extern const PlayStrategyGame playstrategy_games[3];

/* The rules by which it plays on a board of that size, or else those of its oware. */
Rules playstrategy_rules(int pits);

/* Gives the record those rules, if neither it nor the user names any. */
void playstrategy_imply_rules(Reading *reading);

#endif
