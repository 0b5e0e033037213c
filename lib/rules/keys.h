/* The keys that make a game. Each has one meaning, which mancala-rules(7) gives. */
#ifndef RULES_KEYS_H
#define RULES_KEYS_H

#include "base/buffer.h"

/* In the order in which they are written. */
typedef enum RuleKey {
    KEY_ROWS,
    KEY_PITS,
    KEY_STONES,
    KEY_LAYOUT, /* the length of the list; 0 for none */
    KEY_FIRST,
    KEY_CLOCKWISE,
    KEY_DIRECTION,
    KEY_SINGLES,
    KEY_REACH,
    KEY_FEED,
    KEY_PIE,
    KEY_STORES,
    KEY_STORE_AGAIN,
    KEY_ORIGIN,
    KEY_RELAY,
    KEY_PASSING,
    KEY_PASSING_LAST,
    KEY_CLAIM,
    KEY_CLAIM_ROW,
    KEY_MAKES,
    KEY_MAKES_ROW,
    KEY_CHAIN,
    KEY_EMPTY,
    KEY_TAKES_LAST,
    KEY_EITHER_SIDE,
    KEY_EMPTY_CAPTURE,
    KEY_GAP,
    KEY_WITH_OPPOSITE,
    KEY_GRAND_SLAM,
    KEY_AFTER_CAPTURE,
    KEY_MAJORITY,
    KEY_REPETITION,
    KEY_END,
    KEY_FEW,
    KEY_FEW_SWEEP,
    KEY_SWEEP,
    KEY_GOAL,
    KEY_TARGET,
    KEY_ROUNDS,
    KEY_LOST_PITS,
    KEY_OPENER,
    KEY_LEAST, /* 0 stands for its default, 1 */
    KEY_MANDARIN,
    KEY_YOUNG,
    KEY_BORROW,
    KEY_SETUP,
    KEY_REVERSE,
    KEY_TRUCE,
    KEY_OCCUPIED,
    KEY_COLUMN,
    KEY_EXTRA,
    KEY_EXTRA_IF,
    KEY_RESOW,
    KEY_TAKATA,
    KEY_NAMUA,
    KEY_NYUMBA,
    KEY_TAKASIA,
    KEY_TWO_ENDS,
    KEY_COUNT,
} RuleKey;

/* Their values. The first is the default, so a key that is left out is zero. */
enum { NO, YES };
enum { ROWS_TWO, ROWS_FOUR };
enum { DIRECTION_FORWARD, DIRECTION_EITHER, DIRECTION_OUTWARD };
enum { SINGLES_YES, SINGLES_NO, SINGLES_LAST, SINGLES_TO_EMPTY, SINGLES_LAST_EMPTY };
enum { REACH_ANY, REACH_EMPTY_OR_OTHER, REACH_EDGE };
enum { FEED_NO, FEED_MUST, FEED_TRY, FEED_MOST };
enum { PIE_NO, PIE_YES, PIE_FIRST };
enum { STORES_NONE, STORES_OWN, STORES_BOTH };
enum { STORE_AGAIN_YES, STORE_AGAIN_NO };
enum { ORIGIN_SOW, ORIGIN_SKIP, ORIGIN_FIRST, ORIGIN_LAP };
enum { RELAY_NO, RELAY_LAST, RELAY_NEXT };
enum { PASSING_NONE, PASSING_OWNER, PASSING_MOVER, PASSING_OWN_ROW };
enum { CLAIM_NONE, CLAIM_TUZDYK, CLAIM_KEEP, CLAIM_WEG, CLAIM_PAIR, CLAIM_KRUR };
enum { ROW_OTHER, ROW_ANY, ROW_OWN, ROW_INNER };
enum { MAKES_NONE, MAKES_EVEN, MAKES_LIST };
enum { CHAIN_NO, CHAIN_BACK, CHAIN_FORWARD };
enum { EMPTY_NONE, EMPTY_OPPOSITE };
enum { GAP_NONE, GAP_BEYOND, GAP_OPPOSITE };
enum { SLAM_ALLOW, SLAM_SPARE, SLAM_ILLEGAL, SLAM_FORFEIT, SLAM_AGAIN };
enum { AFTER_STOP, AFTER_AGAIN, AFTER_ONCE, AFTER_RELAY };
enum { MAJORITY_NO, MAJORITY_YES, MAJORITY_SWEEP };
enum { REPETITION_NO, REPETITION_YES, REPETITION_BOTH_ROWS };
enum { END_MOVER, END_EITHER, END_BOTH, END_FRONT };
enum { FEW_SWEEP, FEW_TO_LAST, FEW_TO_FIRST, FEW_TO_CAPTURER };
enum { SWEEP_OWNER, SWEEP_NONE, SWEEP_EMPTY };
enum { GOAL_MOST, GOAL_CLEAR, GOAL_OUTLAST };
enum { ROUNDS_NO, ROUNDS_CLOSE, ROUNDS_TAKE };
enum { LOST_FAR, LOST_NEAR };
enum { OPENER_OTHER, OPENER_LOSER, OPENER_WINNER, OPENER_LAST };
enum { BORROW_YES, BORROW_NO };
enum { SETUP_FIXED, SETUP_FREE };
enum { REVERSE_NONE, REVERSE_LIST };
enum { COLUMN_FRONT, COLUMN_BEHIND, COLUMN_BOTH, COLUMN_ANY };
enum { EXTRA_IF_ANY, EXTRA_IF_BOTH };
enum { RESOW_NO, RESOW_ORIGIN, RESOW_ONWARD, RESOW_JOIN, RESOW_KICHWA };

enum { MOST_KEY_WORDS = 6, MOST_MADE = 63, MOST_TRUCE = 99, LEAST_FOUR_ROW_PITS = 4 };

/* The boards that a key is for. */
typedef enum KeyBoards { ON_TWO_ROWS, ON_FOUR_ROWS, ON_ANY_BOARD } KeyBoards;

typedef struct KeyInfo {
    const char *name;
    const char *words[MOST_KEY_WORDS + 1]; /* its values in order, up to a NULL */
    const char *needs; /* for a key that qualifies another: what it needs, in words */
    KeyBoards boards;
    uint16_t least; /* the range of a number, or of each in a list */
    uint16_t most;  /* 0 if it takes only words */
} KeyInfo;

extern const KeyInfo rule_keys[KEY_COUNT];

/* Whether a key means anything beside the values of the others. */
bool key_applies(const uint16_t values[KEY_COUNT], RuleKey key);

/* Whether it is one of those for this number of rows. */
static inline bool key_fits_rows(const uint16_t values[KEY_COUNT], RuleKey key) {
    return rule_keys[key].boards != (values[KEY_ROWS] ? ON_TWO_ROWS : ON_FOUR_ROWS);
}

/* Whether its value may be a list, of which the rules keep more than `values` has. */
static inline bool key_is_list(RuleKey key) {
    return key == KEY_LAYOUT || key == KEY_MAKES || key == KEY_REVERSE;
}

/* For each key, a bit for each value but the default that some shortcut can deal with. A key that
 * is left out is refused unless it has its default. */
typedef uint8_t KeyLimits[KEY_COUNT];

#define TAKES(value) (1U << (value))
enum { TAKES_ANY = 0xFF };

/* The keys that play no part once the game has begun. */
#define TAKES_ANY_START                                                                            \
    [KEY_PITS] = TAKES_ANY, [KEY_STONES] = TAKES_ANY, [KEY_LAYOUT] = TAKES_ANY,                    \
    [KEY_FIRST] = TAKES_ANY, [KEY_CLOCKWISE] = TAKES_ANY

bool keys_within(const uint16_t values[KEY_COUNT], const KeyLimits limits);

#endif
