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
    [KEY_SINGLES] =
        {[SINGLES_NO] = "You may not play a lone stone.",
         [SINGLES_LAST] = "You may play a lone stone only if no pit of yours has more.",
         [SINGLES_TO_EMPTY] = "You may play a lone stone only if it is then alone where it falls.",
         [SINGLES_LAST_EMPTY] =
             "You may play a lone stone only if no pit of yours has more, and only into an empty pit."},
    [KEY_REACH] =
        {[REACH_EMPTY_OR_OTHER] =
             "Your first handful must end in an empty pit, or be big enough to leave your row.",
         [REACH_EDGE] =
             "You may not play the last pit of your row with one stone, nor with two unless they end where they could capture. But if your opponent's row has no stones and you have no other move, those one or two go to your opponent's store instead, and that is your turn."},
    [KEY_FEED] =
        {[FEED_MUST] =
             "If your opponent's row has no stones, you may only make a move that leaves some there.",
         [FEED_TRY] =
             "If your opponent's row has no stones, you must leave some there if any move of yours can.",
         [FEED_MOST] =
             "If your opponent's row has no stones, you must sow as many stones there as it has pits, or more; if you cannot, as many as you can, and at least one."},
    [KEY_PIE] =
        {[PIE_YES] =
             "In place of their first move, the second player may swap: the board is turned round, stores and all, and the player who began is to move.",
         [PIE_FIRST] =
             "The game's first move never earns another. In place of their first move, the second player may swap: the board is turned round, stores and all, and the player who began is to move."},
    [KEY_STORES] = {"The stores are passed over.",
                    "Your own store gets a stone as you pass it, but not your opponent's.",
                    "Both stores get a stone as you pass them."},
    [KEY_STORE_AGAIN] = {"In a store, it ends the move; if the store is yours, you move again.",
                         "In a store, it ends your turn."},
    [KEY_ORIGIN] =
        {"If you come all the way round, the pit that the stones came from is sown like any other.",
         "If you come all the way round, the pit that the stones came from is passed over.",
         "The first stone goes back into the pit that it came from, unless it is the only one.",
         "If you have more stones than there are other pits, each of those gets one, and the rest go to your opponent's row only, from its first pit, as often round that row as it takes."},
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
         [CLAIM_KRUR] = "If it makes four",
         [CLAIM_WEG] = "If it makes four",
         [CLAIM_PAIR] =
             "If it is alone in a pit of yours and the pit opposite holds three, one of those crosses over, you claim both pits, and your turn ends."},
    [KEY_CLAIM_ROW] = {"on your opponent's row", "on either row"},
    [KEY_MAKES_ROW] = {"on your opponent's row", "on either row", "on your own row",
                       "of your opponent's row other than its first"},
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
                 "Neither player has a legal move. Until then, a player who has none passes.",
                 "A front row is empty. Its owner loses, even with stones left elsewhere."},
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
    [KEY_ROUNDS] =
        {[ROUNDS_CLOSE] =
             "Those are closed for the next round: they hold nothing, and sowing passes over them. Refill your other pits from your store, where what is over stays and counts.",
         [ROUNDS_TAKE] =
             "Those are your opponent's for the next round, and part of your opponent's row. Every pit is filled as at the start, and both stores are empty."},
    [KEY_LOST_PITS] = {"The pits that you cannot hold are those furthest from your store.",
                       "The pits that you cannot hold are those nearest your store."},
    [KEY_OPENER] =
        {"The player who did not begin this round begins the next.",
         "The loser begins the next round; after a draw, the player who did not begin this one.",
         "The winner begins the next round; after a draw, the player who did not begin this one.",
         "The player who moved last begins the next round."},
    [KEY_BORROW] =
        {"If your own store has too few, you borrow the rest from your opponent's, and the debt counts against you.",
         "Nobody may borrow."},
    [KEY_SETUP] =
        {[SETUP_FREE] =
             "Before play, the player who begins and then the other may arrange their own stones as they like."},
    [KEY_COLUMN] = {"the pit opposite has stones, you capture those",
                    "the pit opposite has stones, you capture those and any in the pit behind it",
                    "both the pit opposite and the one behind it have stones, you capture them all",
                    "the pit opposite or the one behind it has stones, you capture them all"},
    [KEY_EXTRA_IF] = {"You must", "If both had stones, you must"},
    [KEY_RESOW] =
        {"They leave the board, and your turn ends.",
         "They are your next handful, which starts from the same pit as this one did.",
         "They are your next handful, sown on from your last stone's pit, which keeps its own stones.",
         "You lift your last stone's pit with them, and sow them all on from there.",
         "They are your next handful: drop the first in a kichwa of yours, and the rest on along your front row, which is your direction from then on. After a capture from a kimbi, use the kichwa at that end; otherwise the one that keeps your direction."},
    [KEY_NYUMBA] =
        {[YES] =
             "In namua, if it is in the house that you own, which now has six or more, a takata ends. In a move that has captured, you choose: stop, or lift the house and sow on, which is safari."},
    [KEY_TAKASIA] = {[YES] = "If it is in your pit that is under takasia, your turn ends."},
    [KEY_TWO_ENDS] =
        {[YES] =
             "A move has captured from both end pits of the opponent's front row. Its player wins."},
};

const char *key_sentence(RuleKey key, unsigned value) {
    return sentences[key][value] ? sentences[key][value] : "";
}
