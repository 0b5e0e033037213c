/* A person at the keyboard, or the moves that are piped in. Two humans share one. */
#ifndef PLAY_HUMAN_H
#define PLAY_HUMAN_H

#include "play/turn.h"
#include "play/typing.h"

/* All zeros is ready. */
typedef struct Human {
    Typing typing;
    bool told_numbers;
} Human;

Reply human_choose(Human *human, const Board *board);
void human_free(Human *human);

#endif
