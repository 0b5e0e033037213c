#include "play/uci.h"

#include <inttypes.h>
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

/* One word: the fen, or where that cannot hold the position, our own spelling. */
static char *spell_position(const MancalaGame *game) {
    char *line = mancala_game_write(game, "fen", NULL);
    need_memory(line || errno != ENOMEM);
    line = line ? line : need(mancala_game_write(game, "position", NULL));
    const char *rules_end = strchr(line, ' ');
    if (rules_end)
        memmove(line, rules_end + 1, strlen(rules_end));
    line[strcspn(line, " \n")] = '\0';
    return line;
}

static void add_position(Buffer *out, const MancalaRecord *record, const MancalaGame *game) {
    char *rules = need(mancala_record_rules(record));
    MancalaGame *standard = need(mancala_game_new(rules));
    char *usual = spell_position(standard);
    char *position = spell_position(game);
    if (strcmp(position, usual) == 0)
        buffer_text(out, "position startpos");
    else
        buffer_printf(out, "position fen %s", position);
    free(position);
    free(usual);
    mancala_game_free(standard);
    free(rules);
}

/* Plays the record's moves on the game. They run together if each is a single letter. */
static void add_moves(Buffer *out, const MancalaRecord *record, MancalaGame *game) {
    Buffer words = {0};
    Buffer run = {0};
    size_t length = mancala_record_length(record);
    for (size_t ply = 1; ply <= length; ply++) {
        MancalaMove move = mancala_record_move(record, ply, NULL);
        char *word = mancala_game_write_move(game, move, "letters", NULL);
        need_memory(word || errno != ENOMEM);
        word = word ? word : need(mancala_game_write_move(game, move, "moves", NULL));
        buffer_printf(&words, ply > 1 ? " %s" : "%s", word);
        buffer_text(&run, word);
        free(word);
        need_memory(!mancala_game_play(game, move));
    }
    need_memory(!run.failed);
    if (length > 0)
        buffer_printf(out, " moves %s", whole_text(run.length == length ? &run : &words));
    buffer_free(&run);
    buffer_free(&words);
}

/* The whole game is sent each time, as a repeated position may end it. */
void uci_add_request(Buffer *out, const MancalaGame *played, Allowance allowance) {
    MancalaRecord *record = need(mancala_record_from_game(played));
    MancalaGame *game = need(mancala_game_from_record(record, 0));
    add_position(out, record, game);
    add_moves(out, record, game);
    buffer_text(out, "\ngo");
    if (allowance.nodes > 0)
        buffer_printf(out, " nodes %" PRIu32, allowance.nodes);
    if (allowance.seconds > 0)
        buffer_printf(out, " movetime %.0f", allowance.seconds * 1000);
    buffer_char(out, '\n');
    mancala_game_free(game);
    mancala_record_free(record);
}
