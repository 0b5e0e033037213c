#include <stdlib.h>

#include "unit/suites.h"

Verdict *first_record(const char *text) {
    static Reader reader = {.options.turn = NO_SIDE};
    static Memory memory;
    memory = (Memory){text, strlen(text)};
    reader_open(&reader, supply_from_memory(&memory));
    Verdict *record = reader_next(&reader);
    ck_assert_msg(record, "no record in %s", text);
    return record;
}

static Suite *suite;

void register_tests(const char *name, void (*add)(TCase *tests)) {
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 300);
    add(tests);
    suite = suite ? suite : suite_create("libmancala");
    suite_add_tcase(suite, tests);
}

int main(void) {
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
