/* Selecting and tables through mancala.h, in the ways that the commands do not use them. */
#include <errno.h>

#include "mancala.h"
#include "unit/suites.h"

static const char games[] = "T4,T1,B5,B1,T6\nT3,B1\nT4,T1\nT4,B1\n";
static const char after_two_moves[] = "B|2|0,5,5,0,4,4|5,5,5,5,4,4|0";
static const char after_three_moves[] = "*|*|*,*,*,*,*,*|*,0,*,*,*,*|*";

static MancalaReader *open_games(void) {
    return mancala_reader_from_memory(games, strlen(games), NULL, NULL);
}

static MancalaQuery *query_for(const char *position) {
    MancalaQuery *query = mancala_query_new();
    ck_assert(mancala_query_set(query, "reaches", position, NULL));
    return query;
}

static bool selects(MancalaQuery *query, const MancalaRecord *record) {
    bool selected = false;
    ck_assert(mancala_query_test(query, record, &selected, NULL));
    return selected;
}

START_TEST(a_position_is_found_whoever_watched_for_it) {
    static const bool has_two[] = {true, false, true, false};
    MancalaReader *reader = open_games();
    MancalaQuery *alone = query_for(after_two_moves);
    MancalaQuery *displaced = query_for(after_three_moves);
    MancalaQuery *watching = query_for(after_two_moves);
    mancala_query_watch(displaced, reader);
    mancala_query_watch(watching, reader);
    for (size_t i = 0; i < COUNT_OF(has_two); i++) {
        const MancalaRecord *record = mancala_reader_next(reader);
        MancalaRecord *copy = mancala_record_copy(record);
        ck_assert(selects(watching, record) == has_two[i] && selects(alone, record) == has_two[i]);
        ck_assert(selects(displaced, record) == (i == 0));
        ck_assert(!copy || selects(watching, copy) == has_two[i]);
        mancala_record_free(copy);
    }
    mancala_reader_free(reader);
    mancala_query_free(alone);
    mancala_query_free(displaced);
    mancala_query_free(watching);
}
END_TEST

START_TEST(a_watch_may_be_set_or_changed_after_a_record_is_read) {
    MancalaReader *reader = open_games();
    MancalaQuery *query = query_for(after_two_moves);
    const MancalaRecord *record = mancala_reader_next(reader);
    mancala_query_watch(query, reader);
    ck_assert(selects(query, record));
    ck_assert(mancala_query_set(query, "reaches", after_three_moves, NULL));
    ck_assert(selects(query, record));
    ck_assert(!mancala_query_set(query, "reaches", NULL, NULL) && errno == EINVAL);
    mancala_reader_free(reader);
    mancala_query_free(query);
}
END_TEST

static bool refuse_bytes(void *calls, const char *bytes, size_t length) {
    ck_assert(bytes && length > 0);
    ++*(int *)calls;
    errno = ENOSPC;
    return false;
}

START_TEST(a_table_that_cannot_be_written_fails_for_good) {
    int calls = 0;
    MancalaReader *reader = open_games();
    MancalaTable *table = mancala_table_new(refuse_bytes, &calls);
    ck_assert(mancala_table_set(table, "of", "moves", NULL));
    ck_assert(!mancala_table_add(table, mancala_reader_next(reader), NULL) && errno == ENOSPC);
    ck_assert(!mancala_table_set(table, "of", "players", NULL) && errno == EINVAL);
    ck_assert(!mancala_table_add(table, mancala_reader_next(reader), NULL) && errno == ENOSPC);
    ck_assert(!mancala_table_finish(table, NULL) && errno == ENOSPC && calls == 1);
    mancala_table_free(table);
    mancala_reader_free(reader);
}
END_TEST

TEST_CASE("select") {
    tcase_add_test(tests, a_position_is_found_whoever_watched_for_it);
    tcase_add_test(tests, a_watch_may_be_set_or_changed_after_a_record_is_read);
    tcase_add_test(tests, a_table_that_cannot_be_written_fails_for_good);
}
