#include "repair/fix.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct RepairEntry {
    size_t start; /* of its fixes */
    Repair repair;
} RepairEntry;

bool repairs_add(Repairs *repairs, Repair first, Repair second) {
    RepairEntry entry = {repairs->fixes.length / sizeof(Fix),
                         {NULL, first.count + second.count, first.game, first.odds * second.odds}};
    buffer_add(&repairs->fixes, (const char *)first.fixes, first.count * sizeof(Fix));
    buffer_add(&repairs->fixes, (const char *)second.fixes, second.count * sizeof(Fix));
    buffer_add(&repairs->entries, (const char *)&entry, sizeof entry);
    bool added = !repairs->fixes.failed && !repairs->entries.failed;
    repairs->count += added;
    return added;
}

Repair repairs_get(const Repairs *repairs, uint32_t index) {
    RepairEntry entry = ((const RepairEntry *)(const void *)repairs->entries.data)[index];
    entry.repair.fixes = (const Fix *)(const void *)repairs->fixes.data + entry.start;
    return entry.repair;
}

void repairs_free(Repairs *repairs) {
    buffer_free(&repairs->fixes);
    buffer_free(&repairs->entries);
    *repairs = (Repairs){0};
}

static int by_odds(const void *one, const void *other) {
    const RepairEntry *a = one;
    const RepairEntry *b = other;
    if (a->repair.odds != b->repair.odds)
        return a->repair.odds > b->repair.odds ? -1 : 1;
    return (a->start > b->start) - (a->start < b->start);
}

void repairs_sort(Repairs *repairs) {
    if (repairs->count > 1)
        qsort(repairs->entries.data, repairs->count, sizeof(RepairEntry), by_odds);
}

static const Ply *written(const Record *record, const Fix *fix) {
    return &record_view(record, fix->line)->moves[fix->at];
}

static Quote spell_with_claims(const Record *record, const Ply *ply) {
    Quote spelt = record_spell(record, ply);
    size_t used = strlen(spelt.text);
    const char *tuzdyk = ply->claims & CLAIMS_TUZDYK ? "X" : "";
    if (ply->claims & (CLAIMS_STORE | CLAIMS_GAIN))
        (void)snprintf(spelt.text + used, sizeof spelt.text - used,
                       ply->claims & CLAIMS_STORE ? "%s(%u)" : "%s+%u", tuzdyk, ply->amount);
    else
        (void)snprintf(spelt.text + used, sizeof spelt.text - used, "%s", tuzdyk);
    return spelt;
}

static Quote spell_row(uint32_t number) {
    Quote spelt;
    (void)snprintf(spelt.text, sizeof spelt.text, "%u.", number);
    return spelt;
}

Quote fix_was(const Record *record, const Fix *fix) {
    if (fix->kind == INSERT)
        return (Quote){""};
    const Ply *ply = written(record, fix);
    return fix->kind == RENUMBER ? spell_row(ply->row) : spell_with_claims(record, ply);
}

Quote fix_now(const Record *record, const Fix *fix) {
    if (fix->kind == DELETE)
        return (Quote){""};
    return fix->kind == RENUMBER ? spell_row(fix->now.row) : spell_with_claims(record, &fix->now);
}

Phrase fix_describe(const Record *record, const Fix *fix) {
    Phrase phrase;
    char move[40];
    Quote was = fix_was(record, fix);
    Quote now = fix_now(record, fix);
    (void)snprintf(move, sizeof move, "move %u%s", fix->index + 1,
                   fix->line == MAIN_LINE ? "" : " of a variation");
    if (fix->kind == INSERT)
        (void)snprintf(phrase.text, sizeof phrase.text, "%s, %s, was missing", move, now.text);
    else if (fix->kind == DELETE)
        (void)snprintf(phrase.text, sizeof phrase.text, "%s before %s was not played", was.text,
                       move);
    else if (fix->kind == RENUMBER)
        (void)snprintf(phrase.text, sizeof phrase.text, "%s is in row %u, not %u", move,
                       fix->now.row, written(record, fix)->row);
    else
        (void)snprintf(phrase.text, sizeof phrase.text, "%s is %s, not %s", move, now.text,
                       was.text);
    return phrase;
}

void fix_remark(Buffer *remarks, const Record *record, const Fix *fix) {
    static const char *const openings[] = {[REPLACE] = "was ",
                                           [INSERT] = "was missing",
                                           [DELETE] = "came after a stray ",
                                           [RENUMBER] = "was numbered "};
    buffer_printf(remarks, "%s%s%s", remarks->length ? "; " : "", openings[fix->kind],
                  fix_was(record, fix).text);
}

Place fix_place(const Record *record, const Fix *fix) {
    const Line *line = record_view(record, fix->line);
    if (line->count == 0)
        return record->place;
    const Ply *ply = &line->moves[fix->at < line->count ? fix->at : line->count - 1];
    Note note = record_note(record, ply);
    return fix->kind == RENUMBER && note.row_due ? note.row_place : ply->place;
}
