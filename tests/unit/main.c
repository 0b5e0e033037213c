#include <stdlib.h>

#include "unit/suites.h"

Record *first_record(const char *text) {
    static Reader reader = {.options.turn = NO_SIDE};
    static Memory memory;
    memory = (Memory){text, strlen(text)};
    reader_open(&reader, supply_from_memory(&memory));
    Record *record = reader_next(&reader);
    ck_assert_msg(record, "no record in %s", text);
    return record;
}

int main(void) {
    static const struct {
        const char *name;
        void (*add)(TCase *tests);
    } parts[] = {
        {"rules", add_rules_tests},     {"faults", add_fault_tests},
        {"input", add_input_tests},     {"properties", add_property_tests},
        {"analyse", add_analyse_tests}, {"alchemy", add_alchemy_tests},
        {"api", add_api_tests},
    };
    Suite *suite = suite_create("libmancala");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        TCase *tests = tcase_create(parts[i].name);
        tcase_set_timeout(tests, 120);
        parts[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
