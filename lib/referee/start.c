#include "referee/start.h"

#include "rules/capture.h"

/* What a pit cannot be, and why; NULL if it can have this marking. */
static const char *objection(const Rules *rules, const Position *start, Hole pit, Marking marking) {
    static const char *const lacking[MARKINGS] = {
        [CLAIMED_BY_BOTTOM] = "claimed: no stones pile up under these rules",
        [CLAIMED_BY_TOP] = "claimed: no stones pile up under these rules",
        [TUZDYK] = "a tuzdyk: these rules have none",
        [CLOSED] = "closed: that needs rounds=close",
        [CHANGED_HANDS] = "the other player's: that needs rounds=take",
        [MANDARIN] = "a square with a mandarin: these rules have none",
        [HOUSE] = "an owned house: that needs nyumba=yes",
        [TAKASIA] = "under takasia: that needs takasia=yes"};
    Geometry geometry = start->geometry;
    if (!(rules_markings(rules) >> marking & 1))
        return lacking[marking];
    if (marking == TUZDYK && !tuzdyk_allowed(start, pit))
        return "a tuzdyk: a tuzdyk is never a row's last pit, and the two never have the same number";
    if (marking == CLOSED && (start->stones[pit] > 0 || position_owner(start, pit) != NO_SIDE))
        return "closed: a closed pit holds nothing, and is nobody's";
    if (marking == MANDARIN && !(geometry_squares(geometry) & pit_bit(pit)))
        return "a square with a mandarin: the squares are the cells beside the stores";
    if (marking == HOUSE && pit != house_of(geometry, hole_side(pit)))
        return "an owned house: the house is the front pit to the right of the middle";
    if (marking == TAKASIA &&
        (start->marked[TAKASIA] != pit_bit(pit) || hole_side(pit) == opponent(start->turn)))
        return "under takasia: only one pit can be, and it is the mover's";
    return NULL;
}

static bool check_markings(const StatedPosition *stated, const Rules *rules, const Position *start,
                           Fault *fault) {
    for (Marking marking = 0; marking < MARKINGS; marking++) {
        FOR_EACH_PIT (pit, start->marked[marking]) {
            const char *reason = objection(rules, start, pit, marking);
            if (reason)
                return fault &&
                       fault_set(fault, FAULT_BAD_POSITION, stated->places[pit], "%s cannot be %s",
                                 geometry_label(start->geometry, pit).text, reason);
        }
    }
    return true;
}

static bool check_sides(const StatedPosition *stated, const Rules *rules, const Position *start,
                        Fault *fault) {
    const uint16_t *keys = rules->value;
    FOR_EACH_SIDE (side) {
        if (position_store(start, side) < 0 &&
            (!keys[KEY_MANDARIN] || keys[KEY_BORROW] == BORROW_NO))
            return fault &&
                   fault_set(fault, FAULT_BAD_POSITION, stated->places[store_of(side)],
                             "%s's store cannot be below 0: nobody borrows under these rules",
                             side_name(side));
        if (!(position_pits(start, side) & ~(Pits)start->marked[CLOSED]))
            return fault && fault_set(fault, FAULT_BAD_POSITION, stated->place,
                                      "%s has no open pit", side_name(side));
    }
    return true;
}

static bool check_board(const StatedPosition *stated, const Rules *rules, Geometry geometry,
                        Fault *fault) {
    const uint16_t *keys = rules->value;
    int rows = geometry_rows(stated->position.geometry);
    if (rows != geometry_rows(geometry))
        return fault && fault_set(fault, FAULT_BAD_POSITION, stated->place,
                                  "the position has %d rows, but %s is played on %d", rows,
                                  rules->set->name, geometry_rows(geometry));
    if (rules_state(rules, KEY_PITS) && keys[KEY_PITS] != geometry.pits)
        return fault && fault_set(fault, FAULT_BAD_POSITION, stated->place,
                                  "the position has %d pit%s a row, but the rules say pits=%d",
                                  geometry.pits, plural(geometry.pits), keys[KEY_PITS]);
    if (geometry.pits < (keys[KEY_ROWS] ? LEAST_FOUR_ROW_PITS : 1))
        return fault &&
               fault_set(fault, FAULT_BAD_POSITION, stated->place,
                         "the position has too few pits: %s",
                         keys[KEY_ROWS] ? "a board of four rows has at least 4 in each"
                                        : "each row has at least one, and then its square");
    if (stated->position.truce > keys[KEY_TRUCE])
        return fault &&
               fault_set(fault, FAULT_BAD_POSITION, stated->place,
                         "the position has %d move%s of truce left, but the rules say truce=%d",
                         stated->position.truce, plural(stated->position.truce), keys[KEY_TRUCE]);
    return true;
}

bool start_fit(const StatedPosition *stated, const Rules *rules, Position *start, Fault *fault) {
    *start = stated->position;
    start->geometry = rules_geometry(rules, geometry_width(stated->position.geometry));
    if (!check_board(stated, rules, start->geometry, fault) ||
        !check_markings(stated, rules, start, fault) || !check_sides(stated, rules, start, fault))
        return false;
    int refilled =
        rules->value[KEY_ROUNDS] ? 2 * start->geometry.pits * rules->value[KEY_STONES] : 0;
    return (rules_worth(rules, start) <= MAX_STONES && refilled <= MAX_STONES) ||
           (fault && fault_set(fault, FAULT_LIMIT, stated->place, OVER_STONES));
}
