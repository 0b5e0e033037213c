#include "solve/branch.h"

#include <stdlib.h>

#include "rules/ending.h"

void terrain_init(Terrain *terrain, const Game *game, const Weights *weights, bool plain) {
    const Rules *rules = &terrain->rules;
    int pits = game->position.geometry.pits;
    terrain->rules = *game->rules;
    terrain->total = game->total;
    terrain->quick = !plain && board_applies(rules, game->total);
    /* Where moves relay, nearly all capture something, and there is no quiet to wait for. */
    bool never_quiet = rules->value[KEY_RELAY] || rules->value[KEY_GOAL];
    int choices = rules->value[KEY_DIRECTION] == DIRECTION_EITHER ? 2 * pits : pits;
    terrain->aftermath = never_quiet ? 0 : choices > 9 ? MOST_AFTERMATH / 4 : MOST_AFTERMATH;
    if (terrain->quick)
        sowings_init(&terrain->sowings, rules, pits, game->total);
    evaluator_init(&terrain->evaluator, rules, pits, game->total, weights);
}

int game_margin(const Game *game) {
    Side turn = game->position.turn;
    if (game->rules->value[KEY_GOAL] == GOAL_MOST)
        return position_score(&game->position, turn) -
               position_score(&game->position, opponent(turn));
    if (!game->ending || game->winner == NO_SIDE)
        return 0;
    return game->winner == turn ? game->total : -game->total;
}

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

static inline TableKey board_key(const Board *board) {
    uint64_t words[5];
    memcpy(words, board->row, sizeof board->row);
    words[4] = (uint64_t)board->score[OWN] | (uint64_t)board->score[OTHER_SIDE] << 8 |
               (uint64_t)board->turn << 16 | (uint64_t)board->held[OWN] << 24 |
               (uint64_t)board->held[OTHER_SIDE] << 40;
    return hash_words(words, COUNT_OF(words));
}

static TableKey position_key(const Terrain *terrain, const Position *position) {
    if (terrain->quick) {
        Board board = board_of(position, terrain->total);
        return board_key(&board);
    }
    uint64_t words[3][sizeof *position / sizeof(uint64_t) / 3];
    uint64_t thirds[6];
    _Static_assert(sizeof words == sizeof *position, "all of a position is hashed");
    memcpy(words, position, sizeof words);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        TableKey key = hash_words(words[i], COUNT_OF(*words));
        thirds[2 * i] = key.check;
        thirds[2 * i + 1] = key.place;
    }
    return hash_words(thirds, COUNT_OF(thirds));
}

/* What else a game's future depends on. The rule of repetition looks only at the position. */
static uint64_t circumstances(const Game *game) {
    bool extra = game->is_extra && game->rules->value[KEY_AFTER_CAPTURE] == AFTER_ONCE;
    return 2 * (uint64_t)(UNDER_WAY - game->stage) + extra;
}

/* ---- The positions on the way. They leave in the order opposite to that in which they came. ----
 */

static inline uint64_t *seen_slot(const Walk *walk, uint64_t check) {
    size_t i = (size_t)(check >> 20);
    for (check |= 1;; i++) {
        uint64_t *slot = &walk->seen[i & (walk->seen_size - 1)];
        if (*slot == check || *slot == 0)
            return slot;
    }
}

static inline bool may_not_recur(const Walk *walk, const Board *board) {
    unsigned rule = walk->terrain->rules.value[KEY_REPETITION];
    return rule == REPETITION_YES || (rule && board->stones[OWN] && board->stones[OTHER_SIDE]);
}

static inline bool repeats(const Walk *walk, const Board *board, uint64_t check) {
    return may_not_recur(walk, board) && *seen_slot(walk, check);
}

static inline uint64_t position_check(const Branch *node) {
    return node->game ? node->key.check - 2 * circumstances(node->game) : node->key.check;
}

bool walk_prepare(Walk *walk, const Terrain *terrain, size_t history) {
    size_t size = 2048;
    while (size < 3 * (history + MAX_PLY))
        size *= 2;
    walk->terrain = terrain;
    if (!terrain->quick && !walk->games)
        walk->games = malloc((MAX_PLY + 1) * sizeof *walk->games);
    if (size != walk->seen_size) {
        free(walk->seen);
        walk->seen = malloc(size * sizeof *walk->seen);
        walk->seen_size = walk->seen ? size : 0;
    }
    return walk->seen && (terrain->quick || walk->games);
}

void walk_free(Walk *walk) {
    free(walk->games);
    free(walk->seen);
}

void walk_enter(Walk *walk, const Branch *node) {
    walk->ply++;
    if (may_not_recur(walk, &node->board))
        *seen_slot(walk, position_check(node)) = position_check(node) | 1;
}

void walk_leave(Walk *walk, const Branch *node) {
    walk->ply--;
    if (may_not_recur(walk, &node->board))
        *seen_slot(walk, position_check(node)) = 0;
}

/* ---- Branches ---- */

static int game_reach(const Game *game) {
    const uint16_t *keys = game->rules->value;
    const Position *position = &game->position;
    int margin = game_margin(game);
    if (keys[KEY_GOAL] != GOAL_MOST || game->stage != UNDER_WAY || keys[KEY_CLAIM] == CLAIM_WEG)
        return game->total + abs(margin);
    return position_row(position, BOTTOM) + position_row(position, TOP);
}

static void branch_of_game(const Terrain *terrain, const Game *game, Branch *node) {
    node->board = board_of(&game->position, terrain->total);
    node->key = position_key(terrain, &game->position);
    node->key.check += 2 * circumstances(game);
    node->game = terrain->quick ? NULL : game;
    node->over = game->ending;
    node->margin = game_margin(game);
    node->reach = game->ending ? 0 : game_reach(game);
}

Branch walk_start(Walk *walk, const Game *game) {
    Branch node = {0};
    branch_of_game(walk->terrain, game, &node);
    walk->ply = 0;
    if (game->rules->value[KEY_REPETITION])
        memset(walk->seen, 0, walk->seen_size * sizeof *walk->seen);
    for (uint32_t i = 0; game->history && i < game->history->count; i++) {
        Position earlier;
        memcpy(&earlier, keyset_key(game->history, i), sizeof earlier);
        if (position_store(&earlier, BOTTOM) != position_store(&game->position, BOTTOM) ||
            position_store(&earlier, TOP) != position_store(&game->position, TOP) ||
            position_equal(&earlier, &game->position))
            continue;
        uint64_t check = position_key(walk->terrain, &earlier).check;
        *seen_slot(walk, check) = check | 1;
        node.path += check;
    }
    return node;
}

static int game_choices(Walk *walk, const Game *game, Choice *choices) {
    Successor *games = walk->games[walk->ply];
    Game alone = *game;
    Event event;
    int count = 0;
    alone.history = NULL;
    for (Moves moves = game_moves(&alone);
         count < MAX_CHOICES && game_next(&alone, &moves, &games[count].game, &event); count++) {
        bool loud = games[count].loud = event.captured > 0 || event.again;
        int gain = event.store_after - event.store_before;
        choices[count] = (Choice){gain + 4 * event.again, moves.move, (uint8_t)count, loud};
    }
    return count;
}

int branch_choices(Walk *walk, const Branch *node, Choice choices[MAX_CHOICES]) {
    if (node->game)
        return game_choices(walk, node->game, choices);
    const Sowings *sowings = &walk->terrain->sowings;
    const Board *board = &node->board;
    bool feeding = board_must_feed(sowings, board);
    int count = 0;
    for (int index = sowings->pits; index-- > 0;) {
        bool has_stones = board->row[OWN][index];
        if (feeding && has_stones && !board_feeds(sowings, board, index))
            continue;
        bool may_win = board_may_win(sowings, board, index);
        choices[count] = (Choice){may_win, move_from(hole_at(board->turn, index), 0), 0, may_win};
        count += has_stones;
    }
    return count;
}

static void play_game(const Walk *walk, const Branch *node, const Choice *choice, Branch *child) {
    const Successor *next = &walk->games[walk->ply][choice->slot];
    branch_of_game(walk->terrain, &next->game, child);
    child->loud = next->loud;
    if (child->over || !repeats(walk, &child->board, position_check(child)))
        return;
    Game ended = next->game;
    ended.ending = ENDED_BY_REPETITION;
    const int rows[2] = {position_row(&ended.position, BOTTOM), position_row(&ended.position, TOP)};
    ended.winner = (uint8_t)finish_game(
        ended.rules, &ended.position,
        &(Finish){ended.ending, node->board.turn, node->board.turn, ended.began, rows});
    child->over = true;
    child->margin = game_margin(&ended);
    child->reach = 0;
}

static void play_board(const Walk *walk, const Branch *node, const Choice *choice, Branch *child) {
    const Sowings *sowings = &walk->terrain->sowings;
    const Board *board = &child->board;
    child->loud =
        board_play(sowings, &node->board, hole_index(move_pit(choice->move)), &child->board);
    child->key = board_key(board);
    child->game = NULL;
    Ending ending = board_ending(sowings, board);
    if (!ending && repeats(walk, board, child->key.check))
        ending = ENDED_BY_REPETITION;
    child->over = ending;
    child->margin = ending ? board_final_margin(sowings, board, ending)
                           : board->score[OWN] - board->score[OTHER_SIDE];
    child->reach = ending ? 0 : board->stones[OWN] + board->stones[OTHER_SIDE];
}

static inline int banked(const Branch *node) {
    return node->game ? node->game->position.stones[store_of(BOTTOM)] +
                            node->game->position.stones[store_of(TOP)]
                      : node->board.score[OWN] + node->board.score[OTHER_SIDE];
}

void branch_play(const Walk *walk, const Branch *node, const Choice *choice, Branch *child) {
    if (node->game)
        play_game(walk, node, choice, child);
    else
        play_board(walk, node, choice, child);
    bool may_repeat = walk->terrain->rules.value[KEY_REPETITION] && banked(child) == banked(node);
    child->path = may_repeat ? node->path + position_check(node) : 0;
}
