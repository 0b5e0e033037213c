#include "table/tournament.h"

#include <stdlib.h>

#include "base/text.h"

/* A record is held against its twin, and so many other games of its round, players and sides. */
enum { MOST_RIVALS = 64 };

static void index_free(Index *index) {
    keyset_free(&index->keys);
    free(index->values);
}

/* The value of a key, which is `initial` if it is new; NULL if memory ran out. It is valid until
 * the next is asked for. */
static uint32_t *index_at(Index *index, const uint32_t *key, size_t size, uint32_t initial) {
    uint32_t *values =
        array_room(index->values, index->keys.count, &index->capacity, sizeof *values);
    if (!values)
        return NULL;
    index->values = values;
    uint32_t number;
    KeyStatus status = keyset_add(&index->keys, key, size, &number);
    if (status == KEY_ADDED)
        values[number] = initial;
    return status == KEY_NO_MEMORY ? NULL : &values[number];
}

void tournament_free(Tournament *tournament) {
    register_free(&tournament->known);
    keyset_free(&tournament->sources);
    index_free(&tournament->alike);
    index_free(&tournament->meetings);
    free(tournament->bouts);
    free(tournament->entries);
    free(tournament->first_entry);
}

bool tournament_met(const Tournament *tournament, uint32_t one, uint32_t other, uint32_t *number) {
    const uint32_t pair[] = {one < other ? one : other, one < other ? other : one};
    return keyset_find(&tournament->meetings.keys, pair, sizeof pair, number);
}

/* Counts a meeting, up to one more than are listed. Returns how many that makes, or 0 if memory ran
 * out. */
static uint32_t count_meeting(Tournament *tournament, const Bout *bout) {
    Side low = bout->players[TOP] < bout->players[BOTTOM] ? TOP : BOTTOM;
    const uint32_t pair[] = {bout->players[low], bout->players[opponent(low)]};
    uint32_t *count = index_at(&tournament->meetings, pair, sizeof pair, 0);
    if (!count)
        return 0;
    tournament->pairs += *count == 0 && bout->manner != BYE && bout_is_paired(bout);
    return *count += *count <= LISTED_GAMES;
}

static Bout *append(Tournament *tournament, const Bout *bout) {
    Bout *bouts =
        array_room(tournament->bouts, tournament->count, &tournament->capacity, sizeof *bouts);
    if (!bouts)
        return NULL;
    tournament->bouts = bouts;
    bouts[tournament->count] = *bout;
    return &bouts[tournament->count++];
}

/* A game that can be no other's repeat. Those of a long match share bouts, so that memory does not
 * grow with it; but where there are byes, it matters which games come after them. */
static Bout *add_apart(Tournament *tournament, const Bout *bout) {
    uint32_t meetings = count_meeting(tournament, bout);
    if (meetings <= LISTED_GAMES || tournament->keeps_each || tournament->has_unplayed)
        return meetings > 0 ? append(tournament, bout) : NULL;
    const uint32_t key[] = {bout->players[BOTTOM], bout->players[TOP], bout->teams[BOTTOM],
                            bout->teams[TOP],      bout->rules,        bout->outcome,
                            bout->first,           bout->faulty,       bout->plies > 0};
    const uint32_t *number = index_at(&tournament->alike, key, sizeof key, tournament->count);
    if (!number || *number == tournament->count)
        return number ? append(tournament, bout) : NULL;
    Bout *shared = &tournament->bouts[*number];
    shared->count++;
    shared->plies += bout->plies;
    shared->margin += bout->margin;
    return shared;
}

void tournament_cite(const Tournament *tournament, Origin origin, Fault *message) {
    if (origin.source == NO_NAME)
        fault_append(message, "line %u", origin.line);
    else
        fault_append(message, "%s:%u",
                     quote_string(keyset_key(&tournament->sources, origin.source)).text,
                     origin.line);
}

static void sight(Sighting *sighting, const Bout *earlier, const Bout *later) {
    if (sighting->count++ == 0)
        *sighting = (Sighting){1, earlier->origin, later->origin};
}

static bool results_differ(const Tournament *tournament, const Bout *one, const Bout *other) {
    if (one->outcome == UNFINISHED || other->outcome == UNFINISHED)
        return false;
    return one->outcome != other->outcome || (tournament->compares_margins && one->has_margin &&
                                              other->has_margin && one->margin != other->margin);
}

static void tell_result(Fault *fault, const Bout *bout, bool with_margin) {
    fault_append(fault, "%s", outcome_figures(bout->outcome));
    if (with_margin)
        fault_append(fault, " by %lld", llabs((long long)bout->margin));
}

static void complain(const Tournament *tournament, const Bout *earlier, const Bout *later,
                     Place place, Fault *fault) {
    bool by_margin = earlier->outcome == later->outcome;
    fault_set(fault, FAULT_WRONG_RESULT, place, "the %s of %s",
              later->manner == BYE ? "bye" : "game",
              quote_string(tournament_name(tournament, later->players[BOTTOM])).text);
    if (later->manner != BYE)
        fault_append(fault, " and %s",
                     quote_string(tournament_name(tournament, later->players[TOP])).text);
    fault_append(fault, " is ");
    tell_result(fault, later, by_margin);
    fault_append(fault, " here, in line %u, but ", place.line);
    tell_result(fault, earlier, by_margin);
    fault_append(fault, " at ");
    tournament_cite(tournament, earlier->origin, fault);
    fault_append(fault, "; neither result is counted");
}

static void fill_in(uint32_t *name, uint32_t from) {
    *name = *name == NO_NAME ? from : *name;
}

/* Takes into a bout whatever a later record of its game adds. */
static void merge(Bout *bout, const Bout *later) {
    bool takes_moves = bout->plies == 0 && later->plies > 0;
    fill_in(&bout->event, later->event);
    fill_in(&bout->board, later->board);
    fill_in(&bout->moves, later->moves);
    FOR_EACH_SIDE (side)
        fill_in(&bout->teams[side], later->teams[side]);
    if (bout->outcome == UNFINISHED && later->outcome != UNFINISHED && !bout->disputed) {
        bout->outcome = later->outcome;
        bout->origin = later->origin;
    }
    if (!bout->has_margin && (later->has_margin || takes_moves))
        bout->margin = later->margin;
    if (takes_moves) {
        bout->rules = later->rules;
        bout->first = later->first;
        bout->plies = later->plies;
        bout->article = 0;
    }
    bout->manner = bout->plies > 0 ? PLAYED : later->manner ? later->manner : bout->manner;
    bout->has_margin |= later->has_margin;
    bout->faulty &= later->faulty;
}

static bool same_occasion(const Bout *one, const Bout *other) {
    return names_agree(one->event, other->event) && names_agree(one->board, other->board);
}

/* The bout of the same game among those from `latest` back: one with the same result, if there is a
 * choice. Failing that, `rival` receives one that only its moves set apart. */
static Bout *find_game(const Tournament *tournament, uint32_t latest, const Bout *bout,
                       const Bout **rival) {
    Bout *found = NULL;
    for (int tried = 0; latest != NO_BOUT && tried < MOST_RIVALS; tried++) {
        Bout *other = &tournament->bouts[latest];
        latest = other->earlier;
        if (!same_occasion(other, bout))
            continue;
        if (!names_agree(other->moves, bout->moves))
            *rival = other;
        else if (!found || results_differ(tournament, found, bout))
            found = other;
    }
    return found;
}

/* The moves of a faulty record are not known, so it may be the sheet of any game of its round. */
static Bout *add_in_round(Tournament *tournament, Bout *bout, Place place, Fault *fault) {
    enum { OF_ROUND = 4 * sizeof(uint32_t) };
    const uint32_t key[] = {bout->players[BOTTOM], bout->players[TOP], bout->stage, bout->round,
                            bout->event,           bout->board,        bout->moves};
    uint32_t *latest = index_at(&tournament->alike, key, OF_ROUND, NO_BOUT);
    const Bout *rival = NULL;
    if (!latest)
        return NULL;
    Bout *same = find_game(tournament, bout->earlier = *latest, bout, &rival);
    uint32_t slot = (uint32_t)(latest - tournament->alike.values);
    const uint32_t *twin =
        same ? latest : index_at(&tournament->alike, key, sizeof key, tournament->count);
    if (!twin)
        return NULL;
    if (!same && *twin == tournament->count) {
        if (rival)
            sight(&tournament->rivals, rival, bout);
        tournament->alike.values[slot] = tournament->count;
        return count_meeting(tournament, bout) ? append(tournament, bout) : NULL;
    }
    same = same ? same : &tournament->bouts[*twin];
    if (results_differ(tournament, same, bout)) {
        complain(tournament, same, bout, place, fault);
        same->outcome = UNFINISHED;
        same->disputed = true;
    } else if (!same->disputed &&
               (tournament->known.trusts_results || !(same->faulty || bout->faulty))) {
        sight(&tournament->repeats, same, bout);
    }
    merge(same, bout);
    return same;
}

Bout *tournament_add(Tournament *tournament, const Verdict *verdict, Fault *fault) {
    Place place = verdict->record->place;
    Bout bout;
    if (!register_read(&tournament->known, verdict, &bout))
        return NULL;
    bout.origin = (Origin){tournament->source, place.line};
    tournament->has_unplayed |= bout.manner != PLAYED;
    return bout_has_round(&bout) && bout_is_paired(&bout)
               ? add_in_round(tournament, &bout, place, fault)
               : add_apart(tournament, &bout);
}

/* Games with no round's number come last, as they were read. */
static int by_round(const void *one, const void *other) {
    const Bout *a = ((const Entry *)one)->bout;
    const Bout *b = ((const Entry *)other)->bout;
    if (a->round != b->round)
        return a->round - 1 < b->round - 1 ? -1 : 1;
    return (a > b) - (a < b);
}

bool tournament_close(Tournament *tournament) {
    size_t players = tournament_names(tournament);
    size_t *first = tournament->first_entry = calloc(players + 2, sizeof *first);
    Entry *entries = tournament->entries =
        calloc(2 * (size_t)tournament->count + 1, sizeof *entries);
    if (!first || !entries)
        return false;
    FOR_EACH_BOUT (bout, tournament)
        FOR_EACH_SIDE (side)
            if (bout_is_paired(bout) && bout->players[side] != NO_NAME)
                first[bout->players[side] + 2]++;
    for (size_t player = 0; player < players; player++)
        first[player + 2] += first[player + 1];
    FOR_EACH_BOUT (bout, tournament)
        FOR_EACH_SIDE (side)
            if (bout_is_paired(bout) && bout->players[side] != NO_NAME)
                entries[first[bout->players[side] + 1]++] = (Entry){bout, side};
    for (size_t player = 0; player < players; player++)
        qsort(entries + first[player], first[player + 1] - first[player], sizeof *entries,
              by_round);
    return true;
}
