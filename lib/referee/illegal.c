#include "referee/illegal.h"

#include "base/text.h"

static void append_legal_moves(Fault *fault, Dialect dialect, const Game *game, const char *between,
                               const char *before_last) {
    enum { MOST_SHOWN = 2 * MAX_PITS + 1 };
    Move moves[MOST_SHOWN];
    size_t count = game_list_moves(game, moves, MOST_SHOWN);
    char list[MOST_SHOWN * (sizeof(Label) + sizeof " or ")] = "";
    char *end = list;
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++) {
        end = stpcpy(end, i == 0 ? "" : i + 1 == count ? before_last : between);
        end = stpcpy(end, spell_legal(dialect, game, moves[i]).text);
    }
    fault_append(fault, "%s", list);
    if (count > MOST_SHOWN)
        fault_append(fault, " and %zu more", count - MOST_SHOWN);
}

static const char *ban_reason(const Rules *rules, Ban ban) {
    static const char *const singles[] = {
        [SINGLES_NO] = "a lone stone may not be played (singles=no)",
        [SINGLES_LAST] = "a lone stone may not be played while another pit has more (singles=last)",
        [SINGLES_TO_EMPTY] = "a lone stone may only be played into an empty pit (singles=to-empty)",
        [SINGLES_LAST_EMPTY] =
            "a lone stone may only be played when no pit has more, and only into an empty pit (singles=last-empty)",
    };
    static const char *const reasons[] = {
        [BAN_CLAIMED_PIT] = "the pit is claimed, and so is never played",
        [BAN_REACH] =
            "the stones must end in an empty pit, or be enough to leave the row (reach=empty-or-other)",
        [BAN_GRAND_SLAM] = "it would capture all the opponent's stones (grand-slam=illegal)",
        [BAN_NO_CHOICE] = "it makes a choice that does not arise in this move",
        [BAN_EDGE] =
            "a row's last pit may not be played with one stone, nor with two unless they capture (reach=edge)",
        [BAN_MUST_CAPTURE] = "a capture is compulsory",
        [BAN_BACK_ROW_IN_NAMUA] =
            "in namua the stone from the hand goes into a pit of the front row",
        [BAN_KIMBI] =
            "a capture from a kimbi is sown from the kichwa at that end, so it has no choice and no r",
        [BAN_HOUSE] =
            "a takata may start from a nyumba of six or more only if no other front pit holds stones",
        [BAN_SINGLE_IN_NAMUA] =
            "without the nyumba, a takata in namua must start from a pit of two or more if there is one",
        [BAN_BACK_ROW_TAKATA] =
            "a takata in mtaji must start from the front row while a pit there holds two or more",
        [BAN_LONE_KICHWA] =
            "a kichwa that holds all of the front row's stones may not be sown towards the back row",
        [BAN_TAKASIA] = "the pit is under takasia",
        [BAN_NO_SIDE] = "it must say which side, L or R",
    };
    switch (ban) {
    case BAN_SINGLE:
        return singles[rules->value[KEY_SINGLES]];
    case BAN_BACKWARDS:
        return rules->value[KEY_DIRECTION] == DIRECTION_OUTWARD
                   ? "only a middle pit has a choice of direction, and only there is an r written (direction=outward)"
                   : "stones are only sown forwards (direction=forward)";
    case BAN_SWAP:
        return rules->value[KEY_PIE] ? "only the first move of the second turn may be a swap"
                                     : "these rules have no swap (pie=no)";
    default:
        return reasons[ban];
    }
}

static void append_extra(Fault *fault, Dialect dialect, const Event *event) {
    const Offers *offers = &event->offers;
    fault_append(fault,
                 "this capture must also take %d more pit%s, written as in B14x5x12, from among",
                 offers->extra, plural((size_t)offers->extra));
    FOR_EACH_PIT (pit, offers->pool)
        fault_append(fault, " %s", spell_pit(dialect, pit).text);
}

static void append_ban(Fault *fault, Dialect dialect, const Game *game, const Event *event) {
    if (event->ban == BAN_EXTRA)
        append_extra(fault, dialect, event);
    else
        fault_append(fault, "%s", ban_reason(game->rules, event->ban));
    if (event->ban != BAN_MUST_CAPTURE)
        return;
    fault_append(fault, ": ");
    dialect.notation =
        bao_notation_fits(game->rules, dialect.geometry) ? NOTATION_BAO : NOTATION_POST;
    append_legal_moves(fault, dialect, game, ", ", " or ");
}

static void append_game_over(Fault *fault, const Game *game) {
    static const char *const reasons[] = {
        [ENDED_BY_MAJORITY] = "a player has more than half of the stones",
        [ENDED_BY_FEW] = "too few stones are left",
        [ENDED_BY_EMPTY_ROW] = "a row is empty",
        [ENDED_BY_NO_MOVE] = "there is no legal move",
        [ENDED_BY_REPETITION] = "a position was repeated",
        [ENDED_BY_TARGET] = "a player has reached the target",
        [ENDED_BY_SQUARES] = "both squares are empty",
        [ENDED_BY_EMPTY_FRONT] = "a front row is empty",
        [ENDED_BY_TWO_ENDS] = "a move has captured from both ends of a row",
    };
    fault_append(fault, "the %s is already over: %s", game->round.number ? "match" : "game",
                 game->round.number ? "a player has too few stones for another round"
                                    : reasons[game->ending]);
    if (!game->rules->value[KEY_ROWS])
        fault_append(fault, " (Bottom %d, Top %d)", position_score(&game->position, BOTTOM),
                     position_score(&game->position, TOP));
}

static void append_empty(Fault *fault, Dialect dialect, const Game *game, Hole pit) {
    if (strchr(spell_hole(dialect, pit).text, ' '))
        fault_append(fault, "%s's pit %s", side_name(hole_side(pit)), spell_pit(dialect, pit).text);
    else
        fault_append(fault, "the pit");
    fault_append(fault, " is %sempty",
                 position_is(&game->position, pit, CLOSED)   ? "closed for this round, and so "
                 : position_is(&game->position, pit, TUZDYK) ? "a tuzdyk, and so "
                                                             : "");
}

void complain_of_illegal(Fault *fault, Dialect dialect, const Game *game, const Event *event) {
    Side turn = game->position.turn;
    if (game->ending) {
        append_game_over(fault, game);
        return;
    }
    switch (fault->code) {
    case FAULT_NO_SUCH_PIT:
        fault_append(fault, "there is no such pit on a board of %d a side",
                     geometry_side_pits(dialect.geometry));
        break;
    case FAULT_WRONG_SIDE:
        fault_append(fault, "it is %s's turn%s", side_name(turn),
                     game->is_extra ? " again: the move before earned an extra turn" : "");
        if (position_is(&game->position, event->from, CHANGED_HANDS))
            fault_append(fault, ", and the pit is %s's for this round", side_name(opponent(turn)));
        break;
    case FAULT_EMPTY_PIT:
        append_empty(fault, dialect, game, event->from);
        break;
    case FAULT_MUST_FEED:
        fault_append(fault, "%s has no stones and must be fed", side_name(opponent(turn)));
        if (game->rules->value[KEY_FEED] == FEED_MOST)
            fault_append(fault, ", with %d or else as many as can be (feed=most)",
                         dialect.geometry.pits);
        break;
    case FAULT_ENDLESS_RELAY:
        fault_append(fault, "this relay goes on past %d handfuls, which counts as sowing for ever",
                     MOST_HANDFULS);
        break;
    case FAULT_FORBIDDEN_MOVE:
        append_ban(fault, dialect, game, event);
        if (event->ban == BAN_MUST_CAPTURE && dialect.notation == NOTATION_BAO)
            return;
        break;
    default:
        fault_append(fault, "the record does not say which move was played");
        break;
    }
    fault_append(fault, " (legal: ");
    append_legal_moves(fault, dialect, game, " ", " ");
    fault_append(fault, ")");
}
