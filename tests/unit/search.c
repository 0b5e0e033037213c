/* The search for estimates, its tree, and the evaluation. */
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "solve/analyse.h"
#include "support/random.h"
#include "unit/suites.h"

enum { MEMORY = 2000000 };

typedef struct Ground {
    Terrain terrain;
    Walk walk;
} Ground;

static void ground_prepare(Ground *ground, const Game *game, bool plain) {
    Rules round = one_round(game->rules);
    terrain_init(&ground->terrain, game,
                 weights_for_board(&round, game->position.geometry.pits, game->total), plain);
    ck_assert(walk_prepare(&ground->walk, &ground->terrain, 1000));
}

static const char *position_text(const Position *position) {
    static Buffer text;
    buffer_clear(&text);
    position_write(&text, position, SPELT_POST);
    return buffer_string(&text);
}

/* The usual start, or a few stones anywhere; then some moves. */
static void random_opening(Random *random, const Rules *rules, KeySet *history, Game *game) {
    Position start;
    Event event;
    rules_start(rules, BOTTOM, &start);
    if (random_below(random, 2) || start.geometry.pits > 9)
        random_position(random, rules, 1 + (int)random_below(random, 7),
                        2 + random_below(random, 30), &start);
    game_start(game, rules, &start, history);
    for (unsigned moves = random_below(random, 12); moves > 0 && !game->ending; moves--)
        game_play(game, random_move(random, game), &event);
}

static int minimax(Ground *ground, const Game *game, int depth);

/* Below depth 0 only the loud moves count, and others give INT32_MIN. */
static int minimax_move(Ground *ground, const Game *game, Move move, int depth) {
    Game next = game_branch(game);
    Event event;
    ck_assert(game_play(&next, move, &event) == FAULT_NONE);
    bool counts = depth > 0 || event_is_loud(&event);
    int score = counts ? minimax(ground, &next, depth - 1) : 0;
    game_close_branch(&next);
    return !counts ? INT32_MIN : next.position.turn == game->position.turn ? score : -score;
}

static int minimax(Ground *ground, const Game *game, int depth) {
    if (game->ending)
        return STONE * game_margin(game);
    Game alone = *game;
    alone.history = NULL;
    Branch branch = walk_start(&ground->walk, &alone);
    int best = depth > 0 ? INT32_MIN : branch_estimate(&ground->terrain, &branch);
    if (depth <= -ground->terrain.aftermath)
        return best;
    FOR_EACH_MOVE (legal, game) {
        int score = minimax_move(ground, game, legal.move, depth);
        best = score > best ? score : best;
    }
    return best;
}

static void compare_with_minimax(Random *random, const Rules *rules, int games) {
    static Ground ground;
    Analyser analyser = {.budget.memory = MEMORY};
    KeySet history = {0};
    while (games-- > 0) {
        Game game;
        random_opening(random, rules, &history, &game);
        if (game.ending)
            continue;
        ground_prepare(&ground, &game, true);
        Game round = game;
        round.rules = &ground.terrain.rules;
        int pits = geometry_side_pits(game.position.geometry) *
                   (rules->value[KEY_DIRECTION] == DIRECTION_EITHER ? 2 : 1);
        int depth = analyser.budget.depth = pits > 7 ? 2 : pits > 5 ? 3 : pits > 3 ? 4 : 7;
        const Analysis *analysis = analyse(&analyser, &game, (Request){.aim = AIM_EVERY_MOVE});
        ck_assert_int_eq(analysis->move_count, (int)game_list_moves(&game, NULL, 0));
        for (const ValuedMove *move = analysis->moves;
             move < analysis->moves + analysis->move_count; move++) {
            int expected = minimax_move(&ground, &round, move->move, depth);
            /* A proof sees further where lines meet. The tests of proofs check its range. */
            int least = STONE * move->value.lowest;
            int most = STONE * move->value.highest;
            expected = expected < least ? least : expected > most ? most : expected;
            ck_assert_msg(move->value.score == expected, "%s %s: %d, not %d",
                          rules_text(rules).text, position_text(&game.position), move->value.score,
                          expected);
            ck_assert_int_le(expected, analysis->value.score);
        }
        int best = analysis->value.score;
        ck_assert_int_eq(analysis->moves[0].value.score, best);
        ck_assert_int_eq(analyse(&analyser, &game, (Request){.aim = AIM_BEST_MOVE})->value.score,
                         best);
    }
    walk_free(&ground.walk);
    ground.walk = (Walk){0};
    analyser_free(&analyser);
    keyset_free(&history);
}

START_TEST(a_depth_gives_what_minimax_does) {
    Random random = {100 + _i};
    Rules rules = rules_of(&rule_sets[_i]);
    compare_with_minimax(&random, &rules, 8);
    rules = random_rules(&random, &rule_sets[_i]);
    compare_with_minimax(&random, &rules, 3);
    rules = random_mix(&random);
    compare_with_minimax(&random, &rules, 3);
}
END_TEST

static void compare_branches(const Ground *grounds, const Branch *quick, const Branch *plain) {
    int sign = quick->board.turn == plain->board.turn ? 1 : -1;
    ck_assert_msg(quick->over == plain->over && quick->margin == sign * plain->margin &&
                      quick->reach == plain->reach && quick->loud == plain->loud,
                  "%s", rules_text(&grounds->terrain.rules).text);
    ck_assert(quick->over || (sign == 1 && quick->key.check == plain->key.check &&
                              branch_estimate(&grounds[0].terrain, quick) ==
                                  branch_estimate(&grounds[1].terrain, plain)));
}

static void compare_moves(Ground *grounds, const Game *game) {
    Branch branches[2];
    Choice *choices[2];
    int counts[2];
    int legal = 0;
    for (int i = 0; i < 2; i++) {
        branches[i] = walk_start(&grounds[i].walk, game);
        walk_enter(&grounds[i].walk, &branches[i]);
        counts[i] = branch_choices(&grounds[i].walk, &branches[i], &choices[i]);
    }
    for (const Choice *quick = choices[0]; quick < choices[0] + counts[0]; quick++) {
        const Choice *plain = choices[1];
        Branch children[2];
        if (!branch_play(&grounds[0].walk, &branches[0], quick, &children[0]))
            continue;
        while (!move_equal(quick->move, plain->move))
            ck_assert(++plain < choices[1] + counts[1]);
        ck_assert(branch_play(&grounds[1].walk, &branches[1], plain, &children[1]));
        ck_assert(quick->may_win >= children[0].loud);
        compare_branches(grounds, &children[0], &children[1]);
        legal++;
    }
    ck_assert_int_eq(legal, counts[1]);
    ck_assert_int_eq(legal, (int)game_list_moves(game, NULL, 0));
}

START_TEST(the_packed_tree_is_the_plain_one) {
    static Ground grounds[2];
    Random random = {200 + _i};
    KeySet history = {0};
    for (int games = 0; games < 6; games++) {
        Rules rules = games % 2 ? random_mix(&random) : rules_of(&rule_sets[_i]);
        Game game;
        random_opening(&random, &rules, &history, &game);
        for (int i = 0; i < 2; i++)
            ground_prepare(&grounds[i], &game, i);
        game.rules = &grounds->terrain.rules;
        for (int ply = 0; grounds->terrain.quick && ply < 200 && !game.ending; ply++) {
            compare_moves(grounds, &game);
            game_play(&game, random_move(&random, &game), &(Event){0});
        }
    }
    for (int i = 0; i < 2; i++) {
        walk_free(&grounds[i].walk);
        grounds[i].walk = (Walk){0};
    }
    keyset_free(&history);
}
END_TEST

/* Wins less losses. A player that is NULL moves at random. */
static int match(const Rules *rules, Analyser *one, Analyser *other, int games) {
    KeySet history = {0};
    int lead = 0;
    for (int i = 0; i < games; i++) {
        Random random = {300 + i / 2};
        Side side = i % 2;
        Position start;
        Game game;
        rules_start(rules, BOTTOM, &start);
        game_start(&game, rules, &start, &history);
        for (int ply = 0; ply < 400 && !game.ending; ply++) {
            Analyser *player = game.position.turn == side ? one : other;
            game_play(&game,
                      player && ply >= 4
                          ? analyse(player, &game, (Request){.aim = AIM_TO_PLAY})->moves->move
                          : random_move(&random, &game),
                      &(Event){0});
        }
        lead += !game.ending || game.winner == NO_SIDE ? 0 : game.winner == side ? 1 : -1;
    }
    keyset_free(&history);
    return lead;
}

/* One for each set of weights, and for each goal. */
static const char *const fitted[] = {"oware,stones=3", "bestemshe", "kalah,pits=5", "oware",
                                     "togyzkumalak",   "kalah",     "crause-awari", "sungka",
                                     "bohnenspiel",    "waurie",    "boola",        "bao",
                                     "omweso",         "hawalis"};

/* This is what fails if the evaluation, or any part of it, has the wrong sign. */
START_TEST(the_evaluation_wins_games) {
    enum { GAMES = 60 };
    Rules rules;
    ck_assert(rules_parse(fitted[_i], (Place){0}, &rules, &(Fault){0}));
    Weights negated = *weights_for_board(&rules, rules.value[KEY_PITS],
                                         2 * rules.value[KEY_PITS] * rules.value[KEY_STONES]);
    int rows = weights_rows(negated.grain);
    int neurons = grain_neurons(negated.grain);
    int16_t numbers[rows * neurons];
    for (int i = 0; i < rows * neurons; i++)
        numbers[i] =
            (int16_t)(negated.numbers[i] * (i / neurons < rows - LAST_ROWS + ROW_OUTPUT ? 1 : -1));
    negated.numbers = numbers;
    Analyser engine = {.budget = {.depth = 2, .memory = MEMORY}};
    Analyser contrary = {.budget = engine.budget, .weights = &negated};
    ck_assert_int_gt(match(&rules, &engine, NULL, GAMES), GAMES / 3);
    if (rules.value[KEY_GOAL] == GOAL_MOST)
        ck_assert_int_gt(match(&rules, &engine, &contrary, GAMES), 0);
    analyser_free(&engine);
    analyser_free(&contrary);
}
END_TEST

TEST_CASE("search") {
    tcase_add_loop_test(tests, a_depth_gives_what_minimax_does, 0, (int)rule_set_count);
    tcase_add_loop_test(tests, the_packed_tree_is_the_plain_one, 0, (int)rule_set_count);
    ADD_TABLE(tests, the_evaluation_wins_games, fitted);
}
