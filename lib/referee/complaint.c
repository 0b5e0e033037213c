#include "referee/complaint.h"

#include <stdio.h>

#include "referee/verdict.h"
#include "rules/play.h"

static void append_legal_moves(Fault *fault, Dialect dialect, const Game *game) {
    enum { MOST_SHOWN = 2 * MAX_PITS + 1 };
    int count = 0;
    fault_append(fault, " (legal:");
    FOR_EACH_MOVE (moves, game) {
        if (count++ == MOST_SHOWN) {
            fault_append(fault, " and more");
            break;
        }
        fault_append(fault, " %s", spell_legal(dialect, game, moves.move).text);
    }
    fault_append(fault, ")");
}

static void append_score(Fault *fault, unsigned bottom, unsigned top) {
    fault_append(fault, "Bottom %u, Top %u", bottom, top);
}

static void append_scores(Fault *fault, const Position *position) {
    append_score(fault, (unsigned)position_score(position, BOTTOM),
                 (unsigned)position_score(position, TOP));
}

static const char *ban_reason(const Rules *rules, Ban ban) {
    static const char *const singles[] = {
        [SINGLES_NO] = "a lone stone may not be played (singles=no)",
        [SINGLES_LAST] = "a lone stone may not be played while another pit has more (singles=last)",
        [SINGLES_TO_EMPTY] = "a lone stone may only be played into an empty pit (singles=to-empty)",
        [SINGLES_LAST_EMPTY] =
            "a lone stone may only be played when no pit has more, and only into an empty pit (singles=last-empty)",
    };
    switch (ban) {
    case BAN_CLAIMED_PIT:
        return "the pit is claimed, and so is never played";
    case BAN_SINGLE:
        return singles[rules->value[KEY_SINGLES]];
    case BAN_REACH:
        return "the stones must end in an empty pit, or be enough to leave the row (reach=empty-or-other)";
    case BAN_GRAND_SLAM:
        return "it would capture all the opponent's stones (grand-slam=illegal)";
    case BAN_BACKWARDS:
        return rules->value[KEY_DIRECTION] == DIRECTION_OUTWARD
                   ? "only a middle pit has a choice of direction, and only there is an r written (direction=outward)"
                   : "stones are only sown forwards (direction=forward)";
    case BAN_NO_CHOICE:
        return "it makes a choice that the move does not offer";
    default:
        return rules->value[KEY_PIE] ? "only the first move of the second turn may be a swap"
                                     : "these rules have no swap (pie=no)";
    }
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
    fault_append(fault, "the game is already over: %s (", reasons[game->ending]);
    append_scores(fault, &game->position);
    fault_append(fault, ")");
}

static void append_empty(Fault *fault, Dialect dialect, const Game *game, Hole pit) {
    if (strchr(spell_hole(dialect, pit).text, ' '))
        fault_append(fault, "%s's pit %s", side_name(hole_side(pit)), spell_pit(dialect, pit).text);
    else
        fault_append(fault, "the pit");
    fault_append(fault, " is %sempty",
                 position_is(&game->position, pit, TUZDYK) ? "a tuzdyk, and so " : "");
}

void complain_of_illegal(Fault *fault, Dialect dialect, const Game *game, const Event *event) {
    Side turn = game->position.turn;
    switch (fault->code) {
    case FAULT_GAME_OVER:
        append_game_over(fault, game);
        return;
    case FAULT_NO_SUCH_PIT:
        fault_append(fault, "there is no such pit on a board of %d a side",
                     geometry_side_pits(dialect.geometry));
        break;
    case FAULT_WRONG_SIDE:
        fault_append(fault, "it is %s's turn%s", side_name(turn),
                     game->is_extra ? " again: the move before earned an extra turn" : "");
        break;
    case FAULT_EMPTY_PIT:
        append_empty(fault, dialect, game, event->from);
        break;
    case FAULT_MUST_FEED:
        fault_append(fault, "%s has no stones and must be fed", side_name(opponent(turn)));
        break;
    case FAULT_ENDLESS_RELAY:
        fault_append(fault, "this relay goes on past %d handfuls, which counts as sowing for ever",
                     MOST_HANDFULS);
        break;
    case FAULT_FORBIDDEN_MOVE:
        fault_append(fault, "%s", ban_reason(game->rules, event->ban));
        break;
    default:
        fault_append(fault, "the record does not say which move was played");
        break;
    }
    append_legal_moves(fault, dialect, game);
}

static void append_wrong_landing(Fault *fault, Dialect dialect, const Ply *ply, Hole last) {
    if (dialect.notation == NOTATION_SQUARES)
        fault_append(fault, "the last stone reaches %s, not %s", spell_hole(dialect, last).text,
                     spell_landing(dialect.notation, (Label){""}, ply->landing).text);
    else if (hole_is_store(last))
        fault_append(fault, "the last stone reaches a store, written 0, not pit %d", ply->landing);
    else
        fault_append(fault, "the last stone reaches pit %d, not %d", dialect_landing(dialect, last),
                     ply->landing);
}

static void append_wrong_capture(Fault *fault, const Ply *ply, const BadMove *bad) {
    Side mover = bad->event->mover;
    if (ply->claims & CLAIMS_STORE)
        fault_append(fault, "%s's store then holds %d, not %d", side_name(mover),
                     bad->event->store_after, ply->amount);
    else
        fault_append(fault, "%s's store gains %d, not %d", side_name(mover), bad->event->gained,
                     ply->amount);
}

/* By its count of sowings, and as a score sheet has it: "2. 66" starts a row, "2... 88" does not.
 */
static void append_name(Fault *fault, const BadMove *bad) {
    const Ply *moves = record_view(bad->record, bad->line)->moves;
    Quote spelt = record_spell(bad->record, &moves[bad->index]);
    uint32_t numbered = bad->index;
    while (numbered > 0 && !moves[numbered].row)
        numbered--;
    bool opens = numbered == bad->index &&
                 (bad->record->notation == NOTATION_POST || bad->game->position.turn == BOTTOM);
    fault_append(fault, "move %u%s", bad->ply, bad->line == MAIN_LINE ? "" : " in a variation");
    if (moves[numbered].row)
        fault_append(fault, " (%u%s %s): ", moves[numbered].row, opens ? "." : "...", spelt.text);
    else
        fault_append(fault, ", %s: ", spelt.text);
}

static void append_cause(Fault *fault, const Ply *ply, const BadMove *bad) {
    static const char *const examples[] = {
        [NOTATION_POST] = "a move such as T4",      [NOTATION_LETTERS] = "a move such as A or c",
        [NOTATION_DIGITS] = "a pit's number",       [NOTATION_PAIRS] = "a move such as 87",
        [NOTATION_SQUARES] = "a move such as c1f2", [NOTATION_NUMBERS] = "a pit's number"};
    Dialect dialect = record_dialect(bad->record, bad->game->position.geometry);
    uint32_t due = record_note(bad->record, ply).row_due;
    switch (bad->code) {
    case FAULT_SYNTAX:
        fault_append(fault, "expected %s, found '%s'", examples[dialect.notation],
                     record_spell(bad->record, ply).text);
        break;
    case FAULT_WRONG_NUMBER:
        fault_append(fault, "it is numbered %u where %u is due; is a row %s?", ply->row, due,
                     ply->row > due ? "missing" : "there twice, or numbered wrongly");
        break;
    case FAULT_WRONG_LANDING:
        append_wrong_landing(fault, dialect, ply, bad->event->last);
        break;
    case FAULT_WRONG_TUZDYK:
        fault_append(fault, "it is marked X, but makes no tuzdyk");
        break;
    case FAULT_WRONG_CAPTURE:
        append_wrong_capture(fault, ply, bad);
        break;
    default:
        if (bad->game->ending)
            append_game_over(fault, bad->game);
        else
            complain_of_illegal(fault, dialect, bad->game, bad->event);
        break;
    }
}

void complain_of_move(Fault *fault, const BadMove *bad) {
    const Ply *ply = &record_view(bad->record, bad->line)->moves[bad->index];
    Place place =
        bad->code == FAULT_WRONG_NUMBER ? record_note(bad->record, ply).row_place : ply->place;
    fault_set(fault, bad->code, place, "%s", "");
    /* Text that is no move is not counted as one. */
    fault->ply = bad->code == FAULT_SYNTAX ? 0 : bad->ply;
    if (fault->ply)
        append_name(fault, bad);
    append_cause(fault, ply, bad);
    if (ply->joined)
        fault_append(fault, JOINED_BY_COMMA, ply->place.line - 1);
}

void complain_of_lone_move(Fault *fault, const BadMove *bad) {
    const Ply *ply = bad->record->main.moves;
    fault_set(fault, bad->code, ply->place, "%s", "");
    if (bad->code != FAULT_SYNTAX)
        fault_append(fault, "%s: ", record_spell(bad->record, ply).text);
    append_cause(fault, ply, bad);
}

static Quote contents(const Position *position, Hole hole) {
    static const char *const words[MARKINGS] = {[CLAIMED_BY_BOTTOM] = " claimed by Bottom",
                                                [CLAIMED_BY_TOP] = " claimed by Top",
                                                [TUZDYK] = " (a tuzdyk)",
                                                [CLOSED] = " (closed)",
                                                [CHANGED_HANDS] = " (changed hands)",
                                                [MANDARIN] = " and its mandarin",
                                                [HOUSE] = " (an owned house)",
                                                [TAKASIA] = " (under takasia)"};
    Quote told;
    size_t length = (size_t)snprintf(told.text, sizeof told.text, "%d", position->stones[hole]);
    for (Marking marking = 0; marking < MARKINGS; marking++)
        if (position_is(position, hole, marking))
            length += (size_t)snprintf(told.text + length, sizeof told.text - length, "%s",
                                       words[marking]);
    return told;
}

/* Starts the message at the first difference, and goes on with it at the others. */
static void note_difference(Fault *fault, Place place) {
    if (fault->code == FAULT_NONE)
        fault_set(fault, FAULT_WRONG_FINAL, place, "wrong final position: ");
    else
        fault_append(fault, "; ");
}

static void compare_hole(Fault *fault, const StatedPosition *claimed, const Position *actual,
                         Hole hole) {
    Quote is = contents(actual, hole);
    Quote said = contents(&claimed->position, hole);
    if (strcmp(is.text, said.text) == 0)
        return;
    note_difference(fault, claimed->places[hole]);
    fault_append(fault, "%s has %s, not %s", geometry_label(actual->geometry, hole).text, is.text,
                 said.text);
}

void complain_of_final(Fault *fault, const StatedPosition *claimed, const Position *actual) {
    Geometry geometry = actual->geometry;
    int width = geometry_width(geometry);
    if (!geometry_alike(claimed->position.geometry, geometry)) {
        note_difference(fault, claimed->place);
        fault_append(fault, "the board has %d rows of %d, not %d of %d", geometry_rows(geometry),
                     width, geometry_rows(claimed->position.geometry),
                     geometry_width(claimed->position.geometry));
        return;
    }
    if (claimed->position.turn == opponent(actual->turn)) {
        note_difference(fault, claimed->place);
        fault_append(fault, "it is %s's turn, not %s's", side_name(actual->turn),
                     side_name(opponent(actual->turn)));
    }
    if (claimed->position.truce != actual->truce) {
        note_difference(fault, claimed->place);
        fault_append(fault, "the truce has %d move%s left, not %d", actual->truce,
                     plural(actual->truce), claimed->position.truce);
    }
    compare_hole(fault, claimed, actual, store_of(TOP));
    for (int cell = 0; cell < geometry_rows(geometry) * width; cell++)
        compare_hole(fault, claimed, actual,
                     geometry_at(geometry, (Spot){cell / width, cell % width}));
    compare_hole(fault, claimed, actual, store_of(BOTTOM));
}

void complain_of_result(Fault *fault, const Result *claimed, const Game *game) {
    fault_set(fault, FAULT_WRONG_RESULT, claimed->place, "wrong result: the record says ");
    if (claimed->scored)
        append_score(fault, claimed->score[BOTTOM], claimed->score[TOP]);
    else
        fault_append(fault, "'%s'",
                     claimed->outcome == UNFINISHED ? "unfinished"
                                                    : outcome_phrase(claimed->outcome));
    if (!game->ending) {
        fault_append(fault, ", but the game has only %d stones", game->total);
        return;
    }
    fault_append(fault, ", but the game ended ");
    append_scores(fault, &game->position);
    if (game->rules->value[KEY_GOAL] != GOAL_MOST)
        fault_append(fault, ", which by its goal is '%s'",
                     outcome_phrase(outcome_of_winner(game->winner)));
}
