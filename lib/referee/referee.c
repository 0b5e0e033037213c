#include "referee/referee.h"

#include "referee/claims.h"
#include "referee/complaint.h"

typedef struct Hearing {
    const Record *record;
    Verdict *verdict;
    Fault *fault;   /* NULL when only a yes or no is wanted */
    Dialect dialect;
    const Watch *watch; /* or NULL */
    uint32_t moves_placed;
} Hearing;

void referee_free(Referee *referee) {
    keyset_free(&referee->history);
    verdict_free(&referee->trial);
}

static bool judge_line(Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply);

static bool judge_variations(Hearing *hearing, const Game *game, uint32_t line, uint32_t ply) {
    for (; line; line = record_view(hearing->record, line)->next) {
        Game branch = game_branch(game);
        bool legal = judge_line(hearing, &branch, line, ply);
        game_close_branch(&branch);
        if (!legal)
            return false;
    }
    return true;
}

/* Judges move `i` of a line, which comes after `ply` moves in all, and plays it if it is good.
 * It goes in `slot` of the verdict. */
static bool judge_move(Hearing *hearing, Game *game, uint32_t line_number, uint32_t i, uint32_t ply,
                       uint32_t slot) {
    const Line *line = record_view(hearing->record, line_number);
    Note note = record_note(hearing->record, &line->moves[i]);
    if (!judge_variations(hearing, game, note.first_variation, ply))
        return false;
    Game after;
    Event event;
    FaultCode code =
        note.row_due ? FAULT_WRONG_NUMBER
                     : claims_move(hearing->dialect, game, &line->moves[i], &after, &event);
    if (code != FAULT_NONE) {
        if (hearing->fault)
            complain_of_move(hearing->fault, &(BadMove){code, hearing->record, line_number, i,
                                                        ply + 1, game, &after, &event});
        return false;
    }
    game_advance(game, &after);
    ((Move *)(void *)hearing->verdict->moves.data)[slot] = event.move;
    hearing->verdict->movers.data[slot] = (char)event.mover;
    hearing->verdict->all_plain &= move_is_plain(event.move) && hole_side(event.from) == event.mover;
    if (hearing->watch && line_number == MAIN_LINE)
        hearing->verdict->reached |= watch_matches(hearing->watch, &game->position);
    return true;
}

/* `ply` moves were played before the line. */
static bool judge_line(Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply) {
    Verdict *verdict = hearing->verdict;
    const Line *line = record_view(hearing->record, line_number);
    uint32_t offset = hearing->moves_placed;
    hearing->moves_placed += line->count;
    uint32_t i = 0;
    while (i < line->count && judge_move(hearing, game, line_number, i, ply + i, offset + i))
        i++;
    if (line_number == MAIN_LINE)
        verdict->length = i;
    else if (i == line->count)
        ((uint32_t *)(void *)verdict->starts.data)[line_number - 1] = offset;
    return i == line->count;
}

static bool hear(Referee *referee, const Record *record, const Rules *rules, Verdict *verdict,
                 Fault *fault) {
    const Watch *watch = referee->watch;
    verdict->record = record;
    verdict->rules = *rules;
    verdict->length = 0;
    verdict->ending = NOT_OVER;
    verdict->outcome = UNFINISHED;
    verdict->all_plain = true;
    verdict->has_start = false;
    fault_clear(&verdict->fault);
    if (!buffer_room(&verdict->moves, record->move_total * sizeof(Move)) ||
        !buffer_room(&verdict->movers, record->move_total) ||
        !buffer_room(&verdict->starts, record->variation_count * sizeof(uint32_t)))
        return fault_no_memory(&verdict->fault, record->place);
    if (!claims_start(record, rules, &verdict->start, fault))
        return false;
    verdict->has_start = true;
    if (record->variation_count > 0)
        memset(verdict->starts.data, 0, record->variation_count * sizeof(uint32_t));

    Game game;
    game_start(&game, &verdict->rules, &verdict->start, &referee->history);
    verdict->reached =
        watch ? watch_matches(watch, &verdict->start) | watch_matches(watch, &game.position) : 0;
    Hearing hearing = {record, verdict, fault, record_dialect(record, game.position.geometry), watch, 0};
    bool good = judge_line(&hearing, &game, MAIN_LINE, 0) && claims_end(record, &game, fault);
    verdict->final = game.position;
    verdict->ending = game.ending;
    if (good || game.ending)
        verdict->outcome = good ? claims_outcome(record, &game) : outcome_of_winner(game.winner);
    if (!keyset_failed(&referee->history))
        return good;
    fault_clear(&verdict->fault);
    return fault_no_memory(&verdict->fault, record->place);
}

bool referee_judge(Referee *referee, const Record *record, const Rules *rules, Verdict *verdict) {
    if (record->fault.code == FAULT_NONE)
        return hear(referee, record, rules, verdict, &verdict->fault);
    hear(referee, record, rules, verdict, NULL);
    /* With neither moves nor a position, the standard start would only be a guess. */
    verdict->has_start &= record->main.count > 0 || record->start.present;
    if (!verdict->ending)
        verdict->outcome = UNFINISHED;
    if (verdict->fault.code == FAULT_NONE)
        verdict->fault = record->fault;
    return false;
}

bool referee_accepts(Referee *referee, const Record *record, const Rules *rules) {
    bool good = hear(referee, record, rules, &referee->trial, NULL);
    referee->failed |= referee->trial.fault.code == FAULT_NO_MEMORY;
    return good && record->fault.code == FAULT_NONE;
}
