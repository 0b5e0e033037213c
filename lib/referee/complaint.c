#include "referee/complaint.h"

#include <stdio.h>

#include "referee/bao_claims.h"
#include "referee/verdict.h"

static void append_score(Fault *fault, int bottom, int top) {
    fault_append(fault, "Bottom %d, Top %d", bottom, top);
}

static void append_scores(Fault *fault, const Position *position) {
    append_score(fault, position_score(position, BOTTOM), position_score(position, TOP));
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
        [NOTATION_POST] = "a move such as T4",       [NOTATION_LETTERS] = "a move such as A or c",
        [NOTATION_DIGITS] = "a pit's number",        [NOTATION_PAIRS] = "a move such as 87",
        [NOTATION_SQUARES] = "a move such as c1f2",  [NOTATION_NUMBERS] = "a pit's number",
        [NOTATION_BAO] = "a move such as 7L* or A5R"};
    Dialect dialect = record_dialect(bad->record, bad->game->position.geometry);
    uint32_t due = record_note(bad->record, ply).row_due;
    if (ply->form == FORM_BAO &&
        (bad->code == FAULT_WRONG_CAPTURE || bad->code == FAULT_WRONG_RESULT)) {
        bao_claims_complain(fault, (BaoMove){ply->number, ply->landing}, bad->event);
        return;
    }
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
        append_score(fault, (int)claimed->score[BOTTOM], (int)claimed->score[TOP]);
    else
        fault_append(fault, "'%s'",
                     claimed->outcome == UNFINISHED ? "unfinished"
                                                    : outcome_phrase(claimed->outcome));
    if (!game->ending) {
        fault_append(fault, ", but the game has only %d stones", game->total);
        return;
    }
    if (game->rules->value[KEY_ROWS]) {
        fault_append(fault, ", but by the board it is '%s'",
                     outcome_phrase(outcome_of_winner(game->winner)));
        return;
    }
    fault_append(fault, ", but the game ended ");
    append_scores(fault, &game->position);
    if (game->rules->value[KEY_GOAL] != GOAL_MOST || game->rules->value[KEY_TARGET])
        fault_append(fault, ", which by its goal is '%s'",
                     outcome_phrase(outcome_of_winner(game->winner)));
}
