/* The loops, and what they share: the table of sowings, and the checks of a written move. */
#ifndef REFEREE_FAST_LOOPS_H
#define REFEREE_FAST_LOOPS_H

#include "referee/fast.h"
#include "referee/fast/lanes.h"

/* Tuned for one family of games each. */
FastLoop loop_kalah, loop_oware, loop_togyzkumalak;

/* For many games: with one handful a move, and with each kind of relay. */
FastLoop loop_one_handful, loop_relay_last, loop_relay_next;

/* What sowing some number of stones from some pit does to any board. */
typedef struct Sown {
    Lanes change;
    uint8_t gain;     /* for the mover's store */
    uint8_t last;     /* a lane; 0 if `again` */
    uint8_t next;     /* the lane after it */
    uint8_t opposite; /* and that across from it */
    uint8_t to_last;  /* the change in those three */
    uint8_t to_next;
    uint8_t to_opposite;
    uint8_t landing;    /* as a pair has it */
    uint8_t on_own_row; /* all ones if the last is a pit of the mover's */
    uint8_t on_other_row;
    bool again;
    uint16_t made_for; /* from sowing_tag; 0 for none yet */
} Sown;

/* The rows are a little longer than need be, so that they fall in different cache sets. */
struct SowingTable {
    Sown sown[LANES][UINT8_MAX + 12];
};

/* Stands for all that an entry depends on. The mover is Bottom if `from_bottom`, and else the side
 * whose pit is sown. */
static inline uint16_t sowing_tag(const Game *game, bool from_bottom) {
    const uint16_t *keys = game->rules->value;
    return (uint16_t)(game->position.pits << 8 | keys[KEY_STORES] << 4 | keys[KEY_ORIGIN] << 1 |
                      from_bottom);
}

/* Fills an entry. False for an empty pit, whose entry is never made. */
__attribute__((cold)) bool learn_sowing(Sown *sown, const Game *game, unsigned lane, uint8_t stones,
                                        uint16_t tag);

/* Whether there is more to a move than its pit and its claims. */
SPECIALISED bool needs_referee(const FastPath *path, const Ply *ply) {
    if (__builtin_expect((ply->note | ply->form) == 0, true))
        return false;
    return ply->form || path->notes[ply->note - 1].first_variation ||
           path->notes[ply->note - 1].row_due;
}

SPECIALISED bool claims_hold(const Ply *ply, int landing, int store, int gain) {
    if (ply->claims & CLAIMS_TUZDYK || (ply->claims & CLAIMS_LANDING && ply->landing != landing) ||
        (ply->claims & CLAIMS_GAIN && ply->amount != gain))
        return false;
    return (ply->claims & -(ply->amount != store) & CLAIMS_STORE) == 0;
}

/* Where a sowing by `mover` ends, as the dialect claims it. */
SPECIALISED int landing_of(Dialect dialect, const Sown *sown, Side mover) {
    if (dialect.notation != NOTATION_SQUARES || sown->again)
        return sown->landing;
    return dialect_landing(dialect, (Hole){mover ^ (sown->on_other_row & 1U), sown->landing - 1});
}

#endif
