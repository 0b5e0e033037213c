/* Every stone goes to one side or the other, so the question is how many the mover wins. */
#include "solve/kalah_board.h"

enum { SHARED_STONES = 26 };

/* What the mover wins of `left` stones by a move, if the next mover then wins `won`. */
static inline int won_by(const Child *child, int left, int won) {
    return child->again ? child->gain + won : left - won;
}

/* And what the next mover must win, to tell whether this one wins `need`. */
static inline int need_of(const Child *child, int left, int need) {
    return child->again ? need - child->gain : left - need + 1;
}

static int endgame(Worker *worker, const Kalah *kalah, Rows rows, int left) {
    if (!rows.own || !rows.other)
        return row_total(rows.own);
    atomic_uchar *known = endgame_of(kalah, rows);
    int best = atomic_load_explicit(known, memory_order_relaxed) - 1;
    if (best >= 0 || !worker_goes_on(worker))
        return best;
    for (int index = 0; index < kalah->pits; index++) {
        if (stones_in(rows.own, index) == 0)
            continue;
        Child child = kalah_play(kalah, rows, index);
        int won = won_by(&child, left, endgame(worker, kalah, child.rows, left - child.gain));
        best = won > best ? won : best;
    }
    if (!worker->halted)
        atomic_store_explicit(known, (uint8_t)(best + 1), memory_order_relaxed);
    return best;
}

typedef struct Option {
    Child child;
    uint64_t key;
} Option;

/* Returns a bound on what the mover wins: at least that if it reaches `need`, and else at most. */
static int test(Worker *worker, const Kalah *kalah, Rows rows, uint64_t key, int left, int need) {
    if (need <= 0 || need > left)
        return need <= 0 ? 0 : left;
    if (!rows.own || !rows.other || left <= kalah->endgame_stones)
        return endgame(worker, kalah, rows, left);
    Known known = proof_find(kalah, key);
    if (known.least >= need || (known.most < need && known.most < MOST_WON))
        return known.least >= need ? known.least : known.most;
    Option options[KALAH_PITS];
    int order[KALAH_PITS];
    int count = 0;
    for (int index = kalah->pits; index-- > 0;) {
        if (stones_in(rows.own, index) == 0)
            continue;
        Child child = kalah_play(kalah, rows, index);
        if (child.gain >= need)
            return child.gain;
        options[index] = (Option){child, proof_key(child.rows)};
        __builtin_prefetch(proof_bucket(kalah, options[index].key));
        int promise = 8 * index + (child.again ? 90
                                               : 16 * child.gain + row_total(child.rows.other) -
                                                     row_total(child.rows.own));
        promise += known.move == index + 1 ? 10000 : 0;
        order[count++] = (promise + 1000) * 8 + index;
    }
    uint64_t nodes = worker->nodes;
    int best = 0;
    for (; count > 0 && best < need && worker_goes_on(worker); count--) {
        int top = 0;
        for (int i = 1; i < count; i++)
            top = order[i] > order[top] ? i : top;
        int index = order[top] & 7;
        order[top] = order[count - 1];
        const Child *child = &options[index].child;
        int won = won_by(child, left,
                         test(worker, kalah, child->rows, options[index].key, left - child->gain,
                              need_of(child, left, need)));
        best = won > best ? won : best;
        known.move = won >= need ? index + 1 : known.move;
    }
    *(best >= need ? &known.least : &known.most) = best;
    int work = (64 - __builtin_clzll((worker->nodes - nodes) | 1)) / 2;
    known.work = work > 7 ? 7 : work > known.work ? work : known.work;
    if (!worker->halted)
        proof_store(kalah, key, known);
    return best;
}

Bound kalah_bound(Worker *worker, Question question) {
    const Position *position = &question.game->position;
    Rows rows = {0, 0};
    for (int index = 0; index < position->pits; index++) {
        rows.own |= (uint64_t)position->pit[position->turn][index] << 8 * index;
        rows.other |= (uint64_t)position->pit[opponent(position->turn)][index] << 8 * index;
    }
    int left = row_total(rows.own) + row_total(rows.other);
    int worst = game_margin(question.game) - left;
    int need = question.beta > worst ? (question.beta - worst + 1) / 2 : 0;
    return (Bound){worst + 2 * test(worker, worker->crew->kalah, rows, proof_key(rows), left, need),
                   true};
}
