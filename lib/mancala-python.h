/* ---- Games as numbers, for programs that learn ---- */

/* The first three return how many values there are, and fill them in if there is `room` for all.
 * Under one set of rules, a position always has the same number.
 *
 * The position from a side: the stones in its holes, in the order of mancala_game_hole, and in the
 * opponent's. Then as many values again, each 0 or 1, for each mark that the rules can make, with
 * the side's own claims first. Last, where the rules have them, the moves of truce that are left,
 * and 1 if the mover may swap. */
MANCALA_API size_t mancala_game_observe(const MancalaGame *game, MancalaSide side, short *values,
                                        size_t room);

/* For each move of a good record: the position before it from the mover's side, its action or -1,
 * and the mover's MancalaSide. */
MANCALA_API size_t mancala_record_observe(const MancalaRecord *record, short *values, size_t room);

/* Whether each action is legal. An action numbers a move from 0, alike for both sides: the mover's
 * pits in sowing order, and the opponent's if they can change hands; those again for going
 * backwards, and all of those again for safari, where there is such a choice; and last any swap.
 * Rules with `reverse` or `extra` have too many moves to number, and so no actions. */
MANCALA_API size_t mancala_game_mask(const MancalaGame *game, bool *legal, size_t room);

/* The action of a legal move, or -1; and the move of an action, legal or not, or 0. */
MANCALA_API int mancala_game_action(const MancalaGame *game, MancalaMove move);
MANCALA_API MancalaMove mancala_game_action_move(const MancalaGame *game, int action);

/* Plays on at random, each legal move as likely, to the end or for at most `most` moves. */
MANCALA_API bool mancala_game_play_random(MancalaGame *game, size_t most, unsigned long long seed);
