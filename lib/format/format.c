#include "format/format.h"

#include <errno.h>
#include <stdlib.h>

const Format *const formats[] = {
    &format_pgn,       &format_ogn,   &format_json,     &format_yaml,    &format_board,
    &format_shorthand, &format_moves, &format_position, &format_fen,     &format_letters,
    &format_digits,    &format_kgp,   &format_text,     &format_unicode, &format_svg,
    &format_csv,       &format_html,
};

const size_t format_count = COUNT_OF(formats);

const Format *format_named(const char *name) {
    for (size_t i = 0; i < format_count; i++)
        if (text_is(name, strlen(name), formats[i]->name))
            return formats[i];
    return NULL;
}

void *reading_state(Reading *reading, size_t size) {
    if (!reading->state && !(reading->state = calloc(1, size)))
        reading->source.error = ENOMEM;
    return reading->state;
}

void reading_note(const Reading *reading, Place place, const char *message) {
    if (reading->note)
        reading->note(reading->note_context, place, message);
}

bool reading_begin(Reading *reading) {
    if (!source_skip_empty_lines(&reading->source))
        return false;
    reading->record.place = reading->source.cursor.place;
    reading->original.kept = true;
    return true;
}

bool writing_fits_digits(Writing *writing, const Record *record, const char *format) {
    int pits = record->verdict.start.pits;
    return pits <= MAX_DIGIT_PITS ||
           fault_set(
               &writing->fault, FAULT_UNWRITABLE, record->place,
               "%s gives each pit one digit, so it cannot hold a board of %d pits a side; try --to ogn or --to moves",
               format, pits);
}
