/* One game of a tournament, or one bye, as the tables need it. */
#ifndef TABLE_BOUT_H
#define TABLE_BOUT_H

#include "select/facts.h"
#include "select/names.h"
#include "select/occasion.h"

/* Where a record was read. */
typedef struct Origin {
    uint32_t source; /* the number of its input's name, or NO_NAME */
    uint32_t line;
} Origin;

#define NO_BOUT UINT32_MAX

/* Whatever the records do not say is NO_NAME. */
typedef struct Bout {
    uint32_t players[2]; /* a bye's is Bottom */
    uint32_t teams[2];
    uint32_t event;
    uint32_t stage; /* the words of a round such as "Final 2" */
    uint32_t round; /* its number, or 0 */
    uint32_t board;
    uint32_t rules;
    uint32_t moves; /* the same for the same game; they are kept only for a bout with a round */
    Outcome outcome;
    Manner manner;
    Side first;    /* who began */
    bool faulty;   /* no record of it is good */
    bool disputed; /* two of them differ in the result, so it has none */
    bool has_margin;

    /* Games that nothing tells apart may share a bout, and these are then their sums. */
    uint64_t count;
    uint64_t plies;
    int64_t margin; /* Bottom's, in stones */

    uint32_t earlier; /* the last bout before it of the same round, players and sides */
    uint32_t article; /* its number in the page of games, or 0 */
    Origin origin;
} Bout;

static inline bool bout_has_round(const Bout *bout) {
    return bout->round > 0 || bout->stage != NO_NAME;
}

static inline Fortune bout_fortune(const Bout *bout, Side side) {
    return game_fortune(bout->outcome, side);
}

/* Whether it is a bye, or is between two players, with a result or without. */
static inline bool bout_is_paired(const Bout *bout) {
    const uint32_t *players = bout->players;
    return players[BOTTOM] != NO_NAME &&
           (bout->manner == BYE || (players[TOP] != NO_NAME && players[TOP] != players[BOTTOM]));
}

static inline bool bout_counts(const Bout *bout) {
    return bout->outcome != UNFINISHED && bout_is_paired(bout);
}

#endif
