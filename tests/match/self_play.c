#include <stdlib.h>

#include "match/fit.h"

enum { MOST_OPENING_MOVES = 8, MOVES_PER_WHIM = 14 };

/* How much a position's target owes to the next one's, and how little to its own search. */
static const float foresight = 0.8F;

typedef struct Turn {
    Board board;
    float value; /* by the search, for Bottom */
    bool whim;   /* the move was not the search's */
    bool quiet;
} Turn;

static float for_bottom(Side turn, float value) {
    return turn == BOTTOM ? value : -value;
}

static Turn take_turn(Analyser *analyser, Game *game, bool whim, Random *random) {
    const Analysis *analysis = analyse(analyser, game, AIM_TO_PLAY, NULL);
    Game after;
    Event event;
    if (!analysis)
        abort();
    game_preview(game, analysis->line[0], &after, &event);
    Turn turn = {board_of(&game->position, game->total),
                 for_bottom(game->position.turn, (float)analysis->value.score / STONE), whim,
                 !analyser->terrain->aftermath || !(event.captured || event.again)};
    game_play(game, whim ? random_move(random, game) : analysis->line[0], &event);
    return turn;
}

int self_play(Analyser *analyser, const Setting *setting, Random *random,
              Sample samples[LONGEST_GAME]) {
    Turn turns[LONGEST_GAME];
    KeySet history = {0};
    Position start;
    Game game;
    rules_start(setting->rules, BOTTOM, &start);
    game_start(&game, setting->rules, &start, &history);
    int opening = 2 + (int)random_below(random, MOST_OPENING_MOVES - 1);
    int length = 0;
    for (; !game.ending && length < LONGEST_GAME; length++)
        turns[length] = take_turn(
            analyser, &game, length < opening || !random_below(random, MOVES_PER_WHIM), random);
    keyset_free(&history);

    float scale = (float)USUAL_STONES / (float)setting->total;
    float outcome = for_bottom(game.position.turn, (float)game_margin(&game));
    int count = 0;
    for (const Turn *turn = turns + length; turn-- > turns;) {
        const Board *board = &turn->board;
        /* Games that are as good as decided matter less. */
        float lead = scale * turn->value / 12;
        outcome = turn->whim ? turn->value : foresight * outcome + (1 - foresight) * turn->value;
        float more = for_bottom(board->turn, outcome) -
                     (float)(board->score[OWN] - board->score[OTHER_SIDE]);
        if (turn->quiet)
            samples[count++] = (Sample){*board, setting, scale * more, 1 / (1 + lead * lead)};
    }
    return count;
}
