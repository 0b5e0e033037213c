/* A position in which any count, and the side to move, may be left open. */
#ifndef BOARD_PATTERN_H
#define BOARD_PATTERN_H

#include "board/position.h"

typedef struct Pattern {
    Position position;     /* its turn is NO_SIDE for either */
    bool fixed[ALL_HOLES]; /* each hole that must match */
} Pattern;

enum { MAX_PATTERNS = 16 };

/* The positions that the referee looks out for in each game's main line. */
typedef struct Watch {
    Pattern patterns[MAX_PATTERNS];
    int count;
    /* The two stores of a position that matches have from `least` to `most` stones together. */
    int least;
    int most;
} Watch;

/* The watch must have room. */
void watch_add(Watch *watch, const Pattern *pattern);

/* A bit for each pattern that the position matches. */
unsigned watch_matches(const Watch *watch, const Position *position);

#endif
