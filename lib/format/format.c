#include "format/format.h"

#include <stdlib.h>

#include "notation/results.h"

/* So that a row's last pit has two digits at most. */
enum { MAX_FIRST_NUMBER = 100 - MAX_PITS };

const Format *const formats[] = {
    &format_csv,  &format_json,    &format_pgn,       &format_ogn,     &format_playstrategy,
    &format_yaml, &format_board,   &format_shorthand, &format_moves,   &format_position,
    &format_fen,  &format_letters, &format_digits,    &format_numbers, &format_kgp,
    &format_bao,  &format_text,    &format_unicode,   &format_svg,     &format_html,
};

const size_t format_count = COUNT_OF(formats);

/* Takes ":B,T", or nothing, and says whether the name ends there. */
static bool scan_numbering(const char *text, Numbering *numbering) {
    Scan scan = scan_string(text, (Place){0});
    unsigned first[2];
    *numbering = (Numbering){.round_the_board = true};
    if (!scan_char(&scan, ':'))
        return true;
    if (!scan_number(&scan, &first[BOTTOM]) || !scan_spaced(&scan, ',') ||
        !scan_number(&scan, &first[TOP]) || first[BOTTOM] > MAX_FIRST_NUMBER ||
        first[TOP] > MAX_FIRST_NUMBER)
        return false;
    *numbering =
        (Numbering){{[BOTTOM] = (uint8_t)first[BOTTOM], [TOP] = (uint8_t)first[TOP]}, false};
    return scan_done(&scan);
}

const Format *format_named(const char *name) {
    size_t length = strcspn(name, ":");
    Numbering numbering;
    for (size_t i = 0; i < format_count; i++)
        if (text_is(name, length, formats[i]->name) &&
            (formats[i]->takes_numbering ? scan_numbering(name + length, &numbering)
                                         : !name[length]))
            return formats[i];
    return NULL;
}

Numbering format_numbering(const char *name) {
    Numbering numbering;
    scan_numbering(name + strcspn(name, ":"), &numbering);
    return numbering;
}

void *reading_state(Reading *reading, size_t size) {
    size_t i = 0;
    while (reading->states[i].format && reading->states[i].format->read != reading->format->read)
        i++;
    if (!reading->states[i].data && !(reading->states[i].data = calloc(1, size)))
        reading->failed = true;
    else
        reading->states[i].format = reading->format;
    return reading->states[i].data;
}

void reading_free_states(Reading *reading) {
    for (size_t i = 0; i < MAX_READERS && reading->states[i].format; i++) {
        if (reading->states[i].format->free_state)
            reading->states[i].format->free_state(reading->states[i].data);
        free(reading->states[i].data);
    }
    memset(reading->states, 0, sizeof reading->states);
}

void writing_note(const Writing *writing, Place place, const char *message) {
    if (writing->note)
        writing->note(writing->note_context, place, message);
}

void reading_note(const Reading *reading, Place place, const char *message) {
    if (reading->note)
        reading->note(reading->note_context, place, message);
}

void reading_refuse(Reading *reading, Scan text, bool is_prose) {
    Fault *fault = &reading->record.fault;
    Scan line;
    if (fault->code || !scan_line(&text, &line))
        return;
    line = scan_trimmed(line);
    if (scan_nests_too_deep(&line))
        fault_set(fault, FAULT_LIMIT, scan_place(&line), OVER_NESTING);
    fault_set(
        fault, reading->format || reading->asked ? FAULT_SYNTAX : FAULT_UNKNOWN_FORMAT,
        scan_place(&line), "'%s' is no %s record: it looks like %s",
        quote(line.at, (size_t)(line.end - line.at)).text,
        reading->asked ? reading->asked->name : "mancala",
        is_prose ? "prose; --from text finds the games in prose, and --from FORMAT names a format"
        : result_starts(line) ? "a result, which belongs on the line of its game's last move"
                              : "a part of one, or binary data; --from FORMAT names a format");
}

void reading_check_rows(const Reading *reading, const Rows *rows) {
    const Record *record = &reading->record;
    bool overruns =
        rows->current > 0 && rows->plies > 2 && (rows->turns > 2 || rows->side == NO_SIDE);
    Place place = rows->out_of_step.line || !overruns ? rows->out_of_step : rows->place;
    if (!place.line || record->fault.code)
        return;
    for (uint32_t i = 0; i < record->main.count; i++)
        if (record->main.moves[i].form == FORM_GARBLED)
            return;
    /* Figures do not say whose move they are, and other rules than theirs may give extra turns. */
    bool usual = record->named.set ? record->named.set == &rule_sets[notation_rules(NOTATION_PAIRS)]
                                   : !reading->rules_asked;
    if (record->main.moves->said_side != NO_SIDE || (usual && record->notation == NOTATION_PAIRS))
        reading_note(
            reading, place,
            "the move numbers are out of step with the moves here; a move may be missing, or written twice");
}

Notation format_notation(const Format *format) {
    return format == &format_digits                             ? NOTATION_DIGITS
           : format == &format_numbers                          ? NOTATION_NUMBERS
           : format == &format_bao                              ? NOTATION_BAO
           : format == &format_letters || format == &format_ogn ? NOTATION_LETTERS
                                                                : NOTATION_POST;
}
