/* The header's games, lines, editing and writing, used as a program would. */
#include <errno.h>
#include <stdlib.h>

#include "mancala.h"
#include "unit/suites.h"

static MancalaFault *why;

static void make_fault(void) {
    why = mancala_fault_new();
}

static void free_fault(void) {
    mancala_fault_free(why);
}

static void check_owned(char *text, const char *expected) {
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static MancalaRecord *copy_of(const char *text) {
    MancalaReader *reader = mancala_reader_from_memory(text, strlen(text), NULL, NULL);
    MancalaRecord *record = mancala_record_copy(mancala_reader_next(reader));
    mancala_reader_free(reader);
    return record;
}

START_TEST(a_game_lists_plays_and_takes_back) {
    MancalaGame *game =
        mancala_game_from_position("kalah,pie=yes,direction=outward", "B|0|3,4,5|0,1,1|0", why);
    MancalaMove moves[MANCALA_MOST_MOVES];
    ck_assert_uint_eq(mancala_game_moves(game, moves), 3);
    ck_assert(moves[0] == 2 && moves[1] == 2 + MANCALA_BACKWARDS && moves[2] == 1);
    ck_assert_int_eq(mancala_game_last(game, MANCALA_MOVE), -1);
    ck_assert_ptr_null(mancala_game_play(game, moves[1]));
    const int facts[] = {moves[1], MANCALA_BOTTOM, MANCALA_BOTTOM, 3, 1, 4, 4, 0, 0};
    for (MancalaFact fact = MANCALA_MOVE; fact <= MANCALA_AGAIN; fact++)
        ck_assert_int_eq(mancala_game_last(game, fact), facts[fact]);

    MancalaGame *copy = mancala_game_copy(game);
    mancala_game_free(game);
    ck_assert_ptr_null(mancala_game_play(copy, MANCALA_SWAP));
    check_owned(mancala_game_write(copy, "moves", why),
                "kalah,direction=outward,pie=yes B|00|03,04,05|00,01,01|00 B2r,swap,??.\n");
    ck_assert_int_eq(mancala_game_score(copy, MANCALA_TOP), 4);
    ck_assert(mancala_game_undo(copy) && mancala_game_is_legal(copy, MANCALA_SWAP));
    ck_assert(mancala_game_undo(copy) && !mancala_game_undo(copy));
    ck_assert_int_eq(mancala_game_stones(copy, MANCALA_TOP, 1), 3);
    mancala_game_free(copy);
}
END_TEST

START_TEST(what_is_taken_back_does_not_count_as_a_repetition) {
    MancalaGame *game = mancala_game_from_position("oware", "0-1-0-1-0-0-S", why);
    for (int i = 0; i < 2; i++) {
        ck_assert(!mancala_game_play(game, 1) && !mancala_game_play(game, 1) &&
                  !mancala_game_play(game, 2));
        ck_assert_int_eq(mancala_game_outcome(game), MANCALA_UNFINISHED);
        MancalaGame *copy = mancala_game_copy(game);
        ck_assert_ptr_null(mancala_game_play(copy, 2));
        ck_assert_int_eq(mancala_game_outcome(copy), MANCALA_DRAW);
        mancala_game_free(copy);
        while (mancala_game_undo(game))
            continue;
    }
    mancala_game_free(game);
}
END_TEST

START_TEST(what_is_not_taken_back_still_counts) {
    static const MancalaMove moves[] = {2, 2, 1, 1};
    MancalaGame *game = mancala_game_from_position("custom,repetition=yes", "2-0-0-0-0-0-S", why);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        ck_assert(!mancala_game_play(game, moves[i]) && mancala_game_undo(game) &&
                  !mancala_game_play(game, moves[i]));
    ck_assert_int_eq(mancala_game_outcome(game), MANCALA_UNFINISHED);
    ck_assert_ptr_null(mancala_game_play(game, 2));
    ck_assert_int_eq(mancala_game_outcome(game), MANCALA_DRAW);
    mancala_game_free(game);
}
END_TEST

START_TEST(a_double_forfeit_is_no_draw) {
    MancalaRecord *record = copy_of("T4 0-0");
    ck_assert_int_eq(mancala_record_outcome(record), MANCALA_BOTH_LOSE);
    ck_assert(mancala_record_set_outcome(record, MANCALA_DRAW, why));
    ck_assert_int_eq(mancala_record_outcome(record), MANCALA_DRAW);
    mancala_record_free(record);
}
END_TEST

START_TEST(moves_go_to_and_from_every_notation) {
    static const char *const spellings[][2] = {{"moves", "B3"},          {"letters", "G"},
                                               {"digits", "7"},          {"pgn", "76"},
                                               {"playstrategy", "g1d2"}, {NULL, "76"}};
    MancalaGame *game = mancala_game_new("togyzkumalak");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        check_owned(mancala_game_write_move(game, 3, spellings[i][0], why), spellings[i][1]);
        ck_assert_int_eq(mancala_game_read_move(game, spellings[i][1], why), 3);
    }
    check_owned(mancala_game_write_move(game, 3, "numbers:0,9", why), "6");
    ck_assert_int_eq(mancala_game_read_move(game, "75", why), 0);
    ck_assert_str_eq(mancala_fault_code(why), "wrong-landing");
    ck_assert_int_eq(mancala_game_read_move(game, "T3", why), 0);
    ck_assert_str_eq(mancala_fault_code(why), "wrong-side");
    ck_assert_ptr_null(mancala_game_write_move(game, MANCALA_SWAP, NULL, why));
    ck_assert_str_eq(mancala_fault_code(why), "forbidden-move");
    ck_assert_ptr_null(mancala_game_from_position("kalah", "B|0|1,2b|1,1|0", why));
    ck_assert(errno == EINVAL && strcmp(mancala_fault_code(why), "bad-position") == 0);
    mancala_game_free(game);
}
END_TEST

START_TEST(a_faulty_record_keeps_its_legal_part) {
    MancalaRecord *record =
        copy_of("[Event \"x\"]\n{first} 1. A! {good} (1. B a) (1. C) b 2. A (2. D) *");
    MancalaSide side;
    ck_assert_str_eq(mancala_fault_code(mancala_record_fault(record)), "empty-pit");
    ck_assert(mancala_record_length(record) == 0 &&
              mancala_line_length(record, MANCALA_MAIN_LINE) == 2);
    ck_assert(strcmp(mancala_record_tag_name(record, 0), "event") == 0 &&
              !mancala_record_tag_name(record, 1));
    ck_assert_str_eq(mancala_line_comment(record, 0, 0), "first");
    ck_assert_str_eq(mancala_line_comment(record, 0, 1), "good");
    ck_assert_str_eq(mancala_line_marks(record, 0, 1), "!");
    size_t line = mancala_line_variation(record, 0, 1, 0);
    ck_assert(mancala_line_move(record, line, 2, &side) == 6 && side == MANCALA_TOP);
    ck_assert_int_eq(mancala_line_move(record, mancala_line_variation(record, 0, 1, 1), 1, NULL),
                     4);
    ck_assert(!mancala_line_variation(record, 0, 1, 2) && !mancala_line_move(record, 0, 3, NULL));
    MancalaGame *game = mancala_game_from_legal_part(record, 2);
    check_owned(mancala_game_write(game, "fen", why), "0-5-5-5-5-4-4-0-5-5-5-5-0-0-S\n");
    ck_assert(!mancala_game_from_legal_part(record, 3) && !mancala_game_from_record(record, 0));
    mancala_game_free(game);
    mancala_record_free(record);
}
END_TEST

START_TEST(a_record_is_edited_or_left_as_it_was) {
    MancalaRecord *record = copy_of("{rules: kalah, tags: {a: x, b: y}, moves: [B4, B1, T2]}");
    ck_assert(mancala_record_set_tag(record, "a", NULL, why) &&
              mancala_record_set_tag(record, "b", "z", why) &&
              mancala_record_set_tag(record, "c", mancala_record_tag(record, "b"), why) &&
              mancala_line_set_comment(record, 0, MANCALA_END, "end", why) &&
              mancala_line_set_marks(record, 0, 2, "?!", why) &&
              mancala_record_set_outcome(record, MANCALA_TOP_WINS, why));
    size_t line = mancala_line_add_variation(record, 0, 2, (MancalaMove[]){2, 3}, 2, why);
    ck_assert(line && mancala_line_add_variation(record, line, 2, (MancalaMove[]){1}, 1, why));
    ck_assert(!mancala_line_add_variation(record, 0, 2, (MancalaMove[]){4}, 1, why));
    ck_assert_str_eq(mancala_fault_code(why), "empty-pit");
    ck_assert(!mancala_line_add_variation(record, 0, 1, (MancalaMove[]){7}, 1, why) &&
              !mancala_line_set_marks(record, 0, 1, "good", why) &&
              !mancala_line_set_comment(record, 0, 4, "x", why) &&
              !mancala_record_set_tag(record, "d", "\xFF", why));
#define EDITED                                                                                                     \
    "{\"rules\":\"kalah\",\"tags\":{\"b\":\"z\",\"c\":\"z\"},\"moves\":[\"B4\",{\"move\":\"B1\",\"marks\":\"?!\"," \
    "\"variations\":[[\"B2\",{\"move\":\"T3\",\"variations\":[[\"T1\"]]}]]},"
    check_owned(mancala_record_write(record, "json"),
                EDITED "\"T2\"],\"result\":\"top\",\"end-comment\":\"end\"}\n");

    MancalaGame *game = mancala_game_from_record(record, 2);
    ck_assert(!mancala_game_play(game, 1) && mancala_record_set_game(record, game, why));
    check_owned(mancala_record_write(record, "json"),
                EDITED "\"T1\"],\"result\":\"unfinished\",\"end-comment\":\"end\"}\n");
    mancala_game_free(game);
    mancala_record_free(record);

    record = copy_of("kalah(2,1) B1,B2");
    ck_assert(!mancala_record_set_outcome(record, MANCALA_TOP_WINS, why) &&
              mancala_record_is_over(record));
    ck_assert_int_eq(mancala_record_outcome(record), MANCALA_BOTTOM_WINS);
    mancala_record_free(record);
}
END_TEST

static bool gather(void *context, const char *bytes, size_t length) {
    Buffer *out = context;
    buffer_add(out, bytes, length);
    errno = ENOSPC;
    return out->length < 200;
}

START_TEST(a_writer_takes_a_stream_and_reports_its_failures) {
    static const char text[] = "t4 , t1\nT4,T4\n";
    Buffer out = {0};
    MancalaReader *reader = mancala_reader_from_memory(text, sizeof text - 1, NULL, NULL);
    MancalaWriter *writer = mancala_writer_new(gather, &out);
    ck_assert(mancala_reader_set(reader, "rules", "kalah", why) &&
              mancala_writer_set(writer, "to", "moves", why));
    ck_assert(!mancala_reader_set(reader, "colour", "red", why) &&
              !mancala_writer_set(writer, "to", "text", why));
    const MancalaRecord *record = mancala_reader_next(reader);
    ck_assert(mancala_writer_put(writer, record, why) && mancala_writer_pass(writer, reader, why));
    record = mancala_reader_next(reader);
    ck_assert(!mancala_writer_put(writer, record, why) && errno == EINVAL &&
              mancala_record_line(record) == 2);
    ck_assert(mancala_writer_set(writer, "partial", NULL, why) &&
              mancala_writer_show(writer, record, why));
    ck_assert_str_eq(
        buffer_string(&out),
        "kalah T4,T1,??.\nkalah t4 , t1\nkalah T|01|05,05,05,00,04,04|04,04,04,04,04,04|00\n");
    ck_assert(mancala_writer_set(writer, "to", "board", why) &&
              !mancala_writer_show(writer, record, why));
    ck_assert(errno == ENOSPC && strcmp(mancala_fault_code(why), "io-error") == 0 &&
              !mancala_writer_finish(writer, why));
    mancala_writer_free(writer);
    mancala_reader_free(reader);
    buffer_free(&out);
}
END_TEST

TEST_CASE("editing") {
    tcase_add_checked_fixture(tests, make_fault, free_fault);
    tcase_add_test(tests, a_game_lists_plays_and_takes_back);
    tcase_add_test(tests, what_is_taken_back_does_not_count_as_a_repetition);
    tcase_add_test(tests, what_is_not_taken_back_still_counts);
    tcase_add_test(tests, a_double_forfeit_is_no_draw);
    tcase_add_test(tests, moves_go_to_and_from_every_notation);
    tcase_add_test(tests, a_faulty_record_keeps_its_legal_part);
    tcase_add_test(tests, a_record_is_edited_or_left_as_it_was);
    tcase_add_test(tests, a_writer_takes_a_stream_and_reports_its_failures);
}
