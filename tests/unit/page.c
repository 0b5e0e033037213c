/* The data from which a page draws a record. */
#include <errno.h>
#include <stdlib.h>

#include "mancala.h"
#include "unit/suites.h"

static const struct {
    const char *record;
    const char *part;
} parts[] = {
    {"kalah B|0|1,1|3,1|0", "\"start\":[3,1,-1,1,1]"},
    {"kalah B6,T6,B6,T1", "\"moves\":[[2,0,\"B6\",\"\"],[2,1,\"T1\",\"\"]],\"isMove\":true"},
    {"{rules: kalah, tags: {top: \"<b>\"}, moves: [B6]}", "\"players\":[\"Bottom\",\"\\u003Cb>\"]"},
};

START_TEST(a_record_gives_its_data_whether_good_or_faulty) {
    char *data = mancala_record_page_data(first_record(parts[_i].record), NULL);
    ck_assert_msg(strstr(data, parts[_i].part), "%s", data);
    free(data);
}

START_TEST(a_record_with_no_start_gives_none) {
    ck_assert(!mancala_record_page_data(first_record("{rules: chess}"), NULL) && errno == EINVAL);
}

TEST_CASE("page") {
    ADD_TABLE(tests, a_record_gives_its_data_whether_good_or_faulty, parts);
    tcase_add_test(tests, a_record_with_no_start_gives_none);
}
