/* Plays three random games by the rules named on the command line, and writes them as YAML. */
#include <mancala.h>
#include <stdio.h>
#include <stdlib.h>

static bool play_one(const char *rules, unsigned long *seed, MancalaWriter *writer,
                     MancalaFault *why) {
    MancalaGame *game = mancala_game_from_position(rules, NULL, why);
    MancalaMove moves[MANCALA_MOST_MOVES];
    for (size_t count;
         game && mancala_game_length(game) < 1000 && (count = mancala_game_moves(game, moves));) {
        *seed = *seed * 69069 + 1;
        if (mancala_game_play(game, moves[(*seed >> 16 & 0xFFFF) % count]))
            break;
    }
    MancalaRecord *record = game ? mancala_record_from_game(game) : NULL;
    bool written = record && mancala_record_set_tag(record, "event", "Self-play", why) &&
                   mancala_writer_put(writer, record, why);
    mancala_record_free(record);
    mancala_game_free(game);
    return written;
}

int main(int argc, char **argv) {
    MancalaFault *why = mancala_fault_new();
    MancalaWriter *writer = mancala_writer_to_fd(1, "yaml");
    unsigned long seed = 1;
    bool sound = why && writer;
    for (int i = 0; sound && i < 3; i++)
        sound = play_one(argc > 1 ? argv[1] : "kalah", &seed, writer, why);
    sound = sound && mancala_writer_finish(writer, why);
    if (!sound && why)
        (void)fprintf(stderr, "self-play: %s\n", mancala_fault_message(why));
    mancala_writer_free(writer);
    mancala_fault_free(why);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
