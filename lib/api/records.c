/* The public functions for looking at a record. */
#include "api/api.h"
#include "catalog/rules_text.h"

MancalaOutcome api_outcome(Outcome outcome) {
    static const MancalaOutcome outcomes[] = {[BOTTOM_WINS] = MANCALA_BOTTOM_WINS,
                                              [TOP_WINS] = MANCALA_TOP_WINS,
                                              [DRAWN] = MANCALA_DRAW,
                                              [BOTH_LOSE] = MANCALA_BOTH_LOSE};
    return outcomes[outcome];
}

const MancalaFault *mancala_record_fault(const MancalaRecord *record) {
    return record->fault.code ? &record->fault : NULL;
}

size_t mancala_record_line(const MancalaRecord *record) {
    return record->record->place.line;
}

char *mancala_record_rules(const MancalaRecord *record) {
    Buffer text = {0};
    buffer_text(&text, rules_text(&record->rules).text);
    return api_string(&text, NULL);
}

const char *mancala_record_tag(const MancalaRecord *record, const char *name) {
    return record_tag(record->record, name);
}

const char *mancala_record_tag_name(const MancalaRecord *record, size_t index) {
    const KeySet *names = &record->record->tag_names;
    return index < names->count ? keyset_key(names, (uint32_t)index) : NULL;
}

size_t mancala_record_length(const MancalaRecord *record) {
    return record->fault.code ? 0 : record->length;
}

MancalaMove mancala_record_move(const MancalaRecord *record, size_t ply, MancalaSide *side) {
    return record->fault.code ? 0 : mancala_line_move(record, MANCALA_MAIN_LINE, ply, side);
}

MancalaOutcome mancala_record_outcome(const MancalaRecord *record) {
    return record->fault.code ? MANCALA_UNFINISHED : api_outcome(record->outcome);
}

bool mancala_record_is_over(const MancalaRecord *record) {
    return !record->fault.code && record->ending;
}

size_t mancala_line_length(const MancalaRecord *record, size_t line) {
    if (line == MANCALA_MAIN_LINE)
        return record->length;
    return line <= record->record->variation_count && verdict_has_line(record, (uint32_t)line)
               ? record_view(record->record, (uint32_t)line)->count
               : 0;
}

const Ply *api_ply(const MancalaRecord *record, size_t line, size_t ply) {
    if (ply == 0 || ply > mancala_line_length(record, line))
        return NULL;
    return &record_view(record->record, (uint32_t)line)->moves[ply - 1];
}

MancalaMove mancala_line_move(const MancalaRecord *record, size_t line, size_t ply,
                              MancalaSide *side) {
    if (!api_ply(record, line, ply))
        return 0;
    Side mover = verdict_mover(record, (uint32_t)line, (uint32_t)ply - 1);
    if (side)
        *side = api_side(mover);
    return api_move(record->start.geometry, mover, verdict_line(record, (uint32_t)line)[ply - 1]);
}

static Note note_at(const MancalaRecord *record, size_t line, size_t ply) {
    const Ply *found = api_ply(record, line, ply);
    return found ? record_note(record->record, found) : (Note){0};
}

const char *mancala_line_comment(const MancalaRecord *record, size_t line, size_t ply) {
    const Record *said = record->record;
    if (line == MANCALA_MAIN_LINE && (ply == 0 || ply == MANCALA_END))
        return record_text(said, ply == 0 ? said->comment : said->end_comment);
    return record_text(said, note_at(record, line, ply).comment);
}

const char *mancala_line_marks(const MancalaRecord *record, size_t line, size_t ply) {
    return record_text(record->record, note_at(record, line, ply).marks);
}

size_t mancala_line_variation(const MancalaRecord *record, size_t line, size_t ply, size_t index) {
    uint32_t variation = note_at(record, line, ply).first_variation;
    for (; variation && index > 0; index--)
        variation = record_view(record->record, variation)->next;
    return variation;
}
