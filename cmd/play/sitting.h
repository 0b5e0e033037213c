/* A series in which a person plays. The players keep their sides. */
#ifndef PLAY_SITTING_H
#define PLAY_SITTING_H

#include "play/series.h"

/* Whom the command line seats at a side of which it says nothing. */
const char *sitting_usual_player(MancalaSide side);

/* `terms` are the options, but for --bottom and --top, with which to take a game up again. */
void sitting_play(Series *series, const char *terms);

/* Adds an option as a shell takes it, after a space. */
void sitting_add_term(Buffer *terms, const char *option, const char *value);

#endif
