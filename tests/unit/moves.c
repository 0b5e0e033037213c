/* The header's lists of moves, and their spellings, on every board. */
#include <errno.h>
#include <stdlib.h>

#include "mancala.h"
#include "unit/suites.h"

enum { ROOM = 40 };

static const char *const spellings[] = {NULL,          "moves",        "letters", "digits",
                                        "pgn",         "playstrategy", "numbers", "numbers:0,0",
                                        "numbers:1,1", "bao"};

/* Returns in how many spellings it could be written. */
static int check_spellings(const MancalaGame *game, MancalaMove move) {
    int written = 0;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char *text = mancala_game_write_move(game, move, spellings[i], NULL);
        if (!text) {
            ck_assert_int_eq(errno, ERANGE);
            continue;
        }
        /* Only the reader that is told where the numbers start can know. */
        bool offset = spellings[i] && strchr(spellings[i], ':');
        MancalaMove guessed = offset ? 0 : mancala_game_read_move(game, text, NULL);
        MancalaMove told =
            spellings[i] ? mancala_game_read_move_as(game, text, spellings[i], NULL) : guessed;
        ck_assert_msg(told == move && (!guessed || guessed == move), "%s as %s", text,
                      spellings[i] ? spellings[i] : "its players'");
        free(text);
        written++;
    }
    return written;
}

START_TEST(a_move_reads_back_or_is_refused) {
    MancalaGame *game = mancala_game_new(mancala_rules_name((size_t)_i));
    MancalaMove moves[ROOM];
    for (unsigned step = 0; step < 12; step++) {
        size_t count = mancala_game_list_moves(game, moves, ROOM);
        for (size_t i = 0; i < count && i < ROOM; i++)
            ck_assert_int_ge(check_spellings(game, moves[i]), 2);
        ck_assert(mancala_game_play_random(game, 5, step));
    }
    mancala_game_free(game);
}
END_TEST

static const struct {
    const char *rules;
    const char *text;
    MancalaMove move;
} readings[] = {
    {"anywoli", "10", 3},
    {"anywoli", "1", 12},
    {"togyzkumalak", "76", 3},
    {"bao", "7L*", 15},
    {"bao", "A6>", 14 | MANCALA_BACKWARDS},
    {"bao", "B15r", 15 | MANCALA_BACKWARDS},
    {"bao", "7", 0},
};

START_TEST(a_text_is_the_move_worked_out) {
    MancalaGame *game = mancala_game_new(readings[_i].rules);
    ck_assert_int_eq(mancala_game_read_move(game, readings[_i].text, NULL), readings[_i].move);
    mancala_game_free(game);
}
END_TEST

/* Msuwa's start has 1,503 moves. */
START_TEST(a_short_array_is_never_overrun) {
    MancalaGame *game = mancala_game_new("msuwa");
    MancalaMove moves[MANCALA_MOST_MOVES + 1] = {[MANCALA_MOST_MOVES] = -1};
    ck_assert_uint_eq(mancala_game_moves(game, moves), 0);
    ck_assert_int_eq(errno, ERANGE);
    ck_assert_uint_eq(mancala_game_list_moves(game, moves, MANCALA_MOST_MOVES), 1503);
    ck_assert_int_eq(moves[MANCALA_MOST_MOVES], -1);
    mancala_game_free(game);
}
END_TEST

START_TEST(formats_find_their_rules_in_the_table) {
    static const char *const names[] = {
        [SAUYET] = "sauyet", [KALAH] = "kalah", [OWARE] = "oware", [TOGYZKUMALAK] = "togyzkumalak",
        [CUSTOM] = "custom", [BAO] = "bao"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert(!names[i] || strcmp(rule_sets[i].name, names[i]) == 0);
}
END_TEST

TEST_CASE("moves") {
    tcase_add_loop_test(tests, a_move_reads_back_or_is_refused, 0, (int)rule_set_count);
    ADD_TABLE(tests, a_text_is_the_move_worked_out, readings);
    tcase_add_test(tests, a_short_array_is_never_overrun);
    tcase_add_test(tests, formats_find_their_rules_in_the_table);
}
