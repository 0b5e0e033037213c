#include "rules/keys.h"

#include "base/bounds.h"

const KeyInfo rule_keys[KEY_COUNT] = {
    [KEY_PITS] = {"pits", .least = 1, .most = MAX_PITS},
    [KEY_STONES] = {"stones", .least = 1, .most = MAX_STONES},
    [KEY_LAYOUT] = {"layout", {"none"}, .most = MAX_STONES},
    [KEY_FIRST] = {"first", .words = {"bottom", "top"}},
    [KEY_CLOCKWISE] = {"clockwise", .words = {"no", "yes"}},
    [KEY_DIRECTION] = {"direction", .words = {"forward", "either", "outward"}},
    [KEY_SINGLES] = {"singles", .words = {"yes", "no", "last", "to-empty"}},
    [KEY_REACH] = {"reach", .words = {"any", "empty-or-other"}},
    [KEY_FEED] = {"feed", .words = {"no", "must", "try"}},
    [KEY_PIE] = {"pie", .words = {"no", "yes"}},
    [KEY_STORES] = {"stores", .words = {"none", "own", "both"}},
    [KEY_STORE_AGAIN] = {"store-again", {"yes", "no"}, .needs = "stores=own or stores=both"},
    [KEY_ORIGIN] = {"origin", .words = {"sow", "skip", "first"}},
    [KEY_RELAY] = {"relay", .words = {"no", "last", "next"}},
    [KEY_PASSING] = {"passing", .words = {"none", "owner", "mover", "own-row"}},
    [KEY_PASSING_LAST] = {"passing-last", {"no", "yes"}, .needs = "a value for passing"},
    [KEY_CLAIM] = {"claim", .words = {"none", "tuzdyk", "keep", "weg", "pair"}},
    [KEY_CLAIM_ROW] = {"claim-row", {"other", "any"}, .needs = "claim=keep or claim=weg"},
    [KEY_MAKES] = {"makes", {"none", "even"}, .least = 1, .most = MOST_MADE},
    [KEY_MAKES_ROW] = {"makes-row", {"other", "any", "own"}, .needs = "a value for makes"},
    [KEY_CHAIN] = {"chain", {"no", "back", "forward"}, .needs = "a value for makes or gap"},
    [KEY_EMPTY] = {"empty", .words = {"none", "opposite"}},
    [KEY_TAKES_LAST] = {"takes-last", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_EITHER_SIDE] = {"either-side", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_EMPTY_CAPTURE] = {"empty-capture", {"no", "yes"}, .needs = "empty=opposite"},
    [KEY_GAP] = {"gap", .words = {"none", "beyond", "opposite"}},
    [KEY_WITH_OPPOSITE] = {"with-opposite", .words = {"no", "yes"}},
    [KEY_GRAND_SLAM] = {"grand-slam", .words = {"allow", "spare", "illegal", "forfeit", "again"}},
    [KEY_AFTER_CAPTURE] = {"after-capture", .words = {"stop", "again", "once", "relay"}},
    [KEY_MAJORITY] = {"majority", .words = {"no", "yes", "sweep"}},
    [KEY_REPETITION] = {"repetition", {"no", "yes", "both-rows"}, .needs = "stores=none"},
    [KEY_END] = {"end", .words = {"mover", "either", "both"}},
    [KEY_FEW] = {"few", .most = MAX_STONES},
    [KEY_FEW_SWEEP] = {"few-sweep",
                       {"sweep", "last", "first", "capturer"},
                       .needs = "a value for few"},
    [KEY_SWEEP] = {"sweep", .words = {"owner", "none", "empty"}},
    [KEY_GOAL] = {"goal", .words = {"most", "clear", "outlast"}},
};

bool key_applies(const uint16_t values[KEY_COUNT], RuleKey key) {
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
