/* Alpha-beta with a null window, for any rules, on the referee's own moves. */
#include "solve/search.h"

#include "solve/kalah.h"

void search_look_up(Search *search) {
    if (search->deadline > 0 && clock_seconds() > search->deadline)
        search->stopped = true;
    if (search->tick)
        search->tick(search->nodes);
}

/* Two independent hashes, 96 bits in all, so that a proof does not rest on a lucky key. */
static TableKey position_key(const Position *position) {
    uint64_t words[sizeof *position / sizeof(uint64_t)];
    uint64_t low = 1;
    uint64_t high = 2;
    memcpy(words, position, sizeof words);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        low = (low ^ words[i]) * 0x9E3779B97F4A7C15U;
        low ^= low >> 32;
        high = (high + words[i]) * 0xD6E8FEB86659FD93U;
        high ^= high >> 29;
    }
    return (TableKey){low, (uint32_t)high};
}

/* Under the repetition rule, the same board reached by another path is another position. */
static TableKey branch_key(const Branch *branch) {
    TableKey key = position_key(&branch->game.position);
    return (TableKey){key.low + 3 * branch->path.low, key.high + 3 * branch->path.high};
}

bool branch_play(const Branch *parent, int index, Branch *child) {
    const Position *before = &parent->game.position;
    Event event;
    *child = (Branch){game_branch(&parent->game), {0, 0}};
    if (pit_play(&child->game, index, &event) != FAULT_NONE)
        return false;
    if (parent->game.history &&
        memcmp(before->store, child->game.position.store, sizeof before->store) == 0) {
        TableKey key = position_key(before);
        child->path = (TableKey){parent->path.low + key.low, parent->path.high + key.high};
    }
    return true;
}

/* Puts the legal moves in order of promise, and returns how many there are. */
static int order_moves(const Game *game, int hint, int *moves) {
    int scores[MAX_PITS];
    int count = 0;
    for (int index = 0; index < game->position.pits; index++) {
        Event event;
        if (pit_preview(game, index, &event) != FAULT_NONE)
            continue;
        int score = index == hint
                        ? INT32_MAX
                        : 16 * (event.store_after - event.store_before + 5 * event.again) + index;
        int place = count++;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            moves[place] = moves[place - 1];
        }
        scores[place] = score;
        moves[place] = index;
    }
    return count;
}

Bound search_test_move(Search *search, const Branch *parent, const Branch *child, int depth,
                       int beta) {
    if (child->game.position.turn == parent->game.position.turn)
        return search_test(search, child, depth, beta);
    Bound bound = search_test(search, child, depth, 1 - beta);
    return (Bound){-bound.value, bound.proven};
}

static int stones_left(const Game *game) {
    return game->total - game->position.store[BOTTOM] - game->position.store[TOP];
}

/* Where stones can circle for ever, a move that merely puts the end off may stay an estimate at
 * any depth. With few stones left it is worth looking past it for one that settles the matter. */
static bool wants_proof(const Game *game) {
    return game->rules->value[KEY_STORES] == 0 && !game->history && stones_left(game) <= 8;
}

static Bound test_moves(Search *search, const Branch *branch, int depth, int beta) {
    TableKey key = branch_key(branch);
    const TableEntry *entry = bucket_find(table_bucket(&search->table, key), key);
    if (entry && entry_decides(entry, depth, beta))
        return (Bound){entry->value, entry->proven};
    int moves[MAX_PITS];
    int count = order_moves(&branch->game, entry ? entry->move - 1 : -1, moves);
    Finding finding = finding_start(depth, search->nodes);
    bool thorough = wants_proof(&branch->game);
    for (int i = 0; i < count && !(finding.is_lower && (finding.proven || !thorough)) &&
                    search_goes_on(search);
         i++) {
        Branch child;
        Bound bound = {beta - 1, false};
        if (branch_play(branch, moves[i], &child))
            bound = search_test_move(search, branch, &child, depth - 1, beta);
        game_close_branch(&child.game);
        if (!finding.is_lower || (bound.proven && bound.value >= beta))
            finding_add(&finding, moves[i], bound, beta);
    }
    return search_conclude(search, key, finding);
}

Bound search_test(Search *search, const Branch *branch, int depth, int beta) {
    const Game *game = &branch->game;
    int margin = game_margin(game);
    int left = stones_left(game);
    if (game->ending)
        return (Bound){margin, true};
    if (search->kalah) {
        Bound bound = kalah_test(search, &game->position, depth, beta - margin);
        return (Bound){margin + bound.value, bound.proven};
    }
    if (margin + left < beta || margin - left >= beta)
        return (Bound){margin < beta ? margin + left : margin - left, true};
    return depth == 0 ? (Bound){margin, false} : test_moves(search, branch, depth, beta);
}

int search_hint(const Search *search, const Branch *branch) {
    TableKey key = search->kalah ? kalah_key(&branch->game.position) : branch_key(branch);
    const TableEntry *entry = bucket_find(table_bucket(&search->table, key), key);
    return entry ? entry->move - 1 : -1;
}
