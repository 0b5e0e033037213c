/* How a round or a game ended, in words. */
#include "notation/telling.h"

#include "base/text.h"

static void tell_reason(Buffer *out, const Game *game) {
    static const char *const reasons[] = {
        [ENDED_BY_REPETITION] = "the position has been repeated.",
        [ENDED_BY_FEW] = "too few stones are left.",
        [ENDED_BY_TARGET] = "a player has reached the target.",
        [ENDED_BY_SQUARES] = "both squares are empty.",
        [ENDED_BY_EMPTY_FRONT] = "the loser's front row is empty.",
        [ENDED_BY_TWO_ENDS] = "one move has captured from both ends of the front row.",
    };
    const Position *position = &game->position;
    const uint16_t *keys = game->rules->value;
    if (reasons[game->ending]) {
        buffer_text(out, reasons[game->ending]);
    } else if (game->ending == ENDED_BY_MAJORITY) {
        Side ahead =
            position_score(position, TOP) - game->swept[TOP] > game->total / 2 ? TOP : BOTTOM;
        buffer_printf(out, "%s has more than half of the stones.", side_name(ahead));
    } else if (keys[KEY_ROWS]) {
        buffer_text(out, "the loser has no legal move.");
    } else if (keys[KEY_MANDARIN]) {
        buffer_printf(out, "%s has no stones, and cannot pay for more.", side_name(position->turn));
    } else if (game->bare_rows == (1U << BOTTOM | 1U << TOP)) {
        buffer_text(out, "both rows are empty.");
    } else if (game->ending == ENDED_BY_EMPTY_ROW) {
        buffer_printf(out, "%s's row is empty.",
                      side_name(game->bare_rows & 1U << TOP ? TOP : BOTTOM));
    } else if (game->bare_rows && (keys[KEY_FEED] == FEED_MUST || keys[KEY_FEED] == FEED_MOST)) {
        buffer_printf(out, "%s cannot be fed.", side_name(opponent(position->turn)));
    } else {
        buffer_printf(out, "%s has no legal move.", side_name(position->turn));
    }
}

void tell_ending(Buffer *out, const Game *game) {
    if (game->round.number) {
        buffer_text(out,
                    "The match is over: too few stones are left to one player for another round.");
    } else {
        buffer_text(out, "The game is over: ");
        tell_reason(out, game);
    }
    FOR_EACH_SIDE (side)
        if (game->swept[side] > 0)
            buffer_printf(out, "\n%s sweeps up the last %d.", side_name(side), game->swept[side]);
    if (game->rules->value[KEY_TARGET] && game->winner == NO_SIDE)
        buffer_printf(out, "\nTo win takes %d, and more than the opponent.",
                      game->rules->value[KEY_TARGET]);
}

static void tell_lost_pits(Buffer *out, Dialect dialect, const Position *position, Side side) {
    Pits lost = (position->marked[CLOSED] | position->marked[CHANGED_HANDS]) &
                geometry_half(position->geometry, side);
    if (!lost)
        return;
    buffer_printf(out, " %s cannot fill", side_name(side));
    for (Pits rest = lost; rest; rest &= rest - 1)
        buffer_printf(out, "%s %s",
                      rest == lost            ? ""
                      : count_pits(rest) == 1 ? " and"
                                              : ",",
                      spell_pit(dialect, first_pit(rest)).text);
    buffer_printf(out, ", which %s ", count_pits(lost) == 1 ? "is" : "are");
    if (position->marked[CLOSED])
        buffer_text(out, "closed.");
    else
        buffer_printf(out, "now %s's.", side_name(opponent(side)));
}

void tell_round(Buffer *out, Dialect dialect, const Game *game) {
    const int *score = game->round.score;
    Side ahead = score[TOP] > score[BOTTOM] ? TOP : BOTTOM;
    buffer_printf(out, "Round %u: %s%s %d-%d.", game->round.number,
                  score[TOP] == score[BOTTOM] ? "drawn" : side_name(ahead),
                  score[TOP] == score[BOTTOM] ? "" : " wins", score[ahead], score[opponent(ahead)]);
    if (game->ending)
        return;
    FOR_EACH_SIDE (side)
        tell_lost_pits(out, dialect, &game->position, side);
    buffer_printf(out, " %s begins the next.", side_name(game->began));
}
