/* Writes the legal moves at the end of each record on standard input, a line for each. */
#include <stdio.h>
#include <stdlib.h>

#include "mancala.h"

int main(void) {
    MancalaReader *reader = mancala_reader_from_fd(0, NULL, NULL);
    for (const MancalaRecord *record; reader && (record = mancala_reader_next(reader));) {
        MancalaGame *game = mancala_game_from_record(record, mancala_record_length(record));
        size_t count = game ? mancala_game_list_moves(game, NULL, 0) : 0;
        MancalaMove *moves = calloc(count + 1, sizeof *moves);
        if (!moves)
            abort();
        if (game)
            mancala_game_list_moves(game, moves, count);
        for (size_t i = 0; i < count; i++) {
            char *text = mancala_game_write_move(game, moves[i], "moves", NULL);
            printf("%s%s", i ? " " : "", text ? text : "?");
            free(text);
        }
        puts(game ? "" : "faulty");
        free(moves);
        mancala_game_free(game);
    }
    mancala_reader_free(reader);
    return !reader;
}
