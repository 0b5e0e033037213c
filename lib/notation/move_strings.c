/* Moves that have a string to themselves: a value, a cell, or what a player typed. */
#include "notation/moves.h"
#include "notation/results.h"

/* Passes white space, and counts the lines in it. */
static void scan_spaces(Scan *scan) {
    for (; is_space(*scan->at) && !scan_done(scan); scan->at++) {
        if (*scan->at == '\n') {
            scan->place = (Place){scan->place.line + 1, 1};
            scan->counted = scan->at + 1;
        }
    }
}

static void choose_notation(Scan text, Record *record) {
    const Line *main = &record->main;
    bool open = main->count == 0 || (main->count == 1 && main->moves->form >= FORM_UNKNOWN);
    if (open && record->notation != NOTATION_DIGITS && record->notation != NOTATION_NUMBERS)
        moves_notation(text, &record->notation);
}

bool moves_parse(Scan text, Record *record, uint32_t line) {
    MoveList list = {.record = record, .line = line};
    Result result;
    scan_spaces(&text);
    choose_notation(text, record);
    do {
        scan_spaces(&text);
        moves_scan(&list, &text);
    } while (is_space(*text.at) && !scan_done(&text) && !record->fault.code);
    moves_end(&list);
    if (line == MAIN_LINE && result_scan(&text, &result))
        result_claim(record, result);
    scan_spaces(&text);
    return !record->fault.code &&
           (scan_done(&text) || scan_expected(&text, &record->fault, "a move such as T4"));
}

bool move_parse(Scan text, Record *record, uint32_t line) {
    Ply ply;
    choose_notation(text, record);
    Scan start = text;
    size_t length = (size_t)(text.end - text.at);
    if (length > 0 && gap_length(text.at) == length)
        return record_add_unread(record, line, scan_place(&text), FORM_UNKNOWN, text.at, length);
    if (!ply_scan(&text, record->notation, &ply, &record->fault) || !scan_done(&text))
        return scan_expected(&start, &record->fault, "one move such as T4");
    return ply_add(record, line, &ply) && !record->fault.code;
}
