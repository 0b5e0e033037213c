/* The public functions that describe the keys, from which a program can make a form. */
#include "api/api.h"
#include "catalog/rules_text.h"

static const char *const summaries[KEY_COUNT] = {
    [KEY_ROWS] = "Rows on the board",
    [KEY_PITS] = "Pits in a row",
    [KEY_STONES] = "Stones in each pit",
    [KEY_LAYOUT] = "Stones pit by pit, where they differ",
    [KEY_FIRST] = "Who begins",
    [KEY_CLOCKWISE] = "The board is drawn clockwise",
    [KEY_DIRECTION] = "Which way stones are sown",
    [KEY_SINGLES] = "A lone stone may be played",
    [KEY_REACH] = "How far a move must reach",
    [KEY_FEED] = "An opponent with no stones must be fed",
    [KEY_PIE] = "The second player may swap sides",
    [KEY_STORES] = "The stores that are sown into",
    [KEY_STORE_AGAIN] = "Ending in the store earns another move",
    [KEY_ORIGIN] = "The pit played, when the sowing comes round",
    [KEY_RELAY] = "Sowing goes on from another pit",
    [KEY_PASSING] = "Who takes a four that is made in passing",
    [KEY_PASSING_LAST] = "The last stone makes such fours too",
    [KEY_CLAIM] = "How a pit is claimed",
    [KEY_CLAIM_ROW] = "The row in which pits are claimed",
    [KEY_MAKES] = "The counts that the last stone captures",
    [KEY_MAKES_ROW] = "The row in which they are captured",
    [KEY_CHAIN] = "A capture goes on to further pits",
    [KEY_EMPTY] = "What ending in an empty pit captures",
    [KEY_TAKES_LAST] = "The capturing stone is taken too",
    [KEY_EITHER_SIDE] = "The empty pit may be in either row",
    [KEY_EMPTY_CAPTURE] = "That stone is taken with none opposite",
    [KEY_GAP] = "What ending before an empty pit captures",
    [KEY_WITH_OPPOSITE] = "The pit opposite is captured too",
    [KEY_GRAND_SLAM] = "A capture of all the opponent's stones",
    [KEY_AFTER_CAPTURE] = "What follows a capture",
    [KEY_MAJORITY] = "More than half the stones ends the game",
    [KEY_REPETITION] = "A repeated position ends the game",
    [KEY_END] = "Whose lack of a move ends the game",
    [KEY_FEW] = "So few stones in play end the game",
    [KEY_FEW_SWEEP] = "Who gets those few",
    [KEY_SWEEP] = "Who gets the stones left at the end",
    [KEY_GOAL] = "What wins",
    [KEY_TARGET] = "The score that a winner must reach",
    [KEY_ROUNDS] = "In a match, pits that cannot be refilled",
    [KEY_LOST_PITS] = "Which pits those are",
    [KEY_OPENER] = "Who begins the next round",
    [KEY_LEAST] = "The fewest pits with which to go on",
    [KEY_MANDARIN] = "The worth of the mandarin in each square",
    [KEY_YOUNG] = "A mandarin is safe with fewer stones than",
    [KEY_BORROW] = "A row may be reseeded on credit",
    [KEY_SETUP] = "How the stones are first laid out",
    [KEY_REVERSE] = "Pits from which to sow backwards to capture",
    [KEY_TRUCE] = "Opening moves that capture nothing",
    [KEY_OCCUPIED] = "What ending in an occupied pit captures",
    [KEY_COLUMN] = "Which of the two pits opposite are taken",
    [KEY_EXTRA] = "Further pits that a capture takes at will",
    [KEY_EXTRA_IF] = "Which captures take those",
    [KEY_RESOW] = "Where captured stones are sown again",
    [KEY_TAKATA] = "Capturing is compulsory, else a move is takata",
    [KEY_NAMUA] = "Stones in each hand at the start",
    [KEY_NYUMBA] = "Each player has a house",
    [KEY_TAKASIA] = "A threatened pit comes under takasia",
    [KEY_TWO_ENDS] = "Capturing both end pits in one move wins",
};

const char *mancala_key_name(size_t key) {
    return key < KEY_COUNT ? rule_keys[key].name : NULL;
}

const char *mancala_key_summary(size_t key) {
    return key < KEY_COUNT ? summaries[key] : NULL;
}

const char *mancala_key_word(size_t key, size_t index) {
    return key < KEY_COUNT && index < MOST_KEY_WORDS ? rule_keys[key].words[index] : NULL;
}

bool mancala_key_takes_numbers(size_t key) {
    return key < KEY_COUNT && rule_keys[key].most > 0;
}

char *mancala_rules_value(const char *rules, size_t key, MancalaFault *why) {
    Rules parsed;
    Buffer text = {0};
    if (key >= KEY_COUNT) {
        api_refuse(why, "there is no key %zu", key);
        return NULL;
    }
    if (!api_rules(rules, &parsed, why))
        return NULL;
    if (key_applies(parsed.value, (RuleKey)key))
        buffer_text(&text, rules_value_text(&parsed, (RuleKey)key).text);
    return api_string(&text, why);
}
