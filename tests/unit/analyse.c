/* What the analyser calls exact. */
#include "solve/analyse.h"
#include "catalog/rules_text.h"
#include "support/random.h"
#include "unit/suites.h"

enum { MEMORY = 2000000, HORIZON = 24, MOST_NODES = 3000 };

/* Where the true value lies. The two differ if some line was not followed to its end. */
typedef struct Range {
    int low;
    int high;
} Range;

static Range minimax(const Game *game, int depth, long *nodes);

static Range minimax_move(const Game *game, Move move, int depth, long *nodes) {
    Game next = game_branch(game);
    game_play(&next, move, &(Event){0});
    Range range = minimax(&next, depth - 1, nodes);
    game_close_branch(&next);
    return next.position.turn == game->position.turn ? range : (Range){-range.high, -range.low};
}

static Range minimax(const Game *game, int depth, long *nodes) {
    if (game->ending)
        return (Range){game_margin(game), game_margin(game)};
    /* Only a debt takes a margin past all the stones. */
    int most = game->rules->value[KEY_MANDARIN] ? MAX_STONES : game->total;
    Range best = {-most, -most};
    if (depth == 0 || ++*nodes > MOST_NODES)
        return (Range){-most, most};
    FOR_EACH_MOVE (legal, game) {
        Range range = minimax_move(game, legal.move, depth, nodes);
        best = (Range){range.low > best.low ? range.low : best.low,
                       range.high > best.high ? range.high : best.high};
    }
    return best;
}

static void check_value(Value value, Range range) {
    ck_assert(value.lowest <= range.high && value.highest >= range.low);
    ck_assert(!value.exact || value.score >= STONE * range.low);
    ck_assert(!value.exact || value.at_most || value.score <= STONE * range.high);
}

/* The line must be legal, and if it reaches the end of an exact analysis, give its value. */
static void check_line(const Game *game, const Analysis *analysis) {
    Game line = game_branch(game);
    ck_assert(move_equal(analysis->lines->moves[0], analysis->moves[0].move));
    for (int i = 0; i < analysis->lines->length; i++)
        ck_assert(game_play(&line, analysis->lines->moves[i], &(Event){0}) == FAULT_NONE);
    if (line.ending && analysis->value.exact)
        ck_assert_int_eq(line.position.turn == game->position.turn ? game_margin(&line)
                                                                   : -game_margin(&line),
                         value_stones(analysis->value));
    game_close_branch(&line);
}

static void check_analysis(const Game *game, const Analysis *analysis, Range range) {
    check_value(analysis->value, range);
    check_line(game, analysis);
    for (const ValuedMove *move = analysis->moves; move < analysis->moves + analysis->move_count;
         move++)
        if (move->value.exact)
            check_value(move->value, minimax_move(game, move->move, HORIZON, &(long){0}));
}

START_TEST(endgames_agree_with_plain_minimax) {
    enum { SURE = 3 };
    Analyser analysers[] = {
        {.budget = {.depth = HORIZON, .memory = MEMORY}},
        {.budget = {.depth = HORIZON, .memory = MEMORY}, .plain = true},
        {.budget = {.nodes = 200000, .memory = MEMORY, .exact = true}},
        /* Too weak to be right by more than luck. */
        {.budget = {.depth = 3, .memory = MEMORY}},
        {.budget = {.nodes = 100, .memory = MEMORY}},
    };
    Random random = {5 + _i};
    KeySet history = {0};
    int solved = 0;
    for (int tries = 0; solved < (_i < CUSTOM ? 40 : 8); tries++) {
        Rules rules = tries % 4 == 3 ? random_mix(&random) : rules_of(&rule_sets[_i]);
        Position start;
        Game game;
        random_position(&random, &rules, 2 + (int)random_below(&random, 4),
                        2 + rules.value[KEY_FEW] + random_below(&random, 7), &start);
        game_start(&game, &rules, &start, &history);
        for (unsigned moves = random_below(&random, 4); moves > 0 && !game.ending; moves--)
            game_play(&game, random_move(&random, &game), &(Event){0});
        Rules one = one_round(&rules);
        Game round = game;
        long nodes = 0;
        round.rules = &one;
        Range range = minimax(&round, HORIZON, &nodes);
        if (game.ending || nodes > MOST_NODES)
            continue;
        bool is_known = range.low == range.high;
        solved += is_known;
        for (size_t i = 0; i < COUNT_OF(analysers); i++) {
            const Analysis *analysis =
                analyse(&analysers[i], &game,
                        (Request){.aim = i < SURE || tries % 2 ? AIM_EVERY_MOVE : AIM_TO_PLAY});
            ck_assert_msg(analysis->value.exact || !is_known || i >= SURE,
                          "%s is not solved by %zu", rules_text(&rules).text, i);
            check_analysis(&round, analysis, range);
        }
    }
    for (size_t i = 0; i < COUNT_OF(analysers); i++)
        analyser_free(&analysers[i]);
    keyset_free(&history);
}
END_TEST

/* Too big for minimax, but big enough to reach the table of endgames from above. Some have a pit
 * that is too full for a key. */
START_TEST(the_kalah_search_agrees_with_the_general_one) {
    Analyser fast = {.budget = {.memory = MEMORY / 2, .exact = true}};
    Analyser plain = {.budget = {.memory = MEMORY, .exact = true}, .plain = true};
    Random random = {6};
    for (int games = 0; games < 40; games++) {
        Rules rules = rules_of(&rule_sets[KALAH]);
        rules_put(&rules, KEY_TAKES_LAST, random_below(&random, 2));
        rules_put(&rules, KEY_EMPTY_CAPTURE, random_below(&random, 2));
        Position start;
        Game game;
        int pits = 1 + (int)random_below(&random, 6);
        random_position(&random, &rules, pits, pits > 2 ? 16 : 50, &start);
        game_start(&game, &rules, &start, NULL);
        const Analysis *one = analyse(&fast, &game, (Request){.aim = AIM_EVERY_MOVE});
        const Analysis *other = analyse(&plain, &game, (Request){.aim = AIM_EVERY_MOVE});
        ck_assert(one->value.exact && other->value.exact);
        ck_assert_int_eq(one->value.score, other->value.score);
        if (!game.ending)
            check_line(&game, one);
    }
    analyser_free(&fast);
    analyser_free(&plain);
}
END_TEST

TEST_CASE("analyse") {
    tcase_add_loop_test(tests, endgames_agree_with_plain_minimax, 0, (int)rule_set_count);
    tcase_add_test(tests, the_kalah_search_agrees_with_the_general_one);
}
