/* A tag's value as something that can be compared: a number or a date. */
#ifndef SELECT_QUANTITY_H
#define SELECT_QUANTITY_H

#include "input/scan.h"

/* A date of which only the year or the month is known stands for all the days in it. */
typedef struct Range {
    bool known;
    double least;
    double most;
} Range;

/* A text such as 2025 is both. */
typedef struct Quantity {
    Range number;
    Range date;
} Quantity;

typedef enum Relation { LESS, AT_MOST, MORE, AT_LEAST } Relation;

/* Takes a decimal number, with any sign, whatever the locale. */
bool decimal_scan(Scan *scan, double *number);

Quantity quantity_of(const char *text);

typedef enum Answer { HOLDS, FAILS, CANNOT_TELL } Answer;

/* It cannot tell if the two are not of one kind, or if it holds for only some days of a date. */
Answer quantity_is(const Quantity *value, Relation relation, const Quantity *bound);

#endif
