#include "table/tiebreaks.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

const char *tiebreak_name(Tiebreak tiebreak) {
    static const char *const names[TIEBREAKS] = {"buchholz",         "buchholz-cut1", "median",
                                                 "sonneborn-berger", "direct",        "wins",
                                                 "progressive",      "stones"};
    return names[tiebreak];
}

bool tiebreaks_include(const Regulations *regulations, Tiebreak tiebreak) {
    for (int i = 0; i < regulations->count; i++)
        if (regulations->order[i] == tiebreak)
            return true;
    return false;
}

static bool add_tiebreak(Regulations *regulations, const char *name, size_t length, Fault *fault) {
    Tiebreak tiebreak = 0;
    while (tiebreak < TIEBREAKS && !text_is(name, length, tiebreak_name(tiebreak)))
        tiebreak++;
    if (tiebreak == TIEBREAKS) {
        fault_set(fault, FAULT_SYNTAX, (Place){0}, "'%s' is none of ", quote(name, length).text);
        for (tiebreak = 0; tiebreak < TIEBREAKS; tiebreak++)
            fault_append(fault, "%s%s", tiebreak > 0 ? ", " : "", tiebreak_name(tiebreak));
        return false;
    }
    if (tiebreaks_include(regulations, tiebreak))
        return fault_set(fault, FAULT_SYNTAX, (Place){0}, "%s is given twice",
                         tiebreak_name(tiebreak));
    regulations->order[regulations->count++] = tiebreak;
    return true;
}

bool tiebreaks_parse(Regulations *regulations, const char *text, Fault *fault) {
    Regulations read = {.scoring = regulations->scoring, .chosen = true};
    do {
        size_t length = strcspn(text, ", ");
        if (!add_tiebreak(&read, text, length, fault))
            return false;
        text += length + strspn(text + length, ", ");
    } while (*text);
    *regulations = read;
    return true;
}

/* Article 8 keeps Buchholz out of round robins, so whoever chooses it runs a Swiss. */
bool is_round_robin(const Tournament *tournament, const Regulations *regulations) {
    uint64_t players = 0;
    for (int i = 0; i < regulations->count && regulations->chosen; i++)
        if (regulations->order[i] <= MEDIAN)
            return false;
    for (uint32_t name = 0; name < tournament_names(tournament); name++)
        players += tournament->first_entry[name] < tournament->first_entry[name + 1];
    return players * (players - 1) / 2 == tournament->pairs;
}

typedef struct Reckoning {
    const Tournament *tournament;
    const Regulations *regulations;
    Standing *standings;
    bool round_robin;
    bool counts_absences; /* a round without a player's record is a bye of no points */
    /* The numbers of the rounds, rising. If a game has none, each player's games are the rounds. */
    uint32_t *numbers;
    size_t rounds;
    bool numbered;
} Reckoning;

static int rising(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one;
    uint32_t b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

static void find_rounds(Reckoning *reckoning) {
    const Tournament *tournament = reckoning->tournament;
    uint32_t *numbers = reckoning->numbers;
    size_t count = 0;
    FOR_EACH_BOUT (bout, tournament)
        if (bout_is_paired(bout))
            numbers[count++] = bout->round;
    qsort(numbers, count, sizeof *numbers, rising);
    reckoning->numbered = numbers[0] > 0;
    for (size_t i = 0; i < count && reckoning->numbered; i++)
        if (i == 0 || numbers[i] != numbers[i - 1])
            numbers[reckoning->rounds++] = numbers[i];
    for (uint32_t name = 0; name < tournament_names(tournament) && !reckoning->numbered; name++) {
        size_t games = 0;
        FOR_EACH_ENTRY (entry, tournament, name)
            games += entry->bout->count;
        reckoning->rounds = games > reckoning->rounds ? games : reckoning->rounds;
    }
}

/* An entry's round, counted from 1, where that of the player's entry before it was `last`. */
static size_t round_of(const Reckoning *reckoning, const Entry *entry, size_t last) {
    if (!reckoning->numbered)
        return last + (size_t)entry->bout->count;
    const uint32_t *found =
        bsearch(&entry->bout->round, reckoning->numbers, reckoning->rounds, sizeof *found, rising);
    return (size_t)(found - reckoning->numbers) + 1;
}

/* A forfeit lost, or a bye of less than a win (16.1.2). */
static bool is_voluntary(const Entry *entry) {
    Fortune fortune = entry_fortune(entry);
    return fortune != UNDECIDED &&
           (entry->bout->manner == BYE ? fortune != WIN
                                       : entry->bout->manner == FORFEIT && fortune == LOSS);
}

/* What needs no opponent's points; `absences` receives the rounds of which there is no record. To
 * opponents, the requested byes after a player's last game are draws (16.3). */
static void add_own(const Reckoning *reckoning, uint32_t player, size_t *absences) {
    const Points *earns = reckoning->regulations->scoring.of;
    Standing *own = &reckoning->standings[player];
    Points adjustment = 0;
    size_t round = 0;
    size_t late_absences = 0;
    FOR_EACH_ENTRY (entry, reckoning->tournament, player) {
        const Bout *bout = entry->bout;
        Fortune fortune = entry_fortune(entry);
        size_t last = round;
        round = round_of(reckoning, entry, last);
        size_t missed = reckoning->counts_absences && round > last ? round - last - 1 : 0;
        *absences += missed;
        late_absences = is_voluntary(entry) ? late_absences + missed : 0;
        adjustment = !is_voluntary(entry)  ? 0
                     : bout->manner == BYE ? adjustment + earns[DRAW] - earns[fortune]
                                           : adjustment;
        if (fortune == UNDECIDED)
            continue;
        own->score.count[fortune] += bout->count;
        own->tiebreaks[PROGRESSIVE] += earns[fortune] * (double)(reckoning->rounds - round + 1);
        own->tiebreaks[STONES] +=
            (double)(entry->side == BOTTOM ? bout->margin : -bout->margin) * ONE_POINT;
    }
    size_t missed = reckoning->counts_absences ? reckoning->rounds - round : 0;
    *absences += missed;
    own->points = score_points(&own->score, &reckoning->regulations->scoring);
    own->tiebreaks[WINS] = (double)own->score.count[WIN] * ONE_POINT;
    own->adjusted = own->points;
    if (!reckoning->round_robin)
        own->adjusted += adjustment + (double)(late_absences + missed) * earns[DRAW];
}

/* The opponents' points, round by round. */
typedef struct Opposition {
    uint64_t count;
    Points sum;
    Points least;
    Points least_voluntary;
    Points most[2];
} Opposition;

static void oppose(Opposition *opposition, Points points, uint64_t count, bool voluntary) {
    opposition->count += count;
    opposition->sum += points * (double)count;
    for (uint64_t i = 0; i < count && i < COUNT_OF(opposition->most); i++) {
        opposition->least = fmin(opposition->least, points);
        if (voluntary)
            opposition->least_voluntary = fmin(opposition->least_voluntary, points);
        opposition->most[1] = fmax(opposition->most[1], fmin(opposition->most[0], points));
        opposition->most[0] = fmax(opposition->most[0], points);
    }
}

/* A round that the player chose to miss is the first to be cut (16.5). */
static void set_buchholz(Standing *own, const Opposition *opposition) {
    Points cut =
        isinf(opposition->least_voluntary) ? opposition->least : opposition->least_voluntary;
    own->tiebreaks[BUCHHOLZ] = opposition->sum;
    if (opposition->count > 1)
        own->tiebreaks[BUCHHOLZ_CUT1] = opposition->sum - cut;
    if (opposition->count > 2)
        own->tiebreaks[MEDIAN] =
            opposition->sum - cut - opposition->most[cut == opposition->most[0]];
}

/* An unplayed round is a game against a dummy with the player's own points, but no more than the
 * opponent of a forfeit has, or else than a draw in every round gives (16.4). */
static void add_opponents(const Reckoning *reckoning, uint32_t player, size_t absences) {
    const Regulations *regulations = reckoning->regulations;
    const Scoring weights = regulations->chosen ? regulations->scoring : USUAL_SCORING;
    Standing *own = &reckoning->standings[player];
    Points in_bye = fmin(own->points, regulations->scoring.of[DRAW] * (double)reckoning->rounds);
    Opposition opposition = {
        .least = INFINITY, .least_voluntary = INFINITY, .most = {-INFINITY, -INFINITY}};
    oppose(&opposition, in_bye, absences, true);
    FOR_EACH_ENTRY (entry, reckoning->tournament, player) {
        const Bout *bout = entry->bout;
        if (bout->outcome == UNFINISHED || (bout->manner == BYE && reckoning->round_robin))
            continue;
        Points theirs =
            bout->manner == BYE ? in_bye : reckoning->standings[entry_opponent(entry)].adjusted;
        if (bout->manner == FORFEIT && !reckoning->round_robin)
            theirs = fmin(theirs, own->points);
        oppose(&opposition, theirs, bout->count, is_voluntary(entry) && !reckoning->round_robin);
        own->tiebreaks[SONNEBORN_BERGER] +=
            theirs * weights.of[entry_fortune(entry)] / ONE_POINT * (double)bout->count;
    }
    set_buchholz(own, &opposition);
}

bool tiebreaks_add_up(const Tournament *tournament, const Regulations *regulations,
                      Standing *standings) {
    uint32_t players = tournament_names(tournament);
    Reckoning reckoning = {.tournament = tournament,
                           .regulations = regulations,
                           .standings = standings,
                           .round_robin = is_round_robin(tournament, regulations),
                           .numbers = calloc((size_t)tournament->count + 1, sizeof(uint32_t))};
    size_t *absences = calloc((size_t)players + 1, sizeof *absences);
    bool good = reckoning.numbers && absences;
    if (good) {
        find_rounds(&reckoning);
        reckoning.counts_absences = reckoning.numbered && !reckoning.round_robin &&
                                    (regulations->chosen || tournament->has_unplayed);
        for (uint32_t player = 0; player < players; player++)
            add_own(&reckoning, player, &absences[player]);
        for (uint32_t player = 0; player < players; player++)
            add_opponents(&reckoning, player, absences[player]);
    }
    free(reckoning.numbers);
    free(absences);
    return good;
}
