/* What mancala-replay and mancala-render share: the choice of positions, and the loop. */
#ifndef COMMON_SHOWING_H
#define COMMON_SHOWING_H

#include "common/filter.h"

typedef struct ShowingOptions {
    const char *each;
    const char *at;
    const char *partial;
    const char *notation;
    const char *flip;
} ShowingOptions;

/* Their rows in a table of options. */
// clang-format off
#define SHOWING_OPTIONS(options) \
    {"each", 0, NULL, "the start, and the position after every move", &(options).each, NULL}, \
    {"at", 0, "N,...", "the positions after so many moves, or at the end", &(options).at, NULL}, \
    {"partial", 0, NULL, "use the legal part of a bad record", &(options).partial, NULL}, \
    {"notation", 0, "post|letters|digits", "of the labels and moves in pictures", &(options).notation, NULL}, \
    {"flip", 0, NULL, "put Top at the bottom of a picture", &(options).flip, NULL}
// clang-format on

/* Shows every record in `usual`, unless --to says otherwise, and returns the exit status. */
int show_records(Filter *filter, const ShowingOptions *options, const char *usual);

#endif
