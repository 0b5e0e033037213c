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
    const char *who;  /* as --bottom or --top gave it, or NULL */
    Chance chance;    /* for the seeds of the games that it plays at the bottom */
    Chance whim;      /* for its moves in this game */
    Human *human;
    Computer computer;
    Engine engine;
} Player;

/* Takes the WHO of --bottom or --top, or ends with a usage error. */
void player_parse(Player *player, const char *option, const char *who);

/* Makes it whoever played under a name in a record: one of our programs, or else a person. */
void player_become(Player *player, const char *name);

/* Whether a name in a record is that of one of our programs; and whether it is this player's. */
bool player_is_program(const char *name);
bool player_is_called(const Player *player, const char *name);

/* An engine is started, so that its name is known. */
void player_introduce(Player *player);

/* Safe to show, and valid until it is next asked for a move. */
const char *player_name(const Player *player);

void player_new_game(Player *player, uint64_t seed);
Reply player_choose(Player *player, const Board *board);
void player_free(Player *player);

#endif
