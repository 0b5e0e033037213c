/* Random games. */
#include "api/api.h"
#include "packed/run.h"

/* Any of the legal moves, each as likely. */
static Move draw_move(const Game *game, Chance *chance) {
    Moves moves = game_moves(game);
    uint32_t skipped = chance_below(chance, (uint32_t)game_list_moves(game, NULL, 0));
    while (moves_next(&moves) && skipped > 0)
        skipped--;
    return moves.move;
}

/* Plays one on the plain engine. Where a runner's throws serve, it goes on with them, so that a
 * seed gives the same game whichever board plays it. */
static Move play_plainly(const Runner *runner, Game *game, Chance *chance) {
    bool throws = packing_fits(&runner->packing, game);
    Event event;
    while (game_play(game,
                     throws ? runner_throw(runner, game->position.turn, chance)
                            : draw_move(game, chance),
                     &event) != FAULT_NONE)
        continue;
    return event.move;
}

/* False if memory ran out. */
static bool add_moves(Draft *draft, Chance chance, uint32_t most) {
    const Verdict *verdict = &draft->verdict;
    Record *record = &draft->record;
    Line *line = &record->main;
    Dialect dialect = record_dialect(record, verdict->start.geometry);
    Runner *runner = referee_runner(&draft->referee, &verdict->rules);
    Game game;
    Event event;
    if (!runner)
        return false;
    game_start(&game, &verdict->rules, &verdict->start, &draft->referee.history);
    for (uint32_t i = 0; i < verdict->length; i++)
        game_play(&game, verdict_line(verdict, MAIN_LINE)[i], &event);
    while (most > 0 && !game.ending) {
        Move moves[TRAIL_BOARDS];
        uint32_t count = runner_play_random(runner, &game, &chance, moves,
                                            most < TRAIL_BOARDS ? most : TRAIL_BOARDS);
        if (count == 0)
            moves[count++] = play_plainly(runner, &game, &chance);
        if (line->count + count > line->capacity && !record_reserve(line, 2 * line->count + count))
            return false;
        for (uint32_t i = 0; i < count; i++)
            line->moves[line->count++] = ply_of_move(dialect, moves[i], record->place);
        most -= count;
    }
    return !keyset_failed(&draft->referee.history);
}

bool mancala_record_play_random(MancalaRecord *record, size_t most, unsigned long long seed,
                                MancalaFault *why) {
    if (record->fault.code)
        return api_refuse(why, "the record is faulty");
    Draft *draft = draft_of(record);
    Record *said = &draft->record;
    uint32_t before = said->main.count;
    uint32_t room = MAX_MOVES - said->move_total;
    if (!add_moves(draft, (Chance){seed}, most < room ? (uint32_t)most : room)) {
        said->main.count = before;
        return api_no_memory(why);
    }
    if (said->main.count == before)
        return true;
    said->move_total += said->main.count - before;
    said->turn = record->start.turn;
    said->final.present = false;
    said->result = (Result){0};
    return draft_judge(draft) || api_fail(why, &record->fault);
}
