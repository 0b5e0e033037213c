#include "referee/fast.h"

#include <limits.h>

typedef uint8_t Row __attribute__((vector_size(MAX_PITS)));
typedef uint16_t WideRow __attribute__((vector_size(2 * MAX_PITS)));
typedef uint64_t Halves __attribute__((vector_size(MAX_PITS)));

/* The loop is written once and compiled once for each capture rule. */
#define SPECIALISED static inline __attribute__((always_inline))

/* What stays the same from move to move. The ring is the holes that the mover sows, numbered
 * along the mover's row, the store if it is sown, and the other row. */
typedef struct Table {
    int pits;
    int stores;
    int ring;
    int per_ring; /* 65536 / ring, rounded up, to divide by multiplying */
    Sowing sowing;
    bool takes_last;
    bool empty_capture;
    Row whole; /* a stone in every pit */
} Table;

/* The board as the mover sees it. */
typedef struct View {
    Row own;
    Row other;
    int own_store;
    int other_store;
} View;

static inline Row load(const uint8_t *bytes) {
    Row row;
    memcpy(&row, bytes, sizeof row);
    return row;
}

/* One stone in each pit before `index`, which may be as low as -32. */
static inline Row before(int index) {
    static const uint8_t ramp[4 * MAX_PITS] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    return load(ramp + MAX_PITS - index);
}

static inline Row emptied(Row row, int index) {
    return row & (before(index + 1) - before(index) - 1);
}

static inline bool is_empty(Row row) {
    Halves halves = (Halves)row;
    return (halves[0] | halves[1]) == 0;
}

static inline Row narrow(const uint16_t *pits) {
    WideRow wide;
    memcpy(&wide, pits, sizeof wide);
    return __builtin_convertvector(wide, Row);
}

static inline void widen(Row row, uint16_t *pits) {
    WideRow wide = __builtin_convertvector(row, WideRow);
    memcpy(pits, &wide, sizeof wide);
}

static inline void store_view(View view, Side turn, Position *position) {
    widen(view.own, position->pit[turn]);
    widen(view.other, position->pit[opponent(turn)]);
    position->store[turn] = (uint16_t)view.own_store;
    position->store[opponent(turn)] = (uint16_t)view.other_store;
    position->turn = (uint8_t)turn;
}

/* Sows a pit, and returns the place in the ring of the last stone. */
SPECIALISED int sow_ring(const Table *table, View *view, int index, int stones) {
    int first = index + !(table->sowing == SOW_FROM_ORIGIN && stones > 1);
    bool skips = table->sowing == SOW_SKIP_ORIGIN && stones >= table->ring;
    if (skips)
        stones += (stones - 1) / (table->ring - 1);
    int laps = (first + stones - 1) * table->per_ring >> 16;
    int end = first + stones - laps * table->ring;
    Row lapped = table->whole * (uint8_t)laps;
    view->own = emptied(view->own, index) + lapped - before(first) +
                before(end < table->pits ? end : table->pits);
    view->other += lapped + before(end - table->pits - table->stores);
    view->own_store += table->stores * (laps + (end > table->pits));
    if (skips)
        view->own = emptied(view->own, index);
    return end - 1;
}

static inline void take(Row *row, int index, int *store) {
    *store += (*row)[index];
    *row = emptied(*row, index);
}

SPECIALISED void take_opposite(const Table *table, View *view, int last) {
    int opposite = table->pits - 1 - last;
    if (opposite < 0 || view->own[last] != 1 ||
        (view->other[opposite] == 0 && !table->empty_capture))
        return;
    take(&view->other, opposite, &view->own_store);
    if (table->takes_last)
        take(&view->own, last, &view->own_store);
}

SPECIALISED void take_twos_threes(View *view, int reached) {
    for (; reached >= 0 && view->other[reached] / 2 == 1; reached--)
        take(&view->other, reached, &view->own_store);
}

/* False if the move may make a tuzdyk. */
SPECIALISED bool take_even(View *view, int reached, int own_tuzdyk, int other_tuzdyk) {
    if (own_tuzdyk != NO_PIT)
        take(&view->own, own_tuzdyk, &view->other_store);
    if (other_tuzdyk != NO_PIT)
        take(&view->other, other_tuzdyk, &view->own_store);
    int count = reached >= 0 ? view->other[reached] : 1;
    if (count % 2 == 0)
        take(&view->other, reached, &view->own_store);
    return count != 3 || other_tuzdyk != NO_PIT;
}

static inline bool may_be_watched(const Watch *watch, View view, Side turn) {
    for (int i = 0; i < watch->count; i++) {
        const Pattern *pattern = &watch->patterns[i];
        Side other = opponent(turn);
        Row differs = ((view.own ^ load(pattern->low[turn])) & load(pattern->fixed[turn])) |
                      ((view.other ^ load(pattern->low[other])) & load(pattern->fixed[other]));
        int stores =
            ((view.own_store ^ pattern->position.store[turn]) & pattern->fixed[turn][STORE]) |
            ((view.other_store ^ pattern->position.store[other]) & pattern->fixed[other][STORE]);
        if (is_empty(differs | (uint8_t)stores))
            return true;
    }
    return false;
}

static inline bool claims_hold(const Move *move, int landing, int store, int gain) {
    return !(move->claims & CLAIMS_TUZDYK) &&
           (!(move->claims & CLAIMS_LANDING) || move->landing == landing) &&
           (!(move->claims & CLAIMS_STORE) || move->amount == store) &&
           (!(move->claims & CLAIMS_GAIN) || move->amount == gain);
}

SPECIALISED uint32_t run(Game *game, Notation notation, const Watch *watch, Move *moves,
                         uint32_t count, Capture capture, Sowing sowing, int stores) {
    const Rules *rules = game->rules;
    Position position = game->position;
    const int pits = position.pits;
    const int ring = 2 * pits + stores;
    const int most = rules->value[KEY_MAJORITY] ? game->total / 2 : INT_MAX;
    const Table table = {pits,
                         stores,
                         ring,
                         (65536 + ring - 1) / ring,
                         sowing,
                         rules->value[KEY_TAKES_LAST],
                         rules->value[KEY_EMPTY_CAPTURE],
                         before(pits)};
    Side turn = position.turn;
    View view = {narrow(position.pit[turn]), narrow(position.pit[opponent(turn)]),
                 position.store[turn], position.store[opponent(turn)]};
    uint32_t played = 0;
    for (; played < count; played++) {
        Move *move = &moves[played];
        int index = notation_index(notation, pits, move->number);
        if (index < 0 || index >= pits || move->said_side == opponent(turn) || move->note ||
            view.own[index] == 0)
            break;

        View next = view;
        int last = sow_ring(&table, &next, index, view.own[index]);
        int reached = last - pits - stores; /* the pit, if it is in the other row */
        bool again = stores && last == pits;
        if (capture == CAPTURE_OPPOSITE)
            take_opposite(&table, &next, last);
        else if (capture == CAPTURE_TWOS_THREES)
            take_twos_threes(&next, reached);
        else if (!take_even(&next, reached, position.tuzdyk[turn], position.tuzdyk[opponent(turn)]))
            break;

        if (is_empty(next.own) || is_empty(next.other) || next.own_store > most ||
            next.other_store > most)
            break;
        if (watch && may_be_watched(watch, next, turn))
            break;
        int landing = again ? 0 : (reached >= 0 ? reached : last) + 1;
        if (move->claims &&
            !claims_hold(move, landing, next.own_store, next.own_store - view.own_store))
            break;
        bool gained = next.own_store != view.own_store || next.other_store != view.other_store;
        Side next_turn = again ? turn : opponent(turn);
        if (!again)
            next = (View){next.other, next.own, next.other_store, next.own_store};
        if (!stores && game->history) {
            store_view(next, next_turn, &position);
            if (game_remember(game, &position, gained) != KEY_ADDED)
                break;
        }
        move->side = (uint8_t)turn;
        move->index = (uint8_t)index;
        view = next;
        turn = next_turn;
    }
    store_view(view, turn, &game->position);
    return played;
}

uint32_t fast_forward(Game *game, Notation notation, const Watch *watch, Move *moves,
                      uint32_t count) {
    const RuleSet *set = game->rules->set;
    if (game->ending || game->total > UINT8_MAX || game->rules->value[KEY_EITHER_SIDE])
        return 0;
    if (set->capture == CAPTURE_OPPOSITE && set->sowing == SOW_ONWARD && set->stores == 1)
        return run(game, notation, watch, moves, count, CAPTURE_OPPOSITE, SOW_ONWARD, 1);
    if (set->capture == CAPTURE_TWOS_THREES && set->sowing == SOW_SKIP_ORIGIN && set->stores == 0)
        return run(game, notation, watch, moves, count, CAPTURE_TWOS_THREES, SOW_SKIP_ORIGIN, 0);
    if (set->capture == CAPTURE_EVEN && set->sowing == SOW_FROM_ORIGIN && set->stores == 0)
        return run(game, notation, watch, moves, count, CAPTURE_EVEN, SOW_FROM_ORIGIN, 0);
    return 0;
}
