/* The sequential test of mancala-play, against matches whose true strengths are known. */
#include "play/sprt.h"

#include <math.h>

#include "base/chance.h"
#include "suites.h"

enum { MATCHES = 400 };

/* How a game goes: the share of draws, and the share of openings that Bottom wins whoever it is. */
static const struct {
    double elo[2];
    double draws;
    double lopsided;
} kinds[] = {
    {{0, 50}, 0, 0},
    {{0, 30}, 0.6, 0},
    {{-20, 20}, 0.1, 0.7},
    {{0, 150}, 0.1, 0},
};

static double uniform(Chance *chance) {
    return ldexp((double)(chance_next(chance) >> 11), -53);
}

static int play_pair(size_t kind, double elo, Chance *chance) {
    double lopsided = kinds[kind].lopsided;
    double share = (1 / (1 + pow(10, -elo / 400)) - lopsided / 2) / (1 - lopsided);
    double wins = share - kinds[kind].draws / 2;
    if (uniform(chance) < lopsided)
        return 2;
    int half_points = 0;
    for (int game = 0; game < 2; game++) {
        double luck = uniform(chance);
        half_points += (luck < wins) + (luck < wins + kinds[kind].draws);
    }
    return half_points;
}

/* One in twenty of 800 is 40, with a standard deviation of 6; a last step past the bound makes the
 * test a little safer than that. */
START_TEST(it_errs_one_time_in_twenty) {
    Chance chance = {(uint64_t)_i};
    int errors[2] = {0, 0};
    for (int match = 0; match < 2 * MATCHES; match++) {
        int truth = match % 2;
        Sprt sprt = {.elo = {kinds[_i].elo[0], kinds[_i].elo[1]}};
        while (sprt.decision == UNDECIDED)
            sprt_add_pair(&sprt, play_pair((size_t)_i, sprt.elo[truth], &chance));
        errors[truth] += sprt.decision != (truth ? FOR_ELO1 : FOR_ELO0);
    }
    ck_assert_int_le(errors[0], 32);
    ck_assert_int_le(errors[1], 32);
    ck_assert_int_ge(errors[0] + errors[1], 15);
}
END_TEST

/* With only wins and losses of both games, it is the test of a coin: 100 Elo is a share of 0.64006,
 * and 6 ln(0.64006 / 0.5) + 4 ln(0.35994 / 0.5) is 0.167. */
START_TEST(the_ratio_is_that_of_a_coin) {
    Sprt sprt = {.elo = {0, 100}};
    for (int pair = 0; pair < 10; pair++)
        sprt_add_pair(&sprt, pair < 6 ? 4 : 0);
    ck_assert_double_eq_tol(sprt.log_ratio, 0.167, 0.005);
}
END_TEST

TEST_CASE("sprt") {
    ADD_TABLE(tests, it_errs_one_time_in_twenty, kinds);
    tcase_add_test(tests, the_ratio_is_that_of_a_coin);
}
