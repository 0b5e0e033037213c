/* stores-only RULES: a UCI engine with the same search, whose estimate is the margin so far. */
#include <stdio.h>

#include "analyse/uci.h"
#include "api/engine.h"

int main(int argc, char **argv) {
    static const int16_t numbers[FEW_NEURONS * 100];
    static const Weights zeros = {{.zones = 1}, numbers};
    MancalaEngine *engine = argc == 2 ? mancala_engine_new() : NULL;
    if (!engine) {
        (void)fputs("usage: stores-only RULES\n", stderr);
        return 2;
    }
    engine->analyser.weights = &zeros;
    uci_serve(engine, argv[1], (Limits){0}, NULL);
    mancala_engine_free(engine);
    return 0;
}
