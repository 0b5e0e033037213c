#include "solve/kalah.h"

#include <stdlib.h>

enum {
    PITS = 6,
    MOST_STONES = 127,
    ENDGAME_STONES = 14,
    ENDGAME_BIAS = 64,
    /* Found by trial on kalah(6,4). In a search to the end, a move that did well in a shallow
     * one is a worse guess than the greedy one; and looking children up in advance pays only
     * where many stones are left. */
    TRUSTED_DEPTH = 12,
    LOOK_AHEAD_STONES = 24,
};

/* Each row is a word with a byte for each pit, as the mover sees it. */
typedef struct Rows {
    uint64_t own;
    uint64_t other;
} Rows;

/* What sowing a number of stones from a pit adds to the rows and the store. */
typedef struct Sown {
    Rows rows;
    int gain;
    int last; /* counted along the mover's row, the store and the other row */
} Sown;

typedef struct KalahSearch {
    Rules rules;
    int pits;
    Sown sown[PITS][MOST_STONES + 1];
    /* The exact values of positions with few stones, worked out when first needed. */
    uint8_t *endgames;
    int endgame_stones;
    size_t places[2 * PITS][ENDGAME_STONES + 2];
} KalahSearch;

typedef struct Child {
    Rows rows;
    int move;
    int gain;
    int promise;
    bool again;
} Child;

static const uint64_t every_pit = 0x0101010101010101U;

static inline int stones_in(uint64_t row, int index) {
    return (int)(row >> 8 * index & 0xFF);
}

static inline int row_total(uint64_t row) {
    return stones_in(row * every_pit, 7);
}

static Rows rows_of(const Position *position) {
    Rows rows = {0, 0};
    for (int index = 0; index < position->pits; index++) {
        rows.own |= (uint64_t)position->pit[position->turn][index] << 8 * index;
        rows.other |= (uint64_t)position->pit[opponent(position->turn)][index] << 8 * index;
    }
    return rows;
}

static inline TableKey key_of(Rows rows) {
    return (TableKey){rows.own | rows.other << 48, (uint32_t)(rows.other >> 16)};
}

TableKey kalah_key(const Position *position) {
    return key_of(rows_of(position));
}

static inline Child play(const KalahSearch *kalah, Rows rows, int index) {
    const Sown *sown = &kalah->sown[index][stones_in(rows.own, index)];
    uint64_t own = rows.own + sown->rows.own;
    uint64_t other = rows.other + sown->rows.other;
    int gain = sown->gain;
    int opposite = kalah->pits - 1 - sown->last;
    if (opposite >= 0 && stones_in(own, sown->last) == 1 &&
        (stones_in(other, opposite) > 0 || kalah->rules.value[KEY_EMPTY_CAPTURE])) {
        gain += stones_in(other, opposite) + kalah->rules.value[KEY_TAKES_LAST];
        other &= ~((uint64_t)0xFF << 8 * opposite);
        own -= (uint64_t)kalah->rules.value[KEY_TAKES_LAST] << 8 * sown->last;
    }
    bool again = sown->last == kalah->pits;
    return (Child){again ? (Rows){own, other} : (Rows){other, own}, index, gain, 0, again};
}

/* Numbers the positions by their running totals, those with fewer stones first. */
static inline uint8_t *endgame_of(const KalahSearch *kalah, Rows rows) {
    uint64_t own = rows.own * every_pit;
    uint64_t other = (rows.other + (own >> 56)) * every_pit;
    size_t number = 0;
    for (int i = 0; i < PITS; i++)
        number +=
            kalah->places[i][stones_in(own, i)] + kalah->places[PITS + i][stones_in(other, i)];
    return &kalah->endgames[number];
}

static int endgame_value(const KalahSearch *kalah, Rows rows) {
    if (!rows.own || !rows.other)
        return row_total(rows.own) - row_total(rows.other);
    uint8_t *known = endgame_of(kalah, rows);
    for (int index = 0, unknown = *known == 0; unknown && index < kalah->pits; index++) {
        if (stones_in(rows.own, index) == 0)
            continue;
        Child child = play(kalah, rows, index);
        int value =
            ENDGAME_BIAS + child.gain + (child.again ? 1 : -1) * endgame_value(kalah, child.rows);
        *known = value > *known ? (uint8_t)value : *known;
    }
    return *known - ENDGAME_BIAS;
}

typedef struct Question {
    Rows rows;
    int left; /* the stones in the pits */
    int depth;
    int beta;
} Question;

static inline Question ask_of(const Question *parent, const Child *child) {
    return (Question){child->rows, parent->left - child->gain,
                      parent->depth - (parent->depth < MAX_DEPTH),
                      child->again ? parent->beta - child->gain : 1 + child->gain - parent->beta};
}

/* Filling the endgames takes a moment that a search against the clock does not have. */
static inline bool is_endgame(const Search *search, int left, int depth) {
    return depth == MAX_DEPTH && left <= search->kalah->endgame_stones && search->deadline == 0;
}

static int make_children(const Search *search, const Question *question, Child *children) {
    const KalahSearch *kalah = search->kalah;
    int count = 0;
    for (int index = kalah->pits - 1; index >= 0; index--) {
        if (stones_in(question->rows.own, index) == 0)
            continue;
        Child *child = &children[count++];
        *child = play(kalah, question->rows, index);
        child->promise =
            8 * index + (child->again ? 90
                                      : 16 * child->gain + row_total(child->rows.other) -
                                            row_total(child->rows.own));
        if (is_endgame(search, question->left - child->gain, question->depth)) {
            __builtin_prefetch(endgame_of(kalah, child->rows));
            child->promise += 20000;
        } else if (question->depth > 1) {
            __builtin_prefetch(table_bucket(&search->table, key_of(child->rows)));
        }
    }
    return count;
}

/* Whether the table already knows that the move reaches beta. */
static bool known_to_serve(const Search *search, const Question *question, const Child *child) {
    Question next = ask_of(question, child);
    TableKey key = key_of(next.rows);
    const TableEntry *entry = bucket_find(table_bucket(&search->table, key), key);
    return entry && entry->is_lower == child->again && entry_decides(entry, next.depth, next.beta);
}

static Child take_best(Child *children, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = children[i].promise > children[best].promise ? i : best;
    Child child = children[best];
    children[best] = children[count - 1];
    return child;
}

static Bound test(Search *search, Question question) {
    Rows rows = question.rows;
    if (!rows.own || !rows.other || is_endgame(search, question.left, question.depth))
        return (Bound){endgame_value(search->kalah, rows), true};
    if (question.left < question.beta || -question.left >= question.beta)
        return (Bound){question.beta > 0 ? question.left : -question.left, true};
    if (question.depth == 0)
        return (Bound){0, false};

    /* The children come first, so that their memory is on its way while the entry's arrives. */
    Child children[PITS];
    int count = make_children(search, &question, children);
    for (int i = 0; i < count; i++)
        if (2 * children[i].gain - question.left >= question.beta)
            return (Bound){2 * children[i].gain - question.left, true};
    TableKey key = key_of(rows);
    const TableEntry *entry = bucket_find(table_bucket(&search->table, key), key);
    if (entry && entry_decides(entry, question.depth, question.beta))
        return (Bound){entry->value, entry->proven};
    bool trusted = entry && (question.depth < MAX_DEPTH || entry_depth(entry) >= TRUSTED_DEPTH);
    for (int i = 0; i < count; i++) {
        if (question.left >= LOOK_AHEAD_STONES && question.depth > 2 &&
            known_to_serve(search, &question, &children[i]))
            children[i].promise += 40000;
        if (trusted && entry->move == children[i].move + 1)
            children[i].promise += 10000;
    }

    Finding finding = finding_start(question.depth, search->nodes);
    for (; count > 0 && !finding.is_lower && search_goes_on(search); count--) {
        Child child = take_best(children, count);
        Bound bound = test(search, ask_of(&question, &child));
        bound.value = child.gain + (child.again ? bound.value : -bound.value);
        finding_add(&finding, child.move, bound, question.beta);
    }
    return search_conclude(search, key, finding);
}

Bound kalah_test(Search *search, const Position *position, int depth, int beta) {
    Rows rows = rows_of(position);
    return test(search, (Question){rows, row_total(rows.own) + row_total(rows.other), depth, beta});
}

bool kalah_applies(const Game *game) {
    const Rules *rules = game->rules;
    static const KeyLimits takes = {[KEY_PITS] = TAKES_ANY,
                                    [KEY_STONES] = TAKES_ANY,
                                    [KEY_FIRST] = TAKES(TOP),
                                    [KEY_STORES] = TAKES(STORES_OWN),
                                    [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE),
                                    [KEY_TAKES_LAST] = TAKES(YES),
                                    [KEY_EMPTY_CAPTURE] = TAKES(YES),
                                    [KEY_END] = TAKES(END_EITHER)};
    return keys_within(rules->value, takes) && rules->value[KEY_STORES] &&
           rules->value[KEY_EMPTY] && rules->value[KEY_END] &&
           rules->value[KEY_SWEEP] == SWEEP_OWNER && game->position.pits <= PITS &&
           game->total <= MOST_STONES;
}

/* Each entry is the one before it with one more stone. */
static void tabulate_sowing(KalahSearch *kalah) {
    int pits = kalah->pits;
    for (int index = 0; index < pits; index++) {
        Sown sown = {.last = index};
        for (int stones = 1; stones <= MOST_STONES; stones++) {
            sown.last = (sown.last + 1) % (2 * pits + 1);
            sown.rows.own -= (uint64_t)1 << 8 * index;
            if (sown.last == pits)
                sown.gain++;
            else if (sown.last < pits)
                sown.rows.own += (uint64_t)1 << 8 * sown.last;
            else
                sown.rows.other += (uint64_t)1 << 8 * (sown.last - pits - 1);
            kalah->sown[index][stones] = sown;
        }
    }
}

/* places[i][n] is the number of ways to put fewer than n stones in i + 1 pits. */
static size_t tabulate_places(KalahSearch *kalah, size_t bytes) {
    for (int i = 0; i < 2 * PITS; i++)
        for (int n = 1; n < ENDGAME_STONES + 2; n++)
            kalah->places[i][n] = kalah->places[i][n - 1] + (i == 0 ? 1 : kalah->places[i - 1][n]);
    const size_t *sizes = kalah->places[2 * PITS - 1];
    while (kalah->endgame_stones < ENDGAME_STONES && sizes[kalah->endgame_stones + 2] <= bytes)
        kalah->endgame_stones++;
    return sizes[kalah->endgame_stones + 1];
}

bool kalah_open(Search *search, const Game *game, size_t bytes) {
    KalahSearch *kalah = search->kalah;
    if (kalah && kalah->pits == game->position.pits && rules_equal(&kalah->rules, game->rules))
        return true;
    kalah_close(search);
    search->kalah = kalah = calloc(1, sizeof *kalah);
    if (!kalah)
        return false;
    kalah->rules = *game->rules;
    kalah->pits = game->position.pits;
    tabulate_sowing(kalah);
    kalah->endgames = large_block(tabulate_places(kalah, bytes));
    if (!kalah->endgames)
        kalah_close(search);
    return search->kalah != NULL;
}

void kalah_close(Search *search) {
    if (search->kalah)
        free(search->kalah->endgames);
    free(search->kalah);
    search->kalah = NULL;
}
