#include "solve/analyse.h"
#include "catalog/rules_text.h"
#include "support/random.h"
#include "unit/suites.h"

enum { MEMORY = 2000000, HORIZON = 40, MOST_NODES = 30000 };

/* Where the true value lies. The two differ if some line was not followed to its end. */
typedef struct Range {
    int low;
    int high;
} Range;

static bool cut_short;

static Range minimax(const Game *game, int depth, long *nodes);

static Range minimax_move(const Game *game, int index, int depth, long *nodes) {
    Game next = game_branch(game);
    Event event;
    pit_play(&next, index, &event);
    Range range = minimax(&next, depth - 1, nodes);
    game_close_branch(&next);
    return event.again ? range : (Range){-range.high, -range.low};
}

static Range minimax(const Game *game, int depth, long *nodes) {
    int margin = game_margin(game);
    int left = position_row(&game->position, TOP) + position_row(&game->position, BOTTOM);
    if (game->ending)
        return (Range){margin, margin};
    cut_short |= depth == 0;
    if (depth == 0 || ++*nodes > MOST_NODES)
        return (Range){margin - left, margin + left};
    Range best = {-MAX_STONES, -MAX_STONES};
    for (int index = 0; index < game->position.pits; index++) {
        Event event;
        Range range =
            pit_preview(game, index, &event) ? best : minimax_move(game, index, depth, nodes);
        best = (Range){range.low > best.low ? range.low : best.low,
                       range.high > best.high ? range.high : best.high};
    }
    return best;
}

static void check_value(Value value, Range range) {
    if (value.exact)
        ck_assert_int_ge(value.margin, range.low);
    if (value.exact && !value.at_most)
        ck_assert_int_le(value.margin, range.high);
}

/* The line must be legal, and if it reaches the end of an exact analysis, give its value. */
static void check_line(const Game *game, const Analysis *analysis) {
    Game line = game_branch(game);
    Event event;
    ck_assert_int_eq(analysis->line[0], analysis->moves[0].index);
    for (int i = 0; i < analysis->line_length; i++)
        ck_assert_int_eq(pit_play(&line, analysis->line[i], &event), FAULT_NONE);
    if (line.ending && analysis->value.exact)
        ck_assert_int_eq(line.position.turn == game->position.turn ? game_margin(&line)
                                                                   : -game_margin(&line),
                         analysis->value.margin);
    game_close_branch(&line);
}

START_TEST(endgames_agree_with_plain_minimax) {
    Analyser analysers[] = {
        {.budget = {0, HORIZON, MEMORY, false}},
        {.budget = {0, HORIZON, MEMORY, true}},
        {.budget = {0, HORIZON, MEMORY, false}, .plain = true},
        {.budget = {0, 3, MEMORY, false}}, /* too shallow to be right by more than luck */
    };
    Random random = {5};
    KeySet history = {0};
    for (int solved = 0; solved < 60;) {
        Rules rules = rules_of(&rule_sets[_i]);
        Position start;
        Game game;
        Event event;
        random_position(&random, &rules, 2 + (int)random_below(&random, 5),
                        2 + random_below(&random, 7), &start);
        game_start(&game, &rules, &start, &history);
        for (unsigned moves = random_below(&random, 6); moves > 0 && !game.ending; moves--)
            game_play(&game, random_move(&random, &game), &event);
        long nodes = 0;
        cut_short = false;
        Range range = minimax(&game, HORIZON, &nodes);
        bool must_solve = range.low == range.high && !(game.history && cut_short);
        if (game.ending || nodes > MOST_NODES)
            continue;
        solved += must_solve;
        for (size_t i = 0; i < COUNT_OF(analysers); i++) {
            Analysis analysis;
            ck_assert(analyse(&analysers[i], &game, -1, &analysis));
            if (must_solve && analysers[i].budget.depth == HORIZON)
                ck_assert_msg(analysis.value.exact, "%s is not solved", rules_text(&rules).text);
            check_value(analysis.value, range);
            check_line(&game, &analysis);
            for (int m = 0; m < analysis.move_count; m++)
                check_value(analysis.moves[m].value,
                            minimax_move(&game, analysis.moves[m].index, HORIZON, &(long){0}));
        }
    }
    for (size_t i = 0; i < COUNT_OF(analysers); i++)
        analyser_free(&analysers[i]);
    keyset_free(&history);
}
END_TEST

/* Too big for minimax, but big enough to reach the table of endgames from above. */
START_TEST(the_kalah_search_agrees_with_the_general_one) {
    Analyser fast = {.budget = {0, 0, MEMORY, true}};
    Analyser plain = {.budget = {0, 0, MEMORY, true}, .plain = true};
    Random random = {6};
    for (int games = 0; games < 40; games++) {
        Rules rules = rules_of(&rule_sets[KALAH]);
        rules_put(&rules, KEY_TAKES_LAST, random_below(&random, 2));
        rules_put(&rules, KEY_EMPTY_CAPTURE, random_below(&random, 2));
        Position start;
        Game game;
        Analysis one;
        Analysis other;
        random_position(&random, &rules, 1 + (int)random_below(&random, 6), 18, &start);
        game_start(&game, &rules, &start, NULL);
        ck_assert(analyse(&fast, &game, -1, &one) && analyse(&plain, &game, -1, &other));
        ck_assert(one.value.exact && other.value.exact);
        ck_assert_int_eq(one.value.margin, other.value.margin);
    }
    analyser_free(&fast);
    analyser_free(&plain);
}
END_TEST

TEST_CASE("analyse") {
    tcase_add_loop_test(tests, endgames_agree_with_plain_minimax, 0, CUSTOM);
    tcase_add_test(tests, the_kalah_search_agrees_with_the_general_one);
}
