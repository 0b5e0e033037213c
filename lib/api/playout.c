/* Random games, about as fast as the referee can judge them. */
#include "api/api.h"
#include "base/chance.h"

enum { THROWS = 32 };

typedef struct Playout {
    Game game;
    Chance chance;
    FastLoop *loop; /* or NULL */
    FastPath path;
    Ply throws[THROWS]; /* pits drawn at random, for whoever is then to move */
    uint32_t used;
} Playout;

static uint32_t play_listed(Playout *playout, Move *played) {
    Move moves[MAX_CHOICES];
    Event event;
    int count = game_moves(&playout->game, moves, NULL);
    *played = moves[chance_below(&playout->chance, (uint32_t)count)];
    game_play(&playout->game, *played, &event);
    return 1;
}

static Hole thrown_pit(const Playout *playout) {
    return (Hole){playout->game.position.turn, playout->throws[playout->used].number - 1};
}

/* Comes to the next throw whose pit has stones. */
static void pass_empty_pits(Playout *playout) {
    const Position *position = &playout->game.position;
    for (;; playout->used++) {
        if (playout->used == THROWS) {
            for (int i = 0; i < THROWS; i++)
                playout->throws[i].number =
                    (uint8_t)(1 + chance_below(&playout->chance, position->pits));
            playout->used = 0;
        }
        if (position_free(position, thrown_pit(playout)) > 0)
            return;
    }
}

/* A fast loop plays the throws for as long as they are plainly legal, and the plain path tries the
 * next. An illegal one is dropped, which leaves each legal move as likely as the others. Returns
 * how many were played. */
static uint32_t play_thrown(Playout *playout, Move *played, uint32_t most) {
    Game *game = &playout->game;
    pass_empty_pits(playout);
    uint32_t offered = THROWS - playout->used < most ? THROWS - playout->used : most;
    uint32_t count =
        playout->loop(&playout->path, game, playout->throws + playout->used, offered, played);
    playout->used += count;
    if (count == offered || position_free(&game->position, thrown_pit(playout)) == 0)
        return count;
    Event event;
    played[count] = move_from(thrown_pit(playout), false);
    playout->used++;
    return count + (game_play(game, played[count], &event) == FAULT_NONE);
}

/* This and the next are false if memory ran out. */
static bool begin(Playout *playout, Draft *draft) {
    const Verdict *verdict = &draft->verdict;
    Referee *referee = &draft->referee;
    Event event;
    game_start(&playout->game, &verdict->rules, &verdict->start, &referee->history);
    for (uint32_t i = 0; i < verdict->length; i++)
        game_play(&playout->game, verdict_line(verdict, MAIN_LINE)[i], &event);
    playout->loop = playout->game.total <= UINT8_MAX ? fast_loop_for(&verdict->rules) : NULL;
    if (playout->loop && !referee->sowings && !(referee->sowings = sowing_table_new()))
        return false;
    playout->path.table = referee->sowings;
    playout->path.dialect = (Dialect){.notation = NOTATION_DIGITS, .pits = verdict->start.pits};
    for (int i = 0; i < THROWS; i++)
        playout->throws[i].said_side = NO_SIDE;
    playout->used = THROWS;
    return true;
}

static bool add_moves(Playout *playout, Record *record, uint32_t most) {
    Line *line = &record->main;
    Dialect dialect = record_dialect(record, playout->game.position.pits);
    while (most > 0 && !playout->game.ending) {
        Move played[THROWS];
        uint32_t count =
            playout->loop ? play_thrown(playout, played, most) : play_listed(playout, played);
        if (line->count + count > line->capacity && !record_reserve(line, 2 * line->count + THROWS))
            return false;
        for (uint32_t i = 0; i < count; i++)
            line->moves[line->count++] = ply_of_move(dialect, played[i], record->place);
        most -= count;
    }
    return !playout->game.history || !keyset_failed(playout->game.history);
}

bool mancala_record_play_random(MancalaRecord *record, size_t most, unsigned long long seed,
                                MancalaFault *why) {
    if (record->fault.code)
        return api_refuse(why, "the record is faulty");
    Draft *draft = draft_of(record);
    Record *said = &draft->record;
    uint32_t before = said->main.count;
    uint32_t room = MAX_MOVES - said->move_total;
    Playout playout = {.chance = {seed}};
    if (!begin(&playout, draft) ||
        !add_moves(&playout, said, most < room ? (uint32_t)most : room)) {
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
