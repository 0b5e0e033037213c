#include "stream/start.h"

typedef struct Search {
    const Starts *starts;
    Record *record;
    Referee *referee;
    const Rules *asked;
    Rules named; /* what the record itself says */
    RuleSetId fallback;
} Search;

void starts_remember(Starts *starts, const Reading *reading, uint32_t last_line) {
    const Record *record = &reading->record;
    Recent *recent = &starts->recent[starts->count++ % RECENT_POSITIONS];
    *recent = (Recent){record->start.position, record->named, record->fallback};
    if (recent->position.turn == NO_SIDE)
        recent->position.turn = (uint8_t)record->turn;
    if (reading->start != START_IN_PROSE)
        starts->below_diagram = last_line + 1;
}

static const Recent *recent_at(const Starts *starts, size_t back) {
    return &starts->recent[(starts->count - back) % RECENT_POSITIONS];
}

/* Gives the record the position so far `back`, or for 0 its own start, and says if it is legal. */
static bool serves(const Search *search, size_t back) {
    Record *record = search->record;
    const Recent *recent = back ? recent_at(search->starts, back) : NULL;
    record->start.present = recent != NULL;
    record->named = search->named.set || !recent ? search->named : recent->named;
    record->fallback =
        recent && record->notation == NOTATION_POST ? recent->fallback : search->fallback;
    if (recent)
        record->start =
            (StatedPosition){.present = true, .position = recent->position, .place = record->place};
    Rules rules = rules_settle(&record->named, search->asked, record->fallback);
    return referee_accepts(search->referee, record, &rules);
}

static bool search_prose(Search *search) {
    for (size_t back = 1; back <= RECENT_POSITIONS && back <= search->starts->count; back++)
        if (serves(search, back))
            return true;
    if (!search->named.set)
        search->named = recent_at(search->starts, 1)->named;
    return serves(search, 0);
}

/* Our own diagrams say whose turn it is, and any output may follow them. So below such a diagram,
 * only moves that a person has typed, and that are illegal from the standard start, are its own. */
static void search_below_diagram(const Search *search, Reading *reading, bool adjacent) {
    Place place = search->record->place;
    bool bare = recent_at(search->starts, 1)->position.turn == NO_SIDE;
    bool typed = reading->start == START_DOUBTFUL;
    bool fits = serves(search, 1);
    bool stands_alone = serves(search, 0);
    if ((bare && adjacent) || (!stands_alone && (fits ? bare || typed : adjacent && typed))) {
        serves(search, 1);
        reading->original.kept = false;
        if (!adjacent)
            reading_note(reading, place, "these moves are played from the diagram above them");
    } else if (fits && (typed || !stands_alone)) {
        reading_note(
            reading, place,
            "these moves are played from the standard start; to play them from the diagram, put its position in front of them");
    }
}

bool starts_give(Starts *starts, Reading *reading, Referee *referee, const Rules *asked) {
    Record *record = &reading->record;
    uint32_t below = starts->below_diagram;
    starts->below_diagram = 0;
    if (starts->count == 0 || record->fault.code || record->start.present ||
        record->main.count == 0)
        return true;
    Search search = {starts, record, referee, asked, record->named, record->fallback};
    if (reading->start == START_IN_PROSE)
        return search_prose(&search);
    if (reading->start == START_BEFORE)
        serves(&search, 1);
    else if (below && reading->original.kept && !reading->original.tree && !record->tag_names.count)
        search_below_diagram(&search, reading, record->place.line == below);
    return true;
}
