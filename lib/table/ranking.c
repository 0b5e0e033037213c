#include "table/ranking.h"

#include <math.h>
#include <stdlib.h>

/* A player's games against one opponent, and the most that the player may have in the end. */
typedef struct Encounter {
    Points points;
    uint64_t games;
    Points best;
} Encounter;

typedef struct Sorting {
    Ranking *ranking;
    bool round_robin;
    Encounter *encounters; /* by the players' numbers */
} Sorting;

/* Rows of the standings that nothing has parted yet. */
typedef struct Tie {
    uint32_t from;
    uint32_t to;
} Tie;

static int best_first(const void *one, const void *other) {
    const Standing *a = one;
    const Standing *b = other;
    return a->merit != b->merit ? (a->merit < b->merit) - (a->merit > b->merit)
                                : strcmp(a->key, b->key);
}

static void sort_by_merit(Ranking *ranking, Tie tie) {
    qsort(ranking->standings + tie.from, tie.to - tie.from, sizeof(Standing), best_first);
    for (uint32_t row = tie.from; row < tie.to; row++)
        ranking->rows[ranking->standings[row].player] = row;
}

/* The rows from `from` that have its merit. */
static Tie equals_at(const Ranking *ranking, uint32_t from, uint32_t end) {
    Tie tie = {from, from + 1};
    while (tie.to < end && ranking->standings[tie.to].merit == ranking->standings[from].merit)
        tie.to++;
    return tie;
}

static bool is_encounter(const Sorting *sorting, const Entry *entry, Tie tie) {
    const Bout *bout = entry->bout;
    if (bout->outcome == UNFINISHED || bout->manner == BYE ||
        (bout->manner == FORFEIT && !sorting->round_robin))
        return false;
    uint32_t row = sorting->ranking->rows[entry_opponent(entry)];
    return row >= tie.from && row < tie.to;
}

/* A player's points against the others of a tie, with the mean of the games against each (6.1).
 * `missing` receives how many of them the player has not met. */
static Points meet_directly(const Sorting *sorting, uint32_t player, Tie tie, uint32_t *missing) {
    const Ranking *ranking = sorting->ranking;
    Points sum = 0;
    *missing = tie.to - tie.from - 1;
    FOR_EACH_ENTRY (entry, ranking->tournament, player) {
        if (!is_encounter(sorting, entry, tie))
            continue;
        Encounter *with = &sorting->encounters[entry_opponent(entry)];
        with->games += entry->bout->count;
        with->points +=
            ranking->regulations->scoring.of[entry_fortune(entry)] * (double)entry->bout->count;
    }
    FOR_EACH_ENTRY (entry, ranking->tournament, player) {
        if (!is_encounter(sorting, entry, tie))
            continue;
        Encounter *with = &sorting->encounters[entry_opponent(entry)];
        *missing -= with->games > 0;
        sum += with->games > 0 ? with->points / (double)with->games : 0;
        with->points = 0;
        with->games = 0;
    }
    return round(sum);
}

/* Sorts a tie by the games among its players. If some have not met, only those at the top whom no
 * result of the missing games could catch get a merit of their own (6.3). */
static void sort_directly(const Sorting *sorting, Tie tie) {
    Ranking *ranking = sorting->ranking;
    const Points *earns = ranking->regulations->scoring.of;
    Standing *standings = ranking->standings;
    bool complete = true;
    for (Standing *own = standings + tie.from; own < standings + tie.to; own++) {
        uint32_t missing;
        Points points = meet_directly(sorting, own->player, tie, &missing);
        own->merit = points + missing * earns[LOSS];
        sorting->encounters[own->player].best = points + missing * earns[WIN];
        complete &= missing == 0;
    }
    sort_by_merit(ranking, tie);
    uint32_t unsure = tie.to;
    Points best_below = -INFINITY;
    for (uint32_t row = tie.to; row-- > tie.from && !complete;) {
        if (standings[row].merit <= best_below)
            unsure = row;
        best_below = fmax(best_below, sorting->encounters[standings[row].player].best);
    }
    for (; unsure < tie.to; unsure++)
        standings[unsure].merit = -INFINITY;
}

/* Parts a tie by the tie-breaks from `level` on. `again` says that the direct encounter has parted
 * these players from others, and is now tried among them (6.2). */
static void part(const Sorting *sorting, Tie tie, int level, bool again) {
    Ranking *ranking = sorting->ranking;
    Standing *standings = ranking->standings;
    bool settled = level == ranking->regulations->count || tie.to - tie.from == 1;
    Tiebreak tiebreak = settled ? TIEBREAKS : ranking->regulations->order[level];
    for (uint32_t row = tie.from; row < tie.to; row++) {
        standings[row].place = tie.from + 1;
        standings[row].merit = settled ? 0 : standings[row].tiebreaks[tiebreak];
    }
    if (tiebreak == DIRECT)
        sort_directly(sorting, tie);
    else
        sort_by_merit(ranking, tie);
    for (uint32_t row = tie.from; row < tie.to && tiebreak == DIRECT && !again; row++)
        standings[row].tiebreaks[DIRECT] = isinf(standings[row].merit) ? 0 : standings[row].merit;
    for (uint32_t from = tie.from; from < tie.to && !settled;) {
        Tie equals = equals_at(ranking, from, tie.to);
        bool repeats = tiebreak == DIRECT && equals.to - equals.from < tie.to - tie.from;
        part(sorting, equals, level + !repeats, repeats);
        from = equals.to;
    }
}

static void sort_all(const Sorting *sorting) {
    Ranking *ranking = sorting->ranking;
    for (uint32_t player = 0; player < tournament_names(ranking->tournament); player++) {
        Standing own = ranking->standings[player];
        own.player = player;
        own.key = tournament_key(ranking->tournament, player);
        own.merit = own.points;
        if (score_games(&own.score) > 0)
            ranking->standings[ranking->count++] = own;
    }
    sort_by_merit(ranking, (Tie){0, ranking->count});
    for (uint32_t from = 0; from < ranking->count;) {
        Tie equals = equals_at(ranking, from, ranking->count);
        part(sorting, equals, 0, false);
        from = equals.to;
    }
}

bool ranking_make(Ranking *ranking, const Tournament *tournament, const Regulations *regulations) {
    size_t room = (size_t)tournament_names(tournament) + 1;
    *ranking = (Ranking){.tournament = tournament,
                         .regulations = regulations,
                         .standings = calloc(room, sizeof *ranking->standings),
                         .rows = calloc(room, sizeof *ranking->rows)};
    Sorting sorting = {ranking, is_round_robin(tournament, regulations),
                       calloc(room, sizeof *sorting.encounters)};
    bool good = ranking->standings && ranking->rows && sorting.encounters &&
                tiebreaks_add_up(tournament, regulations, ranking->standings);
    if (good)
        sort_all(&sorting);
    free(sorting.encounters);
    return good;
}

void ranking_free(Ranking *ranking) {
    free(ranking->standings);
    free(ranking->rows);
}
