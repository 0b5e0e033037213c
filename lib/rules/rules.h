/* Rules: a value for every key, and the named game that they are told from. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "board/position.h"
#include "rules/keys.h"

typedef struct Rules {
    const struct RuleSet *set; /* in the catalogue; NULL for no rules */
    uint64_t stated;           /* a bit for each key that was spelled out */
    uint64_t makes;            /* a bit for each count of MAKES_LIST */
    uint64_t reverse;          /* and for each pit's number of REVERSE_LIST */
    uint16_t value[KEY_COUNT];
    uint16_t layout[2 * MAX_PITS];
} Rules;

/* Whether one key has the same value in both, and whether they are the same in name and keys. */
bool rules_agree(const Rules *a, const Rules *b, RuleKey key);
bool rules_equal(const Rules *a, const Rules *b);

static inline bool rules_state(const Rules *rules, RuleKey key) {
    return rules->stated >> key & 1;
}

/* States a key whose value is a word or a number. */
void rules_put(Rules *rules, RuleKey key, unsigned value);

/* Gives a key the value that it has in other rules. */
void rules_copy_key(Rules *rules, const Rules *from, RuleKey key);

static inline Side rules_first(const Rules *rules) {
    return (Side)rules->value[KEY_FIRST];
}

/* Whether a last stone that makes this count captures, if it is on the right row. */
static inline bool rules_make(const Rules *rules, unsigned count) {
    if (rules->value[KEY_MAKES] == MAKES_EVEN)
        return count > 0 && count % 2 == 0;
    return count <= MOST_MADE && rules->makes >> count & 1;
}

/* The worth of the standard start, which may be over the limit. */
int rules_stones(const Rules *rules);

/* The board that the rules make of one with so many cells in a row. */
static inline Geometry rules_geometry(const Rules *rules, int width) {
    if (rules->value[KEY_MANDARIN])
        return (Geometry){(uint8_t)(width - 1), WITH_SQUARES};
    return (Geometry){(uint8_t)width, rules->value[KEY_ROWS] ? FOUR_ROWS : TWO_ROWS};
}

/* The usual board of the rules. */
static inline Geometry rules_board(const Rules *rules) {
    return rules_geometry(rules, rules->value[KEY_PITS] + (rules->value[KEY_MANDARIN] > 0));
}

/* A bit for each marking that a pit can have. */
unsigned rules_markings(const Rules *rules);

/* The stones of a position, with the worth of its mandarins. */
static inline int rules_worth(const Rules *rules, const Position *position) {
    Pits mandarins = position->marked[MANDARIN];
    return position_total(position) +
           (mandarins ? rules->value[KEY_MANDARIN] * count_pits(mandarins) : 0);
}

/* Bao's house, in a side's front row. */
static inline Hole house_of(Geometry geometry, Side side) {
    return geometry_pit(geometry, side, geometry.pits + 1 + geometry.pits / 2);
}

/* The standard start. */
void rules_start(const Rules *rules, Side turn, Position *start);

#endif
