/* The lines of UCI that carry a game or a setting, as Aualé's engines take them. */
#ifndef PLAY_UCI_H
#define PLAY_UCI_H

#include "play/turn.h"

/* `setoption`, from NAME=VALUE or NAME. */
void uci_add_setting(Buffer *out, const char *setting);

/* `position` and `go`. */
void uci_add_request(Buffer *out, const MancalaGame *played, Allowance allowance);

#endif
