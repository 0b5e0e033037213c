/* The header's functions for a program that edits a game on a board, or makes a form of the keys.
 */
#include <stdio.h>
#include <stdlib.h>

#include "mancala.h"
#include "unit/suites.h"

/* Line 1 is B, line 2 is the b in it, and line 3 is C. */
#define BRANCHED "[Variant \"oware\"]\n\n1. A {one} (1. B a (1... b) 2. C) (1. C) 1... f 2. B 1-0\n"

static MancalaRecord *copy_of(const char *text) {
    MancalaReader *reader = mancala_reader_from_memory(text, strlen(text), NULL, NULL);
    MancalaRecord *record = mancala_record_copy(mancala_reader_next(reader));
    mancala_reader_free(reader);
    ck_assert_ptr_null(mancala_record_fault(record));
    return record;
}

static void check_owned(char *text, const char *expected) {
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static void check_moves(MancalaRecord *record, const char *expected) {
    char text[200];
    (void)snprintf(text, sizeof text, "[Variant \"oware\"]\n\n%s\n", expected);
    MancalaRecord *typed = copy_of(text);
    char *json = mancala_record_write(typed, "json");
    check_owned(mancala_record_write(record, "json"), json);
    free(json);
    mancala_record_free(typed);
}

/* Pit A is six steps from its store. */
enum { F = 1, E, D, C, B, A };

START_TEST(a_line_is_extended_by_a_legal_move_only) {
    MancalaRecord *record = copy_of(BRANCHED);
    ck_assert(mancala_line_extend(record, 3, D, NULL));
    ck_assert(!mancala_line_extend(record, 3, C, NULL));
    ck_assert(!mancala_line_extend(record, 4, A, NULL));
    check_moves(record, "1. A {one} (1. B a (1... b) 2. C) (1. C d) 1... f 2. B 1-0");
    ck_assert(mancala_line_extend(record, MANCALA_MAIN_LINE, A, NULL));
    check_moves(record, "1. A {one} (1. B a (1... b) 2. C) (1. C d) 1... f 2. B a *");
    mancala_record_free(record);
}
END_TEST

static const struct {
    size_t line, length;
    const char *left;
} cuts[] = {
    {0, 3, "1. A {one} (1. B a (1... b) 2. C) (1. C) 1... f 2. B 1-0"},
    {0, 1, "1. A {one} (1. B a (1... b) 2. C) (1. C) *"},
    {0, 0, "*"},
    {1, 1, "1. A {one} (1. B) (1. C) 1... f 2. B 1-0"},
    {1, 0, "1. A {one} (1. C) 1... f 2. B 1-0"},
    {2, 0, "1. A {one} (1. B a 2. C) (1. C) 1... f 2. B 1-0"},
    {3, 0, "1. A {one} (1. B a (1... b) 2. C) 1... f 2. B 1-0"},
};

START_TEST(a_line_is_cut) {
    MancalaRecord *record = copy_of(BRANCHED);
    ck_assert(mancala_line_cut(record, cuts[_i].line, cuts[_i].length, NULL));
    check_moves(record, cuts[_i].left);
    mancala_record_free(record);
}
END_TEST

START_TEST(a_variation_follows_the_last_that_is_left) {
    MancalaRecord *record = copy_of(BRANCHED);
    ck_assert(mancala_line_cut(record, 3, 0, NULL));
    ck_assert(!mancala_line_cut(record, 3, 0, NULL) && !mancala_line_promote(record, 3, NULL));
    ck_assert(mancala_line_add_variation(record, MANCALA_MAIN_LINE, 1, &(MancalaMove){E}, 1, NULL));
    check_moves(record, "1. A {one} (1. B a (1... b) 2. C) (1. E) 1... f 2. B 1-0");
    mancala_record_free(record);
}
END_TEST

static const char *const promotions[] = {
    "1. B (1. A {one} f 2. B) (1. C) 1... a (1... b) 2. C *",
    "1. A {one} (1. B b (1... a 2. C)) (1. C) 1... f 2. B 1-0",
    "1. C (1. A {one} f 2. B) (1. B a (1... b) 2. C) *",
};

START_TEST(a_variation_is_promoted) {
    MancalaRecord *record = copy_of(BRANCHED);
    ck_assert(!mancala_line_promote(record, MANCALA_MAIN_LINE, NULL));
    ck_assert(mancala_line_promote(record, (size_t)_i + 1, NULL));
    check_moves(record, promotions[_i]);
    mancala_record_free(record);
}
END_TEST

START_TEST(a_move_has_its_place_and_its_name) {
    MancalaRecord *record = copy_of(BRANCHED);
    MancalaGame *game = mancala_game_from_record(record, 1);
    size_t line;
    size_t column;
    mancala_line_place(record, 1, 2, &line, &column);
    ck_assert(line == 3 && column == 18);
    mancala_line_place(record, 1, 4, &line, &column);
    ck_assert(line == 0 && column == 0);
    check_owned(mancala_record_name_move(record, game, C, NULL), "c");
    check_owned(mancala_record_name_move(record, game, 7, NULL), NULL);
    mancala_game_free(game);
    mancala_record_free(record);
}
END_TEST

static size_t key_named(const char *name) {
    size_t key = 0;
    while (strcmp(mancala_key_name(key), name) != 0)
        key++;
    return key;
}

START_TEST(the_keys_make_a_form) {
    size_t count = 0;
    for (; mancala_key_name(count); count++) {
        ck_assert_msg(mancala_key_summary(count), "%s has no summary", mancala_key_name(count));
        ck_assert(mancala_key_word(count, 0) || mancala_key_takes_numbers(count));
    }
    check_owned(mancala_rules_value("oware", count, NULL), NULL);
    check_owned(mancala_rules_value("oware", key_named("makes"), NULL), "2/3");
    check_owned(mancala_rules_value("oware,stones=5", key_named("stones"), NULL), "5");
    check_owned(mancala_rules_value("oware", key_named("store-again"), NULL), "");
    ck_assert_str_eq(mancala_key_word(key_named("first"), 1), "top");
    ck_assert_ptr_null(mancala_key_word(key_named("first"), 2));
    ck_assert_int_gt(mancala_rules_popularity("oware"), mancala_rules_popularity("crause-ayo"));
    ck_assert_int_eq(mancala_rules_popularity("chess"), -1);
}
END_TEST

TEST_CASE("variations") {
    tcase_add_test(tests, a_line_is_extended_by_a_legal_move_only);
    ADD_TABLE(tests, a_line_is_cut, cuts);
    tcase_add_test(tests, a_variation_follows_the_last_that_is_left);
    ADD_TABLE(tests, a_variation_is_promoted, promotions);
    tcase_add_test(tests, a_move_has_its_place_and_its_name);
    tcase_add_test(tests, the_keys_make_a_form);
}
