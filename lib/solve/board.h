/* A board that is quick to play on: a byte for each pit, and a sowing is one addition to each row.
 */
#ifndef SOLVE_BOARD_H
#define SOLVE_BOARD_H

#include "rules/game.h"

enum { BOARD_STONES = 255, STORE = MAX_PITS };

/* All pairs here are in this order: a board is seen from the side to move. */
enum { OWN, OTHER_SIDE };

typedef uint8_t Row __attribute__((vector_size(MAX_PITS)));

typedef struct Board {
    Row row[2];        /* free stones */
    int16_t stones[2]; /* in each row */
    int16_t score[2];
    uint16_t held[2]; /* a bit for the index of each pit that the side has claimed */
    uint8_t turn;
} Board;

/* What sowing a number of stones from one pit adds to a board. */
typedef struct Sown {
    Row row[2];
    int16_t stones[2];
    int16_t score[2];
    uint8_t last_row;
    uint8_t last; /* an index, or STORE */
    bool again;
} Sown;

typedef struct Sowings {
    const uint16_t *keys;
    int pits;
    int total;
    bool makes[2][BOARD_STONES + 1];   /* by row and count: whether a last stone captures */
    bool may_win[2][BOARD_STONES + 1]; /* or might win anything at all */
    Sown sown[MAX_PITS][BOARD_STONES + 1];
} Sowings;

/* Any position, so that it can be evaluated. One with too many stones is scaled down. */
Board board_of(const Position *position, int total);

/* Whether the rest of this file can play by these rules. */
bool board_applies(const Rules *rules, int total);

/* The rules must outlive the sowings. */
void sowings_init(Sowings *sowings, const Rules *rules, int pits, int total);

/* False if the pit surely wins neither a capture nor another move. */
static inline bool board_may_win(const Sowings *sowings, const Board *board, int index) {
    const Sown *sown = &sowings->sown[index][board->row[OWN][index]];
    int row = sown->last_row;
    if (sown->last == STORE)
        return sown->again;
    return sowings
        ->may_win[row][(uint8_t)(board->row[row][sown->last] + sown->row[row][sown->last])];
}

/* Plays a pit with stones, legal or not. Says whether it captured or earned another move. */
bool board_play(const Sowings *sowings, const Board *board, int index, Board *after);

static inline bool board_must_feed(const Sowings *sowings, const Board *board) {
    return board->stones[OTHER_SIDE] == 0 && sowings->keys[KEY_FEED];
}

bool board_feeds(const Sowings *sowings, const Board *board, int index);

/* The ending that the board alone decides. */
Ending board_ending(const Sowings *sowings, const Board *board);

/* The margin after any sweep. */
int board_final_margin(const Sowings *sowings, const Board *board, Ending ending);

#endif
