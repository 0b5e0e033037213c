#include "referee/referee.h"

#include <stdlib.h>

#include "referee/complaint.h"
#include "referee/fast.h"
#include "rules/capture.h"

/* A shorter game is played sooner than the fast path is set up. */
enum { WORTH_A_TABLE = 8 };

typedef struct Hearing {
    Record *record;
    Fault *fault;  /* NULL when only a yes or no is wanted */
    FastPath fast; /* its table is NULL for the plain path alone */
    unsigned *reached;
} Hearing;

void referee_free(Referee *referee) {
    keyset_free(&referee->history);
    free(referee->sowings);
    referee->sowings = NULL;
}

static bool check_tuzdyks(const Hearing *hearing, const Rules *rules) {
    const StatedPosition *start = &hearing->record->start;
    FOR_EACH_SIDE (side) {
        Hole pit = {side, start->position.tuzdyk[side]};
        bool has_tuzdyks = rules->set->capture == CAPTURE_EVEN;
        if (pit.index == NO_PIT || (has_tuzdyks && tuzdyk_allowed(&start->position, pit)))
            continue;
        return hearing->fault &&
               fault_set(
                   hearing->fault, FAULT_BAD_POSITION, start->places[side][pit.index],
                   "%s cannot be a tuzdyk: %s", hole_label(start->position.pits, pit).text,
                   has_tuzdyks
                       ? "a tuzdyk is never a row's last pit, and the two never have the same number"
                       : "these rules have none");
    }
    return true;
}

static bool find_start(const Hearing *hearing, const Rules *rules, Position *start) {
    const Record *record = hearing->record;
    Side turn = record->main.count ? record->main.moves[0].said_side : NO_SIDE;
    if (turn == NO_SIDE)
        turn = record->turn != NO_SIDE ? record->turn : rules->set->first;
    if (!record->start.present) {
        if (!rules_fit(rules))
            return hearing->fault &&
                   fault_set(hearing->fault, FAULT_LIMIT, record->place, OVER_STONES);
        rules_start(rules, turn, start);
        return true;
    }
    *start = record->start.position;
    if (start->turn == NO_SIDE)
        start->turn = (uint8_t)turn;
    if (rules_state(rules, KEY_PITS) && rules->value[KEY_PITS] != start->pits)
        return hearing->fault &&
               fault_set(hearing->fault, FAULT_BAD_POSITION, record->start.place,
                         "the position has %d pit%s a side, but the rules say pits=%d", start->pits,
                         plural(start->pits), rules->value[KEY_PITS]);
    return check_tuzdyks(hearing, rules);
}

/* Else "11" would pass for two moves from the first pit. */
static bool check_notation(const Hearing *hearing, int pits) {
    const Record *record = hearing->record;
    bool digits = record->notation == NOTATION_DIGITS || record->notation == NOTATION_PAIRS;
    if (!digits || pits <= MAX_DIGIT_PITS || record->main.count == 0)
        return true;
    return hearing->fault &&
           fault_set(
               hearing->fault, FAULT_BAD_POSITION, record->main.moves[0].place,
               "this notation gives each pit one digit, so it cannot hold a board of %d pits a side",
               pits);
}

static bool gain_is_right(const Game *after, const Event *event, int gain) {
    Side mover = event->from.side;
    int gained = after->position.store[mover] - event->store_before;
    return gain == gained || (after->ending == ENDED_BY_MAJORITY &&
                              gain == gained + position_row(&after->position, mover));
}

static FaultCode check_claims(const Ply *move, const Game *after, const Event *event) {
    if (move->claims & CLAIMS_LANDING && move->landing != notation_landing(event->last))
        return FAULT_WRONG_LANDING;
    if (move->claims & CLAIMS_TUZDYK && !event->made_tuzdyk)
        return FAULT_WRONG_TUZDYK;
    if ((move->claims & CLAIMS_STORE && move->amount != event->store_after) ||
        (move->claims & CLAIMS_GAIN && !gain_is_right(after, event, move->amount)))
        return FAULT_WRONG_CAPTURE;
    return FAULT_NONE;
}

static FaultCode play_move(Game *game, Notation notation, Ply *move, Event *event) {
    Side turn = game->position.turn;
    int index = notation_index(notation, game->position.pits, move->number);
    if (game->ending)
        return FAULT_GAME_OVER;
    if (index < 0 || index >= game->position.pits)
        return FAULT_NO_SUCH_PIT;
    if (move->said_side == opponent(turn))
        return FAULT_WRONG_SIDE;
    move->side = (uint8_t)turn;
    move->index = (uint8_t)index;
    FaultCode code = game_play(game, index, event);
    return code != FAULT_NONE ? code : check_claims(move, game, event);
}

static bool judge_line(const Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply,
                       const Ply *previous);

static bool judge_variations(const Hearing *hearing, const Game *game, const Ply *move,
                             uint32_t ply, const Ply *previous) {
    uint32_t line = record_note(hearing->record, move).first_variation;
    for (; line; line = record_view(hearing->record, line)->next) {
        Game branch = game_branch(game);
        bool legal = judge_line(hearing, &branch, line, ply, previous);
        game_close_branch(&branch);
        if (!legal)
            return false;
    }
    return true;
}

/* `ply` moves have been played, the last of them `previous`. */
static bool judge_line(const Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply,
                       const Ply *previous) {
    Notation notation = hearing->record->notation;
    Line *line = record_line(hearing->record, line_number);
    const Watch *watch = line_number == MAIN_LINE ? hearing->fast.watch : NULL;
    for (uint32_t i = 0; i < line->count; i++) {
        if (hearing->fast.table)
            i += fast_forward(&hearing->fast, game, line->moves + i, line->count - i);
        if (i == line->count)
            break;
        Ply *move = &line->moves[i];
        if (i > 0)
            previous = move - 1;
        if (move->note && !judge_variations(hearing, game, move, ply + i, previous))
            return false;
        Note note = record_note(hearing->record, move);
        if (note.row_due)
            return hearing->fault &&
                   fault_set(hearing->fault, FAULT_WRONG_NUMBER, note.row_place,
                             "this move is numbered %u, where %u is due", move->row, note.row_due);
        if (move->form == FORM_UNKNOWN)
            return hearing->fault && fault_set(hearing->fault, FAULT_UNKNOWN_MOVE, move->place,
                                               "this move is not known");
        if (move->form == FORM_GARBLED)
            return hearing->fault &&
                   fault_set(hearing->fault, FAULT_SYNTAX, move->place,
                             "expected a move such as T4, found '%s'",
                             quote_string(record_text(hearing->record, note.unread)).text);
        Event event;
        FaultCode code = play_move(game, notation, move, &event);
        if (watch)
            *hearing->reached |= watch_matches(watch, &game->position);
        if (code == FAULT_NONE)
            continue;
        if (hearing->fault) {
            BadMove bad = {code,     move, previous, ply + i + 1, line_number != MAIN_LINE,
                           notation, game, &event};
            complain_of_move(hearing->fault, &bad);
        }
        return false;
    }
    return true;
}

static bool check_final(const Hearing *hearing, const Game *game) {
    const StatedPosition *final = &hearing->record->final;
    if (!final->present)
        return true;
    Position claimed = final->position;
    if (claimed.turn == NO_SIDE)
        claimed.turn = game->position.turn;
    if (position_equal(&claimed, &game->position))
        return true;
    if (hearing->fault)
        complain_of_final(hearing->fault, final, &game->position);
    return false;
}

static bool is_score(const Result *result, const Position *position) {
    return result->score[BOTTOM] == position->store[BOTTOM] &&
           result->score[TOP] == position->store[TOP];
}

static bool result_is_right(const Result *result, const Game *game) {
    const Position *final = &game->position;
    if (!result->scored)
        return result->outcome == outcome_of_score(final->store[BOTTOM], final->store[TOP]);
    Position swept = *final;
    sweep_rows(&swept);
    return is_score(result, final) ||
           (game->ending == ENDED_BY_MAJORITY && is_score(result, &swept));
}

static bool check_result(const Hearing *hearing, const Game *game) {
    const Result *result = &hearing->record->result;
    if (result->scored && (result->score[BOTTOM] > MAX_STONES || result->score[TOP] > MAX_STONES))
        return hearing->fault && fault_set(hearing->fault, FAULT_LIMIT, result->place, OVER_STONES);
    if (result->outcome == NO_OUTCOME || !game->ending || result_is_right(result, game))
        return true;
    if (hearing->fault)
        complain_of_result(hearing->fault, result, &game->position);
    return false;
}

static bool hear(Referee *referee, Record *record, const Rules *rules, Verdict *verdict,
                 Fault *fault) {
    if (!referee->sowings && !referee->plain && record->main.count >= WORTH_A_TABLE)
        referee->sowings = sowing_table_new();
    Hearing hearing = {
        record, fault, {referee->sowings, record->notation, referee->watch}, &verdict->reached};
    Game game;
    verdict->rules = *rules;
    if (!find_start(&hearing, rules, &verdict->start) ||
        !check_notation(&hearing, verdict->start.pits))
        return false;
    game_start(&game, rules, &verdict->start, &referee->history);
    verdict->reached = !referee->watch ? 0
                                       : watch_matches(referee->watch, &verdict->start) |
                                             watch_matches(referee->watch, &game.position);
    if (!judge_line(&hearing, &game, MAIN_LINE, 0, NULL))
        return false;
    verdict->final = game.position;
    verdict->ending = game.ending;
    return check_final(&hearing, &game) && check_result(&hearing, &game);
}

bool referee_judge(Referee *referee, Record *record, const Rules *rules) {
    return hear(referee, record, rules, &record->verdict, &record->fault);
}

bool referee_accepts(Referee *referee, Record *record, const Rules *rules) {
    Verdict verdict;
    return hear(referee, record, rules, &verdict, NULL);
}
