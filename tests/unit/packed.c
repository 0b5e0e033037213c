/* The packed board, held to the plain engine on seeded games under random mixes of keys. */
#include "catalog/rules_text.h"
#include "packed/run.h"
#include "referee/referee.h"
#include "rules/mixes.h"
#include "support/random.h"
#include "unit/suites.h"

static Runner runner;
static Packing *const packing = &runner.packing;
static KeySet history;

/* One more than the named games: any mix of keys. */
#define KINDS ((int)rule_set_count + 1)

static int games_for(int set, int usual) {
    return set == KINDS - 1 ? 100 * usual : usual;
}

/* The first game of a set is by its own rules. False if a packed board does not take them. */
static bool start_game(Random *random, int set, int number, Game *game) {
    static Rules rules;
    Position start;
    do
        rules = set == KINDS - 1 ? random_mix(random)
                : number         ? random_rules(random, &rule_sets[set])
                                 : rules_of(&rule_sets[set]);
    while (rules_clash(&rules).key != KEY_COUNT);
    if (!packing_take(packing, &rules)) {
        *game = (Game){.rules = &rules};
        return false;
    }
    if (number % 2 && !rules.value[KEY_MANDARIN])
        random_position(random, &rules, rules.value[KEY_PITS],
                        1 + random_below(random, random_below(random, 2) ? 8 : 90), &start);
    else
        rules_start(&rules, rules_first(&rules), &start);
    game_start(game, &rules, &start, &history);
    return true;
}

/* Unlike ck_assert, it costs nothing while it holds. */
static void require(bool holds, const char *what, const Game *game) {
    if (!holds)
        ck_abort_msg("%s, in %s", what, rules_text(game->rules).text);
}

/* Says whether the packed board was sure. */
static bool compare_move(Game game, Move move) {
    Packed before = packed_of(&game);
    Packed after;
    Game plain;
    Event event;
    game.history = NULL;
    Played played = packed_next(packing, &before, move, &after);
    bool legal = game_preview(&game, move, &plain, &event) == FAULT_NONE;
    if (played == PLAYED_UNSURE)
        return false;
    require(legal == (played != PLAYED_ILLEGAL), "whether it is legal", &game);
    if (!legal)
        return true;
    bool loud = event.captured > 0 || event.again || event.made_claim;
    require(loud == (played == PLAYED_LOUD), "whether it is loud", &game);
    require(!loud || packed_may_win(packing, &before, move), "whether it may win", &game);
    require(after.over == (plain.ending != NOT_OVER) && after.turn == plain.position.turn,
            "the end, or the turn", &game);
    FOR_EACH_SIDE (side)
        require(after.score[side] == position_score(&plain.position, side), "a score", &game);
    if (after.over)
        return true;
    packed_to_game(&after, &game);
    require(position_equal(&game.position, &plain.position) && game.is_extra == plain.is_extra,
            "the position", &game);
    require(after.filled == packed_of(&plain).filled, "the pits with stones", &game);
    return true;
}

START_TEST(each_move_plays_as_on_the_plain_engine) {
    Random random = {100 + (unsigned)_i};
    int tried = 0;
    int sure = 0;
    for (int number = 0; number < games_for(_i, 12); number++) {
        Game game;
        Event event;
        bool taken = start_game(&random, _i, number, &game);
        for (int ply = 0; taken && ply < 100 && !game.ending; ply++) {
            Packed board = packed_of(&game);
            FOR_EACH_PIT (pit, packing_fit(packing, &game) ? packed_pits(packing, &board) : 0) {
                tried++;
                sure += compare_move(game, move_from(pit, 0));
                compare_move(game, move_from(pit, CHOICE_BACKWARDS));
            }
            game_play(&game, random_move(&random, &game), &event);
        }
        if (number == 0 && _i < KINDS - 1 && game.rules->value[KEY_ROWS])
            return;
        require(number > 0 || _i == KINDS - 1 || taken, "a named game of two rows is not taken",
                &game);
    }
    ck_assert_int_gt(sure, tried / 2);
}
END_TEST

static void require_same(const Game *packed, const Game *plain) {
    require(position_equal(&packed->position, &plain->position) &&
                packed->ending == plain->ending && packed->is_extra == plain->is_extra,
            "the game", plain);
}

/* Two games, with a history each. */
static Game twin_of(const Game *game, KeySet *other) {
    Game twin = *game;
    twin.history = game->history ? other : NULL;
    if (twin.history)
        game_remember(&twin, &twin.position, true);
    return twin;
}

START_TEST(whole_games_play_move_by_move) {
    static KeySet other;
    Random random = {200 + (unsigned)_i};
    for (int number = 0; number < games_for(_i, 8); number++) {
        Game game;
        Event event;
        bool taken = start_game(&random, _i, number, &game);
        Game plain = twin_of(&game, &other);
        for (int ply = 0; taken && ply < 300 && !plain.ending; ply++) {
            uint32_t listed = packed_plain_moves(packing, &game);
            uint32_t legal = 0;
            if (listed)
                FOR_EACH_MOVE (moves, &plain)
                    legal |= move_is_plain(moves.move) ? 1U << move_pit(moves.move) : UINT32_MAX;
            require(listed == legal, "the legal moves", &plain);
            Move move = random_move(&random, &plain);
            game_play(&plain, move, &event);
            if (!packed_play_game(packing, &game, move))
                game_play(&game, move, &event);
            require_same(&game, &plain);
        }
    }
}
END_TEST

START_TEST(random_runs_are_the_legal_throws) {
    enum { MOST = 700 };
    static KeySet other;
    Random random = {300 + (unsigned)_i};
    for (int number = 0; number < games_for(_i, 8); number++) {
        Game game;
        Event event;
        Move moves[MOST];
        bool taken = start_game(&random, _i, number, &game);
        Game plain = twin_of(&game, &other);
        Chance chance = {random.state};
        for (uint32_t done = 0; taken && done < MOST && !game.ending; done++) {
            Chance thrown = chance;
            uint32_t count = runner_play_random(&runner, &game, &chance, moves,
                                                1 + random_below(&random, MOST - done));
            for (uint32_t i = 0; i < count; i++, done++) {
                require(!plain.ending, "a move after the end", &plain);
                while (
                    game_play(&plain, runner_throw(&runner, plain.position.turn, &thrown), &event))
                    continue;
                require(move_equal(event.move, moves[i]), "a throw", &plain);
            }
            require_same(&game, &plain);
            if (!game.ending) {
                game_play(&plain, random_move(&random, &plain), &event);
                game_play(&game, event.move, &event);
            }
        }
    }
}
END_TEST

START_TEST(a_value_that_is_not_listed_is_refused) {
    for (RuleKey key = KEY_DIRECTION; key < KEY_COUNT; key++) {
        Rules rules = rules_of(&rule_sets[CUSTOM]);
        unsigned words = 0;
        while (rule_keys[key].words[words])
            words++;
        rules.value[key] = (uint16_t)words;
        ck_assert_msg(rule_keys[key].most || !packing_take(packing, &rules), "%s",
                      rule_keys[key].name);
    }
}
END_TEST

TEST_CASE("packed") {
    tcase_add_loop_test(tests, each_move_plays_as_on_the_plain_engine, 0, KINDS);
    tcase_add_loop_test(tests, whole_games_play_move_by_move, 0, KINDS);
    tcase_add_loop_test(tests, random_runs_are_the_legal_throws, 0, KINDS);
    tcase_add_test(tests, a_value_that_is_not_listed_is_refused);
}
