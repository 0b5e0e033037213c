#include <stdlib.h>

#include "referee/fast/loops.h"
#include "rules/sow.h"

SowingTable *sowing_table_new(void) {
    return calloc(1, sizeof(SowingTable));
}

static uint8_t lane_of(Hole pit) {
    return (uint8_t)(MAX_PITS * (int)pit.side + pit.index);
}

bool learn_sowing(Sown *sown, const Game *game, unsigned lane, uint8_t stones, uint16_t tag) {
    if (stones == 0)
        return false;
    int pits = game->position.pits;
    Hole from = first_pit(1U << lane);
    Side mover = tag == sowing_tag(game, true) ? BOTTOM : from.side;
    Rules rules = *game->rules;
    Event event = {.from = from};
    Position position;
    rules_put(&rules, KEY_PASSING, PASSING_NONE);
    position_init(&position, pits, 0, mover);
    position.pit[from.side][from.index] = stones;
    Hole last = sow(&(Hand){&rules, &position, &event, mover, 1}, from);
    bool again = last.index == STORE;
    Hole pit = again ? (Hole){BOTTOM, 0} : last;
    *sown = (Sown){
        .change.rows = rows_narrow(&position),
        .gain = (uint8_t)position.store[mover],
        .last = lane_of(pit),
        .next = lane_of(next_pit(pits, pit, 1)),
        .opposite = lane_of(opposite_pit(pits, pit)),
        .landing = (uint8_t)dialect_landing((Dialect){.notation = NOTATION_PAIRS}, last),
        .on_own_row = !again && last.side == mover ? UINT8_MAX : 0,
        .on_other_row = !again && last.side != mover ? UINT8_MAX : 0,
        .again = again,
        .made_for = tag,
    };
    sown->change.lane[lane] -= stones;
    sown->to_last = sown->change.lane[sown->last];
    sown->to_next = sown->change.lane[sown->next];
    sown->to_opposite = sown->change.lane[sown->opposite];
    return true;
}
