#include "referee/complaint.h"

#include <stdio.h>

static Label spell_as_written(Notation notation, const Ply *move) {
    return notation_spell(notation, move->said_side, move->number,
                          move->claims & CLAIMS_LANDING ? move->landing : NO_LANDING);
}

static void append_legal_moves(Fault *fault, const BadMove *bad) {
    int pits = bad->game->position.pits;
    Event event;
    fault_append(fault, " (legal:");
    for (int index = 0; index < pits; index++)
        if (game_preview(bad->game, index, &event) == FAULT_NONE)
            fault_append(fault, " %s", notation_of_event(bad->notation, pits, &event).text);
    fault_append(fault, ")");
}

static void append_score(Fault *fault, unsigned bottom, unsigned top) {
    fault_append(fault, "Bottom %u, Top %u", bottom, top);
}

static void append_illegal(Fault *fault, const BadMove *bad) {
    const Position *position = &bad->game->position;
    const char *mover = side_name(position->turn);
    int index = notation_index(bad->notation, position->pits, bad->move->number);
    switch (bad->code) {
    case FAULT_NO_SUCH_PIT:
        fault_append(fault, "there is no such pit on a board of %d a side", position->pits);
        break;
    case FAULT_WRONG_SIDE:
        fault_append(fault, "it is %s's turn", mover);
        if (bad->previous && bad->previous->side == position->turn)
            fault_append(fault, " again: %s ended in the store and earned an extra turn",
                         spell_as_written(bad->notation, bad->previous).text);
        break;
    case FAULT_EMPTY_PIT:
        if (bad->move->said_side == NO_SIDE)
            fault_append(fault, "%s's pit %d", mover, bad->move->number);
        else
            fault_append(fault, "the pit");
        fault_append(fault, " is %sempty",
                     position->tuzdyk[position->turn] == index ? "a tuzdyk, and so " : "");
        break;
    case FAULT_MUST_FEED:
        fault_append(fault, "%s has no stones and must be fed",
                     side_name(opponent(position->turn)));
        break;
    default:
        fault_append(fault, "this relay never ends: it would sow for ever");
        break;
    }
    append_legal_moves(fault, bad);
}

static void append_game_over(Fault *fault, const Game *game) {
    static const char *const reasons[] = {
        [ENDED_BY_MAJORITY] = "a store holds more than half of the stones",
        [ENDED_BY_EMPTY_ROW] = "a row is empty",
        [ENDED_BY_NO_MOVE] = "there is no legal move",
        [ENDED_BY_REPETITION] = "a position was repeated",
    };
    fault_append(fault, "the game is already over: %s (", reasons[game->ending]);
    append_score(fault, game->position.store[BOTTOM], game->position.store[TOP]);
    fault_append(fault, ")");
}

static void append_wrong_capture(Fault *fault, const BadMove *bad) {
    Side mover = bad->event->from.side;
    if (bad->move->claims & CLAIMS_STORE)
        fault_append(fault, "%s's store then holds %d, not %d", side_name(mover),
                     bad->event->store_after, bad->move->amount);
    else
        fault_append(fault, "%s's store gains %d, not %d", side_name(mover),
                     bad->game->position.store[mover] - bad->event->store_before,
                     bad->move->amount);
}

void complain_of_move(Fault *fault, const BadMove *bad) {
    const Ply *move = bad->move;
    fault_set(fault, bad->code, move->place, "move %u%s, %s: ", bad->ply,
              bad->in_variation ? " in a variation" : "",
              spell_as_written(bad->notation, move).text);
    fault->ply = bad->ply;
    switch (bad->code) {
    case FAULT_NO_MEMORY:
        fault_append(fault, "out of memory");
        break;
    case FAULT_GAME_OVER:
        append_game_over(fault, bad->game);
        break;
    case FAULT_WRONG_LANDING:
        if (bad->event->last.index == STORE)
            fault_append(fault, "the last stone reaches a store, written 0, not pit %d",
                         move->landing);
        else
            fault_append(fault, "the last stone reaches pit %d, not %d",
                         notation_landing(bad->event->last), move->landing);
        break;
    case FAULT_WRONG_TUZDYK:
        fault_append(fault, "it is marked X, but makes no tuzdyk");
        break;
    case FAULT_WRONG_CAPTURE:
        append_wrong_capture(fault, bad);
        break;
    default:
        append_illegal(fault, bad);
        break;
    }
    if (move->joined)
        fault_append(fault, JOINED_BY_COMMA, move->place.line - 1);
}

static Label contents(const Position *position, Hole hole) {
    Label label = {"a tuzdyk"};
    if (!position_is_tuzdyk(position, hole))
        (void)snprintf(label.text, sizeof label.text, "%u", position_count(position, hole));
    return label;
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
    Label is = contents(actual, hole);
    Label said = contents(&claimed->position, hole);
    if (strcmp(is.text, said.text) == 0)
        return;
    note_difference(fault, claimed->places[hole.side][hole.index]);
    fault_append(fault, "%s has %s, not %s", hole_label(actual->pits, hole).text, is.text,
                 said.text);
}

void complain_of_final(Fault *fault, const StatedPosition *claimed, const Position *actual) {
    int pits = actual->pits;
    if (claimed->position.pits != pits) {
        note_difference(fault, claimed->place);
        fault_append(fault, "the board has %d pit%s a side, not %d", pits, plural(actual->pits),
                     claimed->position.pits);
        return;
    }
    if (claimed->position.turn == opponent(actual->turn)) {
        note_difference(fault, claimed->place);
        fault_append(fault, "it is %s's turn, not %s's", side_name(actual->turn),
                     side_name(opponent(actual->turn)));
    }
    compare_hole(fault, claimed, actual, (Hole){TOP, STORE});
    for (int cell = 0; cell < 2 * pits; cell++)
        compare_hole(fault, claimed, actual,
                     cell < pits ? hole_in_column(pits, TOP, cell) : (Hole){BOTTOM, cell - pits});
    compare_hole(fault, claimed, actual, (Hole){BOTTOM, STORE});
}

void complain_of_result(Fault *fault, const Result *claimed, const Position *final) {
    fault_set(fault, FAULT_WRONG_RESULT, claimed->place, "wrong result: the record says ");
    if (claimed->scored)
        append_score(fault, claimed->score[BOTTOM], claimed->score[TOP]);
    else
        fault_append(fault, "'%s'",
                     claimed->outcome == UNFINISHED ? "unfinished"
                                                    : outcome_phrase(claimed->outcome));
    fault_append(fault, ", but the game ended ");
    append_score(fault, final->store[BOTTOM], final->store[TOP]);
}
