/* Every stone goes to one side or the other, so the question is how many the mover wins. */
#include "solve/kalah.h"

#include "solve/kalah_board.h"

enum {
    ESTIMATED_STONES = 20, /* from which the evaluation is worth its time in ordering the moves */
    SHARED_STONES = 24,    /* from which threads keep out of each other's way */
};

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

/* A move that may still matter. */
typedef struct Lead {
    Child child;
    uint64_t key;
} Lead;

typedef struct Leads {
    Lead by_pit[KALAH_PITS];
    int order[KALAH_PITS]; /* for each, 8 times its promise, plus its pit */
    int count;
} Leads;

/* How many pits have stones; and how many would end in the store. */
static inline int count_full(uint64_t row) {
    return row_total((row + 0x7F * every_pit) >> 7 & every_pit);
}

static inline int count_ready(const Kalah *kalah, uint64_t row) {
    return kalah->pits - count_full(row ^ 0x010203040506U >> 8 * (KALAH_PITS - kalah->pits));
}

static inline int estimate(const Worker *worker, Rows rows, int left) {
    Packed board = {.score[BOTTOM] = (int16_t)(worker->crew->terrain->evaluator.stones - left)};
    for (int index = 0; index < KALAH_PITS; index++) {
        board.stones.in[hole_at(BOTTOM, index)] = (uint8_t)stones_in(rows.own, index);
        board.stones.in[hole_at(TOP, index)] = (uint8_t)stones_in(rows.other, index);
    }
    return evaluate(&worker->crew->terrain->evaluator, &board);
}

/* The most that the owner of a row could capture without going round. */
static inline int threat(const Kalah *kalah, uint64_t row, uint64_t facing) {
    int most = 0;
#pragma GCC unroll 5
    for (int index = 0; index < KALAH_PITS - 1; index++) {
        const Handout *handout = &kalah->handouts[index][stones_in(row, index)];
        int captures = (handout->last != 0) & !(row & handout->last);
        int stones = -captures & (1 + (int)(facing >> handout->opposite & 0xFF));
        most = stones > most ? stones : most;
    }
    return most;
}

/* How short a proof the move is likely to give. The weights made the proofs of sample positions
 * smallest: it pays to leave the opponent few moves, and no stones near the store. */
static inline int promise(const Worker *worker, const Kalah *kalah, const Child *child, int index,
                          int left) {
    uint64_t own = child->again ? child->rows.own : child->rows.other;
    uint64_t other = child->again ? child->rows.other : child->rows.own;
    int ready = count_ready(kalah, own);
    int far = row_total(other & 0xFFFF);
    int near = row_total(other >> 32);
    int lead = row_total(own) - row_total(other);
    int either = 32 * child->gain + 6 * lead + 14 * far - 11 * near + 6 * count_full(own) -
                 18 * count_full(other);
    if (left >= ESTIMATED_STONES)
        either +=
            (child->again ? 14 : -14) * estimate(worker, child->rows, left - child->gain) / STONE +
            8 * child->gain - 20 * child->again - 4 * lead;
    int again = 88 + 19 * index - 7 * ready;
    int turn_over = 3 * index + 8 * ready + 8 * threat(kalah, own, other) - 4;
    return either + (child->again ? again : turn_over);
}

/* What is known of a position without a search. */
static inline Known look_up(Worker *worker, const Kalah *kalah, Rows rows, uint64_t key, int left) {
    if (rows.own && rows.other && left > kalah->endgame_stones) {
        Known known = proof_find(kalah, key);
        known.most = known.most < MOST_WON && known.most < left ? known.most : left;
        return known;
    }
    int won = endgame(worker, kalah, rows, left);
    return (Known){won, won, 0};
}

/* Lists the moves that must be searched, and returns the best bound of the others. The tables are
 * asked about all the moves at once, as that takes little longer than to ask about one. */
static inline int find_leads(Worker *worker, const Kalah *kalah, Rows rows, int left, int need,
                             Leads *leads) {
    uint64_t full = (rows.own + 0x7F * every_pit) & 0x80 * every_pit;
    int best = 0;
    for (uint64_t rest = full; rest; rest &= rest - 1) {
        int index = __builtin_ctzll(rest) / 8;
        Lead *lead = &leads->by_pit[index];
        lead->child = kalah_play(kalah, rows, index);
        if (lead->child.gain >= need)
            return lead->child.gain;
        lead->key = proof_key(lead->child.rows);
        if (left - lead->child.gain > kalah->endgame_stones)
            __builtin_prefetch(proof_bucket(kalah, lead->key));
        else
            __builtin_prefetch(endgame_of(kalah, lead->child.rows));
    }
    int promises[KALAH_PITS];
    for (uint64_t rest = full; rest; rest &= rest - 1) {
        int index = __builtin_ctzll(rest) / 8;
        promises[index] = promise(worker, kalah, &leads->by_pit[index].child, index, left);
    }
    leads->count = 0;
    for (uint64_t rest = full; rest; rest &= rest - 1) {
        int index = __builtin_ctzll(rest) / 8;
        const Child *child = &leads->by_pit[index].child;
        Known known =
            look_up(worker, kalah, child->rows, leads->by_pit[index].key, left - child->gain);
        int least = won_by(child, left, child->again ? known.least : known.most);
        int most = won_by(child, left, child->again ? known.most : known.least);
        if (least >= need)
            return least;
        best = most < need && most > best ? most : best;
        leads->order[leads->count] = 8 * promises[index] + index;
        leads->count += most >= need;
    }
    return best;
}

static inline int take_lead(Leads *leads) {
    int top = 0;
    for (int i = 1; i < leads->count; i++)
        top = leads->order[i] > leads->order[top] ? i : top;
    int order = leads->order[top];
    leads->order[top] = leads->order[--leads->count];
    return order;
}

static inline bool decides(Known known, int need) {
    return known.least >= need || known.most < need;
}

static inline int decision(Known known, int need) {
    return known.least >= need ? known.least : known.most;
}

/* Returns a bound on what the mover wins: at least that if it reaches `need`, and else at most. */
static int test(Worker *worker, const Kalah *kalah, Rows rows, uint64_t key, int left, int need) {
    enum { PUT_OFF = -(1 << 24) };
    Known known = look_up(worker, kalah, rows, key, left);
    if (decides(known, need) || !worker_goes_on(worker))
        return decision(known, need);
    Leads leads;
    uint64_t nodes = worker->walk.nodes;
    bool shares = worker->shares && left >= SHARED_STONES;
    int best = find_leads(worker, kalah, rows, left, need, &leads);
    for (bool first = true; best < need && leads.count > 0 && !worker->halted; first = false) {
        int order = take_lead(&leads);
        const Lead *lead = &leads.by_pit[order & 7];
        const Child *child = &lead->child;
        if (shares && !worker_take_up(worker, lead->key, !first && order > PUT_OFF / 2)) {
            leads.order[leads.count++] = order + PUT_OFF;
            continue;
        }
        int won = won_by(child, left,
                         test(worker, kalah, child->rows, lead->key, left - child->gain,
                              need_of(child, left, need)));
        if (shares)
            worker_put_down(worker, lead->key);
        best = won > best ? won : best;
        /* Another thread may have answered meanwhile. */
        if (shares && decides(known = look_up(worker, kalah, rows, key, left), need))
            return decision(known, need);
    }
    *(best >= need ? &known.least : &known.most) = best;
    int work = 63 - __builtin_clzll((worker->walk.nodes - nodes) | 1);
    known.work = work > known.work ? work : known.work;
    if (!worker->halted)
        proof_store(kalah, key, known);
    return best;
}

Bound kalah_bound(Worker *worker, Question question) {
    const Position *position = &question.game->position;
    Rows rows = {0, 0};
    for (int index = 0; index < position->geometry.pits; index++) {
        rows.own |= (uint64_t)position->stones[hole_at(position->turn, index)] << 8 * index;
        rows.other |= (uint64_t)position->stones[hole_at(opponent(position->turn), index)]
                      << 8 * index;
    }
    int left = row_total(rows.own) + row_total(rows.other);
    int worst = game_margin(question.game) - left;
    int need = question.beta > worst ? (question.beta - worst + 1) / 2 : 0;
    return (Bound){worst + 2 * test(worker, worker->crew->kalah, rows, proof_key(rows), left, need),
                   true};
}
