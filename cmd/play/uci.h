/* The lines of UCI that carry a game or a setting, as Aualé's engines take them. */
#ifndef PLAY_UCI_H
#define PLAY_UCI_H

#include "base/buffer.h"
#include "mancala.h"

/* `setoption`, from NAME=VALUE or NAME. */
void uci_add_setting(Buffer *out, const char *setting);

/* `position` and `go`. False if fen and letters cannot spell the game. */
bool uci_add_request(Buffer *out, const MancalaGame *played, double seconds, MancalaFault *why);

#endif
