/* Reads a line that has exactly the form that programs write, and the rules of the line before it:
 * nearly all of any big file. No other format need be asked about such a line. */
#include "format/lines/parser.h"

static bool starts_tightly(const Neighbour *above, const char *at, size_t length) {
    size_t rules = above->tight.length;
    return above->tight.usable && length > rules + 2 &&
           (rules == 0 || memcmp(at, above->tight.text, rules) == 0) && is_post_move(at + rules) &&
           at[rules + 2] == ',';
}

bool lines_go_on(Reading *reading) {
    const Source *source = &reading->source;
    const Neighbour *above = reading_state(reading, sizeof *above);
    return above && starts_tightly(above, source_text_at(source, source->cursor.offset),
                                   source_ready(source));
}

bool lines_read_tight(Reading *reading, Neighbour *above, Scan line) {
    Record *record = &reading->record;
    size_t rules = above->tight.length;
    if (!starts_tightly(above, line.at, (size_t)(line.end - line.at)) || line.end[-1] != '.')
        return false;
    line.at += rules;
    moves_scan_tight(&line, record, MAIN_LINE);
    const char *at = line.at;
    if (line.end - at == 3 && is_post_move(at))
        record_add_move(record, MAIN_LINE, scan_place(&line), post_side(at),
                        (unsigned)(at[1] - '0'));
    else if (line.end - at != 3 || at[0] != '?' || at[1] != '?') {
        record->main.count = record->move_total = 0;
        return false;
    }
    if (rules > 0)
        record->named = above->tight.rules;
    reading->original.rules.place = record->place;
    reading->original.rules.length = rules - (rules > 0);
    reading->original.rules.before = "";
    reading->original.rules.after = rules > 0 ? "" : " ";
    above->line = 0;
    above->piece = NO_PIECE;
    reading->format = &format_moves;
    source_next_line(&reading->source);
    return true;
}

void lines_learn_tight(const LineParser *parser, Scan line) {
    const Record *record = parser->record;
    const Original *original = &parser->reading->original;
    Neighbour *above = parser->neighbour;
    size_t length = record->named.set ? original->rules.length + 1 : 0;
    above->tight.usable =
        parser->format == &format_moves && parser->list.stopped && !record->fault.code &&
        record->main.count > 0 && length <= sizeof above->tight.text &&
        (length == 0 || (original->rules.place.column == 1 && line.at[length - 1] == ' '));
    if (!above->tight.usable)
        return;
    above->tight.length = length;
    above->tight.rules = record->named;
    memcpy(above->tight.text, line.at, length);
}
