#include "format/capacity.h"

bool writing_fits_digits(Writing *writing, const Verdict *verdict, const char *format) {
    int pits = verdict->start.geometry.pits;
    return pits <= MAX_DIGIT_PITS ||
           fault_set(
               &writing->fault, FAULT_UNWRITABLE, verdict->record->place,
               "%s gives each pit one digit, so it cannot hold a board of %d pits a side; try %s--to moves",
               format, pits, verdict->start.geometry.shape == FOUR_ROWS ? "" : "--to ogn or ");
}

bool writing_fits_position(Writing *writing, const Verdict *verdict, const Position *position,
                           const char *format) {
    static const char *const shapes[] = {[WITH_SQUARES] = "squares", [FOUR_ROWS] = "four rows"};
    const char *excess = position_claims(position)         ? "claimed pits"
                         : position->marked[CLOSED]        ? "closed pits"
                         : position->marked[CHANGED_HANDS] ? "pits that have changed hands"
                                                           : shapes[position->geometry.shape];
    return !excess ||
           fault_set(&writing->fault, FAULT_UNWRITABLE, verdict->record->place,
                     "%s cannot hold a position with %s; try --to moves, position or yaml", format,
                     excess);
}

bool writing_fits_game(Writing *writing, const Verdict *verdict, const char *format) {
    return writing_fits_position(writing, verdict, &verdict->start, format) &&
           (verdict->all_plain ||
            fault_set(
                &writing->fault, FAULT_UNWRITABLE, verdict->record->place,
                "%s cannot hold a swap, a move backwards or one from the other row; try --to moves or yaml",
                format));
}
