#include "solve/prove.h"

enum { SHARED_DEPTH = 10 };

/* Keeps proofs apart from estimates in the table. */
static const uint64_t salt = 0x6A09E667F3BCC909U;

static Bound test(Worker *worker, const Branch *node, int depth, int beta, Side claimant);

static void rank(Worker *worker, const Branch *node, Choice *choices, int count, unsigned hint) {
    for (Choice *choice = choices; choice < choices + count; choice++) {
        Branch child;
        if (!branch_play(&worker->walk, node, choice, &child))
            continue;
        __builtin_prefetch(table_bucket(&worker->crew->table, branch_path_key(&child, salt)));
        int score = branch_estimate(worker->walk.terrain, &child);
        /* Fewer stones make a shorter proof. */
        choice->promise =
            choice->number == hint
                ? INT32_MAX
                : (child.board.turn == node->board.turn ? score : -score) - child.reach * STONE / 2;
    }
}

/* One move that reaches beta settles a lower bound; an upper bound needs them all. */
static Bound test_moves(Worker *worker, const Branch *node, int depth, int beta, Side claimant,
                        unsigned *hint) {
    Choice *choices;
    int count = worker_choices(worker, node, &choices);
    bool shares = worker->shares && depth >= SHARED_DEPTH;
    Bound best = {-INT32_MAX, true};
    rank(worker, node, choices, count, *hint);
    for (int i = 0; i < count && !worker->halted; i++) {
        Branch child;
        if (!worker_play_next(worker, node, choices, i, count, shares, &child))
            continue;
        bool same = child.board.turn == node->board.turn;
        Bound bound = test(worker, &child, depth - 1, same ? beta : 1 - beta, claimant);
        if (shares)
            worker_put_down(worker, child.key.check);
        bound.value = same ? bound.value : -bound.value;
        if (bound.value >= beta) {
            *hint = choices[i].number;
            return bound;
        }
        best = (Bound){bound.value > best.value ? bound.value : best.value,
                       best.proven && bound.proven};
    }
    return best;
}

static Bound test(Worker *worker, const Branch *node, int depth, int beta, Side claimant) {
    Table *table = &worker->crew->table;
    bool claims = node->board.turn == claimant;
    Bound failure = {claims ? beta - 1 : beta, false};
    if (node->margin + node->reach < beta || node->margin - node->reach >= beta)
        return (Bound){node->margin + (node->margin < beta ? node->reach : -node->reach), true};
    if (depth == 0 || !worker_goes_on(worker))
        return failure;

    TableKey key = branch_path_key(node, salt);
    Entry entry = table_find(table, key);
    unsigned told = entry.bounds & (entry.score >= beta ? AT_LEAST : AT_MOST);
    if (told && entry.depth == PROVEN)
        return (Bound){entry.score, true};
    if (told == (claims ? AT_MOST : AT_LEAST) && entry.depth >= depth)
        return failure;

    unsigned hint = entry.move;
    walk_enter(&worker->walk, node);
    Bound bound = test_moves(worker, node, depth, beta, claimant, &hint);
    walk_leave(&worker->walk, node);
    if (worker->halted)
        return failure;
    table_store(table, key, bound.value, bound.value >= beta ? AT_LEAST : AT_MOST,
                bound.proven ? PROVEN : depth, hint);
    return bound;
}

Bound prove_bound(Worker *worker, Question question) {
    Branch node = walk_start(&worker->walk, question.game);
    Side turn = node.board.turn;
    Side likelier = branch_estimate(worker->walk.terrain, &node) >= STONE * question.beta
                        ? turn
                        : opponent(turn);
    Bound bound = test(worker, &node, question.depth, question.beta, likelier);
    return bound.proven ? bound
                        : test(worker, &node, question.depth, question.beta, opponent(likelier));
}
