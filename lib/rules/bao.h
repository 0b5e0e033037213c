/* Bao's own rules: the kichwa, stones in hand, takata, the house and takasia. */
#ifndef RULES_BAO_H
#define RULES_BAO_H

#include "rules/play.h"

/* A house with this many stones is taxed and stops a move; a tax lifts so many. */
enum { FULL_HOUSE = 6, HOUSE_TAX = 2 };

static inline int bao_in_hand(const Rules *rules, const Position *position, Side side) {
    return rules->value[KEY_NAMUA] ? position_store(position, side) : 0;
}

static inline bool bao_is_full_house(const Position *position, Hole pit) {
    return position_is(position, pit, HOUSE) && position->stones[pit] >= FULL_HOUSE;
}

/* The direction in which stones captured from this front pit are sown if it is a kimbi; else 0. */
static inline int bao_kimbi_step(Geometry geometry, Hole pit) {
    int index = hole_index(pit);
    return index < 2 ? FORWARDS : index >= geometry.pits - 2 ? BACKWARDS : 0;
}

/* The kichwa from which sowing in this direction runs along the front row. */
static inline Hole bao_kichwa(Geometry geometry, Side side, int step) {
    return hole_at(side, step == FORWARDS ? 0 : geometry.pits - 1);
}

/* Under takata=yes: says in the event what kind of move it is, and whether that is allowed. */
FaultCode bao_admit(const Play *play, Event *event, int step);

/* The opponent's pit that a takata, which has just been played, puts under takasia; or NO_HOLE. */
Hole bao_takasia(const Rules *rules, const Position *position, Side mover);

#endif
