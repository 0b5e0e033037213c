/* The functions of mancala.h, which are promised for good. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mancala.h"
#include "unit/suites.h"

START_TEST(records_are_read_and_written) {
    static const char text[] =
        "moves: [T4, B1]\n---\ntags: {top: Ann}\nmoves: T4,T1,B5,B1,T6\nresult: top\n";
    MancalaReader *reader = mancala_reader_from_memory(text, strlen(text), NULL, NULL);
    const MancalaRecord *record = mancala_reader_next(reader);
    const MancalaFault *fault = mancala_record_fault(record);
    ck_assert_str_eq(mancala_fault_code(fault), "wrong-side");
    ck_assert_ptr_nonnull(strstr(mancala_fault_message(fault), "move 2, B1"));
    ck_assert(mancala_fault_line(fault) == 1 && mancala_fault_column(fault) == 13 &&
              mancala_fault_ply(fault) == 2);
    ck_assert(!mancala_record_write(record, "moves") && errno == EINVAL);
    ck_assert(!mancala_game_from_record(record, 0) && mancala_record_length(record) == 0);

    MancalaSide side;
    record = mancala_reader_next(reader);
    ck_assert_ptr_null(mancala_record_fault(record));
    ck_assert_str_eq(mancala_record_tag(record, "top"), "Ann");
    ck_assert_ptr_null(mancala_record_tag(record, "bottom"));
    ck_assert(mancala_record_length(record) == 5 &&
              mancala_record_outcome(record) == MANCALA_TOP_WINS);
    ck_assert(mancala_record_move(record, 3, &side) == 5 && side == MANCALA_BOTTOM);
    ck_assert(mancala_record_move(record, 0, NULL) == 0 &&
              mancala_record_move(record, 6, NULL) == 0);
    char *position = mancala_record_write(record, "position");
    char *picture = mancala_record_write(record, "svg");
    ck_assert_str_eq(position, "B|07|01,06,07,02,06,00|00,00,06,06,05,00|02 top\n");
    ck_assert(strncmp(picture, "<svg", 4) == 0 && strstr(picture, "</svg>\n"));
    free(position);
    free(picture);

    MancalaGame *game = mancala_game_from_record(record, 2);
    ck_assert(!mancala_reader_next(reader) && mancala_reader_error(reader) == 0);
    mancala_reader_free(reader);
    ck_assert(mancala_game_turn(game) == MANCALA_BOTTOM &&
              mancala_game_stones(game, MANCALA_TOP, 0) == 2);
    mancala_game_free(game);
}
END_TEST

START_TEST(failures_set_errno) {
    int ends[2];
    ck_assert(!mancala_reader_from_fd(0, "svg", NULL) && errno == EINVAL);
    ck_assert(!mancala_reader_from_fd(0, NULL, "chess") && !mancala_game_new("kalah,pits=0"));
    ck_assert(pipe(ends) == 0 && write(ends[1], "B1,??.\n", 7) == 7 && close(ends[1]) == 0);
    MancalaReader *reader = mancala_reader_from_fd(ends[0], "moves", "kalah,pits=10");
    ck_assert(!mancala_record_write(mancala_reader_next(reader), "pgn") && errno == ERANGE);
    mancala_reader_free(reader);
    reader = mancala_reader_from_fd(-1, NULL, NULL);
    ck_assert(!mancala_reader_next(reader) && mancala_reader_error(reader) == EBADF);
    mancala_reader_free(reader);
    ck_assert_str_eq(mancala_version(), MANCALA_VERSION);
}
END_TEST

START_TEST(games_are_played) {
    MancalaGame *game = mancala_game_new("kalah(2,1)");
    ck_assert(mancala_game_pits(game) == 2 && mancala_game_stones(game, MANCALA_TOP, 3) == -1);
    ck_assert_ptr_null(mancala_game_play(game, 1));
    ck_assert(!mancala_game_is_legal(game, 1) && mancala_game_is_legal(game, 2));
    ck_assert_str_eq(mancala_game_play(game, 1), "empty-pit");
    ck_assert_str_eq(mancala_game_play(game, 0), "no-such-pit");
    ck_assert_int_eq(mancala_game_outcome(game), MANCALA_UNFINISHED);
    ck_assert_ptr_null(mancala_game_play(game, 2));
    ck_assert(mancala_game_outcome(game) == MANCALA_BOTTOM_WINS &&
              mancala_game_stones(game, MANCALA_BOTTOM, 0) == 3);
    mancala_game_free(game);

    game = mancala_game_from_record(first_record("togyzkumalak 5-5-2-2-5-5-0-0-S C"), 1);
    ck_assert(mancala_game_tuzdyk(game, MANCALA_TOP) == 3 &&
              mancala_game_tuzdyk(game, MANCALA_BOTTOM) == 0);
    mancala_game_free(game);
}
END_TEST

TEST_CASE("api") {
    tcase_add_test(tests, records_are_read_and_written);
    tcase_add_test(tests, failures_set_errno);
    tcase_add_test(tests, games_are_played);
}
