/* The engine through mancala.h, where no command shows it. */
#include <errno.h>
#include <stdlib.h>

#include "mancala.h"
#include "unit/suites.h"

static MancalaEngine *engine_with(const char *option, const char *value) {
    MancalaEngine *engine = mancala_engine_new();
    ck_assert(mancala_engine_set(engine, "memory", "1", NULL));
    ck_assert(mancala_engine_set(engine, option, value, NULL));
    return engine;
}

START_TEST(an_array_is_never_overrun) {
    MancalaEngine *engine = engine_with("depth", "1");
    MancalaGame *game = mancala_game_new("msuwa");
    const MancalaAnalysis *analysis = mancala_engine_analyse(engine, game);
    MancalaValue values[MANCALA_MOST_MOVES] = {0};
    errno = 0;
    ck_assert(mancala_analysis_moves(analysis, values) == 0 && errno == ERANGE);
    size_t count = mancala_analysis_list_moves(analysis, values, 2);
    ck_assert(count > MANCALA_MOST_MOVES && values[1].move && !values[2].move);
    ck_assert(mancala_analysis_chances(analysis, count - 1) > 0);
    ck_assert(mancala_analysis_chances(analysis, count) < 0);
    mancala_game_free(game);
    mancala_engine_free(engine);
}
END_TEST

START_TEST(only_legal_moves_can_be_chosen_among) {
    MancalaEngine *engine = engine_with("depth", "2");
    MancalaGame *game = mancala_game_new("kalah(2,1)");
    MancalaMove worse = mancala_game_read_move(game, "B2", NULL);
    const MancalaMove moves[] = {worse, worse, 0};
    const MancalaAnalysis *analysis = mancala_engine_choose_among(engine, game, moves, 2);
    ck_assert(mancala_analysis_value(analysis).move == worse);
    ck_assert(mancala_analysis_list_moves(analysis, NULL, 0) == 1);
    ck_assert(!mancala_engine_choose_among(engine, game, moves, 3) && errno == EINVAL);
    ck_assert(!mancala_engine_choose_among(engine, game, moves, 0) && errno == EINVAL);
    mancala_game_free(game);
    mancala_engine_free(engine);
}
END_TEST

START_TEST(a_levels_slips_follow_from_the_seed) {
    enum { TRIES = 20 };
    MancalaEngine *engine = engine_with("level", "1");
    MancalaGame *game = mancala_game_new("oware");
    MancalaMove moves[2][TRIES];
    bool varies = false;
    for (int run = 0; run < 2; run++) {
        ck_assert(mancala_engine_set(engine, "seed", "7", NULL));
        for (int i = 0; i < TRIES; i++) {
            moves[run][i] = mancala_analysis_value(mancala_engine_choose(engine, game)).move;
            varies |= moves[run][i] != moves[run][0];
        }
    }
    ck_assert(varies && memcmp(moves[0], moves[1], sizeof *moves) == 0);
    mancala_game_free(game);
    mancala_engine_free(engine);
}
END_TEST

static bool before_the_second(void *context, size_t ply, size_t length) {
    (void)context;
    return length == 2 && ply < 2;
}

START_TEST(annotating_can_be_stopped) {
    MancalaEngine *engine = engine_with("depth", "4");
    mancala_engine_on_ply(engine, before_the_second, NULL);
    MancalaRecord *record =
        mancala_engine_annotate(engine, first_record("kalah(2,1) B2,T1"), true, NULL);
    ck_assert_str_eq(mancala_record_tag(record, "chances"), "100 0");
    ck_assert(mancala_record_length(record) == 2);
    mancala_record_free(record);
    mancala_engine_free(engine);
}
END_TEST

TEST_CASE("engine") {
    tcase_add_test(tests, an_array_is_never_overrun);
    tcase_add_test(tests, only_legal_moves_can_be_chosen_among);
    tcase_add_test(tests, a_levels_slips_follow_from_the_seed);
    tcase_add_test(tests, annotating_can_be_stopped);
}
