/* Results as text: in figures, as a score, or in words. */
#ifndef NOTATION_RESULTS_H
#define NOTATION_RESULTS_H

#include "record/record.h"

/* Takes 1-0, 0-1, 1/2-1/2, *, a score, or words such as "top" and "White wins 25-23", if one is
 * there, and the word Result before it. 0-0 is a score. */
bool result_scan(Scan *scan, Result *result);

static inline bool result_starts(Scan scan) {
    Result result;
    return result_scan(&scan, &result);
}

/* Claims a string that holds a result and nothing else. False, with no fault, if it is none. */
bool result_parse(Scan scan, Record *record);

/* Adds a result to what the record claims, and checks that the two agree. */
void result_claim(Record *record, Result result);

#endif
