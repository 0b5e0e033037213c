/* The loops for the three families of games of which people have big archives. */
#include <limits.h>

#include "referee/fast/backlog.h"
#include "referee/fast/loops.h"
#include "rules/capture.h"

typedef enum Capture { CAPTURE_OPPOSITE, CAPTURE_TWOS_THREES, CAPTURE_EVEN } Capture;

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

SPECIALISED bool may_be_watched(const Watch *watch, Board board) {
    int stored = board.mover_store + board.other_store;
    if (stored < watch->least || stored > watch->most)
        return false;
    for (int i = 0; i < watch->count; i++) {
        const Pattern *pattern = &watch->patterns[i];
        const uint16_t *store = pattern->position.store;
        Side other = opponent(board.turn);
        int stores = ((board.mover_store ^ store[board.turn]) & pattern->fixed[board.turn][STORE]) |
                     ((board.other_store ^ store[other]) & pattern->fixed[other][STORE]);
        Row differs =
            ((board.rows.bottom ^ row_load(pattern->low[BOTTOM])) &
             row_load(pattern->fixed[BOTTOM])) |
            ((board.rows.top ^ row_load(pattern->low[TOP])) & row_load(pattern->fixed[TOP]));
        if (row_is_empty(differs | (uint8_t)stores))
            return true;
    }
    return false;
}

/* What stays the same from move to move. */
typedef struct Setting {
    Capture capture;
    int most; /* stones in a store that do not yet end the game */
    int least_taken;
    bool takes_last;
    const Tuzdyks *tuzdyks;
    Dialect dialect;
} Setting;

/* Finds the lane of the move's pit. False if the move is not plainly a pit of the mover's. */
SPECIALISED bool find_lane(const Setting *setting, const Ply *move, Side turn, unsigned *lane) {
    unsigned index = (unsigned)dialect_index(setting->dialect, turn, move->number);
    if (index >= (unsigned)setting->dialect.pits)
        return false;
    /* With extra turns, going by the written side spares a wait for the move before. */
    bool by_written =
        setting->capture == CAPTURE_OPPOSITE && setting->dialect.notation == NOTATION_POST;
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
    unsigned last = (before->lane[sown->last] + sown->to_last) &
                    (setting->capture == CAPTURE_OPPOSITE ? sown->on_own_row : sown->on_other_row);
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

/* Finishes a move that may make a tuzdyk or end the game, and that no rule forbids.
 * False, with nothing changed, if it claims what is not plainly so. */
__attribute__((noinline)) static bool conclude(Dialect dialect, Game *game, Board board,
                                               const Sown *sown, const Ply *move) {
    Hole last = first_pit(1U << sown->last);
    bool founds = game->rules->value[KEY_CLAIM] && sown->on_other_row &&
                  (Lanes){board.rows}.lane[sown->last] == 3 &&
                  game->position.tuzdyk[last.side] == NO_PIT &&
                  tuzdyk_allowed(&game->position, last);
    Ply said = *move;
    said.claims &= (uint8_t) ~(founds ? CLAIMS_TUZDYK : 0);
    if (founds)
        take(&board, sown->last, 3);
    if (!claims_hold(&said, landing_of(dialect, sown, board.turn), board.mover_store, -1))
        return false;
    if (founds)
        game->position.tuzdyk[last.side] = (uint8_t)last.index;
    board_unpack(board, &game->position);
    game_conclude(game, board.turn, sown->again);
    return true;
}

/* Plays up to a move that it leaves to the plain path, or through one that it has `concluded`. */
SPECIALISED uint32_t run(FastPath path, Game *game, const Ply *moves, uint32_t count, Move *played,
                         Capture capture, bool *concluded) {
    const Position *start = &game->position;
    const uint16_t *keys = game->rules->value;
    const Tuzdyks tuzdyks = tuzdyks_of(start);
    const Setting setting = {
        .capture = capture,
        .most = keys[KEY_MAJORITY] ? game->total / 2 : INT_MAX,
        .least_taken = !keys[KEY_EMPTY_CAPTURE],
        .takes_last = keys[KEY_TAKES_LAST],
        .tuzdyks = &tuzdyks,
        .dialect = path.dialect,
    };
    const uint16_t made_for = sowing_tag(game, false);
    const bool repeats = capture != CAPTURE_OPPOSITE && game->history;
    Backlog backlog;
    if (repeats)
        backlog_open(&backlog, game);

    Board board = {rows_narrow(start), start->store[start->turn],
                   start->store[opponent(start->turn)], start->turn};
    const Ply *move = moves;
    for (; move < moves + count && !needs_referee(&path, move); move++) {
        const Lanes before = {board.rows};
        unsigned lane;
        if (!find_lane(&setting, move, board.turn, &lane))
            break;
        Sown *sown = path.table->sown[lane] + before.lane[lane];
        if (sown->made_for != made_for &&
            !learn_sowing(sown, game, lane, before.lane[lane], made_for))
            break;
        Board next = board;
        if (!play(&setting, &next, &before, sown)) {
            bool starves = capture == CAPTURE_TWOS_THREES &&
                           row_is_empty(board.turn == TOP ? next.rows.bottom : next.rows.top);
            if (repeats)
                backlog_flush(&backlog, game);
            if (starves || path.watch || !conclude(path.dialect, game, next, sown, move))
                break;
            if (repeats && !game->ending)
                game_remember(game, &game->position,
                              game->position.store[BOTTOM] + game->position.store[TOP] !=
                                  board.mover_store + board.other_store);
            *played = move_from_lane(lane);
            *concluded = true;
            return (uint32_t)(move - moves) + 1;
        }
        if ((path.watch && may_be_watched(path.watch, next)) ||
            (move->claims && !claims_hold(move, landing_of(path.dialect, sown, board.turn),
                                          next.mover_store, next.mover_store - board.mover_store)))
            break;
        bool gained = next.mover_store + next.other_store != board.mover_store + board.other_store;
        next = pass_turn(next, capture == CAPTURE_OPPOSITE && sown->again);
        if (repeats && !backlog_add(&backlog, game, next, lane, gained))
            break;
        *played++ = move_from_lane(lane);
        board = next;
    }
    if (repeats)
        backlog_flush(&backlog, game);
    board_unpack(board, &game->position);
    if (move > moves)
        game->is_extra = move_side(played[-1]) == board.turn;
    return (uint32_t)(move - moves);
}

SPECIALISED uint32_t run_on(FastPath path, Game *game, const Ply *moves, uint32_t count,
                            Move *played, Capture capture) {
    uint32_t done = 0;
    for (bool concluded = true; concluded && !game->ending && done < count;) {
        concluded = false;
        done += run(path, game, moves + done, count - done, played + done, capture, &concluded);
    }
    return done;
}

/* Each loop is a function of its own, so that it has the registers to itself. The usual case, a
 * big file in the game's usual notation, is compiled apart, with and without a watch. */
#define DEFINE_LOOP(name, capture, usual)                                                          \
    uint32_t name(const FastPath *path, Game *game, const Ply *moves, uint32_t count,              \
                  Move *played) {                                                                  \
        if (path->dialect.notation != (usual))                                                     \
            return run_on(*path, game, moves, count, played, capture);                             \
        Dialect known = {.notation = (usual), .pits = path->dialect.pits};                         \
        if (path->watch)                                                                           \
            return run_on((FastPath){path->table, known, path->notes, path->watch}, game, moves,   \
                          count, played, capture);                                                 \
        return run_on((FastPath){path->table, known, path->notes, NULL}, game, moves, count,       \
                      played, capture);                                                            \
    }

DEFINE_LOOP(loop_kalah, CAPTURE_OPPOSITE, NOTATION_POST)
DEFINE_LOOP(loop_oware, CAPTURE_TWOS_THREES, NOTATION_POST)
DEFINE_LOOP(loop_togyzkumalak, CAPTURE_EVEN, NOTATION_PAIRS)
