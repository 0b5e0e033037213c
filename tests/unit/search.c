/* The search for estimates, the quick board and the evaluation. */
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "solve/analyse.h"
#include "support/random.h"
#include "unit/suites.h"

enum { MEMORY = 2000000 };

typedef struct Ground {
    Terrain terrain;
    Walk walk;
} Ground;

static void ground_prepare(Ground *ground, const Game *game, bool plain) {
    terrain_init(&ground->terrain, game, weights_for(game->rules), plain);
    ck_assert(walk_prepare(&ground->walk, &ground->terrain, 1000));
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
    bool counts = depth > 0 || event.captured || event.again;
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
    Move moves[MAX_CHOICES];
    for (int i = depth > -ground->terrain.aftermath ? (int)game_list_moves(game, moves, MAX_CHOICES)
                                                    : 0;
         i-- > 0;) {
        int score = minimax_move(ground, game, moves[i], depth);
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
        int pits =
            game.position.geometry.pits * (rules->value[KEY_DIRECTION] == DIRECTION_EITHER ? 2 : 1);
        int depth = analyser.budget.depth = pits > 7 ? 2 : pits > 5 ? 3 : pits > 3 ? 4 : 7;
        const Analysis *analysis = analyse(&analyser, &game, AIM_EVERY_MOVE, NULL);
        ck_assert_int_eq(analysis->move_count,
                         (int)game_list_moves(&game, (Move[MAX_CHOICES]){0}, MAX_CHOICES));
        for (const ValuedMove *move = analysis->moves;
             move < analysis->moves + analysis->move_count; move++) {
            int expected = minimax_move(&ground, &game, move->move, depth);
            ck_assert_msg(move->value.score == expected, "%s: %d, not %d", rules_text(rules).text,
                          move->value.score, expected);
            ck_assert_int_le(expected, analysis->value.score);
        }
        int best = analysis->value.score;
        ck_assert_int_eq(analysis->moves[0].value.score, best);
        ck_assert_int_eq(analyse(&analyser, &game, AIM_BEST_MOVE, NULL)->value.score, best);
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

static void compare_branches(const Branch *quick, const Branch *plain) {
    ck_assert(quick->over == plain->over && quick->margin == plain->margin &&
              quick->reach == plain->reach && quick->loud == plain->loud &&
              quick->board.turn == plain->board.turn);
    ck_assert(quick->over || memcmp(&quick->board, &plain->board, offsetof(Board, turn)) == 0);
}

/* Every move of every position of one game. */
static void compare_boards(Random *random, Game *game) {
    static Ground grounds[2];
    for (int i = 0; i < 2; i++)
        ground_prepare(&grounds[i], game, i);
    ck_assert(grounds[0].terrain.quick && !grounds[1].terrain.quick);
    for (int ply = 0; ply < 200 && !game->ending; ply++) {
        Branch branches[2];
        Choice choices[2][MAX_CHOICES];
        int count = (int)game_list_moves(game, (Move[MAX_CHOICES]){0}, MAX_CHOICES);
        for (int i = 0; i < 2; i++) {
            branches[i] = walk_start(&grounds[i].walk, game);
            walk_enter(&grounds[i].walk, &branches[i]);
            ck_assert(branch_choices(&grounds[i].walk, &branches[i], choices[i]) == count);
        }
        for (int i = 0; i < count; i++) {
            const Choice *quick = &choices[0][i];
            const Choice *plain = &choices[1][count - 1 - i];
            Branch children[2];
            branch_play(&grounds[0].walk, &branches[0], quick, &children[0]);
            branch_play(&grounds[1].walk, &branches[1], plain, &children[1]);
            ck_assert(move_equal(quick->move, plain->move) && quick->may_win >= children[0].loud);
            compare_branches(&children[0], &children[1]);
        }
        game_play(game, random_move(random, game), &(Event){0});
    }
    for (int i = 0; i < 2; i++) {
        walk_free(&grounds[i].walk);
        grounds[i].walk = (Walk){0};
    }
}

/* Any mix of keys, less those that the quick board refuses. */
static Rules quick_mix(Random *random) {
    Rules mix = random_mix(random);
    Rules rules = rules_of(&rule_sets[CUSTOM]);
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        Rules more = rules;
        rules_copy_key(&more, &mix, key);
        if (board_applies(&more, 0) && key_applies(more.value, key))
            rules = more;
    }
    return rules;
}

START_TEST(the_quick_board_plays_as_the_rules_do) {
    Random random = {200 + _i};
    KeySet history = {0};
    for (int games = 0; games < 12; games++) {
        Rules rules = rules_of(&rule_sets[_i]);
        Game game;
        if (games % 2 || !board_applies(&rules, 0))
            rules = quick_mix(&random);
        random_opening(&random, &rules, &history, &game);
        if (board_applies(&rules, game.total))
            compare_boards(&random, &game);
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
                      player && ply >= 4 ? analyse(player, &game, AIM_TO_PLAY, NULL)->line[0]
                                         : random_move(&random, &game),
                      &(Event){0});
        }
        lead += !game.ending || game.winner == NO_SIDE ? 0 : game.winner == side ? 1 : -1;
    }
    keyset_free(&history);
    return lead;
}

/* One for each set of weights, and for each goal. */
static const char *const fitted[] = {"oware",  "togyzkumalak", "kalah",  "crause-awari",
                                     "sungka", "bohnenspiel",  "waurie", "boola"};

/* This is what fails if the evaluation, or any part of it, has the wrong sign. */
START_TEST(the_evaluation_wins_games) {
    enum { GAMES = 60 };
    Rules rules;
    ck_assert(rules_parse(fitted[_i], (Place){0}, &rules, &(Fault){0}));
    Weights negated = *weights_for(&rules);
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
    tcase_add_loop_test(tests, the_quick_board_plays_as_the_rules_do, 0, (int)rule_set_count);
    ADD_TABLE(tests, the_evaluation_wins_games, fitted);
}
