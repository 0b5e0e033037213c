#include "stream/reader.h"

#include "notation/unplayed.h"
#include "referee/hint.h"

static void close_input(Reading *reading) {
    reading_free_states(reading);
    source_free(&reading->source);
}

void reader_open(Reader *reader, Supply supply) {
    Reading *reading = &reader->reading;
    close_input(reading);
    source_init(&reading->source, supply);
    source_use_encoding(&reading->source, reader->options.encoding);
    reading->format = reader->reader = NULL;
    reading->asked = reader->options.format;
    reading->rules_asked = reader->options.rules.set != NULL;
    reading->numbering = reader->options.numbering;
    reading->searched = 0;
    reader->heading = (Heading){0};
    reader->finished = false;
    reader->starts.count = reader->starts.below_diagram = 0;
}

void reader_free(Reader *reader) {
    close_input(&reader->reading);
    record_free(&reader->reading.record);
    buffer_free(&reader->above);
    referee_free(&reader->referee);
    verdict_free(&reader->verdict);
}

static void choose_rules(Reader *reader) {
    const Heading *heading = &reader->heading;
    bool headed = !reader->options.rules.set && heading->format &&
                  heading->format->read == reader->reader->read;
    if (headed || reader->options.rules.set)
        reader->asked = headed ? heading->rules : reader->options.rules;
    else
        reader->asked.set = NULL;
    reader->reading.rules_asked = reader->asked.set != NULL;
}

/* Reads a record's syntax. False at the end of the input. */
static bool read_record(Reader *reader) {
    Reading *reading = &reader->reading;
    Source *source = &reading->source;
    for (uint64_t start = UINT64_MAX;
         source->cursor.offset != start || source_peek(source, 0) >= 0;) {
        start = source->cursor.offset;
        record_clear(&reading->record);
        reading->original = (Original){0};
        reading->is_diagram = false;
        reading->start = START_OWN;
        Detection detection = detect(reading, &reader->heading);
        reader->reader = detection == DETECTED ? reading->format : NULL;
        reader->finished = detection == DETECTED_FOREIGN;
        if (detection != DETECTED)
            return detection != DETECTED_NOTHING;
        choose_rules(reader);
        if (reading->format->read(reading))
            return true;
        if (source->error)
            break;
    }
    return false;
}

static void tell_side(Reader *reader, const Record *record) {
    static const char *const notes[] = {
        [BOTTOM] =
            "a diagram that does not say whose turn it is gives the move to Bottom, who starts by these rules; --turn changes that",
        [TOP] =
            "a diagram that does not say whose turn it is gives the move to Top, who starts by these rules; --turn changes that",
    };
    reader->told_side = true;
    reading_note(&reader->reading, record->place, notes[rules_first(&reader->verdict.rules)]);
}

static void judge(Reader *reader, Record *record) {
    Reading *reading = &reader->reading;
    if (record->turn == NO_SIDE)
        record->turn = reader->options.turn;
    bool whole = record->fault.code == FAULT_NONE;
    bool placed = starts_give(&reader->starts, reading, &reader->referee, &reader->asked);
    record->neutral =
        record->notation == NOTATION_POST && reading->format && reading->format->keeps_notes;
    Rules rules = rules_settle(&record->named, &reader->asked, record->fallback);
    bool legal = referee_judge(&reader->referee, record, &rules, &reader->verdict);
    if (whole && reading->is_diagram && record->turn == NO_SIDE && !reader->told_side)
        tell_side(reader, record);
    if (!legal)
        hint_tell_former(&reader->referee, &reader->verdict);
    if (!placed)
        fault_append(
            &reader->verdict.fault,
            "; that is from the standard start, and no position before the list serves either");
    if (reader->referee.failed) {
        reader->referee.failed = false;
        fault_clear(&reader->verdict.fault);
        fault_no_memory(&reader->verdict.fault, record->place);
    }
    if (legal && record->main.count == 0 &&
        (reading->is_diagram || reading->start == START_IN_PROSE))
        starts_remember(&reader->starts, reading);
}

Verdict *reader_next(Reader *reader) {
    Reading *reading = &reader->reading;
    Record *record = &reading->record;
    if (reader->finished)
        return NULL;
    if (reading->source.overflowed) {
        if (reader->reader && reader->reader->recover)
            reader->reader->recover(reading);
        else
            source_drop_line(&reading->source);
    }
    bool found = read_record(reader);
    Place place;
    const char *note = source_take_note(&reading->source, &place);
    if (note)
        reading_note(reading, place, note);
    if (!found) {
        reader->finished = true;
        return NULL;
    }
    if (reading->original.kept || reading->source.overflowed)
        source_check_kept(&reading->source, &record->fault);
    unplayed_settle(record, reader->reader == &format_csv);
    judge(reader, record);
    return &reader->verdict;
}

bool reader_hint(Reader *reader, Rules *found) {
    return hint_find(&reader->referee, &reader->hints, &reader->verdict, found);
}
