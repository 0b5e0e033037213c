#include "stream/reader.h"

#include <errno.h>
#include <stdlib.h>

#include "format/bao/bao.h"
#include "format/heading.h"
#include "notation/bao.h"
#include "notation/unplayed.h"
#include "referee/hint.h"

static void close_input(Reader *reader) {
    reading_free_states(&reader->reading);
    segmenter_free(&reader->segmenter);
}

void reader_open(Reader *reader, Supply supply) {
    Reading *reading = &reader->reading;
    Segmenter *segmenter = &reader->segmenter;
    const Format *asked = reader->options.format;
    close_input(reader);
    *segmenter = (Segmenter){
        reading, .fresh = {format_notation(asked),
                           .lettering = asked == &format_letters ? LETTERS_TO_P : LETTERS_TO_F}};
    source_init(&segmenter->source, supply);
    segmenter->source.decoder.encoding = reader->options.encoding;
    segmenter->source.decoder.takes_markup = asked == &format_text;
    reading->format = reader->reader = NULL;
    reading->asked = asked;
    reading->moves_as = reader->options.moves_as;
    reading->numbering = reader->options.numbering;
    reading->columns = &reader->options.columns;
    reading->has_more = reading->failed = false;
    reader->headed.set = NULL;
    reader->finished = reader->found_any = false;
    reader->starts.count = reader->starts.below_diagram = 0;
}

void readback_free(Readback *readback) {
    if (readback->reader)
        reader_free(readback->reader);
    free(readback->reader);
    readback->reader = NULL;
}

void reader_free(Reader *reader) {
    readback_free(&reader->readback);
    close_input(reader);
    record_free(&reader->reading.record);
    buffer_free(&reader->above);
    referee_free(&reader->referee);
    verdict_free(&reader->verdict);
}

static void choose_rules(Reader *reader, SliceKind kind) {
    if (reader->options.rules.set)
        reader->asked = reader->options.rules;
    else if (reader->headed.set && reader->headed_kind == kind)
        reader->asked = reader->headed;
    else
        reader->asked.set = NULL;
    reader->reading.rules_asked = reader->asked.set != NULL;
}

static void clear(Reading *reading) {
    record_clear(&reading->record);
    reading->original = (Original){0};
    reading->is_diagram = false;
    reading->start = START_OWN;
}

/* Tries for a record as programs write it. If only the end of what has come so far was in the way,
 * `may_wait` lets it try once more. */
static bool read_tight(Reader *reader, bool may_wait) {
    Reading *reading = &reader->reading;
    Segmenter *segmenter = &reader->segmenter;
    Source *source = &segmenter->source;
    Cursor *cursor = &source->cursor;
    if (cursor->ticks > 0 || segmenter->list.line || segmenter->in_items)
        return false;
    while (source_peek(source, source->kept = cursor->offset) == '\n')
        *cursor = (Cursor){cursor->offset + 1, {cursor->place.line + 1, 1}, 0};
    if (cursor->place.column > 1 || source->decoder.saw_nul || source->decoder.refused ||
        source->saw_long_line)
        return false;
    const char *start = source_at(source, cursor->offset);
    Scan text = {start, source_at(source, source_reach(source)), start, cursor->place,
                 !source->decoder.saw_non_ascii};
    Scan whole = text;
    reading->slice.heading = (Scan){0};
    reading->slice.is_item = false;
    reading->format = reader->reader;
    reading->record.place = cursor->place;
    if (reader->reader->read_tight(reading, &text) && !reading->record.fault.code &&
        text.at - start <= MAX_RECORD_BYTES) {
        whole.end = text.at;
        reading->original.text = whole;
        reading->original.kept = true;
        segmenter->last_line = text.place.line;
        segmenter->commas = reading->format == &format_moves && text.at[-1] != '.'
                                ? reading->record.main.count - 1
                                : 0;
        *cursor =
            (Cursor){cursor->offset + (uint64_t)(text.at - start) + 1, {text.place.line + 1, 1}, 0};
        return true;
    }
    clear(reading);
    return may_wait && !memchr(text.at, '\n', (size_t)(text.end - text.at)) &&
           source_fill(source) && read_tight(reader, false);
}

static const Format *format_of(const Reading *reading) {
    static const Format *const by_kind[] = {
        [SLICE_LINE] = &format_moves,    [SLICE_PGN] = &format_pgn,   [SLICE_BAO] = &format_bao,
        [SLICE_YAML] = &format_yaml,     [SLICE_JSON] = &format_json, [SLICE_HEADER] = &format_csv,
        [SLICE_ROW] = &format_csv,       [SLICE_SHEET] = &format_csv, [SLICE_TABLE] = &format_csv,
        [SLICE_DIAGRAM] = &format_board, [SLICE_PROSE] = &format_text};
    return reading->asked == &format_text ? &format_text : by_kind[reading->slice.kind];
}

/* Lists of moves are told apart by their reader, and JSON is YAML too. */
static void hold_to_asked(Reading *reading, const Format *found) {
    const Format *asked = reading->asked;
    Scan text = reading->slice.text;
    if (!asked || asked->read == found->read || (asked == &format_yaml && found == &format_json) ||
        (asked->read == format_pgn.read && found == &format_moves))
        return;
    scan_blanks(&text);
    fault_set(&reading->record.fault, FAULT_SYNTAX, reading->record.place,
              "'%s' is no %s record; without --from, the formats are told apart",
              quote(text.at, strcspn(text.at, "\n")).text, asked->name);
}

/* False if the slice held no record. */
static bool read_slice(Reader *reader) {
    Reading *reading = &reader->reading;
    const Slice *slice = &reading->slice;
    Record *record = &reading->record;
    const Format *format = reader->reader = format_of(reading);
    SliceKind kind = slice->kind == SLICE_HEADER ? SLICE_ROW : slice->kind;
    Scan text = slice->text;
    bool is_first = !reading->has_more;
    if (is_first) {
        reading->original.heading = slice->heading;
        reading->original.text = text;
        reading->slice.is_marked = reader->segmenter.source.decoder.marked;
    }
    scan_blanks(&text);
    if (!format) {
        record->place = record->fault.place;
        if (reader->segmenter.last_line > record->place.line && record->fault.code != FAULT_LIMIT)
            fault_append(&record->fault, "; none starts up to line %u either",
                         reader->segmenter.last_line);
        return true;
    }
    record->place = scan_place(&text);
    if (reader->segmenter.rules.set) {
        reader->headed = reader->segmenter.rules;
        reader->headed_kind = kind;
    }
    choose_rules(reader, kind);
    if (kind == SLICE_BAO)
        reader->headed.set = NULL;
    hold_to_asked(reading, format);
    reading->format = format;
    reading->original.kept &=
        !record->fault.code || (record->fault.code != FAULT_LIMIT && !format->pass);
    bool is_whole = !record->fault.code;
    bool found = !is_whole || format->read(reading);
    /* Rows could not be passed through under a header that is no text, or would take them in. */
    if (slice->kind == SLICE_HEADER && (!is_whole || slice->row->open))
        reader->segmenter.header.separator = '\0';
    /* The first label is no more of a title than the others. */
    Scan heading = slice->heading;
    while (slice->has_labels && !scan_done(&heading) && heading.end[-1] != '\n')
        heading.end--;
    if (slice->has_labels)
        reading_note(reading, record->place, "these labelled lines are taken as one game");
    if (found && is_whole && is_first && !scan_done(&heading))
        heading_read(reading, heading);
    return found || record->fault.code == FAULT_NO_MEMORY;
}

/* Reads a record's syntax. False at the end of the input. */
static bool read_record(Reader *reader) {
    Reading *reading = &reader->reading;
    Segmenter *segmenter = &reader->segmenter;
    while (!reading->failed) {
        clear(reading);
        if (!reading->has_more && reader->reader && reader->reader->read_tight &&
            (!reading->asked || reading->asked->read == reader->reader->read) &&
            read_tight(reader, true))
            return true;
        if (!reading->has_more && !segment(segmenter))
            break;
        if (read_slice(reader))
            return true;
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
    if (legal && lacks_letters(record->notation, reader->verdict.start.geometry))
        record->notation = NOTATION_POST;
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
        starts_remember(&reader->starts, reading, reader->segmenter.last_line);
    if (reader->verdict.has_doubts && reading->note)
        bao_tell_doubts(reading, &reader->verdict);
}

Verdict *reader_next(Reader *reader) {
    Reading *reading = &reader->reading;
    Record *record = &reading->record;
    if (reader->finished)
        return NULL;
    bool found = read_record(reader);
    if (found && !reading->failed) {
        if (record->notation == NOTATION_BAO)
            bao_settle(record);
        unplayed_settle(record, reading->slice.kind == SLICE_ROW && !record->player_unknown);
        judge(reader, record);
    }
    if (reading->failed)
        reader->segmenter.source.error = ENOMEM;
    else if (!found && reading->asked == &format_text && !reader->found_any)
        reading_note(reading, (Place){1, 1},
                     "no diagram, position or list of moves such as T4,T1 was found in this text");
    reader->found_any = true;
    reader->finished = !found || reading->failed;
    return reader->finished ? NULL : &reader->verdict;
}

bool reader_hint(Reader *reader, Rules *found) {
    return hint_find(&reader->referee, &reader->hints, &reader->verdict, found);
}
