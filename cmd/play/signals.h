/* Ctrl-C, a hang-up and SIGTERM ask the program to write its game and stop. */
#ifndef PLAY_SIGNALS_H
#define PLAY_SIGNALS_H

#include <stdbool.h>

void signals_catch(void);
bool signals_came(void);

/* Ends the program by the signal that came, if any, so that a shell's loop stops too. */
void signals_obey(void);

#endif
