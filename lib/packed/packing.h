/* Rules and a board, worked out into the tables by which a packed board is played. */
#ifndef PACKED_PACKING_H
#define PACKED_PACKING_H

#include "packed/heaps.h"
#include "rules/game.h"

enum { PACKED_STONES = UINT8_MAX };

/* The parts of a move that some rules have. Code for the others is left out, or stepped over. */
typedef uint32_t Parts;

enum {
    HAS_STORES = 1 << 0,
    HAS_FIRST = 1 << 1, /* origin=first */
    HAS_RELAY_LAST = 1 << 2,
    HAS_RELAY_NEXT = 1 << 3,
    HAS_PASSING = 1 << 4,
    HAS_MAKES = 1 << 5,
    HAS_OPPOSITE = 1 << 6,
    HAS_GAP = 1 << 7,
    HAS_TUZDYK = 1 << 8,
    HAS_PILES = 1 << 9,     /* any other claim */
    HAS_STARVING = 1 << 10, /* feeding, or grand slams */
    HAS_GOAL = 1 << 11,     /* a score that ends the game */
    HAS_END_EITHER = 1 << 12,
    HAS_END_BOTH = 1 << 13,
    HAS_REPETITION = 1 << 14,
    HAS_BANS = 1 << 15, /* on lone stones, or on short handfuls */
    HAS_DIRECTIONS = 1 << 16,
    HAS_SQUARES = 1 << 17,
    HAS_FEW = 1 << 18,
    HAS_ODDITIES = 1 << 19, /* the rest, each of which is found by its key */
    HAS_RELAY = HAS_RELAY_LAST | HAS_RELAY_NEXT,
    HAS_CLAIMS = HAS_TUZDYK | HAS_PILES,
};

/* A move is compiled once for each of these, and played by the first that fits the rules: its name,
 * the parts that they must have, and those that they may. */
#define FOR_EACH_STYLE(STYLE)                                                                      \
    STYLE(opposite, HAS_STORES | HAS_OPPOSITE | HAS_END_EITHER, 0)                                 \
    STYLE(stores, HAS_STORES | HAS_OPPOSITE, HAS_GOAL | HAS_END_EITHER | HAS_END_BOTH)             \
    STYLE(starving, HAS_MAKES | HAS_STARVING | HAS_GOAL | HAS_REPETITION, 0)                       \
    STYLE(tuzdyk, HAS_FIRST | HAS_MAKES | HAS_TUZDYK | HAS_GOAL, 0)                                \
    STYLE(makes, HAS_MAKES,                                                                        \
          HAS_STORES | HAS_FIRST | HAS_OPPOSITE | HAS_STARVING | HAS_GOAL | HAS_FEW |              \
              HAS_END_EITHER | HAS_BANS)                                                           \
    STYLE(relay_stores, HAS_RELAY_LAST | HAS_STORES, HAS_OPPOSITE | HAS_END_EITHER | HAS_END_BOTH) \
    STYLE(fours, HAS_RELAY_LAST | HAS_PASSING | HAS_MAKES | HAS_FEW, HAS_STARVING | HAS_END_BOTH)  \
    STYLE(gap, HAS_RELAY_NEXT | HAS_GAP, HAS_PASSING | HAS_STARVING | HAS_FEW | HAS_END_BOTH)      \
    STYLE(squares, HAS_RELAY_NEXT | HAS_GAP | HAS_DIRECTIONS | HAS_SQUARES, 0)                     \
    STYLE(piles, HAS_RELAY_LAST | HAS_PILES, 0)                                                    \
    STYLE(any, 0, ~0U)

/* What a count may mean in the pit where a handful ends. */
enum {
    COUNT_STOPS = 1, /* a relay */
    COUNT_MAKES = 2,
    COUNT_ALONE = 4,
    COUNT_CLAIMS = 8,
    COUNT_ANY = 16,
};

/* An empty board once some stones have gone round it. A handful is the difference between two. */
typedef struct Stride {
    Heaps sown;
    Tally stored;
    Hole last;
    Hole sequel;   /* the pit whose count says what follows: the last, or the next */
    Hole opposite; /* of the last */
    uint8_t heeds; /* the meanings of the last pit's count that apply there */
    uint8_t halts; /* and those of the sequel's count that keep a relay from simply going on */
    bool again;
} Stride;

enum { LONGEST_RING = BACK_ROWS + 2 };

/* The holes that one player sows in one direction. */
typedef struct Ring {
    Counts fours[2];          /* all ones where a four that is passed goes to each side */
    Tally score;              /* and in the mover's score */
    uint16_t from[BACK_ROWS]; /* the offset of the stride at which a handful from each pit begins */
    Hole next[BACK_ROWS];
    Hole chain[BACK_ROWS];    /* where a capture by `makes` goes on; the same pit if it does not */
    uint8_t makes[BACK_ROWS]; /* COUNT_MAKES where it may */
    unsigned length;
    Stride strides[2 * LONGEST_RING + 1]; /* twice round */
} Ring;

/* What the rings were made for. */
typedef struct Survey {
    uint32_t closed;
    uint32_t changed_hands;
    uint32_t passed_over[2]; /* the claims that the other side does not sow */
    int total;
    Geometry geometry;
} Survey;

/* All zeros is one that fits no game. */
typedef struct Packing {
    Rules rules;
    bool taken;
    bool choosy; /* a pit with stones may be illegal, though both rows have some */
    uint8_t style;
    Parts parts;
    uint8_t meanings[PACKED_STONES + 1]; /* of each count */
    uint8_t prey[PACKED_STONES + 1]; /* COUNT_ALONE for each that a lone stone captures opposite */
    Counts others[BACK_ROWS];        /* all ones but in one pit */

    Survey survey;
    uint32_t row[2];
    uint32_t squares;
    uint32_t backwards; /* the pits that must be sown so */
    uint32_t either_way;
    int most_score; /* beyond either of these the game is over */
    int most_scores;
    Ring rings[2][2]; /* by direction, backwards second, and by mover */
} Packing;

/* Sets the rules, and says whether a packed board takes the values of their keys. */
bool packing_take(Packing *packing, const Rules *rules);

/* Copies only what is in use, which is seldom a third. */
void packing_copy(Packing *copy, const Packing *packing);

/* Whether the tables fit a game by those rules, as it now stands. They change with a round, and fit
 * no game that has a swap to come, or more than PACKED_STONES, of which a debt may hide some. */
static inline bool packing_fits(const Packing *packing, const Game *game) {
    const Survey *survey = &packing->survey;
    const Position *position = &game->position;
    const uint32_t *marked = position->marked;
    if (survey->closed != marked[CLOSED] || survey->changed_hands != marked[CHANGED_HANDS] ||
        survey->total != game->total || survey->geometry.pits != position->geometry.pits ||
        game->stage != UNDER_WAY)
        return false;
    if (packing->rules.value[KEY_CLAIM] == CLAIM_KRUR)
        return memcmp(survey->passed_over, &marked[CLAIMED_BY_BOTTOM],
                      sizeof survey->passed_over) == 0;
    return game->total - position_store(position, BOTTOM) - position_store(position, TOP) <=
           PACKED_STONES;
}

/* Under claim=krur, makes them fit again once a side has these claims. */
void packing_pass_over(Packing *packing, Side claimer, uint32_t claims);

/* Each makes them fit, if they can: anew, or only if need be. */
bool packing_survey(Packing *packing, const Game *game);

static inline bool packing_fit(Packing *packing, const Game *game) {
    return packing_fits(packing, game) || packing_survey(packing, game);
}

#endif
