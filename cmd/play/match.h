/* A series between two programs, which change sides after each game. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "play/series.h"
#include "play/sprt.h"

/* Whatever the number of jobs, the records are written in one order and a seed gives the same ones.
 * It ends when `sprt` decides, unless that is NULL. */
void match_play(Series *series, uint32_t jobs, Sprt *sprt);

#endif
