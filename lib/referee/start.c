#include "referee/start.h"

#include "rules/capture.h"

/* What a pit cannot be, and why; NULL if it can have this marking. */
static const char *objection(const Rules *rules, const Position *start, Hole pit, Marking marking) {
    const uint16_t *keys = rules->value;
    switch (marking) {
    case TUZDYK:
        if (keys[KEY_CLAIM] != CLAIM_TUZDYK)
            return "a tuzdyk: these rules have none";
        return tuzdyk_allowed(start, pit)
                   ? NULL
                   : "a tuzdyk: a tuzdyk is never a row's last pit, and the two never have the same number";
    default:
        return keys[KEY_CLAIM] > CLAIM_TUZDYK ? NULL : "claimed: no stones pile up under these rules";
    }
}

static bool check_markings(const StatedPosition *stated, const Rules *rules, const Position *start, Fault *fault) {
    for (Marking marking = 0; marking < MARKINGS; marking++) {
        FOR_EACH_PIT (pit, start->marked[marking]) {
            const char *reason = objection(rules, start, pit, marking);
            if (reason)
                return fault && fault_set(fault, FAULT_BAD_POSITION, stated->places[pit], "%s cannot be %s",
                                          geometry_label(start->geometry, pit).text, reason);
        }
    }
    return true;
}

bool start_fit(const StatedPosition *stated, const Rules *rules, Position *start, Fault *fault) {
    *start = stated->position;
    start->geometry = rules_geometry(rules, geometry_width(stated->position.geometry));
    int pits = start->geometry.pits;
    if (rules_state(rules, KEY_PITS) && rules->value[KEY_PITS] != pits)
        return fault && fault_set(fault, FAULT_BAD_POSITION, stated->place,
                                  "the position has %d pit%s a side, but the rules say pits=%d",
                                  pits, plural((size_t)pits), rules->value[KEY_PITS]);
    return check_markings(stated, rules, start, fault);
}
