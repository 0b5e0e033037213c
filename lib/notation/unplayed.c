#include "notation/unplayed.h"

static bool is_nobody(const char *name, bool has_seats) {
    return name ? !*name || text_choice(name, "bye|bye.|(bye)|-bye-|-|--|---|\u2013|\u2014") >= 0
                : has_seats;
}

void unplayed_settle(Record *record, bool has_seats) {
    static const char *const seats[] = {[BOTTOM] = "bottom", [TOP] = "top"};
    Outcome outcome = record->result.outcome;
    if (record->main.count > 0 || record->fault.code)
        return;
    const char *kind = record->result.forfeited ? "forfeit" : NULL;
    FOR_EACH_SIDE (side) {
        const char *player = record_tag(record, seats[opponent(side)]);
        const char *absent = record_tag(record, seats[side]);
        bool decided = outcome != NO_OUTCOME && outcome != UNFINISHED && !record->start.present;
        if (is_nobody(player, true) || !is_nobody(absent, has_seats) ||
            !(decided || (absent && *absent)))
            continue;
        kind = "bye";
        if (!record_remove_tag(record, seats[side]))
            fault_no_memory(&record->fault, record->place);
    }
    if (kind)
        record_give_tag(record, UNPLAYED_TAG, scan_string(kind, record->place));
}
