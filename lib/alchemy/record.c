#include "alchemy/record.h"

#include <stdlib.h>

#include "base/bounds.h"

void alchemy_clear(AlchemyRecord *record, bool diagonals) {
    *record = (AlchemyRecord){.steps = record->steps, .capacity = record->capacity};
    grid_deal(&record->start);
    record->start.turn = NO_COLOR;
    record->start.diagonals = diagonals;
}

void alchemy_free(AlchemyRecord *record) {
    free(record->steps);
}

const char *alchemy_result_word(Color winner) {
    return winner == RED ? "red" : winner == BLACK ? "black" : "unfinished";
}

bool alchemy_scan_draw(Scan *scan, AlchemyRecord *record) {
    Scan start = *scan;
    Word word = card_scan(scan, &record->draw) ? card_word(record->draw) : (Word){""};
    if (!is_one_of(word.text[0], "SC") || !is_one_of(word.text[1], "*^"))
        return scan_expected(&start, &record->fault,
                             "one of the four cards to draw from: S* S^ C* C^");
    /* The player takes the card's colour, and goes first with an S and second with a C. */
    Color color = card_color(record->draw);
    record->start.turn = word.text[0] == 'S' ? color : other_color(color);
    return true;
}

bool alchemy_scan_steps(Scan *scan, AlchemyRecord *record) {
    for (;;) {
        while (!scan_done(scan) && (is_space(*scan->at) || is_one_of(*scan->at, ",.")))
            scan->at++;
        if (scan_rest_is_empty(scan))
            return true;
        WrittenStep written = {.place = scan_place(scan)};
        if (!step_scan(scan, &written.step))
            return scan_expected(scan, &record->fault, "a move such as d8-d6 or d7xg7");
        if (record->count == MAX_MOVES)
            return fault_set(&record->fault, FAULT_LIMIT, written.place, OVER_MOVES);
        WrittenStep *steps =
            array_room(record->steps, record->count, &record->capacity, sizeof *steps);
        if (!steps)
            return fault_no_memory(&record->fault, written.place);
        record->steps = steps;
        steps[record->count++] = written;
    }
}

static void explain(Fault *fault, const Grid *grid, Step step, Objection objection) {
    Word from = square_word(step.from);
    Word to = square_word(step.to);
    const char *mover = color_name(grid->turn);
    switch (objection) {
    case NO_CARD_THERE:
        fault_append(fault, "there is no card on %s", from.text);
        break;
    case NOT_OWN_CARD:
        fault_append(fault, "it is %s's turn, and %s is %s's", mover,
                     card_word(grid->square[step.from]).text, color_name(other_color(grid->turn)));
        break;
    case LANDS_ON_OWN:
        fault_append(fault, "%s holds %s's own %s", to.text, mover,
                     card_word(grid->square[step.to]).text);
        break;
    case NOTHING_TO_COVER:
        fault_append(fault, "%s is empty, and x is for landing on an enemy", to.text);
        break;
    case MUST_COVER:
        fault_append(fault, "%s holds an enemy, so the move is written with x", to.text);
        break;
    case DO_NOT_COMBINE:
        fault_append(fault, "%s and %s do not combine", card_word(grid->square[step.from]).text,
                     card_word(grid->square[step.to]).text);
        break;
    case NOT_A_JUMP:
        fault_append(fault, "only a short jump, over one card, goes to an empty square");
        break;
    case NO_DIAGONALS:
        fault_append(fault, "this game has no diagonal jumps");
        break;
    case NOTHING_TO_JUMP:
        fault_append(fault, "a jump goes over one of %s's own cards, and %s holds none", mover,
                     square_word((step.from + step.to) / 2).text);
        break;
    default:
        fault_append(
            fault,
            "the way from %s to %s is not open, and it is no jump over one of %s's own cards",
            from.text, to.text, mover);
        break;
    }
}

/* Lists the card's moves, or all the moves if it has none. */
static void list_legal(Fault *fault, const Grid *grid, int from) {
    Step step;
    bool card_moves = false;
    for (int cursor = 0; grid_next_move(grid, &cursor, &step);)
        card_moves |= step.from == from;
    fault_append(fault, card_moves ? " (legal from %s:" : " (legal:", square_word(from).text);
    for (int cursor = 0; grid_next_move(grid, &cursor, &step);)
        if (step.from == from || !card_moves)
            fault_append(fault, " %s", step_word(step).text);
    fault_append(fault, ")");
}

static bool refuse(AlchemyRecord *record, uint32_t ply, Objection objection) {
    const WrittenStep *written = &record->steps[ply - 1];
    const Grid *grid = &record->final;
    bool over = grid_winner(grid) != NO_COLOR;
    FaultCode code = over                        ? FAULT_GAME_OVER
                     : objection == NOT_OWN_CARD ? FAULT_WRONG_SIDE
                                                 : FAULT_ILLEGAL_MOVE;
    fault_set(&record->fault, code, written->place, "move %u, %s: ", ply,
              step_word(written->step).text);
    record->fault.ply = ply;
    if (over) {
        fault_append(&record->fault, "the game is already over: %s has no move",
                     color_name(grid->turn));
    } else {
        explain(&record->fault, grid, written->step, objection);
        list_legal(&record->fault, grid, written->step.from);
    }
    return false;
}

static bool check_claims(AlchemyRecord *record) {
    const Grid *final = &record->final;
    const Grid *claimed = &record->claimed_final;
    if (record->final_place.line &&
        (claimed->turn != final->turn || memcmp(claimed->square, final->square, SQUARES) != 0)) {
        fault_set(&record->fault, FAULT_WRONG_FINAL, record->final_place,
                  "wrong final position: it differs in");
        for (int square = 0; square < SQUARES; square++)
            if (claimed->square[square] != final->square[square])
                fault_append(&record->fault, " %s", square_word(square).text);
        fault_append(&record->fault, "%s", claimed->turn != final->turn ? " the side to move" : "");
        return false;
    }
    Color winner = record->result_place.line ? grid_winner(final) : NO_COLOR;
    return winner == NO_COLOR || winner == record->claimed_winner ||
           fault_set(&record->fault, FAULT_WRONG_RESULT, record->result_place,
                     "wrong result: %s has won", color_name(winner));
}

bool alchemy_judge(AlchemyRecord *record) {
    Grid *start = &record->start;
    if (start->turn == NO_COLOR && record->count == 0)
        return fault_set(&record->fault, FAULT_SYNTAX, record->place,
                         "nothing says who starts: give a draw, a position or a move");
    if (start->turn == NO_COLOR)
        start->turn = card_color(start->square[record->steps[0].step.from]) == BLACK ? BLACK : RED;
    record->final = *start;
    for (uint32_t i = 0; i < record->count; i++) {
        Objection objection = grid_judge(&record->final, record->steps[i].step);
        if (objection != NO_OBJECTION)
            return refuse(record, i + 1, objection);
        grid_play(&record->final, record->steps[i].step);
    }
    return check_claims(record);
}
