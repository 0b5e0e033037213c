/* Alchemy, as Sid Sackson's diary describes it: the cards, the grid and the legal moves. */
#ifndef ALCHEMY_GAME_H
#define ALCHEMY_GAME_H

#include "base/buffer.h"

enum { GRID = 8, SQUARES = GRID * GRID };

/* The majors, then the minors that correspond to them. */
#define ALCHEMY_RANKS "KPFLVSCM"
/* Red's circle and asterisk, then Black's arrow and trapezoid. */
#define ALCHEMY_SUITS "o*^#"

typedef enum Color { RED, BLACK, NO_COLOR } Color;

/* 1 + 4 * rank + suit, or 0 for none. */
typedef uint8_t Card;

enum { NO_CARD = 0, CARDS = 32 };

static inline Card card_of(int rank, int suit) {
    return (Card)(1 + 4 * rank + suit);
}

static inline int card_rank(Card card) {
    return (card - 1) / 4;
}

static inline int card_suit(Card card) {
    return (card - 1) % 4;
}

static inline Color card_color(Card card) {
    return card == NO_CARD ? NO_COLOR : card_suit(card) < 2 ? RED : BLACK;
}

static inline Color other_color(Color color) {
    return color == RED ? BLACK : RED;
}

bool cards_combine(Card a, Card b);

/* A square is 8 * rank + file, from a1. Covered cards are out, so each shows one card at most. */
typedef struct Grid {
    Card square[SQUARES];
    Color turn;
    bool diagonals;
} Grid;

typedef struct Step {
    uint8_t from;
    uint8_t to;
    bool covers;
} Step;

typedef enum Objection {
    NO_OBJECTION,
    NO_CARD_THERE,
    NOT_OWN_CARD,
    LANDS_ON_OWN,
    NOTHING_TO_COVER,
    MUST_COVER, /* written with '-', but an enemy is there */
    DO_NOT_COMBINE,
    NOT_A_JUMP,
    NO_DIAGONALS,
    NOTHING_TO_JUMP,
    WAY_BLOCKED,
} Objection;

Objection grid_judge(const Grid *grid, Step step);
void grid_play(Grid *grid, Step step);

/* Finds the next legal move after `*cursor`, which starts at 0. They come in the order in which
 * they sort as text, but for the sign. */
bool grid_next_move(const Grid *grid, int *cursor, Step *step);

/* A player with no move has lost. NO_COLOR while the game goes on. */
Color grid_winner(const Grid *grid);

#endif
