#include "format/capacity.h"

bool writing_fits_digits(Writing *writing, const Verdict *verdict, const char *format) {
    int pits = verdict->start.geometry.pits;
    return pits <= MAX_DIGIT_PITS ||
           fault_set(
               &writing->fault, FAULT_UNWRITABLE, verdict->record->place,
               "%s gives each pit one digit, so it cannot hold a board of %d pits a side; try --to ogn or --to moves",
               format, pits);
}

bool writing_fits_position(Writing *writing, const Verdict *verdict, const Position *position,
                           const char *format) {
    return !position_claims(position) ||
           fault_set(
               &writing->fault, FAULT_UNWRITABLE, verdict->record->place,
               "%s cannot hold a position with claimed pits; try --to moves, position or yaml",
               format);
}

bool writing_fits_game(Writing *writing, const Verdict *verdict, const char *format) {
    if (!verdict->all_plain)
        return fault_set(&writing->fault, FAULT_UNWRITABLE, verdict->record->place,
                         "%s cannot hold a swap or a move backwards; try --to moves or yaml",
                         format);
    return writing_fits_position(writing, verdict, &verdict->start, format);
}
