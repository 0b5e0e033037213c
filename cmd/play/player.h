/* One of the two who play. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "play/computer.h"
#include "play/engine.h"
#include "play/human.h"

typedef enum Kind { KIND_HUMAN, KIND_RANDOM, KIND_COMPUTER, KIND_ENGINE } Kind;

typedef struct Player {
    Kind kind;
    const char *name; /* from --names, or NULL */
    char title[16];   /* what it is, such as computer:3 */
    Chance chance;
    Human *human;
    Computer computer;
    Engine engine;
} Player;

/* Takes the WHO of --bottom or --top, or ends with a usage error. */
void player_parse(Player *player, const char *option, const char *who);

/* Safe to show, and valid until it is next asked for a move. */
const char *player_name(const Player *player);

void player_new_game(Player *player);
Choice player_choose(Player *player, const Board *board);
void player_free(Player *player);

#endif
