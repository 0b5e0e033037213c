#ifndef UNIT_SUITES_H
#define UNIT_SUITES_H

#include <check.h>

#include "stream/reader.h"

void register_tests(const char *name, void (*add)(TCase *tests));

/* Begins the function that adds a file's tests to `tests`. CK_RUN_CASE=NAME runs only those. */
#define TEST_CASE(name)                                                                            \
    static void add_tests(TCase *tests);                                                           \
    __attribute__((constructor)) static void register_file(void) {                                 \
        register_tests(name, add_tests);                                                           \
    }                                                                                              \
    static void add_tests(TCase *tests)

/* Runs a test once for each row of a table. */
#define ADD_TABLE(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(table))

/* The first record of a text, valid until the next call. */
Verdict *first_record(const char *text);

#endif
