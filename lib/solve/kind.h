/* The kinds of game that are judged alike. */
#ifndef SOLVE_KIND_H
#define SOLVE_KIND_H

#include "rules/rules.h"

typedef enum Kind {
    KIND_TWOS_AND_THREES,
    KIND_EVENS,
    KIND_STORES,
    KIND_STORES_WITHOUT_SWEEP,
    KIND_STORES_AND_RELAYS,
    KIND_OTHERS,
    KIND_MATCHES,
    KIND_LASTING,   /* two rows, and another goal than the most stones */
    KIND_RESOWING,  /* four rows, where captured stones are sown again */
    KIND_FOUR_ROWS, /* and where they leave the board */
    KINDS,
} Kind;

Kind kind_of(const Rules *rules);

#endif
