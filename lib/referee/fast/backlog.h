/* How the fast path looks out for repeated positions. */
#ifndef REFEREE_FAST_BACKLOG_H
#define REFEREE_FAST_BACKLOG_H

#include "referee/fast/lanes.h"
#include "rules/game.h"

/* A board can only come back once stones have gone all the way round, and so once every pit has
 * been played. Until then positions wait here, and a capture drops most of them unread. */
typedef struct Backlog {
    Board boards[64];
    unsigned count;
    uint32_t all_lanes;
    uint32_t unplayed;
    bool gained;
} Backlog;

static inline void backlog_open(Backlog *backlog, const Game *game) {
    backlog->count = 0;
    backlog->all_lanes = ((1U << game->position.pits) - 1) * (1U << MAX_PITS | 1U);
    backlog->unplayed = game->history->count == 1 ? backlog->all_lanes : 0;
    backlog->gained = false;
}

/* Puts the waiting boards in the game's history, and says whether the last was new. */
__attribute__((noinline, unused)) static bool backlog_flush(Backlog *backlog, const Game *game) {
    Position position = game->position;
    KeyStatus status = KEY_ADDED;
    for (unsigned i = 0; i < backlog->count; i++) {
        board_unpack(backlog->boards[i], &position);
        status = game_remember(game, &position, backlog->gained);
        backlog->gained = false;
    }
    backlog->count = 0;
    return status == KEY_ADDED;
}

/* Notes the board after a move from `lane`, and says whether it is new. */
SPECIALISED bool backlog_add(Backlog *backlog, const Game *game, Board board, unsigned lane,
                             bool gained) {
    backlog->count = gained ? 0 : backlog->count;
    backlog->unplayed = gained ? backlog->all_lanes : backlog->unplayed & ~(1U << lane);
    backlog->gained |= gained;
    backlog->boards[backlog->count++] = board;
    return (backlog->unplayed && backlog->count < COUNT_OF(backlog->boards)) ||
           backlog_flush(backlog, game);
}

#endif
