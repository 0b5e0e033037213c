/* An engine on standard input and output, in the dialect of UCI that Aualé speaks. */
#ifndef ANALYSE_UCI_H
#define ANALYSE_UCI_H

#include "mancala.h"

/* The values of the engine's options for a search; NULL where there is no such limit. */
typedef struct Limits {
    const char *time;
    const char *depth;
    const char *nodes;
} Limits;

/* Obeys until `quit` or the end of the input. The limits bound every search. The book may be NULL.
 */
void uci_serve(MancalaEngine *engine, const char *rules, Limits limits, const MancalaBook *book);

#endif
