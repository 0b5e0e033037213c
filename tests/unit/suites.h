#ifndef UNIT_SUITES_H
#define UNIT_SUITES_H

#include <check.h>

#include "stream/reader.h"

void add_rules_tests(TCase *tests);
void add_fault_tests(TCase *tests);
void add_input_tests(TCase *tests);
void add_property_tests(TCase *tests);
void add_analyse_tests(TCase *tests);
void add_alchemy_tests(TCase *tests);
void add_api_tests(TCase *tests);

/* Runs a test once for each row of a table. */
#define ADD_TABLE(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(table))

/* The first record of a text, valid until the next call. */
Record *first_record(const char *text);

#endif
