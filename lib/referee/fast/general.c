/* The loops for all other games. The board is seen from the mover's side, as if that were Bottom.
 *
 * They do not look for the end of the game beyond the counts. A player whose next move proves
 * legal was not stuck, so only the last move that they play has to be concluded. */
#include <limits.h>

#include "referee/fast/loops.h"
#include "rules/sow.h"

/* A longer relay may be endless, which is for the plain path to find out. */
enum { LONGEST_RELAY = 250 };

typedef struct Setting {
    const Game *game;
    const uint16_t *keys;
    SowingTable *table;
    uint16_t tag;
    int pits;
    unsigned ring;     /* the most stones that pass no pit twice */
    uint8_t own_makes; /* all ones if counts are made on that row */
    uint8_t other_makes;
    uint8_t takes_opposite;
    bool made[UINT8_MAX + 1];
} Setting;

SPECIALISED int row_sum(Row row) {
    Halves halves = (Halves)row;
    return (int)((halves[0] + halves[1]) * 0x0101010101010101U >> 56);
}

SPECIALISED bool is_made(const Setting *setting, const Sown *sown, unsigned count) {
    return setting->made[count & ((sown->on_own_row & setting->own_makes) |
                                  (sown->on_other_row & setting->other_makes))];
}

SPECIALISED void take(Board *board, const Lanes *lanes, unsigned lane) {
    board->mover_store += lanes->lane[lane];
    board->rows = rows_without(board->rows, lane);
}

SPECIALISED unsigned lane_after(const Setting *setting, unsigned lane, int step) {
    return (unsigned)__builtin_ctz(pit_bit(next_pit(setting->pits, first_pit(1U << lane), step)));
}

SPECIALISED void take_made(const Setting *setting, Board *board, Lanes *lanes, unsigned lane) {
    do {
        take(board, lanes, lane);
        lanes->lane[lane] = 0;
        lane = lane_after(setting, lane, -1);
    } while (setting->keys[KEY_CHAIN] &&
             setting->made[lanes->lane[lane] &
                           (lane < MAX_PITS ? setting->own_makes : setting->other_makes)]);
}

/* Does what the last stone of the last handful does. */
SPECIALISED void capture(const Setting *setting, Board *board, const Sown *sown, unsigned relay) {
    const uint16_t *keys = setting->keys;
    Lanes lanes = {board->rows};
    unsigned count = lanes.lane[sown->last];
    if (relay == RELAY_NEXT) {
        if (keys[KEY_GAP] && !sown->again)
            take(board, &lanes,
                 keys[KEY_GAP] == GAP_BEYOND
                     ? lane_after(setting, sown->next, 1)
                     : (unsigned)(MAX_PITS + setting->pits - 1) - sown->next);
    } else if (is_made(setting, sown, count)) {
        take_made(setting, board, &lanes, sown->last);
    } else if ((count & sown->on_own_row & setting->takes_opposite) == 1 &&
               (lanes.lane[sown->opposite] > 0 || keys[KEY_EMPTY_CAPTURE])) {
        take(board, &lanes, sown->opposite);
        if (keys[KEY_TAKES_LAST])
            take(board, &lanes, sown->last);
    }
}

/* Takes the fours that a handful made before its last stone off the rows, and adds them to `won`.
 */
SPECIALISED void take_fours(Rows *rows, Rows before, const Sown *sown, Rows *won) {
    Rows passed =
        rows_without((Rows){(Row){0} + 1, (Row){0} + 1}, sown->again ? LANES : sown->last);
    Row own = (Row)((before.bottom <= 3) & (rows->bottom >= 5 - passed.bottom)) & 4;
    Row other = (Row)((before.top <= 3) & (rows->top >= 5 - passed.top)) & 4;
    *rows = (Rows){rows->bottom - own, rows->top - other};
    *won = (Rows){won->bottom + own, won->top + other};
}

/* Sows from `lane` until the move ends. Returns its last sowing, or NULL to give up. */
SPECIALISED const Sown *sow_handfuls(const Setting *setting, Board *board, unsigned lane,
                                     unsigned relay, bool passing) {
    Lanes before = {board->rows};
    unsigned stones = before.lane[lane];
    Rows won = {{0}, {0}};
    for (int handfuls = 0; handfuls < LONGEST_RELAY; handfuls++) {
        Sown *sown = &setting->table->sown[lane][stones];
        if ((passing && stones > 2 * setting->ring) ||
            (sown->made_for != setting->tag &&
             !learn_sowing(sown, setting->game, lane, (uint8_t)stones, setting->tag)))
            return NULL;
        /* Worked out from the board before, so that the next handful need not wait for the rows. */
        bool laps = passing && stones > setting->ring;
        lane = relay == RELAY_NEXT ? sown->next : sown->last;
        stones =
            (uint8_t)(before.lane[lane] + (relay == RELAY_NEXT ? sown->to_next : sown->to_last));
        board->rows.bottom += sown->change.rows.bottom;
        board->rows.top += sown->change.rows.top;
        board->mover_store += sown->gain;
        if (passing)
            take_fours(&board->rows, before.rows, sown, &won);
        before.rows = board->rows;
        if (__builtin_expect(laps, false))
            stones = before.lane[lane];
        bool stops =
            relay == RELAY_NEXT ? stones == 0 : (stones == 1) | is_made(setting, sown, stones);
        if (relay != RELAY_NO && !(stops | sown->again))
            continue;
        if (passing) {
            board->mover_store += row_sum(won.bottom);
            *(setting->keys[KEY_PASSING] == PASSING_OWNER ? &board->other_store
                                                          : &board->mover_store) +=
                row_sum(won.top);
        }
        return sown;
    }
    return NULL;
}

SPECIALISED bool may_play(const Setting *setting, const Board *board, unsigned index) {
    unsigned singles = setting->keys[KEY_SINGLES];
    return !singles || (Lanes){board->rows}.lane[index] != 1 ||
           (singles == SINGLES_LAST && row_is_empty(board->rows.bottom & 0xFE));
}

/* Whether a move that emptied the other row, or left it so, comes under a rule of its own. */
SPECIALISED bool starves(const Setting *setting, const Board *before, const Board *after) {
    return (setting->keys[KEY_FEED] | setting->keys[KEY_GRAND_SLAM]) &&
           row_is_empty(after->rows.top) &&
           (setting->keys[KEY_GRAND_SLAM] || row_is_empty(before->rows.top));
}

/* Masks, not a branch: an extra turn cannot be predicted. */
SPECIALISED Board turn_round(Board board, bool turns) {
    Row rows = (board.rows.bottom ^ board.rows.top) & (uint8_t)-turns;
    int stores = (board.mover_store ^ board.other_store) & -turns;
    return (Board){{board.rows.bottom ^ rows, board.rows.top ^ rows},
                   board.mover_store ^ stores,
                   board.other_store ^ stores,
                   board.turn ^ turns};
}

/* Between the mover's view of the rows and Bottom's. */
SPECIALISED Board other_view(Board board) {
    board.rows = turn_round(board, board.turn == TOP).rows;
    return board;
}

static void prepare(Setting *setting, const FastPath *path, const Game *game) {
    const uint16_t *keys = game->rules->value;
    int pits = game->position.pits;
    *setting = (Setting){
        .game = game,
        .keys = keys,
        .table = path->table,
        .tag = sowing_tag(game, true),
        .pits = pits,
        .ring = (unsigned)(2 * pits - 2 + keys[KEY_STORES]),
        .own_makes = keys[KEY_MAKES_ROW] != ROW_OTHER ? UINT8_MAX : 0,
        .other_makes = keys[KEY_MAKES_ROW] != ROW_OWN ? UINT8_MAX : 0,
        .takes_opposite = keys[KEY_EMPTY] ? UINT8_MAX : 0,
    };
    for (uint64_t counts = game->rules->makes; counts; counts &= counts - 1)
        setting->made[__builtin_ctzll(counts)] = true;
    for (int count = 2; keys[KEY_MAKES] == MAKES_EVEN && count <= game->total; count += 2)
        setting->made[count] = true;
}

SPECIALISED uint32_t run(const FastPath *path, Game *game, const Ply *plies, uint32_t count,
                         Move *played, unsigned relay, bool passing) {
    const Position *start = &game->position;
    const uint16_t *keys = game->rules->value;
    const int most = keys[KEY_MAJORITY] ? game->total / 2 : INT_MAX;
    const int most_banked = game->total - keys[KEY_FEW] - 1;
    const bool earns = keys[KEY_STORE_AGAIN] == STORE_AGAIN_YES;
    const unsigned end = keys[KEY_END];
    const Scale scales[2] = {dialect_scale(path->dialect, BOTTOM),
                             dialect_scale(path->dialect, TOP)};
    Setting setting;
    prepare(&setting, path, game);

    Board board = other_view((Board){rows_narrow(start), start->store[start->turn],
                                     start->store[opponent(start->turn)], start->turn});
    bool again = false;
    uint32_t done = 0;
    for (bool goes_on = !path->watch; goes_on && done < count;) {
        const Ply *ply = &plies[done];
        unsigned index =
            (unsigned)(scales[board.turn].base + scales[board.turn].step * ply->number);
        if (needs_referee(path, ply) || index >= (unsigned)setting.pits ||
            ply->said_side == opponent(board.turn) || !may_play(&setting, &board, index))
            break;
        Board next = board;
        const Sown *sown = sow_handfuls(&setting, &next, index, relay, passing);
        if (!sown)
            break;
        capture(&setting, &next, sown, relay);
        /* A gain is claimed with the sweep, which is not known here. */
        if (starves(&setting, &board, &next) ||
            (ply->claims &&
             !claims_hold(ply, landing_of(path->dialect, sown, board.turn), next.mover_store, -1)))
            break;
        played[done++] = move_from_lane(MAX_PITS * board.turn + index);
        again = sown->again & earns;
        bool own_empty = row_is_empty(next.rows.bottom);
        bool other_empty = row_is_empty(next.rows.top);
        bool passes = (end == END_BOTH) & (again ? own_empty : other_empty);
        board = turn_round(next, again == passes);
        goes_on = (next.mover_store + next.other_store <= most_banked) &
                  (next.mover_store <= most) & (next.other_store <= most) &
                  !((end == END_EITHER) & (own_empty | other_empty));
    }
    if (done > 0) {
        board_unpack(other_view(board), &game->position);
        game_conclude(game, move_side(played[done - 1]), again);
    }
    return done;
}

uint32_t loop_one_handful(const FastPath *path, Game *game, const Ply *plies, uint32_t count,
                          Move *played) {
    return run(path, game, plies, count, played, RELAY_NO, false);
}

uint32_t loop_relay_last(const FastPath *path, Game *game, const Ply *plies, uint32_t count,
                         Move *played) {
    if (game->rules->value[KEY_PASSING])
        return run(path, game, plies, count, played, RELAY_LAST, true);
    return run(path, game, plies, count, played, RELAY_LAST, false);
}

uint32_t loop_relay_next(const FastPath *path, Game *game, const Ply *plies, uint32_t count,
                         Move *played) {
    if (game->rules->value[KEY_PASSING])
        return run(path, game, plies, count, played, RELAY_NEXT, true);
    return run(path, game, plies, count, played, RELAY_NEXT, false);
}
