/* Finds the diagrams, positions and move lists inside prose. */
#include "catalog/rules_text.h"
#include "format/diagram/read.h"
#include "input/lookalike.h"
#include "notation/ply.h"
#include "notation/positions.h"

typedef struct Prose {
    Buffer plain;
    Scan rest;
    const char *after_position; /* the end of the last record, if that was one */
} Prose;

/* Takes a move of the post's that is a whole word. */
static bool scan_move(Scan *scan, Ply *ply, Fault *fault) {
    Scan ahead = *scan;
    if (!is_post_move(ahead.at) || !ply_scan(&ahead, NOTATION_POST, ply, fault) ||
        is_letter(*ahead.at))
        return false;
    *scan = ahead;
    return true;
}

/* Reads the list at the cursor. False, with the cursor past it, if it is only one move among words.
 */
static bool read_move_list(Record *record, Scan *text) {
    Ply ply;
    for (Scan ahead = *text; scan_move(&ahead, &ply, &record->fault);) {
        record_add_ply(record, MAIN_LINE, ply);
        *text = ahead;
        if (!scan_spaced(&ahead, ','))
            break;
        scan_skip_to(&ahead, ahead.at + strspn(ahead.at, " \t\n"));
    }
    return record->main.count >= 2;
}

/* The post's form, or a fen with its side. Less than that is too easily something else. */
static bool is_position(Scan text) {
    Spelling spelling = position_spelling(&text);
    if (spelling == SPELT_POST) {
        const char *store = text.at + 1 + short_span(text.at + 1, "");
        store += strspn(store, " |;-");
        return is_digit(*store) && is_one_of(store[short_span(store, " ")], "|;");
    }
    StatedPosition stated;
    Fault fault;
    fault_clear(&fault);
    return spelling != NO_POSITION && position_scan(&text, &stated, &fault);
}

static bool starts_record(Scan text) {
    Fault ignored;
    ignored.code = FAULT_SYNTAX;
    return is_position(text) || scan_move(&text, &(Ply){0}, &ignored);
}

/* Takes rules that stand right before a position or a move. */
static bool scan_prefix(Scan *text, Record *record) {
    Scan ahead = *text;
    Rules rules;
    Fault fault;
    fault_clear(&fault);
    if (!is_letter(*ahead.at) || !rule_set_at(&ahead) || !rules_scan(&ahead, &rules, &fault))
        return false;
    if (!scan_spaced(&ahead, ':'))
        scan_spaced(&ahead, ',');
    if (!starts_record(ahead))
        return false;
    record->named = rules;
    *text = ahead;
    return true;
}

static bool find_record(Scan *text, Record *record) {
    for (bool boundary = true; !scan_done(text); scan_skip_to(text, text->at + 1)) {
        if (boundary && (scan_place(text), starts_record(*text) || scan_prefix(text, record)))
            return true;
        boundary = !is_alnum(*text->at) && *text->at != '-';
    }
    return false;
}

static bool read_text(Reading *reading) {
    Prose *prose = reading_state(reading, sizeof *prose);
    Record *record = &reading->record;
    if (!prose)
        return false;
    reading->start = START_IN_PROSE;
    reading->original.kept = false;
    if (reading->slice.kind == SLICE_DIAGRAM) {
        diagram_read(reading);
        reading->format = &format_text;
        return true;
    }
    Scan *text = &prose->rest;
    if (!reading->has_more) {
        *text = lookalikes_fold(reading->slice.text, &prose->plain);
        prose->after_position = NULL;
    }
    reading->failed |= prose->plain.failed;
    if (!(reading->has_more = find_record(text, record)))
        return false;
    const char *before = prose->after_position;
    record->place = scan_place(text);
    prose->after_position = NULL;
    if (position_spelling(text) == NO_POSITION) {
        if (before && before + strspn(before, ", ") == text->at)
            reading->start = START_BEFORE;
        return read_move_list(record, text);
    }
    record->fallback = position_rules(position_spelling(text));
    position_scan(text, &record->start, &record->fault);
    prose->after_position = text->at;
    return true;
}

static void free_text(void *state) {
    buffer_free(&((Prose *)state)->plain);
}

const Format format_text = {"text", "diagrams, positions and move lists inside prose",
                            .read = read_text, .free_state = free_text};
