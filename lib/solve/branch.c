#include "solve/branch.h"

#include <stdlib.h>

#include "rules/ending.h"
#include "solve/lasting.h"

/* The most moves of a packed board; and about how many stones are sown in the time of a node. */
enum { PACKED_CHOICES = 2 * BACK_ROWS, STONES_PER_NODE = 64 };

/* ---- Keys ---- */

static inline uint64_t stir(uint64_t word, uint64_t factor) {
    word *= factor;
    return word ^ word >> 32;
}

/* Each word has its own odd factors, so that the words can be stirred side by side. */
static inline TableKey hash_words(const uint64_t *words, size_t count) {
    static const uint64_t factors[] = {
        0x9E3779B97F4A7C15U, 0xD6E8FEB86659FD93U, 0xC2B2AE3D27D4EB4FU, 0xBF58476D1CE4E5B9U,
        0x94D049BB133111EBU, 0xA0761D6478BD642FU, 0xE7037ED1A0B428DBU, 0x8EBC6AF09C88C6E3U,
        0x589965CC75374CC3U, 0xFF51AFD7ED558CCDU, 0xC4CEB9FE1A85EC53U};
    uint64_t check = 0;
    uint64_t place = 0;
#pragma GCC unroll 10
    for (size_t i = 0; i < count; i++) {
        uint64_t stirred = stir(words[i] + 1, factors[i]);
        check += stir(stirred, factors[i + 1]);
        place += stirred;
    }
    return (TableKey){check, (uint32_t)(place * factors[0] >> 32)};
}

static inline TableKey board_key(const Packed *board) {
    uint64_t words[6];
    memcpy(words, &board->stones, sizeof board->stones);
    words[4] = board->held[BOTTOM] | (uint64_t)board->held[TOP] << 32;
    /* No square is the first of a row, which leaves a bit for the turn. */
    words[5] = (uint16_t)board->score[BOTTOM] | (uint32_t)(uint16_t)board->score[TOP] << 16 |
               (uint64_t)(board->mandarins | board->turn) << 32;
    return hash_words(words, COUNT_OF(words));
}

static TableKey game_key(const Terrain *terrain, const Game *game) {
    enum { PARTS = 3 };
    /* A debt lets more stones onto the board than the game has. */
    int stored = position_store(&game->position, BOTTOM) + position_store(&game->position, TOP);
    if (terrain->fits_bytes && game->total - stored <= PACKED_STONES) {
        Packed board = packed_of(game);
        return board_key(&board);
    }
    uint64_t words[PARTS][sizeof game->position / sizeof(uint64_t) / PARTS];
    uint64_t parts[2 * PARTS];
    _Static_assert(sizeof words == sizeof game->position, "all of a position is hashed");
    memcpy(words, &game->position, sizeof words);
    for (size_t i = 0; i < PARTS; i++) {
        TableKey key = hash_words(words[i], COUNT_OF(*words));
        parts[2 * i] = key.check;
        parts[2 * i + 1] = key.place;
    }
    return hash_words(parts, COUNT_OF(parts));
}

/* A game's future depends on a little more than its position. */
static inline void set_key(const Terrain *terrain, Branch *node, TableKey key, unsigned stage,
                           bool is_extra) {
    bool extra = is_extra && terrain->rules.value[KEY_AFTER_CAPTURE] == AFTER_ONCE;
    node->seen = key.check | 1;
    node->key = (TableKey){key.check + 2 * (uint64_t)(UNDER_WAY - stage) + extra, key.place};
}

/* ---- The positions on the way. They leave in the order opposite to that in which they came. ----
 */

static inline uint64_t *seen_slot(const Walk *walk, uint64_t seen) {
    for (size_t i = (size_t)(seen >> 20);; i++) {
        uint64_t *slot = &walk->seen[i & (walk->seen_size - 1)];
        if (*slot == seen || *slot == 0)
            return slot;
    }
}

static inline bool has_stones(const Terrain *terrain, const Branch *node, Side side) {
    return node->game ? position_row(&node->game->position, side) > 0
                      : (node->board.filled & terrain->packing.row[side]) != 0;
}

static inline bool may_not_recur(const Walk *walk, const Branch *node) {
    unsigned rule = walk->terrain->rules.value[KEY_REPETITION];
    return rule == REPETITION_YES || (rule && has_stones(walk->terrain, node, BOTTOM) &&
                                      has_stones(walk->terrain, node, TOP));
}

bool walk_prepare(Walk *walk, const Terrain *terrain, size_t history) {
    size_t size = 2048;
    while (size < 3 * (history + MAX_PLY))
        size *= 2;
    walk->terrain = terrain;
    walk->nodes = 0;
    walk->failed = false;
    if (!walk->shelves)
        walk->shelves = calloc(MAX_PLY + 1, sizeof *walk->shelves);
    if (size != walk->seen_size) {
        free(walk->seen);
        walk->seen = malloc(size * sizeof *walk->seen);
        walk->seen_size = walk->seen ? size : 0;
    }
    return walk->seen && walk->shelves;
}

void walk_free(Walk *walk) {
    for (int ply = 0; walk->shelves && ply <= MAX_PLY; ply++) {
        free(walk->shelves[ply].choices);
        free(walk->shelves[ply].games);
    }
    free(walk->shelves);
    free(walk->seen);
}

void walk_enter(Walk *walk, const Branch *node) {
    walk->ply++;
    if (may_not_recur(walk, node))
        *seen_slot(walk, node->seen) = node->seen;
}

void walk_leave(Walk *walk, const Branch *node) {
    walk->ply--;
    if (may_not_recur(walk, node))
        *seen_slot(walk, node->seen) = 0;
}

/* ---- Branches ---- */

/* `left` is the stones in play. */
static inline int reach_of(const Terrain *terrain, int margin, int left) {
    if (terrain->is_simple)
        return left;
    if (terrain->rules.value[KEY_TARGET] && terrain->rules.value[KEY_CLAIM] != CLAIM_WEG)
        return left > abs(margin) ? left : abs(margin);
    return terrain->most + abs(margin);
}

static void branch_of_game(const Terrain *terrain, const Game *game, Branch *node) {
    const Position *position = &game->position;
    bool is_packed = terrain->quick && !game->ending && packing_fits(&terrain->packing, game);
    if (is_packed)
        node->board = packed_of(game);
    node->board.turn = position->turn;
    node->game = is_packed ? NULL : game;
    set_key(terrain, node, game_key(terrain, game), game->stage, game->is_extra);
    node->over = game->ending;
    node->margin = game_margin(game);
    int left = game->total - position_score(position, BOTTOM) - position_score(position, TOP);
    node->reach = game->ending               ? 0
                  : game->stage != UNDER_WAY ? terrain->most + abs(node->margin)
                                             : reach_of(terrain, node->margin, left);
}

Branch walk_start(Walk *walk, const Game *game) {
    Branch node = {0};
    Game earlier = *game;
    branch_of_game(walk->terrain, game, &node);
    walk->ply = 0;
    if (game->rules->value[KEY_REPETITION])
        memset(walk->seen, 0, walk->seen_size * sizeof *walk->seen);
    for (uint32_t i = 0; game->history && i < game->history->count; i++) {
        if (!game_recall(game, i, &earlier.position) ||
            position_store(&earlier.position, BOTTOM) != position_store(&game->position, BOTTOM) ||
            position_store(&earlier.position, TOP) != position_store(&game->position, TOP) ||
            position_equal(&earlier.position, &game->position))
            continue;
        uint64_t seen = game_key(walk->terrain, &earlier).check | 1;
        *seen_slot(walk, seen) = seen;
        node.path += seen;
    }
    return node;
}

static inline uint16_t habit_of(Move move, int stones) {
    unsigned way = move_pit(move) % ALL_PITS * 2U + (move_choices(move) & CHOICE_BACKWARDS);
    return (uint16_t)(way * HABIT_STONES +
                      (stones < HABIT_STONES ? (unsigned)stones : HABIT_STONES - 1));
}

/* Makes room for choice number `count`, from 0, and for its game. */
static bool shelf_room(Shelf *shelf, uint32_t count) {
    Choice *choices = array_room(shelf->choices, count, &shelf->capacity, sizeof *choices);
    shelf->choices = choices ? choices : shelf->choices;
    Game *games = array_room(shelf->games, count, &shelf->game_capacity, sizeof *games);
    shelf->games = games ? games : shelf->games;
    return choices && games;
}

__attribute__((noinline)) static int game_choices(Walk *walk, Shelf *shelf, const Game *game) {
    Game alone = *game;
    Event event;
    uint32_t count = 0;
    int handful = 1 + game->total / geometry_hole_count(game->position.geometry);
    alone.history = NULL;
    for (Moves moves = game_moves(&alone); !(walk->failed |= !shelf_room(shelf, count)) &&
                                           game_next(&alone, &moves, &shelf->games[count], &event);
         count++) {
        int gain =
            game->rules->value[KEY_GOAL] ? event.captured : event.store_after - event.store_before;
        shelf->choices[count] = (Choice){gain + 4 * event.again, moves.move, count + 1,
                                         habit_of(moves.move, event.sown), event_is_loud(&event)};
        walk->nodes += 1 + (uint64_t)event.relays * (uint64_t)handful / STONES_PER_NODE;
    }
    return walk->failed ? 0 : (int)count;
}

static inline void add_choice(const Packing *packing, const Packed *board, Move move,
                              Choice *choices, uint32_t *count) {
    bool may_win = packed_may_win(packing, board, move);
    choices[*count] = (Choice){may_win, move, *count + 1,
                               habit_of(move, board->stones.in[move_pit(move)]), may_win};
    ++*count;
}

static int packed_choices(Walk *walk, Shelf *shelf, const Packed *board) {
    const Packing *packing = &walk->terrain->packing;
    uint32_t count = 0;
    while (shelf->capacity < PACKED_CHOICES)
        if ((walk->failed |= !shelf_room(shelf, shelf->capacity)))
            return 0;
    for (uint32_t pits = packed_pits(packing, board); pits;) {
        Hole pit = (Hole)(31 - __builtin_clz(pits));
        pits ^= 1U << pit;
        add_choice(packing, board, move_from(pit, 0), shelf->choices, &count);
        if (packing->either_way >> pit & 1)
            add_choice(packing, board, move_from(pit, CHOICE_BACKWARDS), shelf->choices, &count);
    }
    return (int)count;
}

int branch_choices(Walk *walk, const Branch *node, Choice **choices) {
    Shelf *shelf = &walk->shelves[walk->ply];
    int count = node->game ? game_choices(walk, shelf, node->game)
                           : packed_choices(walk, shelf, &node->board);
    *choices = shelf->choices;
    return count;
}

static Game game_of(const Terrain *terrain, const Branch *node) {
    Game game = node->game ? *node->game : terrain->model;
    if (!node->game)
        packed_to_game(&node->board, &game);
    return game;
}

/* These two are rare, and would make every move save more registers. */
__attribute__((noinline)) static void end_by_repetition(const Terrain *terrain, Side mover,
                                                        Branch *node) {
    Game ended = game_of(terrain, node);
    const int rows[2] = {position_row(&ended.position, BOTTOM), position_row(&ended.position, TOP)};
    ended.ending = ENDED_BY_REPETITION;
    ended.winner = (uint8_t)finish_game(ended.rules, &ended.position,
                                        &(Finish){ended.ending, mover, mover, ended.began, rows});
    node->over = true;
    node->margin = game_margin(&ended);
    node->reach = 0;
}

__attribute__((noinline)) static bool play_unsure(Walk *walk, const Branch *node, Move move,
                                                  Branch *child) {
    Game *after = &walk->shelves[walk->ply].spare;
    Game game = game_of(walk->terrain, node);
    Event event;
    if (game_preview(&game, move, after, &event) != FAULT_NONE)
        return false;
    branch_of_game(walk->terrain, after, child);
    child->loud = event_is_loud(&event);
    return true;
}

static inline bool play_packed(Walk *walk, const Branch *node, Move move, Branch *child) {
    const Terrain *terrain = walk->terrain;
    const Packed *board = &child->board;
    Played played = packed_next(&terrain->packing, &node->board, move, &child->board);
    if (played == PLAYED_ILLEGAL)
        return false;
    if (played == PLAYED_UNSURE || (board->over && !terrain->is_simple))
        return play_unsure(walk, node, move, child);
    set_key(terrain, child, board_key(board), UNDER_WAY, board->is_extra);
    child->game = NULL;
    child->loud = played == PLAYED_LOUD;
    child->over = board->over;
    child->margin =
        terrain->rules.value[KEY_GOAL] ? 0 : board->score[board->turn] - board->score[!board->turn];
    child->reach =
        board->over ? 0 : reach_of(terrain, child->margin, packed_left(&terrain->packing, board));
    return true;
}

static inline int banked(const Branch *node) {
    if (node->game)
        return position_store(&node->game->position, BOTTOM) +
               position_store(&node->game->position, TOP);
    return node->board.score[BOTTOM] + node->board.score[TOP];
}

bool branch_play(Walk *walk, const Branch *node, const Choice *choice, Branch *child) {
    const Terrain *terrain = walk->terrain;
    if (node->game) {
        branch_of_game(terrain, &walk->shelves[walk->ply].games[choice->number - 1], child);
        child->loud = choice->may_win;
    } else if (!play_packed(walk, node, choice->move, child)) {
        return false;
    }
    child->path = 0;
    if (!terrain->rules.value[KEY_REPETITION] || child->over ||
        (banked(child) != banked(node) && !terrain->rules.value[KEY_CLAIM]))
        return true;
    child->path = node->path + node->seen;
    if (may_not_recur(walk, child) && *seen_slot(walk, child->seen))
        end_by_repetition(terrain, node->board.turn, child);
    return true;
}

/* What the position may yet bring, where the packed board as it stands will not do. */
__attribute__((noinline)) static int estimate_game(const Terrain *terrain, const Branch *node) {
    Game game = game_of(terrain, node);
    if (terrain->rules.value[KEY_GOAL] != GOAL_MOST)
        return lasting_estimate(&game);
    Packed view = evaluated_view(&game);
    return evaluate(&terrain->evaluator, &view);
}

int branch_estimate(const Terrain *terrain, const Branch *node) {
    bool is_ready =
        !node->game && !terrain->rules.value[KEY_GOAL] && !(terrain->packing.parts & HAS_PILES);
    int more =
        is_ready ? evaluate(&terrain->evaluator, &node->board) : estimate_game(terrain, node);
    int most = STONE * node->reach;
    return STONE * node->margin + (more > most ? most : more < -most ? -most : more);
}
