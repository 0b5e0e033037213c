#include "notation/rows.h"

bool move_number_scan(Scan *scan, MoveNumber *number) {
    Scan ahead = *scan;
    if (*ahead.at == '0' || !scan_number(&ahead, &number->value))
        return false;
    size_t blanks = strspn(ahead.at, " \t");
    ahead.at += ahead.at[blanks] == ':' ? blanks : 0;
    number->sign = (char)(*ahead.at == '\xE2' ? '.' : *ahead.at);
    const char *figures_end = ahead.at;
    while (scan_char(&ahead, '.') ||
           ((unsigned char)*ahead.at == 0xE2 && scan_text(&ahead, "\u2026")))
        continue;
    number->resumes = ahead.at > figures_end + 1;
    if (ahead.at == figures_end && !scan_char(&ahead, ')') && !scan_char(&ahead, ':') &&
        !is_blank(number->sign))
        return false;
    scan_blanks(&ahead);
    /* As in "1. 76 {good} 1. ... 98". */
    number->resumes |= number->value == 1 && strncmp(ahead.at, "...", 3) == 0;
    *scan = ahead;
    return true;
}

void rows_number(Rows *rows, MoveNumber number, Place place) {
    rows->stray =
        rows->written.value > 0 ? number.value - rows->written.value > 1 : rows->plies > 0;
    rows->written = number;
    rows->place = place;
    rows->waiting = true;
}

/* A row is two moves, or two turns. The post's players also give each turn a number of its own. */
static bool row_is_whole(const Rows *rows, Notation notation) {
    return rows->plies + rows->halved == 2 || rows->turns + rows->halved == 2 ||
           (notation == NOTATION_POST && rows->turns == 1);
}

void rows_take_number(Rows *rows, Record *record, Ply *ply) {
    MoveNumber number = rows->written;
    bool first = rows->current == 0;
    ply->row = number.value;
    rows->waiting = rows->stray = false;
    if (number.resumes && number.value == rows->current)
        return;
    if (number.value != rows->current + 1 && !(first && (rows->starts_anywhere || rows->plies > 0)))
        record_misnumber(record, ply, rows->place, rows->current + 1);
    else if (!first && !rows->out_of_step.line &&
             (number.resumes || !row_is_whole(rows, record->notation)))
        rows->out_of_step = rows->place;
    rows->halved = first && number.resumes;
    rows->current = number.value;
    rows->plies = rows->turns = 0;
}

bool rows_resume(Rows *rows) {
    bool resumes = rows->waiting && (rows->written.value == rows->current ||
                                     (rows->current == 0 && rows->plies == 0));
    rows->written.resumes |= resumes;
    return resumes;
}

void rows_end(const Rows *rows, Fault *fault) {
    if (rows->stray)
        fault_set(fault, FAULT_SYNTAX, rows->place,
                  "%u. is read as a move number, but no move follows it", rows->written.value);
    else if (rows->written.value == 1 && rows->written.sign == ' ')
        fault_set(fault, FAULT_SYNTAX, rows->place,
                  "this 1 may be a move number or a part of a move; write 1. for the number");
}
