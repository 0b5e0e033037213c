#include "table/tournament.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

void tournament_free(Tournament *tournament) {
    names_free(&tournament->names);
    keyset_free(&tournament->meetings);
    keyset_free(&tournament->pairing_keys);
    free(tournament->pairings);
    free(tournament->standings);
    free(tournament->places);
}

/* The first number in the tag, as in "3", "3.12" or "Round 3"; 0 if there is none. */
static uint32_t round_of(const Record *record) {
    const char *text = game_tag(record, "round");
    if (!text)
        return 0;
    Scan scan = scan_string(text + strcspn(text, "0123456789"), (Place){0});
    unsigned round;
    scan_number(&scan, &round);
    return round <= MOST_ROUNDS ? round : 0;
}

static bool note_meeting(Tournament *tournament, const uint32_t pair[2]) {
    return keyset_add(&tournament->meetings, pair, 2 * sizeof *pair, NULL) != KEY_NO_MEMORY;
}

static Pairing *find_pairing(Tournament *tournament, const uint32_t pair[2], uint32_t round) {
    const uint32_t key[] = {pair[0], pair[1], round};
    uint32_t count = tournament->pairing_keys.count;
    uint32_t number;
    if (keyset_find(&tournament->pairing_keys, key, sizeof key, &number))
        return &tournament->pairings[number];
    Pairing *pairings =
        array_room(tournament->pairings, count, &tournament->pairing_capacity, sizeof *pairings);
    if (!pairings)
        return NULL;
    tournament->pairings = pairings;
    if (!note_meeting(tournament, pair) ||
        keyset_add(&tournament->pairing_keys, key, sizeof key, NULL) == KEY_NO_MEMORY)
        return NULL;
    pairings[count] = (Pairing){.players = {pair[0], pair[1]}, .round = round};
    return &pairings[count];
}

bool tournament_add(Tournament *tournament, const Verdict *verdict) {
    uint32_t players[2];
    FOR_EACH_SIDE (side)
        if (!names_add(&tournament->names, game_player(verdict->record, side), &players[side]))
            return false;
    Side low = players[TOP] < players[BOTTOM] ? TOP : BOTTOM;
    const uint32_t pair[] = {players[low], players[opponent(low)]};
    if (pair[1] == NO_NAME || pair[0] == pair[1]) {
        tournament->left_out[pair[1] == NO_NAME ? NO_NAMES : ONE_PLAYER]++;
        return true;
    }
    if (verdict->outcome == UNFINISHED) {
        tournament->left_out[NO_RESULT]++;
        return note_meeting(tournament, pair);
    }
    Pairing *pairing =
        find_pairing(tournament, pair, tournament->keeps_rounds ? round_of(verdict->record) : 0);
    if (!pairing)
        return false;
    uint64_t earlier = score_games(&pairing->scores[0]);
    FOR_EACH_SIDE (side) {
        Fortune fortune = game_fortune(verdict->outcome, side);
        pairing->scores[side != low].count[fortune]++;
        if (earlier < LISTED_GAMES)
            pairing->listed[earlier][side != low] = (uint8_t)fortune;
    }
    return true;
}

static int best_first(const void *one, const void *other) {
    const Standing *a = one;
    const Standing *b = other;
    Points lead = a->points != b->points       ? a->points - b->points
                  : a->buchholz != b->buchholz ? a->buchholz - b->buchholz
                                               : a->sonneborn_berger - b->sonneborn_berger;
    return lead > 0 ? -1 : lead < 0 ? 1 : strcmp(a->key, b->key);
}

/* The standings are still in the order of the players' numbers. */
static void add_up(const Tournament *tournament, Standing *standings) {
    for (uint32_t i = 0; i < tournament->pairing_keys.count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        for (int seat = 0; seat < 2; seat++) {
            Standing *own = &standings[pairing->players[seat]];
            own->points += score_points(&pairing->scores[seat], &tournament->scoring);
            for (Fortune fortune = WIN; fortune <= LOSS; fortune++)
                own->score.count[fortune] += pairing->scores[seat].count[fortune];
        }
    }
    for (uint32_t i = 0; i < tournament->pairing_keys.count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        for (int seat = 0; seat < 2; seat++) {
            Standing *own = &standings[pairing->players[seat]];
            Points theirs = standings[pairing->players[!seat]].points;
            const Score *score = &pairing->scores[seat];
            own->buchholz += theirs * (double)score_games(score);
            own->sonneborn_berger +=
                theirs * ((double)score->count[WIN] + (double)score->count[DRAW] / 2);
        }
    }
}

bool tournament_rank(Tournament *tournament) {
    uint32_t players = tournament->names.keys.count;
    Standing *standings = tournament->standings = calloc((size_t)players + 1, sizeof *standings);
    tournament->places = calloc((size_t)players + 1, sizeof *tournament->places);
    if (!standings || !tournament->places)
        return false;
    add_up(tournament, standings);
    uint32_t count = 0;
    for (uint32_t player = 0; player < players; player++) {
        standings[player].player = player;
        standings[player].key = keyset_key(&tournament->names.keys, player);
        tournament->places[player] = NO_NAME;
        if (score_games(&standings[player].score) > 0)
            standings[count++] = standings[player];
    }
    qsort(standings, count, sizeof *standings, best_first);
    for (uint32_t place = 0; place < count; place++)
        tournament->places[standings[place].player] = place;
    tournament->standing_count = count;
    return true;
}

typedef struct Telling {
    const Tournament *tournament;
    Teller *tell;
    void *context;
} Telling;

static void tell_of_omissions(const Telling *telling) {
    static const char *const reasons[] = {[NO_RESULT] = "with no result",
                                          [NO_NAMES] = "without both names",
                                          [ONE_PLAYER] = "with one player on both sides"};
    const uint64_t *counts = telling->tournament->left_out;
    uint64_t total = counts[NO_RESULT] + counts[NO_NAMES] + counts[ONE_PLAYER];
    Fault note = {0};
    const char *separator = ":";
    fault_append(&note, "%" PRIu64 " game%s left out", total, total == 1 ? " is" : "s are");
    for (Omission omission = 0; omission < OMISSIONS; omission++) {
        if (counts[omission] == 0)
            continue;
        fault_append(&note, "%s %" PRIu64 " %s", separator, counts[omission], reasons[omission]);
        separator = ",";
    }
    if (total > 0)
        telling->tell(telling->context, 0, 0, note.message);
}

static bool tell_of_names(void *context, uint32_t one, uint32_t other) {
    const Telling *telling = context;
    const Tournament *tournament = telling->tournament;
    const uint32_t pair[] = {one < other ? one : other, one < other ? other : one};
    if (tournament->places[one] == NO_NAME)
        return true;
    if (tournament->places[other] == NO_NAME ||
        keyset_find(&tournament->meetings, pair, sizeof pair, NULL))
        return false;
    char note[2 * sizeof(Quote) + 128];
    (void)snprintf(note, sizeof note,
                   "'%s' and '%s' are one letter apart and never meet; one may be a typing slip",
                   quote_string(tournament_name(tournament, pair[0])).text,
                   quote_string(tournament_name(tournament, pair[1])).text);
    telling->tell(telling->context, 0, 0, note);
    return true;
}

bool tournament_tell(Tournament *tournament, Teller *tell, void *context) {
    Telling telling = {tournament, tell, context};
    tell_of_omissions(&telling);
    return names_find_near(&tournament->names, tell_of_names, &telling);
}
