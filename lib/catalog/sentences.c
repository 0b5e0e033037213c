#include "catalog/sentences.h"

static const char *const sentences[KEY_COUNT][MOST_KEY_WORDS] = {
    [KEY_FIRST] = {"Bottom begins.", "Top begins."},
    [KEY_CLOCKWISE] =
        {"Each player's store is on their right, and forwards is anticlockwise: along your own row towards your store, and back along the other.",
         "Each player's store is on their left, and forwards is clockwise: along your own row towards your store, and back along the other."},
    [KEY_DIRECTION] =
        {"Stones are sown forwards.",
         "You choose whether to sow forwards or backwards, for the whole move.",
         "From the half of your row nearer your store you sow forwards, and from the other half backwards; from a middle pit, either way."},
    [KEY_SINGLES] = {[SINGLES_NO] = "You may not play a lone stone.",
                     [SINGLES_LAST] = "You may play a lone stone only if no pit of yours has more.",
                     [SINGLES_TO_EMPTY] =
                         "You may play a lone stone only if it is then alone where it falls."},
    [KEY_REACH] =
        {[REACH_EMPTY_OR_OTHER] =
             "Your first handful must end in an empty pit, or be big enough to leave your row."},
    [KEY_FEED] =
        {[FEED_MUST] =
             "If your opponent's row has no stones, you may only make a move that leaves some there.",
         [FEED_TRY] =
             "If your opponent's row has no stones, you must leave some there if any move of yours can."},
    [KEY_PIE] =
        {[YES] =
             "In place of their first move, the second player may swap: the board is turned round, stores and all, and the player who began is to move."},
    [KEY_STORES] = {"The stores are passed over.",
                    "Your own store gets a stone as you pass it, but not your opponent's.",
                    "Both stores get a stone as you pass them."},
    [KEY_STORE_AGAIN] = {"In a store, it ends the move; if the store is yours, you move again.",
                         "In a store, it ends your turn."},
    [KEY_ORIGIN] =
        {"If you come all the way round, the pit that the stones came from is sown like any other.",
         "If you come all the way round, the pit that the stones came from is passed over.",
         "The first stone goes back into the pit that it came from, unless it is the only one."},
    [KEY_RELAY] =
        {"Your turn ends.",
         "If it is not alone in its pit, you lift all the stones there and sow on in the same way; if it is alone, your turn ends.",
         "You lift the stones of the next pit and sow on in the same way; if there are none to lift, your turn ends."},
    [KEY_PASSING] =
        {[PASSING_OWNER] =
             "A pit that a stone brings to four on the way is emptied at once, into the store of its row's owner.",
         [PASSING_MOVER] =
             "A pit that a stone brings to four on the way is emptied at once, into your store.",
         [PASSING_OWN_ROW] =
             "A pit of your own row that a stone brings to four on the way is emptied at once, into your store."},
    [KEY_PASSING_LAST] = {"The last stone of a handful does not do this.",
                          "The last stone of a handful does this too, before all that follows."},
    [KEY_CLAIM] =
        {[CLAIM_TUZDYK] =
             "If it makes three on your opponent's row, that pit becomes your tuzdyk and your turn ends: the three, and every stone that falls there later, go to your store. You may have only one, never in the row's last pit, nor with the same number as your opponent's.",
         [CLAIM_KEEP] = "If it makes four",
         [CLAIM_WEG] = "If it makes four",
         [CLAIM_PAIR] =
             "If it is alone in a pit of yours and the pit opposite holds three, one of those crosses over, you claim both pits, and your turn ends."},
    [KEY_CLAIM_ROW] = {"on your opponent's row", "on either row"},
    [KEY_MAKES_ROW] = {"on your opponent's row", "on either row", "on your own row"},
    [KEY_CHAIN] =
        {[CHAIN_BACK] =
             "You capture the pit before it too, and so on backwards, for as long as the pits meet the same test.",
         [CHAIN_FORWARD] =
             "You capture the pit after it too, and so on forwards, for as long as the pits meet the same test."},
    [KEY_TAKES_LAST] = {"The stone itself stays.",
                        "If there were any, you capture the stone itself too."},
    [KEY_EITHER_SIDE] = {"of your own row", "of either row"},
    [KEY_GAP] = {[GAP_BEYOND] = "the stones in the pit after that gap",
                 [GAP_OPPOSITE] = "the stones in the pit opposite that gap"},
    [KEY_WITH_OPPOSITE] =
        {[YES] = "With each pit that you capture, you take the stones opposite it too."},
    [KEY_GRAND_SLAM] =
        {[SLAM_SPARE] =
             "A capture of all the stones in your opponent's row takes nothing, and your turn ends.",
         [SLAM_ILLEGAL] =
             "A move that would capture all the stones in your opponent's row is not allowed.",
         [SLAM_FORFEIT] =
             "If you capture all the stones in your opponent's row, those in your own row go to your opponent.",
         [SLAM_AGAIN] = "If you capture all the stones in your opponent's row, you move again."},
    [KEY_AFTER_CAPTURE] =
        {"A capture ends your turn.", "After a capture you move again.",
         "After a capture you move again, unless this was itself an extra move.",
         "After a capture you lift the pit next to your last stone and sow on, if it still has stones; otherwise your turn ends."},
    [KEY_MAJORITY] =
        {[MAJORITY_YES] =
             "A player has more than half of all the stones. The rest stay where they are.",
         [MAJORITY_SWEEP] = "A player has more than half of all the stones."},
    [KEY_REPETITION] =
        {[REPETITION_YES] = "A position comes a second time, with the same player to move.",
         [REPETITION_BOTH_ROWS] =
             "A position with stones in both rows comes a second time, with the same player to move."},
    [KEY_END] = {"The player to move has no legal move.",
                 "Either row is empty, or the player to move has no legal move.",
                 "Neither player has a legal move. Until then, a player who has none passes."},
    [KEY_FEW_SWEEP] =
        {"", "They all go to the player who moved last.", "They all go to the player who began.",
         "They all go to the player who took stones last in the move that left so few."},
    [KEY_SWEEP] =
        {"the stones left in each row go to its owner.",
         "the stones left on the board go to nobody.",
         "the stones left on the board go to the player whose row is empty; if neither is, each row goes to its owner."},
    [KEY_GOAL] =
        {"Whoever has more stones wins; equal scores are a draw.",
         "The player whose row was emptied wins, or whoever moved last if both were. If neither was, whoever has more stones wins.",
         "The player who is then to move loses."},
};

const char *key_sentence(RuleKey key, unsigned value) {
    return sentences[key][value] ? sentences[key][value] : "";
}
