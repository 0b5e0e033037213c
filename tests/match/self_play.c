#include <math.h>
#include <stdlib.h>

#include "match/fit.h"

enum { MOST_OPENING_MOVES = 6, MOVES_PER_WHIM = 24 };

/* How much a position's target owes to the next one's, and how little to its own search. */
static const float foresight = 0.85F;

typedef struct Turn {
    Packed board;
    float value; /* by the search, for Bottom */
    bool whim;   /* the move was not the search's */
    bool quiet;
} Turn;

static float for_bottom(Side turn, float value) {
    return turn == BOTTOM ? value : -value;
}

static Turn take_turn(Analyser *analyser, Game *game, bool whim, Random *random) {
    const Analysis *analysis = analyse(analyser, game, (Request){.aim = AIM_TO_PLAY});
    Game after;
    Event event;
    if (!analysis)
        abort();
    game_preview(game, analysis->moves->move, &after, &event);
    Turn turn = {evaluated_view(game),
                 for_bottom(game->position.turn, (float)analysis->value.score / STONE), whim,
                 !analyser->terrain->aftermath || !event_is_loud(&event)};
    game_play(game, whim ? random_move(random, game) : analysis->moves->move, &event);
    return turn;
}

/* From -1 to 1. */
static float prospects(const Setting *setting, const Packed *board, float margin) {
    return tanhf(margin / sample_spread(setting, board) / 2);
}

int self_play(Analyser *analyser, const Lesson *lesson, Random *random,
              Sample samples[LONGEST_GAME]) {
    Turn turns[LONGEST_GAME];
    KeySet history = {0};
    Position start;
    Game game;
    bool is_real = lesson->opening_count && random_below(random, 2);
    if (is_real)
        start = lesson->openings[random_below(random, lesson->opening_count)];
    else
        rules_start(&lesson->rules, BOTTOM, &start);
    game_start(&game, &lesson->rules, &start, &history);
    int opening = is_real ? 0 : 1 + (int)random_below(random, MOST_OPENING_MOVES);
    int length = 0;
    for (; !game.ending && length < LONGEST_GAME; length++)
        turns[length] = take_turn(
            analyser, &game, length < opening || !random_below(random, MOVES_PER_WHIM), random);
    keyset_free(&history);

    Packed last = evaluated_view(&game);
    float margin = for_bottom(game.position.turn, (float)game_margin(&game));
    float hope = prospects(&lesson->setting, &last, margin);
    int count = 0;
    for (const Turn *turn = turns + length; turn-- > turns;) {
        const Packed *board = &turn->board;
        float kept = turn->whim ? 0 : foresight;
        margin = kept * margin + (1 - kept) * turn->value;
        hope = kept * hope + (1 - kept) * prospects(&lesson->setting, board, turn->value);
        if (turn->quiet)
            samples[count++] = (Sample){*board, lesson, for_bottom(board->turn, margin),
                                        (1 + for_bottom(board->turn, hope)) / 2};
    }
    return count;
}
