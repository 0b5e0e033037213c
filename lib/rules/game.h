/* A game in play: which moves are legal, what they do, and when it ends. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "base/fault.h"
#include "base/keyset.h"
#include "rules/event.h"

#include "rules/rules.h"

typedef struct Game {
    const Rules *rules;
    Position position;
    int total;
    Ending ending;
    int swept[2];    /* the stones each side swept up at the end */
    KeySet *history; /* the positions that could still repeat; NULL if that does not matter */
    bool branch;     /* a side line, which leaves the history of its parent alone */
    uint32_t parent_history;
} Game;

/* The rules and the history must outlive the game. A start may be over already. */
void game_start(Game *game, const Rules *rules, const Position *start, KeySet *history);

/* Plays the mover's pit. An illegal move changes nothing, and the code says why. */
FaultCode game_play(Game *game, int index, Event *event);

/* Says what a move would do, short of ending the game, without playing it. */
FaultCode game_preview(const Game *game, int index, Event *event);

/* Notes a position that the game has reached. `gained` says that a store grew on the way. */
KeyStatus game_remember(const Game *game, const Position *position, bool gained);

/* A copy in which to try other moves. Close it before the parent plays on. */
Game game_branch(const Game *parent);
void game_close_branch(const Game *branch);

/* Moves the stones in each row to its owner's store. */
void sweep_rows(Position *position);

#endif
