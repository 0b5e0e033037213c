#include "referee/claims.h"

#include "catalog/rules_text.h"
#include "referee/bao_claims.h"
#include "referee/complaint.h"
#include "referee/start.h"
#include "rules/ending.h"

/* The side that a ply names, by a letter or by a number that only one row has; else `usual`. */
static Side side_of(Dialect dialect, const Ply *ply, Side usual) {
    if (ply->said_side != NO_SIDE || dialect.notation != NOTATION_NUMBERS ||
        ply->form > FORM_CHOSEN)
        return ply->said_side != NO_SIDE ? ply->said_side : usual;
    return dialect_pit(dialect, usual, ply->number) != NO_HOLE ? usual : opponent(usual);
}

/* On a wide board, "11" would pass for two moves from the first pit. */
static bool check_notation(const Record *record, const Rules *rules, Geometry geometry,
                           Fault *fault) {
    if (record->notation == NOTATION_BAO && !bao_notation_fits(rules, geometry))
        return fault &&
               fault_set(
                   fault, FAULT_BAD_POSITION, record->place,
                   "the notation of Bao is for four rows of eight, with no reverse or extra; it cannot hold this game of %s",
                   rules->set->name);
    bool digits = record->notation == NOTATION_DIGITS || record->notation == NOTATION_PAIRS;
    int pits = geometry_side_pits(geometry);
    if (record->main.count == 0 ||
        !(digits ? pits > MAX_DIGIT_PITS : lacks_letters(record->notation, geometry)))
        return true;
    return fault &&
           fault_set(fault, FAULT_BAD_POSITION, record->main.moves[0].place,
                     "this notation gives each pit %s, so it cannot hold a board of %d pits a side",
                     digits ? "one digit" : "a letter up to p", pits);
}

static Side first_mover(const Record *record, const Rules *rules, Geometry geometry) {
    Side usual = record->turn != NO_SIDE ? record->turn : rules_first(rules);
    const Ply *moves = record->main.moves;
    if (record->main.count == 0 || moves->form >= FORM_UNKNOWN)
        return usual;
    return side_of(record_dialect(record, geometry), moves, usual);
}

bool claims_start(const Record *record, const Rules *rules, Position *start, Fault *fault) {
    /* The record's keys and the user's may each be sound, and yet not together. */
    if (rules->stated && !rules_check_mix(rules, record->place, NULL, fault))
        return false;
    if (record->start.present) {
        if (!start_fit(&record->start, rules, start, fault))
            return false;
    } else if (rules_stones(rules) > MAX_STONES) {
        return fault && fault_set(fault, FAULT_LIMIT, record->place, OVER_STONES);
    } else {
        rules_start(rules, NO_SIDE, start);
    }
    if (start->turn == NO_SIDE)
        start->turn = (uint8_t)first_mover(record, rules, start->geometry);
    return check_notation(record, rules, start->geometry, fault);
}

static bool gain_is_right(const Game *after, const Event *event, int gain) {
    return gain == event->gained ||
           (after->ending == ENDED_BY_MAJORITY &&
            gain == event->gained + position_row(&after->position, event->mover));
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
    if (ply->form == FORM_SWAP)
        return game_preview(game, move_swap(), after, event);
    if (ply->form == FORM_BAO)
        return bao_claims_move(game, (BaoMove){ply->number, ply->landing}, after, event);
    Hole pit = dialect_pit(dialect, side_of(dialect, ply, game->position.turn), ply->number);
    if (pit == NO_HOLE)
        return FAULT_NO_SUCH_PIT;
    FaultCode code = game_preview(game, move_from(pit, ply->choices), after, event);
    return code != FAULT_NONE ? code : check_said(dialect, ply, after, event);
}

static bool check_final(const StatedPosition *final, const Game *game, Fault *fault) {
    Position claimed = final->position;
    if (claimed.turn == NO_SIDE)
        claimed.turn = game->position.turn;
    if (geometry_alike(claimed.geometry, game->position.geometry))
        claimed.geometry = game->position.geometry;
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
    bool too_many =
        result->scored && (int)(result->score[BOTTOM] + result->score[TOP]) > game->total;
    if (result->outcome == NO_OUTCOME || (game->ending ? result_is_right(record, game) : !too_many))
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
