/* What was played from each position in the openings of an archive, and how it did. */
#ifndef COACH_BOOK_H
#define COACH_BOOK_H

#include "base/chance.h"
#include "referee/scene.h"

enum { BOOK_MOVES = 60 };

typedef struct Tried {
    uint32_t games;
    uint32_t decided; /* those that have a result */
    uint32_t halves;  /* the half points that the mover made in them */
} Tried;

/* All zeros is an empty book. */
typedef struct MancalaBook {
    Rules *rules; /* each set that it has met */
    uint32_t rules_count;
    uint32_t rules_capacity;
    KeySet keys; /* the hashes of positions, alone and with a move */
    Tried *tried;
    uint32_t capacity;
} Book;

/* Adds the first BOOK_MOVES of a good record. False if memory ran out. */
bool book_add(Book *book, const Verdict *verdict);
void book_free(Book *book);

/* In these the book may be NULL, and so may the move, for all that were played. */
Tried book_tried(const Book *book, const Game *game, const Move *move);
bool book_plays_often(const Book *book, const Game *game, Move move);

/* Picks a move at random, mostly one that was played much and did well. False if it has none. */
bool book_pick(const Book *book, const Game *game, Chance *chance, Move *move);

/* Lists up to `room` of the moves played most, and returns how many. */
int book_favourites(const Book *book, const Game *game, Move *moves, int room);

#endif
