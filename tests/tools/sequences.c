/* Usage: sequences RULES LENGTH
 * Writes how many sequences of moves there are from the start, of each length up to that. */
#include <stdio.h>
#include <stdlib.h>

#include "mancala.h"

static size_t count_sequences(MancalaGame *game, long length) {
    size_t count = mancala_game_list_moves(game, NULL, 0);
    if (length == 1)
        return count;
    MancalaMove *moves = calloc(count + 1, sizeof *moves);
    size_t sequences = 0;
    if (!moves)
        abort();
    mancala_game_list_moves(game, moves, count);
    for (size_t i = 0; i < count; i++) {
        if (mancala_game_play(game, moves[i]))
            abort();
        sequences += count_sequences(game, length - 1);
        mancala_game_undo(game);
    }
    free(moves);
    return sequences;
}

int main(int argc, char **argv) {
    MancalaGame *game = argc == 3 ? mancala_game_new(argv[1]) : NULL;
    for (long length = 1; game && length <= strtol(argv[2], NULL, 10); length++)
        printf("%zu\n", count_sequences(game, length));
    mancala_game_free(game);
    return !game;
}
