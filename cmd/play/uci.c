#include "play/uci.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "play/talk.h"

void uci_add_setting(Buffer *out, const char *setting) {
    size_t length = strcspn(setting, "=");
    buffer_text(out, "setoption name ");
    text_add_safe(out, setting, length);
    if (setting[length]) {
        buffer_text(out, " value ");
        text_add_safe(out, setting + length + 1, strlen(setting + length + 1));
    }
    buffer_char(out, '\n');
}

/* Adds the position that follows the rules on a line of fen. */
static void add_start(Buffer *out, const char *fen, const char *usual) {
    const char *space = strchr(fen, ' ');
    const char *position = space ? space + 1 : fen;
    if (usual && strcmp(fen, usual) == 0)
        buffer_text(out, "position startpos");
    else
        buffer_printf(out, "position fen %.*s", (int)strcspn(position, " \n"), position);
}

static bool add_position(Buffer *out, const MancalaRecord *record, const MancalaGame *game,
                         MancalaFault *why) {
    char *rules = need(mancala_record_rules(record));
    MancalaGame *standard = need(mancala_game_new(rules));
    char *usual = mancala_game_write(standard, "fen", NULL);
    need_memory(usual || errno != ENOMEM);
    char *fen = mancala_game_write(game, "fen", why);
    bool written = fen != NULL;
    if (written)
        add_start(out, fen, usual);
    free(fen);
    free(usual);
    mancala_game_free(standard);
    free(rules);
    return written;
}

/* Plays the record's moves on the game. */
static bool add_moves(Buffer *out, const MancalaRecord *record, MancalaGame *game,
                      MancalaFault *why) {
    for (size_t ply = 1; ply <= mancala_record_length(record); ply++) {
        MancalaMove move = mancala_record_move(record, ply, NULL);
        char *letter = mancala_game_write_move(game, move, "letters", why);
        if (!letter)
            return false;
        buffer_printf(out, "%s%s", ply == 1 ? " moves " : "", letter);
        free(letter);
        need_memory(!mancala_game_play(game, move));
    }
    return true;
}

/* The whole game is sent each time, as a repeated position may end it. */
bool uci_add_request(Buffer *out, const MancalaGame *played, double seconds, MancalaFault *why) {
    MancalaRecord *record = need(mancala_record_from_game(played));
    MancalaGame *game = need(mancala_game_from_record(record, 0));
    bool written = add_position(out, record, game, why) && add_moves(out, record, game, why);
    buffer_printf(out, "\ngo movetime %.0f\n", fmax(1, seconds * 1000));
    mancala_game_free(game);
    mancala_record_free(record);
    return written;
}
