/* Tournament tables through mancala.h, in the ways that mancala-table does not use them. */
#include <errno.h>
#include <math.h>

#include "base/buffer.h"
#include "mancala.h"
#include "unit/suites.h"

static bool gather(void *out, const char *bytes, size_t length) {
    buffer_add(out, bytes, length);
    return true;
}

START_TEST(a_table_goes_on_after_two_results_of_one_game) {
    static const char sheets[] = "Round,White,Black,Result,Moves\n"
                                 "1,Ann,Bo,1-0,\n1,Lee A,Bo,0-1,\n2,Lee A,Bo,1-0,\n";
    Buffer out = {0};
    MancalaFault *why = mancala_fault_new();
    MancalaReader *reader = mancala_reader_from_memory(sheets, strlen(sheets), NULL, NULL);
    MancalaTable *table = mancala_table_new(gather, &out);
    ck_assert(mancala_table_set(table, "aliases-text", "Ann: [Lee A]", NULL));
    ck_assert(mancala_table_set(table, "to", "csv", NULL));
    ck_assert(mancala_table_add(table, mancala_reader_next(reader), NULL));
    ck_assert(!mancala_table_add(table, mancala_reader_next(reader), why) && errno == EINVAL);
    ck_assert_str_eq(mancala_fault_code(why), "wrong-result");
    ck_assert(mancala_fault_line(why) == 3 && strstr(mancala_fault_message(why), "line 2"));
    ck_assert(mancala_table_add(table, mancala_reader_next(reader), NULL));
    ck_assert(mancala_table_finish(table, NULL));
    ck_assert(strstr(buffer_string(&out), "\nAnn,1,1,0,0,1,0,0,1\nBo,1,0,0,1,0,1,0,2\n"));
    mancala_table_free(table);
    mancala_reader_free(reader);
    mancala_fault_free(why);
    buffer_free(&out);
}
END_TEST

START_TEST(odds_of_ten_to_one_are_400_points) {
    ck_assert_double_eq_tol(mancala_elo(10.0 / 11), 400, 1e-9);
    ck_assert(mancala_elo(0.5) == 0 && isinf(mancala_elo(1)) && mancala_elo(0) < 0);
    ck_assert_double_eq_tol(mancala_score_error(48, 0, 48), 1.96 * 0.5 / 10, 1e-9);
}
END_TEST

TEST_CASE("table") {
    tcase_add_test(tests, a_table_goes_on_after_two_results_of_one_game);
    tcase_add_test(tests, odds_of_ten_to_one_are_400_points);
}
