#include "play/start.h"

#include <stdlib.h>

#include "play/talk.h"

MancalaGame *start_with_turn(const MancalaRecord *record, MancalaSide side) {
    MancalaGame *game = need(mancala_game_from_record(record, 0));
    if (mancala_game_turn(game) == side)
        return game;
    char *rules = need(mancala_record_rules(record));
    char *line = need(mancala_game_write(game, "position", NULL));
    /* The line is "RULES T|..." or "T|...". */
    char *turn = line + strcspn(line, "|");
    while (turn > line && turn[-1] != ' ')
        turn--;
    *turn = *side_title(side);
    turn[strcspn(turn, "\n")] = '\0';
    MancalaGame *turned = mancala_game_from_position(rules, turn, NULL);
    need_memory(turned || errno != ENOMEM);
    bool playable = turned && mancala_game_outcome(turned) == MANCALA_UNFINISHED;
    mancala_game_free(playable ? game : turned);
    free(line);
    free(rules);
    return playable ? turned : game;
}

static bool play_any_but_the_end(MancalaGame *game, Chance *chance) {
    MoveList legal = list_moves(game);
    for (; legal.count > 0; legal.count--) {
        uint32_t chosen = chance_below(chance, (uint32_t)legal.count);
        need_memory(!mancala_game_play(game, legal.moves[chosen]));
        if (mancala_game_outcome(game) == MANCALA_UNFINISHED)
            break;
        need_memory(mancala_game_undo(game));
        legal.moves[chosen] = legal.moves[legal.count - 1];
    }
    free(legal.moves);
    return legal.count > 0;
}

void start_open(MancalaGame *game, uint32_t count, Chance *chance) {
    for (uint32_t i = 0; i < count && play_any_but_the_end(game, chance); i++)
        continue;
}
