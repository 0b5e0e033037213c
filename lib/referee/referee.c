#include "referee/referee.h"

#include <stdlib.h>

#include "packed/run.h"
#include "referee/bao_claims.h"
#include "referee/claims.h"
#include "referee/complaint.h"

/* Fewer moves are played sooner than a runner is set to new rules, or than one is made. */
enum { WORTH_SETTING = 5, WORTH_A_RUNNER = 200 };

typedef struct Hearing {
    Referee *referee;
    Runner *runner; /* NULL until it has these rules */
    const Record *record;
    Verdict *verdict;
    Fault *fault; /* NULL when only a yes or no is wanted, or the first fault is known */
    Dialect dialect;
    const Watch *watch; /* or NULL */
    uint32_t moves_placed;
    bool variation_failed;
} Hearing;

void referee_free(Referee *referee) {
    keyset_free(&referee->history);
    verdict_free(&referee->trial);
    free(referee->runner);
    referee->runner = NULL;
}

static Runner *runner_if_set(const Referee *referee, const Rules *rules) {
    Runner *runner = referee->runner;
    return runner && rules_equal(&runner->packing.rules, rules) ? runner : NULL;
}

Runner *referee_runner(Referee *referee, const Rules *rules) {
    if (!referee->runner)
        referee->runner = calloc(1, sizeof *referee->runner);
    if (referee->runner && !runner_if_set(referee, rules))
        runner_take(referee->runner, rules);
    return referee->runner;
}

static bool judge_line(Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply);

/* A fault in a variation is the record's, but costs the other lines nothing. */
static void judge_variations(Hearing *hearing, const Game *game, uint32_t line, uint32_t ply) {
    for (; line; line = record_view(hearing->record, line)->next) {
        Game branch = game_branch(game);
        if (!judge_line(hearing, &branch, line, ply)) {
            hearing->variation_failed = true;
            hearing->fault = NULL;
        }
        game_close_branch(&branch);
    }
}

static void note_move(Verdict *verdict, uint32_t slot, const Ply *ply, const Event *event) {
    if (ply->form == FORM_BAO)
        verdict->has_doubts |=
            bao_claims_doubt((BaoMove){ply->number, ply->landing}, event) != NULL;
    ((Move *)(void *)verdict->moves.data)[slot] = event->move;
    verdict->movers.data[slot] = (char)event->mover;
    verdict->all_plain &= move_is_plain(event->move);
    verdict->all_plain &= hole_side(event->from) == event->mover;
}

/* Judges move `i` of a line, which comes after `ply` moves in all, and plays it if it is good.
 * It goes in `slot` of the verdict. */
static bool judge_move(Hearing *hearing, Game *game, uint32_t line_number, uint32_t i, uint32_t ply,
                       uint32_t slot) {
    const Line *line = record_view(hearing->record, line_number);
    Note note = record_note(hearing->record, &line->moves[i]);
    judge_variations(hearing, game, note.first_variation, ply);
    Game after;
    Event event;
    FaultCode code = note.row_due
                         ? FAULT_WRONG_NUMBER
                         : claims_move(hearing->dialect, game, &line->moves[i], &after, &event);
    if (code != FAULT_NONE) {
        if (hearing->fault)
            complain_of_move(hearing->fault, &(BadMove){code, hearing->record, line_number, i,
                                                        ply + 1, game, &after, &event});
        return false;
    }
    game_advance(game, &after);
    note_move(hearing->verdict, slot, &line->moves[i], &event);
    return true;
}

/* On four rows only a whole move shows that a player has one, so the next of the line is left to
 * show it. Plays the good moves from `i` in that way, and returns how many. */
static uint32_t hurry_moves(Hearing *hearing, Game *game, const Line *line, uint32_t i,
                            uint32_t slot) {
    uint32_t done = 0;
    game->hasty = true;
    for (const Ply *ply = line->moves + i; i + done < line->count; ply++, done++) {
        Game after;
        Event event;
        Note note = record_note(hearing->record, ply);
        if (note.first_variation || note.row_due || ply->claims ||
            claims_move(hearing->dialect, game, ply, &after, &event) != FAULT_NONE)
            break;
        *game = after;
        note_move(hearing->verdict, slot + done, ply, &event);
    }
    game->hasty = false;
    Side mover = opponent(game->position.turn);
    if (done > 0 && !game->ending)
        game_conclude(game, mover, mover, false);
    return done;
}

/* Plays moves from `i` of a line on a packed board, if it takes them, and returns how many. */
static uint32_t run_moves(Hearing *hearing, Game *game, const Line *line, uint32_t i,
                          uint32_t slot) {
    Referee *referee = hearing->referee;
    Verdict *verdict = hearing->verdict;
    if (!hearing->runner && !referee->plain && i >= WORTH_SETTING &&
        ++referee->plain_moves >= WORTH_A_RUNNER)
        hearing->runner = referee_runner(referee, game->rules);
    if (!hearing->runner)
        return 0;
    if (game->position.geometry.shape == FOUR_ROWS)
        return hearing->watch ? 0 : hurry_moves(hearing, game, line, i, slot);
    Run run = {hearing->record,
               line->moves + i,
               line->count - i,
               hearing->watch,
               (Move *)(void *)verdict->moves.data + slot,
               verdict->movers.data + slot};
    uint32_t done = runner_judge(hearing->runner, game, &run);
    const Packing *packing = &hearing->runner->packing;
    for (uint32_t k = 0;
         packing->either_way | packing->survey.changed_hands && k < done && verdict->all_plain; k++)
        verdict->all_plain =
            move_is_plain(run.moves[k]) && hole_side(move_pit(run.moves[k])) == (Side)run.movers[k];
    return done;
}

/* `ply` moves were played before the line. */
static bool judge_line(Hearing *hearing, Game *game, uint32_t line_number, uint32_t ply) {
    Verdict *verdict = hearing->verdict;
    const Line *line = record_view(hearing->record, line_number);
    uint32_t offset = hearing->moves_placed;
    hearing->moves_placed += line->count;
    uint32_t i = 0;
    while (i < line->count) {
        uint32_t done = run_moves(hearing, game, line, i, offset + i);
        if (done == 0 && !judge_move(hearing, game, line_number, i, ply + i, offset + i))
            break;
        i += done ? done : 1;
        if (hearing->watch && line_number == MAIN_LINE)
            verdict->reached |= watch_matches(hearing->watch, &game->position);
    }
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
    verdict->has_doubts = false;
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
    Runner *runner = referee->plain ? NULL : runner_if_set(referee, rules);
    if (runner)
        runner_start(runner, &game, &verdict->rules, &verdict->start, &referee->history);
    else
        game_start(&game, &verdict->rules, &verdict->start, &referee->history);
    verdict->reached =
        watch ? watch_matches(watch, &verdict->start) | watch_matches(watch, &game.position) : 0;
    Hearing hearing = {.referee = referee,
                       .runner = runner,
                       .record = record,
                       .verdict = verdict,
                       .fault = fault,
                       .dialect = record_dialect(record, game.position.geometry),
                       .watch = watch};
    bool good = judge_line(&hearing, &game, MAIN_LINE, 0) && !hearing.variation_failed &&
                claims_end(record, &game, fault);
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
