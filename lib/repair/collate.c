#include "repair/collate.h"

/* The likeliest game of a sheet. */
typedef struct Version {
    const Verdict *verdict;
    const char *moves; /* not aligned */
    uint32_t count;
} Version;

static Version version_of(const Verdict *verdict, const Findings *found) {
    uint32_t game = repairs_get(&found->repairs, 0).game;
    return (Version){verdict, keyset_key(&found->games, game),
                     found->games.entries[game].length / (uint32_t)sizeof(Move)};
}

static Move move_of(Version version, uint32_t index) {
    Move move;
    memcpy(&move, version.moves + index * sizeof move, sizeof move);
    return move;
}

/* A sheet that had to be mended may have had anything there. */
static Quote spell(Version version, uint32_t index) {
    const Record *record = version.verdict->record;
    if (index == version.count)
        return (Quote){"nothing"};
    if (!version.verdict->fault.code)
        return record_spell(record, &record->main.moves[index]);
    Dialect dialect = verdict_dialect(version.verdict, record->notation);
    return quote_string(spell_move(dialect, move_of(version, index)).text);
}

static void tell_moves(Version ours, Version theirs, Fault *difference) {
    const Line *line = &ours.verdict->record->main;
    uint32_t i = 0;
    while (i < ours.count && i < theirs.count && move_equal(move_of(ours, i), move_of(theirs, i)))
        i++;
    fault_set(
        difference, FAULT_SHEETS_DIFFER, line->moves[i < line->count ? i : line->count - 1].place,
        "the sheets differ at move %u: this one has %s, and the other, from line %u, has %s", i + 1,
        spell(ours, i).text, theirs.verdict->record->place.line, spell(theirs, i).text);
    difference->ply = i + 1;
}

static void compare_results(const Record *ours, const Record *theirs, Fault *difference) {
    Outcome one = ours->result.outcome;
    Outcome other = theirs->result.outcome;
    if (one != other && one && other && one != UNFINISHED && other != UNFINISHED)
        fault_set(difference, FAULT_SHEETS_DIFFER, ours->result.place,
                  "the sheets differ in the result: this one has %s, and the other, from line %u, "
                  "has %s",
                  outcome_figures(one), theirs->place.line, outcome_figures(other));
}

bool collate(const Verdict *verdict, Findings *found, const Verdict *other, const Findings *theirs,
             Fault *difference) {
    Repairs agreed = {0};
    bool sound = true;
    for (uint32_t i = 0, number; i < found->repairs.count && sound; i++) {
        Repair repair = repairs_get(&found->repairs, i);
        if (keyset_find(&theirs->games, keyset_key(&found->games, repair.game),
                        found->games.entries[repair.game].length, &number))
            sound = repairs_add(&agreed, repair, NO_REPAIR);
    }
    if (agreed.count == 0) {
        repairs_free(&agreed);
        tell_moves(version_of(verdict, found), version_of(other, theirs), difference);
        return sound;
    }
    repairs_free(&found->repairs);
    found->repairs = agreed;
    compare_results(verdict->record, other->record, difference);
    return sound;
}
