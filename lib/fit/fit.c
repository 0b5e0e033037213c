/* The catalogue is tried on all the records. Then, a round for each change, the most promising
 * rules so far are changed in every way and tried on a sample, and the best of those on all again.
 */
#include "fit/fit.h"

#include <stdlib.h>

#include "catalog/rules_text.h"
#include "fit/changes.h"
#include "referee/referee.h"

enum {
    SAMPLE = 16,
    GLANCE = 3, /* the records of a sample by which most changes are dismissed */
    FINALISTS = 40,
    RUNNERS_UP = 20,
    MOST_LIKELY_STONES = 10,
    MOVES_A_START = 4, /* what it costs to set a game up */
};

typedef struct Contenders {
    Contender *items;
    uint32_t count;
    uint32_t capacity;
} Contenders;

typedef struct Contest {
    const Record *records;
    uint32_t count;
    const Record *sample[SAMPLE];
    uint32_t sample_count;
    Referee referee;
    Buffer changes;
    KeySet tried;
    uint64_t effort;      /* in moves */
    int widest;           /* the highest number of a pit that the records play */
    Contenders finalists; /* scored on all the records */
    bool failed;
} Contest;

static void add_fit(Contest *search, Contenders *fits, Contender fit) {
    Contender *grown = array_room(fits->items, fits->count, &fits->capacity, sizeof *grown);
    search->failed |= !grown;
    if (grown)
        (fits->items = grown)[fits->count++] = fit;
}

static int compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_records(Merit a, Merit b) {
    return a.explained != b.explained ? compare(a.explained, b.explained)
                                      : compare(a.ended, b.ended);
}

static int compare_promise(Merit a, Merit b) {
    int order = compare_records(a, b);
    return order ? order : compare(a.moves, b.moves);
}

static int by_rank(const void *one, const void *other) {
    const Contender *a = one;
    const Contender *b = other;
    int order = compare_records(b->merit, a->merit);
    return order ? order : compare(a->order, b->order);
}

static int by_promise(const void *one, const void *other) {
    const Contender *a = one;
    const Contender *b = other;
    int order = compare(b->prior, a->prior);
    order = order ? order : compare_promise(b->merit, a->merit);
    return order ? order : compare(a->order, b->order);
}

static void sort(Contenders *fits, int (*order)(const void *, const void *)) {
    if (fits->count > 1)
        qsort(fits->items, fits->count, sizeof(Contender), order);
}

static bool try_record(Contest *search, const Rules *rules, const Record *record, Merit *merit) {
    const Verdict *trial = &search->referee.trial;
    bool good = referee_accepts(&search->referee, record, rules);
    merit->explained += good;
    merit->ended += good && trial->ending;
    merit->moves += trial->length;
    return good;
}

static Merit try_all(Contest *search, const Rules *rules) {
    Merit merit = {0};
    for (uint32_t i = 0; i < search->count; i++)
        try_record(search, rules, &search->records[i], &merit);
    return merit;
}

/* Adds to a merit the records of the sample from one up to another. */
static Merit try_sample(Contest *search, const Rules *rules, Merit merit, uint32_t from,
                        uint32_t to) {
    search->effort -= merit.moves;
    for (uint32_t i = from; i < to && i < search->sample_count; i++) {
        try_record(search, rules, search->sample[i], &merit);
        search->effort += MOVES_A_START;
    }
    search->effort += merit.moves;
    return merit;
}

/* What the leading rules leave to be explained comes first, and takes half if it can. */
static void take_sample(Contest *search, const Rules *leader) {
    const Record *kinds[3][SAMPLE] = {0};
    uint32_t counts[3] = {0};
    for (uint32_t i = 0; i < search->count; i++) {
        Merit merit = {0};
        try_record(search, leader, &search->records[i], &merit);
        uint32_t kind = merit.explained + merit.ended;
        if (counts[kind] < SAMPLE && search->records[i].main.count > 0)
            kinds[kind][counts[kind]++] = &search->records[i];
    }
    search->sample_count = 0;
    for (uint32_t i = 0; i < SAMPLE; i++)
        for (uint32_t kind = 0; kind < COUNT_OF(kinds); kind++)
            if (i < counts[kind] && search->sample_count < SAMPLE)
                search->sample[search->sample_count++] = kinds[kind][i];
}

/* The same keys may be reached from several names. */
static bool is_new(Contest *search, const Rules *rules) {
    Rules nameless = {0};
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        rules_copy_key(&nameless, rules, key);
    return keyset_add(&search->tried, &nameless, sizeof nameless, NULL) == KEY_ADDED;
}

static bool fits_width(const Contest *search, const Rules *rules) {
    return geometry_side_pits(rules_board(rules)) == search->widest;
}

/* A board that is not of the right size soon goes wrong, whatever its other keys, so the likely
 * sizes are followed up even where they show no promise alone. */
static bool is_likely_size(const Contest *search, const KeyChange *change, const Rules *rules) {
    return fits_width(search, rules) &&
           (change->key == KEY_PITS ||
            (change->key == KEY_STONES && rules->set->popularity > RARE &&
             rules->value[KEY_STONES] <= MOST_LIKELY_STONES));
}

/* Adds to `promising` each change that takes the records further, and to `better` each that
 * explains them better. */
static void try_changes(Contest *search, const Contender *parent, Contenders *promising,
                        Contenders *better) {
    const KeyChange *changes = (const KeyChange *)(const void *)search->changes.data;
    Merit glance = try_sample(search, &parent->rules, (Merit){0}, 0, GLANCE);
    Merit whole = try_sample(search, &parent->rules, glance, GLANCE, SAMPLE);
    for (size_t i = 0; i < search->changes.length / sizeof *changes; i++) {
        Contender fit = {parent->rules, .changes = parent->changes + 1};
        if (search->effort > MOST_MOVES_TRIED || !change_make(&changes[i], &fit.rules))
            continue;
        fit.merit = try_sample(search, &fit.rules, (Merit){0}, 0, GLANCE);
        bool likely = fit.changes < MOST_CHANGES && is_likely_size(search, &changes[i], &fit.rules);
        if (!likely && fit.merit.explained == 0 && compare_promise(fit.merit, glance) <= 0)
            continue;
        if (!is_new(search, &fit.rules) && !likely)
            continue;
        fit.prior = fits_width(search, &fit.rules) ? 1 + fit.rules.set->popularity : 0;
        fit.merit = try_sample(search, &fit.rules, fit.merit, GLANCE, SAMPLE);
        fit.order = (uint32_t)rule_set_count + search->tried.count;
        if (likely || (compare_promise(fit.merit, whole) > 0 && fit.changes < MOST_CHANGES))
            add_fit(search, promising, fit);
        if (compare_records(fit.merit, whole) > 0)
            add_fit(search, better, fit);
    }
}

static bool cannot_be_beaten(Contest *search) {
    sort(&search->finalists, by_rank);
    return search->failed || search->finalists.items->merit.ended == search->count;
}

static Contenders play_round(Contest *search, const Contenders *parents) {
    Contenders promising = {0};
    Contenders better = {0};
    take_sample(search, &search->finalists.items->rules);
    uint32_t end = parents->count;
    for (uint32_t i = 0, seen = 0; i < end && search->effort <= MOST_MOVES_TRIED; i++) {
        try_changes(search, &parents->items[i], &promising, &better);
        /* Changed rules come by their promise, so few can match a perfect fit from further back. */
        for (; parents->items->changes > 0 && seen < better.count; seen++)
            if (better.items[seen].merit.ended == search->sample_count && i + RUNNERS_UP < end)
                end = i + RUNNERS_UP;
    }
    sort(&better, by_rank);
    for (uint32_t i = 0; i < better.count && i < FINALISTS; i++) {
        better.items[i].merit = try_all(search, &better.items[i].rules);
        add_fit(search, &search->finalists, better.items[i]);
    }
    free(better.items);
    sort(&promising, by_promise);
    return promising;
}

static Contenders try_catalogue(Contest *search) {
    Contenders games = {0};
    for (int popularity = WORLDWIDE; popularity >= RARE; popularity--) {
        for (size_t i = 0; i < rule_set_count; i++) {
            if ((int)rule_sets[i].popularity != popularity)
                continue;
            Contender fit = {rules_of(&rule_sets[i]), .order = games.count};
            fit.merit = try_all(search, &fit.rules);
            is_new(search, &fit.rules);
            add_fit(search, &games, fit);
            add_fit(search, &search->finalists, fit);
        }
    }
    return games;
}

static int find_widest(const Record *records, uint32_t count) {
    int widest = 0;
    for (const Record *record = records; record < records + count; record++)
        for (uint32_t i = 0; i < record->main.count; i++)
            widest = record->main.moves[i].number > widest ? record->main.moves[i].number : widest;
    return widest;
}

bool fit_rules(const Record *records, uint32_t count, Fitting *fitting) {
    Contest search = {.records = records, .count = count, .widest = find_widest(records, count)};
    Contenders parents = try_catalogue(&search);
    *fitting = (Fitting){0};
    changes_list(&search.changes);
    search.failed |= search.changes.failed;
    for (int round = 0; round < MOST_CHANGES && !cannot_be_beaten(&search); round++) {
        fitting->gave_up = search.effort > MOST_MOVES_TRIED;
        Contenders next = play_round(&search, &parents);
        free(parents.items);
        parents = next;
    }
    sort(&search.finalists, by_rank);
    for (uint32_t i = 0; i < search.finalists.count && i < MOST_FITS; i++)
        if (search.finalists.items[i].merit.explained > 0)
            fitting->best[fitting->count++] = search.finalists.items[i];
    bool sound = !search.failed && !search.referee.failed && !keyset_failed(&search.tried);
    free(parents.items);
    free(search.finalists.items);
    keyset_free(&search.tried);
    buffer_free(&search.changes);
    referee_free(&search.referee);
    return sound;
}
