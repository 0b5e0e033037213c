/* Who met whom with what results, and the order that this puts the players in. */
#ifndef TABLE_TOURNAMENT_H
#define TABLE_TOURNAMENT_H

#include "table/names.h"
#include "table/points.h"

enum { MOST_ROUNDS = 999, LISTED_GAMES = 4 };

/* The games between two players, in one round if rounds are kept. */
typedef struct Pairing {
    uint32_t players[2]; /* the lower number first */
    uint32_t round;
    uint8_t listed[LISTED_GAMES][2]; /* the Fortunes in its first games */
    Score scores[2];
} Pairing;

typedef struct Standing {
    uint32_t player;
    const char *key; /* of its name, which settles the last ties */
    Score score;
    Points points;
    Points buchholz;
    Points sonneborn_berger;
} Standing;

typedef enum Omission { NO_RESULT, NO_NAMES, ONE_PLAYER, OMISSIONS } Omission;

/* Set the first two, and leave the rest zero. */
typedef struct Tournament {
    Scoring scoring;
    bool keeps_rounds;
    Names names;
    KeySet meetings;     /* each two players who met, with a result or without */
    KeySet pairing_keys; /* the players and the round of each pairing */
    Pairing *pairings;
    uint32_t pairing_capacity;
    uint64_t left_out[OMISSIONS];

    /* These are made by tournament_rank. */
    Standing *standings; /* the best first, and only those who have a game */
    uint32_t standing_count;
    uint32_t *places; /* of each player in them */
} Tournament;

void tournament_free(Tournament *tournament);

/* These three are false if memory ran out. No game can be added after the ranking. */
bool tournament_add(Tournament *tournament, const Verdict *verdict);
bool tournament_rank(Tournament *tournament);

/* Tells of the games left out, and of names that may be mistyped, after the ranking. */
typedef void Teller(void *context, size_t line, size_t column, const char *message);
bool tournament_tell(Tournament *tournament, Teller *tell, void *context);

static inline const char *tournament_name(const Tournament *tournament, uint32_t player) {
    return keyset_key(&tournament->names.shown, player);
}

#endif
