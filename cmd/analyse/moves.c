#include "analyse/moves.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/options.h"

static bool is_letters(const char *word) {
    return !strpbrk(word, "0123456789");
}

MancalaMove moves_take(const MancalaGame *game, const char **word, MancalaFault *why) {
    const char *text = *word;
    char letters[sizeof "swap"];
    if (!is_letters(text)) {
        *word += strlen(text);
        return mancala_game_read_move(game, text, why);
    }
    /* No pit's letter is an r or an s. */
    int length = strncmp(text, "swap", 4) == 0 ? 4 : 1 + (text[1] == 'r');
    (void)snprintf(letters, sizeof letters, "%.*s", length, text);
    *word += length;
    return mancala_game_read_move(game, letters, why);
}

static char *spell(const MancalaGame *game, MancalaMove move) {
    char *text = mancala_game_write_move(game, move, "letters", NULL);
    if (!text && errno != ENOMEM)
        text = mancala_game_write_move(game, move, "moves", NULL);
    if (!text)
        exit_for_memory();
    return text;
}

void moves_add_line(Buffer *out, MancalaGame *game, const MancalaAnalysis *analysis, size_t place,
                    const char *between) {
    MancalaMove move;
    bool after_letters = true;
    size_t ply = 0;
    for (; (!between || ply < 2) && (move = mancala_analysis_move_line(analysis, place, ply + 1));
         ply++) {
        char *text = spell(game, move);
        if (ply > 0)
            buffer_text(out, between ? between : after_letters && is_letters(text) ? "" : " ");
        buffer_text(out, text);
        after_letters = is_letters(text);
        free(text);
        if (mancala_game_play(game, move))
            exit_for_memory();
    }
    while (ply-- > 0)
        mancala_game_undo(game);
}
