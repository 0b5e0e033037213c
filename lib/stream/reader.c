#include "stream/reader.h"

#include "referee/hint.h"
#include "stream/detect.h"
#include "stream/title.h"

static void close_input(Reading *reading) {
    reading_free_states(reading);
    source_free(&reading->source);
}

void reader_open(Reader *reader, Supply supply) {
    Reading *reading = &reader->reading;
    close_input(reading);
    source_init(&reading->source, supply);
    source_use_encoding(&reading->source, reader->options.encoding);
    reader->detected = reader->finished = reading->rules_alone = false;
    reader->recent_count = 0;
}

void reader_free(Reader *reader) {
    close_input(&reader->reading);
    record_free(&reader->reading.record);
    referee_free(&reader->referee);
    verdict_free(&reader->verdict);
}

/* Reads a record's syntax. False at the end of the input. */
static bool read_record(Reader *reader) {
    Reading *reading = &reader->reading;
    if (!reader->detected) {
        reading->format = reading->asked = reader->options.format;
        reading->numbering = reader->options.numbering;
        reading->forced = reading->format != NULL;
        reading->rules_asked = reader->options.rules.set != NULL;
        reader->asked = reader->options.rules;
        Detection detection = detect(reading, &reader->asked);
        reader->detected = detection == DETECTED;
        reader->finished = detection == DETECTED_FOREIGN;
        if (detection != DETECTED)
            return detection != DETECTED_NOTHING;
    } else if (reading->format->takes_title) {
        skip_later_title(reading);
    }
    return reading->format->read(reading);
}

static void remember_position(Reader *reader, const Record *record) {
    Recent *recent = &reader->recent[reader->recent_count++ % RECENT_POSITIONS];
    *recent = (Recent){record->start.position, record->named, record->fallback};
    if (recent->position.turn == NO_SIDE)
        recent->position.turn = (uint8_t)record->turn;
}

/* Gives a move list from prose the nearest start from which it is legal, if there is one. */
static void find_start(Reader *reader, Record *record) {
    Rules named = record->named;
    for (size_t back = 1; back <= RECENT_POSITIONS && back <= reader->recent_count; back++) {
        const Recent *recent = &reader->recent[(reader->recent_count - back) % RECENT_POSITIONS];
        record->start = (StatedPosition){.present = true, .position = recent->position};
        record->named = named.set ? named : recent->named;
        record->fallback = recent->fallback;
        Rules rules = rules_settle(&record->named, &reader->asked, record->fallback);
        if (referee_accepts(&reader->referee, record, &rules))
            return;
    }
    record->start.present = false;
    record->named = named;
    record->fallback = SAUYET;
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
    if (whole && reading->in_prose)
        find_start(reader, record);
    record->neutral =
        record->notation == NOTATION_POST && reading->format && reading->format->keeps_notes;
    Rules rules = rules_settle(&record->named, &reader->asked, record->fallback);
    bool legal = referee_judge(&reader->referee, record, &rules, &reader->verdict);
    if (whole && reading->is_diagram && record->turn == NO_SIDE && !reader->told_side)
        tell_side(reader, record);
    if (reading->in_prose && !legal && reader->recent_count > 0)
        fault_append(
            &reader->verdict.fault,
            "; that is from the standard start, and no position before the list serves either");
    if (reading->format == &format_text && legal && !reading->in_prose)
        remember_position(reader, record);
}

Verdict *reader_next(Reader *reader) {
    Reading *reading = &reader->reading;
    Record *record = &reading->record;
    if (reader->finished)
        return NULL;
    if (reading->source.overflowed) {
        if (reader->detected && reading->format->recover)
            reading->format->recover(reading);
        else
            source_drop_line(&reading->source);
    }
    record_clear(record);
    reading->original = (Original){0};
    reading->is_diagram = reading->in_prose = false;
    if (!read_record(reader)) {
        reader->finished = true;
        return NULL;
    }
    if (reading->original.kept || reading->source.overflowed)
        source_check_kept(&reading->source, &record->fault);
    judge(reader, record);
    return &reader->verdict;
}

bool reader_hint(Reader *reader, Rules *found) {
    return hint_find(&reader->referee, &reader->hints, &reader->verdict, found);
}
