/* Notes on lines that read well, but may have been meant otherwise. */
#include "format/lines/parser.h"

/* No turn is longer than this but by rare luck. */
enum { LONGEST_PIECE = 16 };

static Piece piece_of(const LineParser *parser) {
    const Record *record = parser->record;
    const Ply *moves = record->main.moves;
    uint32_t count = record->main.count;
    if (count == 0 || count > LONGEST_PIECE || parser->ended || *parser->list.gap.text ||
        record->start.present || moves->said_side == NO_SIDE)
        return NO_PIECE;
    uint32_t turns = 1;
    for (uint32_t i = 1; i < count; i++)
        turns += moves[i].said_side != moves[i - 1].said_side;
    if (turns == 1)
        return moves->said_side == TOP ? TOPS_TURN : BOTTOMS_TURN;
    return turns == 2 && parser->list.spaced ? A_ROUND : NO_PIECE;
}

void lines_doubt(LineParser *parser) {
    Reading *reading = parser->reading;
    const Record *record = parser->record;
    Neighbour *above = parser->neighbour;
    Piece piece = piece_of(parser);
    if (above->rules_alone && !record->named.set)
        reading_note(
            reading, record->place,
            "the rules above are a record of their own, and do not apply here; put them on each line, or use --rules");
    if (piece && above->piece &&
        (piece == above->piece) == (piece == A_ROUND || above->piece == A_ROUND) &&
        above->line + 1 == record->place.line && !record->named.set && !above->told_pieces) {
        above->told_pieces = true;
        reading_note(
            reading, record->place,
            "each line is read as a game of its own; if they are one game, end each line but the last with a comma");
    }
    reading_check_rows(reading, &parser->list.rows);
    above->piece = piece;
    above->line =
        reading->source.cursor.place.line == record->place.line + 1 ? record->place.line : 0;
    above->cells = parser->ended ? 0 : record->main.count + parser->list.commas;
    above->rules_alone = record->main.count == 0 && record->named.set && !record->start.present &&
                         !record->fault.code && !parser->ended;
    /* At the head of another file, its text would be taken for a heading. */
    reading->original.kept &= !above->rules_alone;
}

void lines_doubt_digits(const Reading *reading, Scan line) {
    bool lone = false;
    bool high = false;
    for (unsigned number; !scan_done(&line); line.at += strspn(line.at, ", \t")) {
        const char *start = line.at;
        if (!scan_number(&line, &number) || *line.at == '-' || *line.at == '/')
            break;
        if (line.at - start > 2)
            return;
        lone |= line.at - start == 1;
        high |= number == 0 || (number >= 10 && number <= 2 * MAX_DIGIT_PITS + 1);
    }
    if (lone && high)
        reading_note(
            reading, reading->record.place,
            "each digit is read as a move; if these are pits numbered round the board or from 0, use --from numbers");
}
