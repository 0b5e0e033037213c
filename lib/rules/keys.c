#include "rules/keys.h"

#include "rules/move.h"

#define CAPTURES "empty=opposite or occupied=opposite"

const KeyInfo rule_keys[KEY_COUNT] = {
    [KEY_ROWS] = {"rows", .words = {"2", "4"}, .boards = ON_ANY_BOARD},
    [KEY_PITS] = {"pits", .least = 1, .most = MAX_PITS, .boards = ON_ANY_BOARD},
    [KEY_STONES] = {"stones", .least = 1, .most = MAX_STONES, .boards = ON_ANY_BOARD},
    [KEY_LAYOUT] = {"layout", {"none"}, .most = MAX_STONES, .boards = ON_ANY_BOARD},
    [KEY_FIRST] = {"first", .words = {"bottom", "top"}, .boards = ON_ANY_BOARD},
    [KEY_CLOCKWISE] = {"clockwise", .words = {"no", "yes"}, .boards = ON_ANY_BOARD},
    [KEY_DIRECTION] = {"direction", .words = {"forward", "either", "outward"},
                       .boards = ON_ANY_BOARD},
    [KEY_SINGLES] = {"singles", .words = {"yes", "no", "last", "to-empty", "last-empty"},
                     .boards = ON_ANY_BOARD},
    [KEY_REACH] = {"reach", .words = {"any", "empty-or-other", "edge"}},
    [KEY_FEED] = {"feed", .words = {"no", "must", "try", "most"}},
    [KEY_PIE] = {"pie", .words = {"no", "yes", "first"}},
    [KEY_STORES] = {"stores", .words = {"none", "own", "both"}},
    [KEY_STORE_AGAIN] = {"store-again", {"yes", "no"}, .needs = "stores=own or stores=both"},
    [KEY_ORIGIN] = {"origin", .words = {"sow", "skip", "first", "lap"}},
    [KEY_RELAY] = {"relay", .words = {"no", "last", "next"}},
    [KEY_PASSING] = {"passing", .words = {"none", "owner", "mover", "own-row"}},
    [KEY_PASSING_LAST] = {"passing-last", {"no", "yes"}, .needs = "a value for passing"},
    [KEY_CLAIM] = {"claim", .words = {"none", "tuzdyk", "keep", "weg", "pair", "krur"}},
    [KEY_CLAIM_ROW] = {"claim-row", {"other", "any"}, .needs = "claim=keep or claim=weg"},
    [KEY_MAKES] = {"makes", {"none", "even"}, .least = 1, .most = MOST_MADE},
    [KEY_MAKES_ROW] = {"makes-row", {"other", "any", "own", "inner"}, .needs = "a value for makes"},
    [KEY_CHAIN] = {"chain", {"no", "back", "forward"}, .needs = "a value for makes or gap"},
    [KEY_EMPTY] = {"empty", .words = {"none", "opposite"}, .boards = ON_ANY_BOARD},
    [KEY_TAKES_LAST] = {"takes-last", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_EITHER_SIDE] = {"either-side", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_EMPTY_CAPTURE] = {"empty-capture", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_GAP] = {"gap", .words = {"none", "beyond", "opposite"}},
    [KEY_WITH_OPPOSITE] = {"with-opposite", .words = {"no", "yes"}},
    [KEY_GRAND_SLAM] = {"grand-slam", .words = {"allow", "spare", "illegal", "forfeit", "again"}},
    [KEY_AFTER_CAPTURE] = {"after-capture", .words = {"stop", "again", "once", "relay"}},
    [KEY_MAJORITY] = {"majority", .words = {"no", "yes", "sweep"}},
    [KEY_REPETITION] = {"repetition", {"no", "yes", "both-rows"}, .needs = "stores=none"},
    [KEY_END] = {"end", .words = {"mover", "either", "both", "front"}, .boards = ON_ANY_BOARD},
    [KEY_FEW] = {"few", .most = MAX_STONES},
    [KEY_FEW_SWEEP] = {"few-sweep",
                       {"sweep", "last", "first", "capturer"},
                       .needs = "a value for few"},
    [KEY_SWEEP] = {"sweep", .words = {"owner", "none", "empty"}},
    [KEY_GOAL] = {"goal", .words = {"most", "clear", "outlast"}},
    [KEY_TARGET] = {"target", .most = MAX_STONES},
    [KEY_ROUNDS] = {"rounds", .words = {"no", "close", "take"}},
    [KEY_LOST_PITS] = {"lost-pits", {"far", "near"}, .needs = "rounds=close or rounds=take"},
    [KEY_OPENER] = {"opener",
                    {"other", "loser", "winner", "last"},
                    .needs = "rounds=close or rounds=take"},
    [KEY_LEAST] = {"least", .least = 1, .most = MAX_PITS, .needs = "rounds=close or rounds=take"},
    [KEY_MANDARIN] = {"mandarin", .most = MAX_STONES},
    [KEY_YOUNG] = {"young", .most = MAX_STONES, .needs = "a value for mandarin"},
    [KEY_BORROW] = {"borrow", {"yes", "no"}, .needs = "a value for mandarin"},
    [KEY_SETUP] = {"setup", {"fixed", "free"}, .boards = ON_FOUR_ROWS},
    [KEY_REVERSE] = {"reverse", {"none"}, .least = 1, .most = 2 * MAX_PITS, .boards = ON_FOUR_ROWS},
    [KEY_TRUCE] = {"truce", .most = MOST_TRUCE, .needs = CAPTURES, .boards = ON_FOUR_ROWS},
    [KEY_OCCUPIED] = {"occupied", {"none", "opposite"}, .boards = ON_FOUR_ROWS},
    [KEY_COLUMN] = {"column",
                    {"front", "behind", "both", "any"},
                    .needs = CAPTURES,
                    .boards = ON_FOUR_ROWS},
    [KEY_EXTRA] = {"extra", .most = MOST_TAKEN, .boards = ON_FOUR_ROWS},
    [KEY_EXTRA_IF] = {"extra-if",
                      {"any", "both"},
                      .needs = "a value for extra",
                      .boards = ON_FOUR_ROWS},
    [KEY_RESOW] = {"resow",
                   {"no", "origin", "onward", "join", "kichwa"},
                   .needs = CAPTURES,
                   .boards = ON_FOUR_ROWS},
    [KEY_TAKATA] = {"takata", {"no", "yes"}, .boards = ON_FOUR_ROWS},
    [KEY_NAMUA] = {"namua", .most = MAX_STONES, .needs = "takata=yes", .boards = ON_FOUR_ROWS},
    [KEY_NYUMBA] = {"nyumba", {"no", "yes"}, .needs = "a value for namua", .boards = ON_FOUR_ROWS},
    [KEY_TAKASIA] = {"takasia", {"no", "yes"}, .needs = "takata=yes", .boards = ON_FOUR_ROWS},
    [KEY_TWO_ENDS] = {"two-ends", {"no", "yes"}, .needs = CAPTURES, .boards = ON_FOUR_ROWS},
};

bool key_applies(const uint16_t values[KEY_COUNT], RuleKey key) {
    if (!key_fits_rows(values, key))
        return false;
    switch (key) {
    case KEY_STORE_AGAIN:
        return values[KEY_STORES];
    case KEY_PASSING_LAST:
        return values[KEY_PASSING];
    case KEY_CLAIM_ROW:
        return values[KEY_CLAIM] == CLAIM_KEEP || values[KEY_CLAIM] == CLAIM_WEG;
    case KEY_MAKES_ROW:
        return values[KEY_MAKES];
    case KEY_CHAIN:
        return values[KEY_MAKES] || values[KEY_GAP];
    case KEY_TAKES_LAST:
    case KEY_EITHER_SIDE:
    case KEY_EMPTY_CAPTURE:
        return values[KEY_EMPTY];
    case KEY_REPETITION:
        return !values[KEY_STORES];
    case KEY_FEW_SWEEP:
        return values[KEY_FEW];
    case KEY_LOST_PITS:
    case KEY_OPENER:
    case KEY_LEAST:
        return values[KEY_ROUNDS];
    case KEY_YOUNG:
    case KEY_BORROW:
        return values[KEY_MANDARIN];
    case KEY_TRUCE:
    case KEY_COLUMN:
    case KEY_RESOW:
    case KEY_TWO_ENDS:
        return values[KEY_EMPTY] || values[KEY_OCCUPIED];
    case KEY_EXTRA_IF:
        return values[KEY_EXTRA];
    case KEY_NAMUA:
    case KEY_TAKASIA:
        return values[KEY_TAKATA];
    case KEY_NYUMBA:
        return values[KEY_TAKATA] && values[KEY_NAMUA];
    default:
        return true;
    }
}

bool keys_within(const uint16_t values[KEY_COUNT], const KeyLimits limits) {
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (values[key] != 0 && limits[key] != TAKES_ANY &&
            (values[key] >= MOST_KEY_WORDS || !(limits[key] & TAKES(values[key]))))
            return false;
    return true;
}
