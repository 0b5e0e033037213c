#include "referee/claims.h"

#include "referee/complaint.h"
#include "rules/capture.h"
#include "rules/ending.h"

static const char *fault_in_claimed_pit(const Rules *rules, const Position *start, Hole pit) {
    unsigned claim = rules->value[KEY_CLAIM];
    if (!position_is_tuzdyk(start, pit))
        return claim == CLAIM_NONE || claim == CLAIM_TUZDYK
                   ? "claimed: no stones pile up under these rules"
                   : NULL;
    if (claim != CLAIM_TUZDYK)
        return "a tuzdyk: these rules have none";
    return tuzdyk_allowed(start, pit)
               ? NULL
               : "a tuzdyk: a tuzdyk is never a row's last pit, and the two never have the same number";
}

static bool check_claimed_pits(const StatedPosition *start, const Rules *rules, Fault *fault) {
    const Position *position = &start->position;
    uint32_t pits = position_claims(position);
    FOR_EACH_SIDE (side)
        pits |=
            position->tuzdyk[side] == NO_PIT ? 0 : pit_bit((Hole){side, position->tuzdyk[side]});
    for (; pits; pits &= pits - 1) {
        Hole pit = first_pit(pits);
        const char *reason = fault_in_claimed_pit(rules, position, pit);
        if (reason)
            return fault &&
                   fault_set(fault, FAULT_BAD_POSITION, start->places[pit.side][pit.index],
                             "%s cannot be %s", hole_label(position->pits, pit).text, reason);
    }
    return true;
}

/* The side that a ply names, by a letter or by a number that only one row has; else `usual`. */
static Side side_of(Dialect dialect, const Ply *ply, Side usual) {
    if (ply->said_side != NO_SIDE || dialect.notation != NOTATION_NUMBERS ||
        ply->form > FORM_BACKWARDS)
        return ply->said_side != NO_SIDE ? ply->said_side : usual;
    int index = dialect_index(dialect, usual, ply->number);
    return index >= 0 && index < dialect.pits ? usual : opponent(usual);
}

/* Else "11" would pass for two moves from the first pit. */
static bool check_notation(const Record *record, int pits, Fault *fault) {
    bool digits = record->notation == NOTATION_DIGITS || record->notation == NOTATION_PAIRS;
    if (!digits || pits <= MAX_DIGIT_PITS || record->main.count == 0)
        return true;
    return fault &&
           fault_set(
               fault, FAULT_BAD_POSITION, record->main.moves[0].place,
               "this notation gives each pit one digit, so it cannot hold a board of %d pits a side",
               pits);
}

static Side first_mover(const Record *record, const Rules *rules, int pits) {
    Side usual = record->turn != NO_SIDE ? record->turn : rules_first(rules);
    const Ply *moves = record->main.moves;
    if (record->main.count == 0 || moves->form >= FORM_UNKNOWN)
        return usual;
    return side_of(record_dialect(record, pits), moves, usual);
}

bool claims_start(const Record *record, const Rules *rules, Position *start, Fault *fault) {
    int pits = record->start.present ? record->start.position.pits : rules->value[KEY_PITS];
    Side turn = first_mover(record, rules, pits);
    if (!record->start.present) {
        if (rules_stones(rules) > MAX_STONES)
            return fault && fault_set(fault, FAULT_LIMIT, record->place, OVER_STONES);
        rules_start(rules, turn, start);
        return check_notation(record, pits, fault);
    }
    *start = record->start.position;
    if (start->turn == NO_SIDE)
        start->turn = (uint8_t)turn;
    if (rules_state(rules, KEY_PITS) && rules->value[KEY_PITS] != pits)
        return fault && fault_set(fault, FAULT_BAD_POSITION, record->start.place,
                                  "the position has %d pit%s a side, but the rules say pits=%d",
                                  pits, plural(start->pits), rules->value[KEY_PITS]);
    return check_claimed_pits(&record->start, rules, fault) && check_notation(record, pits, fault);
}

static bool gain_is_right(const Game *after, const Event *event, int gain) {
    Side mover = move_side(event->move);
    int gained = after->position.store[mover] - event->store_before;
    return gain == gained || (after->ending == ENDED_BY_MAJORITY &&
                              gain == gained + position_row(&after->position, mover));
}

static FaultCode check_said(Dialect dialect, const Ply *ply, const Game *after,
                            const Event *event) {
    if (ply->claims & CLAIMS_LANDING && ply->landing != dialect_landing(dialect, event->last))
        return FAULT_WRONG_LANDING;
    if (ply->claims & CLAIMS_TUZDYK && !event->made_tuzdyk)
        return FAULT_WRONG_TUZDYK;
    if ((ply->claims & CLAIMS_STORE && ply->amount != event->store_after) ||
        (ply->claims & CLAIMS_GAIN && !gain_is_right(after, event, ply->amount)))
        return FAULT_WRONG_CAPTURE;
    return FAULT_NONE;
}

FaultCode claims_move(Dialect dialect, const Game *game, const Ply *ply, Game *after,
                      Event *event) {
    if (ply->form >= FORM_UNKNOWN)
        return ply->form == FORM_UNKNOWN ? FAULT_UNKNOWN_MOVE : FAULT_SYNTAX;
    if (game->ending)
        return FAULT_GAME_OVER;
    Side side = side_of(dialect, ply, game->position.turn);
    if (ply->form == FORM_SWAP)
        return game_preview(game, move_swap(side), after, event);
    Hole pit = {side, dialect_index(dialect, side, ply->number)};
    if (pit.index < 0 || pit.index >= dialect.pits)
        return FAULT_NO_SUCH_PIT;
    FaultCode code = game_preview(game, move_from(pit, ply->form == FORM_BACKWARDS), after, event);
    return code != FAULT_NONE ? code : check_said(dialect, ply, after, event);
}

static bool check_final(const StatedPosition *final, const Game *game, Fault *fault) {
    Position claimed = final->position;
    if (claimed.turn == NO_SIDE)
        claimed.turn = game->position.turn;
    if (position_equal(&claimed, &game->position))
        return true;
    if (fault)
        complain_of_final(fault, final, &game->position);
    return false;
}

static bool is_score(const Result *result, const Position *position) {
    return (int)result->score[BOTTOM] == position_score(position, BOTTOM) &&
           (int)result->score[TOP] == position_score(position, TOP);
}

/* Only the record can say who won a game of which it has nothing but the cleared board. */
static bool names_hidden_winner(const Record *record, const Game *game) {
    return record->main.count == 0 && !record->result.scored &&
           record->result.outcome != NO_OUTCOME && record->result.outcome != UNFINISHED &&
           winner_is_hidden(game->rules, &game->position);
}

static bool result_is_right(const Record *record, const Game *game) {
    const Result *result = &record->result;
    if (!result->scored)
        return result->outcome == outcome_of_winner(game->winner) ||
               names_hidden_winner(record, game);
    Position swept = game->position;
    sweep_rows(&swept);
    return is_score(result, &game->position) ||
           (game->ending == ENDED_BY_MAJORITY && is_score(result, &swept));
}

bool claims_end(const Record *record, const Game *game, Fault *fault) {
    const Result *result = &record->result;
    if (record->final.present && !check_final(&record->final, game, fault))
        return false;
    if (result->scored && (result->score[BOTTOM] > MAX_STONES || result->score[TOP] > MAX_STONES))
        return fault && fault_set(fault, FAULT_LIMIT, result->place, OVER_STONES);
    if (result->outcome == NO_OUTCOME || !game->ending || result_is_right(record, game))
        return true;
    if (fault)
        complain_of_result(fault, result, game);
    return false;
}

Outcome claims_outcome(const Record *record, const Game *game) {
    const Result *result = &record->result;
    if (game->ending && !names_hidden_winner(record, game))
        return outcome_of_winner(game->winner);
    if (result->scored && result->score[BOTTOM] == 0 && result->score[TOP] == 0)
        return BOTH_LOSE;
    return result->outcome == NO_OUTCOME ? UNFINISHED : result->outcome;
}
