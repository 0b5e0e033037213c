/* Who met whom with what results, each game counted once however many records tell of it. */
#ifndef TABLE_TOURNAMENT_H
#define TABLE_TOURNAMENT_H

#include "table/register.h"

/* So many games between two players always keep their order. */
enum { LISTED_GAMES = 4 };

/* How often something was seen of two records, and where it first was. */
typedef struct Sighting {
    uint64_t count;
    Origin earlier;
    Origin later;
} Sighting;

/* A paired bout, as one of its players has it. */
typedef struct Entry {
    const Bout *bout;
    Side side;
} Entry;

/* Numbers that are found by a few other numbers. */
typedef struct Index {
    KeySet keys;
    uint32_t *values;
    uint32_t capacity;
} Index;

/* Set `source`, and any of the flags after it, and leave the rest zero. */
typedef struct Tournament {
    uint32_t source; /* of the next record, among the `sources` */
    bool keeps_each; /* no two games share a bout */
    bool compares_margins;
    Register known;
    KeySet sources;

    Bout *bouts;
    uint32_t count;
    uint32_t capacity;
    Index alike;    /* bouts, by what their records say */
    Index meetings; /* how often each two players met, with a result or without */
    uint32_t pairs; /* how many of those there are */
    bool has_unplayed;
    Sighting repeats; /* of a game */
    Sighting rivals;  /* records that would be repeats, but for their moves */

    /* These are made by tournament_close: each player's entries, round by round. */
    Entry *entries;
    size_t *first_entry;
} Tournament;

void tournament_free(Tournament *tournament);

/* Gives the record's bout, which is valid until the next is added. A record whose result is not
 * that of an earlier one of the game sets the fault too. NULL if memory ran out. */
Bout *tournament_add(Tournament *tournament, const Verdict *verdict, Fault *fault);

/* After this, no game can be added. False if memory ran out. */
bool tournament_close(Tournament *tournament);

/* Whether two players met; `number`, unless NULL, receives that of their meetings. */
bool tournament_met(const Tournament *tournament, uint32_t one, uint32_t other, uint32_t *number);

/* Adds "FILE:3" or "line 3" to a message. */
void tournament_cite(const Tournament *tournament, Origin origin, Fault *message);

/* The numbers of all players and teams are below this. */
static inline uint32_t tournament_names(const Tournament *tournament) {
    return tournament->known.names.keys.count;
}

static inline const char *tournament_name(const Tournament *tournament, uint32_t name) {
    return names_shown(&tournament->known.names, name);
}

/* The order of names, which settles the last ties. */
static inline const char *tournament_key(const Tournament *tournament, uint32_t name) {
    return keyset_key(&tournament->known.names.keys, name);
}

#define FOR_EACH_BOUT(bout, tournament) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */           \
    for (const Bout *bout = (tournament)->bouts;                                                   \
         (bout) && (bout) < (tournament)->bouts + (tournament)->count; (bout)++)

#define FOR_EACH_ENTRY(entry, tournament, player) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
    for (const Entry *entry = (tournament)->entries + (tournament)->first_entry[player];           \
         (entry) < (tournament)->entries + (tournament)->first_entry[(player) + 1]; (entry)++)

static inline Fortune entry_fortune(const Entry *entry) {
    return bout_fortune(entry->bout, entry->side);
}

/* NO_NAME for a bye. */
static inline uint32_t entry_opponent(const Entry *entry) {
    return entry->bout->players[opponent(entry->side)];
}

#endif
