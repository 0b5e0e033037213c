#include "referee/fast.h"

#include <limits.h>
#include <stdlib.h>

#include "referee/backlog.h"
#include "rules/sow.h"

/* What sowing some number of stones from some pit does to any board. */
typedef struct Sown {
    Lanes change;
    uint8_t gain; /* for the mover's store */
    uint8_t last; /* a lane, unless `again` */
    uint8_t landing;
    bool again;
    uint8_t opposite; /* the lane across from the last */
    uint8_t to_last;  /* the change in those two */
    uint8_t to_opposite;
    uint8_t may_capture; /* all ones if the last is in the row where these rules capture */
    uint16_t made_for;   /* the rule set and size of board; 0 for none yet */
} Sown;

/* The rows are a little longer than need be, so that they fall in different cache sets. */
struct SowingTable {
    Sown sown[LANES][UINT8_MAX + 12];
};

SowingTable *sowing_table_new(void) {
    return calloc(1, sizeof(SowingTable));
}

/* False for an empty pit, whose entry is never made. */
__attribute__((cold, noinline)) static bool
learn_sowing(Sown *sown, const Game *game, unsigned lane, uint8_t stones, uint16_t made_for) {
    if (stones == 0)
        return false;
    Hole from = {(Side)(lane / MAX_PITS), (int)(lane % MAX_PITS)};
    const RuleSet *set = game->rules->set;
    Event event = {.from = from};
    Position position;
    position_init(&position, game->position.pits, 0, from.side);
    position.pit[from.side][from.index] = stones;
    sow(set, &position, &event);
    bool again = event.last.index == STORE;
    *sown = (Sown){
        .change.rows = rows_narrow(&position),
        .gain = (uint8_t)position.store[from.side],
        .last = (uint8_t)(again ? 0 : MAX_PITS * (int)event.last.side + event.last.index),
        .landing = (uint8_t)notation_landing(event.last),
        .again = again,
        .may_capture =
            !again && (event.last.side == from.side) == (set->capture == CAPTURE_OPPOSITE)
                ? UINT8_MAX
                : 0,
        .made_for = made_for,
    };
    sown->change.lane[lane] -= stones;
    sown->opposite = (uint8_t)(MAX_PITS + position.pits - 1 - sown->last);
    sown->to_last = sown->change.lane[sown->last];
    sown->to_opposite = sown->change.lane[sown->opposite];
    return true;
}

SPECIALISED void take(Board *board, unsigned lane, int stones) {
    board->mover_store += stones;
    board->rows = rows_without(board->rows, lane);
}

SPECIALISED void take_twos_threes(Board *board, const Lanes *lanes, unsigned lane) {
    do
        take(board, lane, lanes->lane[lane]);
    while (lane % MAX_PITS > 0 && lanes->lane[--lane] / 2 == 1);
}

typedef struct Tuzdyks {
    Lanes ordinary;  /* all ones in every pit but the tuzdyks */
    uint8_t lane[2]; /* of the one in each row; that of a pit of the row if it has none */
} Tuzdyks;

SPECIALISED Tuzdyks tuzdyks_of(const Position *position) {
    Tuzdyks tuzdyks;
    memset(&tuzdyks.ordinary, UINT8_MAX, sizeof tuzdyks.ordinary);
    FOR_EACH_SIDE (side) {
        bool has_one = position->tuzdyk[side] != NO_PIT;
        tuzdyks.lane[side] = (uint8_t)(MAX_PITS * side + (has_one ? position->tuzdyk[side] : 0));
        tuzdyks.ordinary.lane[tuzdyks.lane[side]] = has_one ? 0 : UINT8_MAX;
    }
    return tuzdyks;
}

/* Also takes what was sown into the tuzdyks. False if the move may make one. */
SPECIALISED bool take_even(const Tuzdyks *tuzdyks, Board *board, const Sown *sown, unsigned last) {
    const uint8_t *ordinary = tuzdyks->ordinary.lane;
    unsigned own = tuzdyks->lane[board->turn];
    unsigned other = tuzdyks->lane[opponent(board->turn)];
    board->other_store += sown->change.lane[own] & ~ordinary[own];
    board->mover_store += sown->change.lane[other] & ~ordinary[other];
    board->rows.bottom &= tuzdyks->ordinary.rows.bottom;
    board->rows.top &= tuzdyks->ordinary.rows.top;
    last &= ordinary[sown->last];
    /* The lowest bit that is set: none for zero, and the first for an odd number. */
    if ((last & -last) > 1)
        take(board, sown->last, (int)last);
    return (last ^ 3) | (uint8_t)~ordinary[other];
}

__attribute__((noinline)) static bool may_be_watched(const Watch *watch, Board board) {
    for (int i = 0; i < watch->count; i++) {
        const Pattern *pattern = &watch->patterns[i];
        const uint16_t *store = pattern->position.store;
        Side other = opponent(board.turn);
        Row differs =
            ((board.rows.bottom ^ row_load(pattern->low[BOTTOM])) &
             row_load(pattern->fixed[BOTTOM])) |
            ((board.rows.top ^ row_load(pattern->low[TOP])) & row_load(pattern->fixed[TOP]));
        int stores = ((board.mover_store ^ store[board.turn]) & pattern->fixed[board.turn][STORE]) |
                     ((board.other_store ^ store[other]) & pattern->fixed[other][STORE]);
        if (row_is_empty(differs | (uint8_t)stores))
            return true;
    }
    return false;
}

SPECIALISED bool claims_hold(const Ply *move, int landing, int store, int gain) {
    if (move->claims & CLAIMS_TUZDYK ||
        (move->claims & CLAIMS_LANDING && move->landing != landing) ||
        (move->claims & CLAIMS_GAIN && move->amount != gain))
        return false;
    return (move->claims & -(move->amount != store) & CLAIMS_STORE) == 0;
}

/* What stays the same from move to move. */
typedef struct Setting {
    Capture capture;
    int pits;
    int most; /* stones in a store that do not yet end the game */
    int least_taken;
    bool takes_last;
    const Tuzdyks *tuzdyks;
    int index_base; /* a move's index is base + step * its number */
    int index_step;
} Setting;

/* Finds the lane of the move's pit. False if the move is not plainly a pit of the mover's. */
SPECIALISED bool find_lane(const Setting *setting, const Ply *move, Side turn, unsigned *lane) {
    unsigned index = (unsigned)(setting->index_base + setting->index_step * move->number);
    if (index >= (unsigned)setting->pits)
        return false;
    /* With extra turns, going by the written side spares a wait for the move before. */
    bool by_written = setting->capture == CAPTURE_OPPOSITE;
    *lane = MAX_PITS * (by_written ? move->said_side : turn) + index;
    return by_written ? move->said_side == turn : move->said_side != opponent(turn);
}

/* Sows and captures on a board that was `before`. False if the move may end the game, or make a
 * tuzdyk. */
SPECIALISED bool play(const Setting *setting, Board *board, const Lanes *before, const Sown *sown) {
    board->rows.bottom += sown->change.rows.bottom;
    board->rows.top += sown->change.rows.top;
    board->mover_store += sown->gain;
    /* What the last pit now holds; zero if no capture can be made there. */
    unsigned last = (before->lane[sown->last] + sown->to_last) & sown->may_capture;
    if (setting->capture == CAPTURE_OPPOSITE) {
        /* One test, not two: each is hard to predict, and a wrong guess costs a whole move. */
        uint8_t opposite = (uint8_t)(before->lane[sown->opposite] + sown->to_opposite);
        if (((last ^ 1) | (opposite < setting->least_taken)) == 0) {
            take(board, sown->opposite, opposite);
            take(board, setting->takes_last ? sown->last : LANES, setting->takes_last);
        }
    } else if (setting->capture == CAPTURE_TWOS_THREES) {
        if (last / 2 == 1)
            take_twos_threes(board, &(Lanes){board->rows}, sown->last);
    } else if (!take_even(setting->tuzdyks, board, sown, last) ||
               board->other_store > setting->most) {
        return false;
    }
    return !row_is_empty(board->rows.bottom) && !row_is_empty(board->rows.top) &&
           board->mover_store <= setting->most;
}

/* Masks, not a branch: an extra turn cannot be predicted. */
SPECIALISED Board pass_turn(Board board, bool again) {
    int passes = again - 1;
    int swap = (board.mover_store ^ board.other_store) & passes;
    return (Board){board.rows, board.mover_store ^ swap, board.other_store ^ swap,
                   board.turn ^ (Side)(passes & 1)};
}

SPECIALISED uint32_t run(FastPath path, Game *game, Ply *moves, uint32_t count, Capture capture) {
    const Position *start = &game->position;
    const uint16_t *keys = game->rules->value;
    const Tuzdyks tuzdyks = tuzdyks_of(start);
    const Setting setting = {
        .capture = capture,
        .pits = start->pits,
        .most = keys[KEY_MAJORITY] ? game->total / 2 : INT_MAX,
        .least_taken = !keys[KEY_EMPTY_CAPTURE],
        .takes_last = keys[KEY_TAKES_LAST],
        .tuzdyks = &tuzdyks,
        .index_base = notation_index(path.notation, start->pits, 0),
        .index_step = notation_index(path.notation, 0, 1) - notation_index(path.notation, 0, 0),
    };
    const uint16_t made_for = (uint16_t)((game->rules->set - rule_sets) * LANES + start->pits);
    const bool repeats = capture != CAPTURE_OPPOSITE && game->history;
    Backlog backlog;
    if (repeats)
        backlog_open(&backlog, game);

    Board board = {rows_narrow(start), start->store[start->turn],
                   start->store[opponent(start->turn)], start->turn};
    Ply *move = moves;
    for (; move < moves + count && !move->note; move++) {
        const Lanes before = {board.rows};
        unsigned lane;
        if (!find_lane(&setting, move, board.turn, &lane))
            break;
        Sown *sown = path.table->sown[lane] + before.lane[lane];
        if (sown->made_for != made_for &&
            !learn_sowing(sown, game, lane, before.lane[lane], made_for))
            break;
        Board next = board;
        if (!play(&setting, &next, &before, sown) ||
            (path.watch && may_be_watched(path.watch, next)) ||
            (move->claims && !claims_hold(move, sown->landing, next.mover_store,
                                          next.mover_store - board.mover_store)))
            break;
        bool gained = next.mover_store + next.other_store != board.mover_store + board.other_store;
        next = pass_turn(next, capture == CAPTURE_OPPOSITE && sown->again);
        if (repeats && !backlog_add(&backlog, game, next, lane, gained))
            break;
        move->side = (uint8_t)board.turn;
        move->index = (uint8_t)(lane % MAX_PITS);
        board = next;
    }
    if (repeats)
        backlog_flush(&backlog, game);
    board_unpack(board, &game->position);
    return (uint32_t)(move - moves);
}

/* Each loop is a function of its own, so that it has the registers to itself. The usual case, a
 * big file in the game's usual notation with nothing watched for, is compiled apart. */
#define DEFINE_LOOP(name, capture, usual)                                                          \
    __attribute__((noinline)) static uint32_t name(const FastPath *path, Game *game, Ply *moves,   \
                                                   uint32_t count) {                               \
        if (path->notation == (usual) && !path->watch)                                             \
            return run((FastPath){path->table, usual, NULL}, game, moves, count, capture);         \
        return run(*path, game, moves, count, capture);                                            \
    }

DEFINE_LOOP(run_opposite, CAPTURE_OPPOSITE, NOTATION_POST)
DEFINE_LOOP(run_twos_threes, CAPTURE_TWOS_THREES, NOTATION_POST)
DEFINE_LOOP(run_even, CAPTURE_EVEN, NOTATION_PAIRS)

uint32_t fast_forward(const FastPath *path, Game *game, Ply *moves, uint32_t count) {
    const RuleSet *set = game->rules->set;
    if (game->ending || game->total > UINT8_MAX || game->rules->value[KEY_EITHER_SIDE] ||
        set->sowing == SOW_RELAY)
        return 0;
    if (set->capture == CAPTURE_OPPOSITE && set->stores == 1 && moves->said_side != NO_SIDE)
        return run_opposite(path, game, moves, count);
    if (set->capture == CAPTURE_TWOS_THREES && set->stores == 0)
        return run_twos_threes(path, game, moves, count);
    if (set->capture == CAPTURE_EVEN && set->stores == 0)
        return run_even(path, game, moves, count);
    return 0;
}
