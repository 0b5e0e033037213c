#include "referee/fast.h"

#include <limits.h>
#include <stdlib.h>

#include "referee/lanes.h"
#include "rules/sow.h"

/* The loop is written once and compiled once for each capture rule. */
#define SPECIALISED static inline __attribute__((always_inline))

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

__attribute__((cold, noinline)) static void learn_sowing(Sown *sown, const Game *game, Hole from,
                                                         uint8_t stones, uint16_t made_for) {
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
    sown->change.lane[MAX_PITS * (int)from.side + from.index] -= stones;
    sown->opposite = (uint8_t)(MAX_PITS + position.pits - 1 - sown->last);
    sown->to_last = sown->change.lane[sown->last];
    sown->to_opposite = sown->change.lane[sown->opposite];
}

typedef struct Board {
    Rows rows;
    int mover_store;
    int other_store;
    Side turn;
} Board;

static inline void unpack(Board board, Position *position) {
    row_widen(board.rows.bottom, position->pit[BOTTOM]);
    row_widen(board.rows.top, position->pit[TOP]);
    position->store[board.turn] = (uint16_t)board.mover_store;
    position->store[opponent(board.turn)] = (uint16_t)board.other_store;
    position->turn = (uint8_t)board.turn;
}

static inline void take(Board *board, unsigned lane, int stones) {
    board->mover_store += stones;
    board->rows = rows_without(board->rows, lane);
}

SPECIALISED void take_twos_threes(Board *board, const Lanes *lanes, unsigned lane) {
    do
        take(board, lane, lanes->lane[lane]);
    while (lane % MAX_PITS > 0 && lanes->lane[--lane] / 2 == 1);
}

/* Also takes what was sown into the tuzdyks. False if the move may make one. */
SPECIALISED bool take_even(const uint8_t *tuzdyk, Board *board, const Sown *sown, unsigned last) {
    Side own = board->turn;
    Side other = opponent(own);
    /* Arithmetic, not a branch: one move in six captures, and nothing foretells which. */
    unsigned even = ~last & (last > 0);
    take(board, even ? sown->last : LANES, (int)(last & -even));
    if (tuzdyk[own] != NO_PIT) {
        board->other_store += sown->change.lane[MAX_PITS * own + tuzdyk[own]];
        board->rows = rows_without(board->rows, MAX_PITS * own + tuzdyk[own]);
    }
    if (tuzdyk[other] == NO_PIT)
        return last != 3;
    unsigned lane = MAX_PITS * other + tuzdyk[other];
    take(board, lane, even && lane == sown->last ? 0 : sown->change.lane[lane]);
    return true;
}

static inline bool may_be_watched(const Watch *watch, Board board) {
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

static inline bool claims_hold(const Move *move, int landing, int store, int gain) {
    unsigned wrong = CLAIMS_TUZDYK | (move->landing != landing ? CLAIMS_LANDING : 0U) |
                     (move->amount != store ? CLAIMS_STORE : 0U) |
                     (move->amount != gain ? CLAIMS_GAIN : 0U);
    return (move->claims & wrong) == 0;
}

/* A board can only come back once stones have gone all the way round, and so once every pit has
 * been played. Until then positions wait here, and a capture drops most of them unread. */
typedef struct Backlog {
    Board boards[64];
    unsigned count;
    uint32_t all_lanes;
    uint32_t unplayed;
    bool gained;
} Backlog;

/* Says whether the last position was new. */
static bool flush(Backlog *backlog, const Game *game) {
    Position position = game->position;
    KeyStatus status = KEY_ADDED;
    for (unsigned i = 0; i < backlog->count; i++) {
        unpack(backlog->boards[i], &position);
        status = game_remember(game, &position, backlog->gained);
        backlog->gained = false;
    }
    backlog->count = 0;
    return status == KEY_ADDED;
}

static inline bool is_new(Backlog *backlog, const Game *game, Board board, unsigned lane,
                          bool gained) {
    backlog->count = gained ? 0 : backlog->count;
    backlog->unplayed = gained ? backlog->all_lanes : backlog->unplayed & ~(1U << lane);
    backlog->gained |= gained;
    backlog->boards[backlog->count++] = board;
    return (backlog->unplayed && backlog->count < COUNT_OF(backlog->boards)) ||
           flush(backlog, game);
}

SPECIALISED uint32_t run(FastPath path, Game *game, Move *moves, uint32_t count, Capture capture) {
    const Position start = game->position;
    const int pits = start.pits;
    const int most = game->rules->value[KEY_MAJORITY] ? game->total / 2 : INT_MAX;
    const uint16_t made_for = (uint16_t)((game->rules->set - rule_sets) * LANES + pits);
    const bool takes_last = game->rules->value[KEY_TAKES_LAST];
    const int least_taken = !game->rules->value[KEY_EMPTY_CAPTURE];
    const int first = notation_index(path.notation, pits, 0);
    const int step = notation_index(path.notation, pits, 1) - first;
    const bool repeats = capture != CAPTURE_OPPOSITE && game->history;
    Backlog backlog;
    backlog.count = 0;
    backlog.all_lanes = ((1U << pits) - 1) * (1U << MAX_PITS | 1U);
    backlog.unplayed = repeats && game->history->count == 1 ? backlog.all_lanes : 0;
    backlog.gained = false;

    Board board = {rows_narrow(&start), start.store[start.turn], start.store[opponent(start.turn)],
                   start.turn};
    Lanes lanes = {board.rows};
    Move *move = moves;
    for (; move < moves + count; move++) {
        int index = first + step * move->number;
        /* With extra turns, going by the written side spares a wait for the move before. */
        unsigned lane = MAX_PITS * (capture == CAPTURE_OPPOSITE ? move->said_side : board.turn) +
                        (unsigned)index;
        bool doubtful_side = capture == CAPTURE_OPPOSITE ? move->said_side != board.turn
                                                         : move->said_side == opponent(board.turn);
        if ((unsigned)index >= (unsigned)pits || doubtful_side || move->note)
            break;
        uint8_t stones = lanes.lane[lane];
        Sown *sown = path.table->sown[lane] + stones;
        if (sown->made_for != made_for) {
            if (stones == 0)
                break;
            learn_sowing(sown, game, (Hole){board.turn, index}, stones, made_for);
        }

        Board next = board;
        next.rows.bottom += sown->change.rows.bottom;
        next.rows.top += sown->change.rows.top;
        next.mover_store += sown->gain;
        /* What the last pit then holds; zero if no capture can be made there. */
        unsigned last = (lanes.lane[sown->last] + sown->to_last) & sown->may_capture;
        if (capture == CAPTURE_OPPOSITE) {
            /* One test, not two: each is hard to predict, and a wrong guess costs a whole move. */
            uint8_t opposite = (uint8_t)(lanes.lane[sown->opposite] + sown->to_opposite);
            if (((last ^ 1) | (opposite < least_taken)) == 0) {
                take(&next, sown->opposite, opposite);
                take(&next, takes_last ? sown->last : LANES, takes_last);
            }
        } else if (capture == CAPTURE_TWOS_THREES && last / 2 == 1) {
            take_twos_threes(&next, &(Lanes){next.rows}, sown->last);
        } else if (capture == CAPTURE_EVEN && !take_even(start.tuzdyk, &next, sown, last)) {
            break;
        }
        lanes.rows = next.rows;

        if (row_is_empty(next.rows.bottom) || row_is_empty(next.rows.top) ||
            next.mover_store > most || (capture == CAPTURE_EVEN && next.other_store > most) ||
            (path.watch && may_be_watched(path.watch, next)) ||
            (move->claims && !claims_hold(move, sown->landing, next.mover_store,
                                          next.mover_store - board.mover_store)))
            break;
        bool gained = next.mover_store + next.other_store != board.mover_store + board.other_store;
        /* Masks, not a branch: an extra turn cannot be predicted. */
        int passes = capture == CAPTURE_OPPOSITE ? sown->again - 1 : -1;
        int swap = (next.mover_store ^ next.other_store) & passes;
        next = (Board){next.rows, next.mover_store ^ swap, next.other_store ^ swap,
                       next.turn ^ (Side)(passes & 1)};
        if (repeats && !is_new(&backlog, game, next, lane, gained))
            break;
        move->side = (uint8_t)board.turn;
        move->index = (uint8_t)index;
        board = next;
    }
    if (repeats)
        flush(&backlog, game);
    unpack(board, &game->position);
    return (uint32_t)(move - moves);
}

uint32_t fast_forward(const FastPath *path, Game *game, Move *moves, uint32_t count) {
    const RuleSet *set = game->rules->set;
    if (game->ending || game->total > UINT8_MAX || game->rules->value[KEY_EITHER_SIDE] ||
        set->sowing == SOW_RELAY)
        return 0;
    if (set->capture == CAPTURE_OPPOSITE && set->stores == 1 && moves->said_side != NO_SIDE)
        return run(*path, game, moves, count, CAPTURE_OPPOSITE);
    if (set->capture == CAPTURE_TWOS_THREES && set->stores == 0)
        return run(*path, game, moves, count, CAPTURE_TWOS_THREES);
    if (set->capture == CAPTURE_EVEN && set->stores == 0)
        return run(*path, game, moves, count, CAPTURE_EVEN);
    return 0;
}
