/* Usage: playouts RULES MOVES
 * Plays seeded random games through the public header, until so many moves have been played. */
#include <stdint.h>
#include <stdlib.h>

#include "mancala.h"

int main(int argc, char **argv) {
    MancalaGame *start = argc == 3 ? mancala_game_new(argv[1]) : NULL;
    uint64_t state = 1;
    for (long left = start ? strtol(argv[2], NULL, 10) : 0; left > 0;) {
        MancalaGame *game = mancala_game_copy(start);
        MancalaMove moves[MANCALA_MOST_MOVES];
        for (size_t count; game && left > 0 && (count = mancala_game_moves(game, moves)) > 0;
             left--) {
            state = state * 6364136223846793005U + 1442695040888963407U;
            if (mancala_game_play(game, moves[(state >> 32) * count >> 32]))
                return 1;
        }
        if (!game)
            return 1;
        mancala_game_free(game);
    }
    mancala_game_free(start);
    return !start;
}
