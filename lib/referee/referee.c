#include "referee/referee.h"

#include <stdlib.h>

#include "referee/claims.h"
#include "referee/complaint.h"

/* Fewer moves are played sooner than a loop is set up, or than its table is made. */
enum { WORTH_A_LOOP = 6, WORTH_A_TABLE = 1000 };

typedef struct Hearing {
    const Record *record;
    Verdict *verdict;
    Fault *fault;   /* NULL when only a yes or no is wanted */
    FastLoop *loop; /* NULL for the plain path alone */
    FastPath path;
    uint32_t moves_placed;
} Hearing;

void referee_free(Referee *referee) {
    keyset_free(&referee->history);
    verdict_free(&referee->trial);
    free(referee->sowings);
    referee->sowings = NULL;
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

/* Judges move `i` of a line, which comes after `ply` moves in all, and plays it if it is good. */
static bool judge_move(Hearing *hearing, Game *game, uint32_t line_number, uint32_t i, uint32_t ply,
                       Move *played) {
    const Line *line = record_view(hearing->record, line_number);
    Note note = record_note(hearing->record, &line->moves[i]);
    if (!judge_variations(hearing, game, note.first_variation, ply))
        return false;
    Game after;
    Event event;
    FaultCode code =
        note.row_due ? FAULT_WRONG_NUMBER
                     : claims_move(hearing->path.dialect, game, &line->moves[i], &after, &event);
    if (code != FAULT_NONE) {
        if (hearing->fault)
            complain_of_move(hearing->fault, &(BadMove){code, hearing->record, line_number, i,
                                                        ply + 1, game, &after, &event});
        return false;
    }
    game_advance(game, &after);
    *played = event.move;
    hearing->verdict->all_plain &= move_is_plain(event.move);
    if (hearing->path.watch && line_number == MAIN_LINE)
        hearing->verdict->reached |= watch_matches(hearing->path.watch, &game->position);
    return true;
}

/* `ply` moves were played before the line. */
static bool judge_line(Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply) {
    Verdict *verdict = hearing->verdict;
    const Line *line = record_view(hearing->record, line_number);
    uint32_t offset = hearing->moves_placed;
    Move *played = (Move *)verdict->moves.data + offset;
    hearing->moves_placed += line->count;
    uint32_t i = 0;
    for (; i < line->count; i++) {
        if (hearing->loop && !game->ending)
            i += hearing->loop(&hearing->path, game, line->moves + i, line->count - i, played + i);
        if (i == line->count || !judge_move(hearing, game, line_number, i, ply + i, played + i))
            break;
    }
    if (line_number == MAIN_LINE)
        verdict->length = i;
    else if (i == line->count)
        ((uint32_t *)(void *)verdict->starts.data)[line_number - 1] = offset;
    return i == line->count;
}

static FastLoop *find_loop(Referee *referee, const Record *record, const Game *game) {
    if (referee->plain || record->main.count < WORTH_A_LOOP || game->total > UINT8_MAX)
        return NULL;
    if (!referee->sowings && ((referee->moves_heard += record->main.count) < WORTH_A_TABLE ||
                              !(referee->sowings = sowing_table_new())))
        return NULL;
    if (!rules_equal(&referee->loop_rules, game->rules)) {
        referee->loop_rules = *game->rules;
        referee->loop = fast_loop_for(game->rules);
    }
    return referee->loop;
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
    FastLoop *loop = find_loop(referee, record, &game);
    Hearing hearing = {
        record,
        verdict,
        fault,
        loop,
        {referee->sowings, record_dialect(record, game.position.pits), record->notes, watch},
        0};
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
