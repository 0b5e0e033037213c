/* All that is said to people goes to standard error, whose failure never stops a game. */
#ifndef PLAY_TALK_H
#define PLAY_TALK_H

#include <errno.h>
#include <stdlib.h>

#include "common/options.h"
#include "mancala.h"

void say(const char *format, ...) PRINTF_LIKE(1, 2);

/* These end the program with exit status 2 if an allocation has failed. */
static inline void need_memory(bool had) {
    if (!had)
        exit_for_memory();
}

static inline void *need(void *allocated) {
    need_memory(allocated != NULL);
    return allocated;
}

static inline const char *whole_text(Buffer *text) {
    const char *string = buffer_string(text);
    need_memory(!text->failed);
    return string;
}

/* The legal move that the text spells, or 0. */
static inline MancalaMove read_move(const MancalaGame *game, const char *text, MancalaFault *why) {
    MancalaMove move = mancala_game_read_move(game, text, why);
    need_memory(move || errno != ENOMEM);
    return move;
}

typedef struct MoveList {
    MancalaMove *moves; /* to be freed */
    size_t count;
} MoveList;

static inline MoveList list_moves(const MancalaGame *game) {
    size_t count = mancala_game_list_moves(game, NULL, 0);
    MancalaMove *moves = need(calloc(count + 1, sizeof *moves));
    return (MoveList){moves, mancala_game_list_moves(game, moves, count)};
}

static inline MancalaHole hole_of(const MancalaGame *game, int index) {
    MancalaHole hole = {0};
    mancala_game_hole(game, index, &hole);
    return hole;
}

/* A record keeps the memory of its old tags, so one that is right already is left alone. */
static inline void set_tag(MancalaRecord *record, const char *name, const char *value) {
    const char *before = mancala_record_tag(record, name);
    if (before && value ? strcmp(before, value) != 0 : before != value)
        need_memory(mancala_record_set_tag(record, name, value, NULL));
}

static inline MancalaSide other_side(MancalaSide side) {
    return side == MANCALA_TOP ? MANCALA_BOTTOM : MANCALA_TOP;
}

static inline const char *side_title(MancalaSide side) {
    return side == MANCALA_TOP ? "Top" : "Bottom";
}

/* The name of the tag that names the side's player. */
static inline const char *side_tag(MancalaSide side) {
    return side == MANCALA_TOP ? "top" : "bottom";
}

static inline MancalaOutcome loss_for(MancalaSide side) {
    return side == MANCALA_TOP ? MANCALA_BOTTOM_WINS : MANCALA_TOP_WINS;
}

#endif
