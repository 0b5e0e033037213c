#include "solve/search.h"

/* All found by matches. */
enum {
    SORTED_DEPTH = 4,  /* from which moves are ordered by the estimates of their positions */
    REDUCED_DEPTH = 3, /* from which late moves are searched less deeply at first */
    FUTILE_DEPTH = 4,  /* up to which a position far above beta is not searched */
    FUTILE_SHARE = 60, /* far: for each move of depth, this share of all the stones */
    SHARED_DEPTH = 6,  /* from which threads keep out of each other's way */
    MOST_HISTORY = 1 << 10,
};

typedef struct Window {
    int alpha;
    int beta;
} Window;

/* Where all wins are worth the same, the sooner is the better, or one might be put off for ever. */
static inline int final_score(Worker *worker, const Branch *node, int depth) {
    int bonus = (worker->crew->winning ? WIN : 0) +
                (worker->walk.terrain->rules.value[KEY_GOAL] ? depth : 0);
    worker->endings++;
    return STONE * node->margin + (node->margin > 0 ? bonus : node->margin < 0 ? -bonus : 0);
}

static inline bool same_mover(const Branch *node, const Branch *child) {
    return node->board.turn == child->board.turn;
}

/* The side to move may take the estimate, or try a capture. */
static int play_out(Worker *worker, const Branch *node, int left, int alpha, int beta) {
    if (node->over)
        return final_score(worker, node, 0);
    int best = branch_estimate(worker->walk.terrain, node);
    if (!worker_goes_on(worker) || best >= beta || left == 0)
        return best;
    Choice *choices;
    walk_enter(&worker->walk, node);
    int count = worker_choices(worker, node, &choices);
    for (int i = 0; i < count && best < beta; i++) {
        Branch child;
        if (!choices[i].may_win || !branch_play(&worker->walk, node, &choices[i], &child) ||
            !child.loud)
            continue;
        alpha = best > alpha ? best : alpha;
        int score = same_mover(node, &child) ? play_out(worker, &child, left - 1, alpha, beta)
                                             : -play_out(worker, &child, left - 1, -beta, -alpha);
        best = score > best ? score : best;
    }
    walk_leave(&worker->walk, node);
    return best;
}

static inline TableKey key_of(const Crew *crew, const Branch *node) {
    return crew->selective ? node->key : branch_path_key(node, 0);
}

static void note_history(Worker *worker, const Choice *tried, int count, int depth) {
    int step = depth < 16 ? depth * depth : 256;
    for (int i = 0; i < count; i++) {
        int16_t *history = &worker->history[tried[i].habit];
        *history =
            (int16_t)(*history + (i == count - 1 ? step : -step) - *history * step / MOST_HISTORY);
    }
}

static void rank(Worker *worker, const Branch *node, Choice *choices, int count, int depth,
                 unsigned hint) {
    for (Choice *choice = choices; choice < choices + count; choice++) {
        int history = worker->history[choice->habit];
        Branch child;
        if (choice->number == hint) {
            choice->promise = INT32_MAX;
        } else if (depth < SORTED_DEPTH) {
            choice->promise = MOST_HISTORY * choice->promise + history;
        } else if (branch_play(&worker->walk, node, choice, &child)) {
            __builtin_prefetch(table_bucket(&worker->crew->table, key_of(worker->crew, &child)));
            int score = branch_estimate(worker->walk.terrain, &child);
            choice->promise = (same_mover(node, &child) ? score : -score) + history / 16;
        }
    }
}

static int search(Worker *worker, const Branch *node, int depth, int alpha, int beta);

static inline int search_child(Worker *worker, const Branch *node, const Branch *child, int depth,
                               int alpha, int beta) {
    return same_mover(node, child) ? search(worker, child, depth, alpha, beta)
                                   : -search(worker, child, depth, -beta, -alpha);
}

/* Moves after the first are only asked whether they beat it, until one does. */
static inline int search_move(Worker *worker, const Branch *node, const Branch *child, int depth,
                              Window window, int number) {
    int alpha = window.alpha;
    if (number > 0 && worker->crew->selective && depth >= REDUCED_DEPTH && !child->loud) {
        int less = 1 + (number > 1 && depth >= 2 * REDUCED_DEPTH) + (depth >= 4 * REDUCED_DEPTH);
        int score = search_child(worker, node, child, depth - 1 - less, alpha, alpha + 1);
        if (score <= alpha)
            return score;
    }
    if (number > 0 && window.beta > alpha + 1) {
        int score = search_child(worker, node, child, depth - 1, alpha, alpha + 1);
        if (score <= alpha || score >= window.beta)
            return score;
    }
    return search_child(worker, node, child, depth - 1, alpha, window.beta);
}

static int search_moves(Worker *worker, const Branch *node, int depth, Window window,
                        unsigned *hint) {
    Choice *choices;
    int count = worker_choices(worker, node, &choices);
    bool shares = worker->shares && depth >= SHARED_DEPTH;
    int best = -BEYOND;
    rank(worker, node, choices, count, depth, *hint);
    for (int i = 0, legal = 0; i < count && best < window.beta && !worker->halted; i++) {
        Branch child;
        if (!worker_play_next(worker, node, choices, i, count, shares, &child))
            continue;
        int score = search_move(worker, node, &child, depth, window, legal++);
        if (shares)
            worker_put_down(worker, child.key.check);
        best = score > best ? score : best;
        if (score > window.alpha) {
            window.alpha = score;
            *hint = choices[i].number;
        }
        if (score >= window.beta && !child.loud)
            note_history(worker, choices, i + 1, depth);
    }
    return best;
}

static int search(Worker *worker, const Branch *node, int depth, int alpha, int beta) {
    Crew *crew = worker->crew;
    const Terrain *terrain = worker->walk.terrain;
    if (node->over)
        return final_score(worker, node, depth);
    if (depth == 0)
        return play_out(worker, node, crew->aftermath, alpha, beta);
    if (!worker_goes_on(worker))
        return 0;

    TableKey key = key_of(crew, node);
    __builtin_prefetch(table_bucket(&crew->table, key));
    if (crew->selective && depth <= FUTILE_DEPTH && beta == alpha + 1 && terrain->aftermath) {
        int score =
            branch_estimate(terrain, node) - depth * STONE * terrain->model.total / FUTILE_SHARE;
        if (score >= beta && beta > -WIN)
            return score;
    }
    Entry entry = table_find(&crew->table, key);
    if ((crew->selective ? entry.depth >= depth : entry.depth == depth) &&
        ((entry.bounds & AT_LEAST && entry.score >= beta) ||
         (entry.bounds & AT_MOST && entry.score <= alpha)))
        return entry.score;

    unsigned hint = entry.move;
    walk_enter(&worker->walk, node);
    int best = search_moves(worker, node, depth, (Window){alpha, beta}, &hint);
    walk_leave(&worker->walk, node);
    if (!worker->halted)
        table_store(&crew->table, key, best,
                    (best > alpha ? AT_LEAST : 0U) | (best < beta ? AT_MOST : 0U), depth, hint);
    return best;
}

Bound search_estimate(Worker *worker, Question question) {
    Branch node = walk_start(&worker->walk, question.game);
    return (Bound){search(worker, &node, question.depth, question.alpha, question.beta), false};
}

bool search_hint(Crew *crew, const Game *game, Move *move) {
    Walk *walk = &crew->workers->walk;
    Branch node = walk_start(walk, game);
    Entry entry = table_find(&crew->table, key_of(crew, &node));
    Choice *choices;
    bool found = entry.move && (int)entry.move <= branch_choices(walk, &node, &choices);
    crew->failed |= walk->failed;
    if (found)
        *move = choices[entry.move - 1].move;
    return found;
}
