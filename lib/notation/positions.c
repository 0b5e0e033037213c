#include "notation/positions.h"

#include "notation/cells.h"
#include "notation/moves.h"

static bool is_count_start(char c) {
    return is_digit(c) || to_lower(c) == 'x';
}

/* Three counts and hyphens are more than a date or a result has. */
static bool is_fen(const char *at) {
    for (int field = 0; field < 3; field++) {
        if (!is_count_start(*at))
            return false;
        while (is_count_start(*at))
            at++;
        if (*at++ != '-')
            return false;
    }
    return true;
}

Spelling position_spelling(const Scan *scan) {
    if (scan_done(scan) || is_post_move(scan->at))
        return NO_POSITION;
    const char *next = scan->at + 1;
    while (is_blank(*next))
        next++;
    char first = to_lower(*scan->at);
    if ((first == 't' || first == 'b') && (*next == '|' || *next == ';'))
        return SPELT_POST;
    if (first == '<' && is_digit(*next))
        return SPELT_KGP;
    return is_fen(scan->at) ? SPELT_FEN : NO_POSITION;
}

static bool scan_bar(Scan *scan, Fault *fault) {
    scan_blanks(scan);
    return scan_char(scan, '|') || scan_char(scan, ';') ||
           scan_expected(scan, fault, "the next | of SIDE|STORE|PITS|PITS|STORE");
}

static bool scan_post(Scan *scan, Parts *parts, StatedPosition *stated, Fault *fault) {
    Cells rows[2];
    parts->turn = to_lower(*scan->at++) == 't' ? TOP : BOTTOM;
    if (!scan_bar(scan, fault) || !cell_scan(scan, &parts->store[TOP], fault) ||
        !scan_bar(scan, fault) || !cells_scan(scan, ',', &rows[TOP], fault) ||
        !scan_bar(scan, fault) || !cells_scan(scan, ',', &rows[BOTTOM], fault) ||
        !scan_bar(scan, fault) || !cell_scan(scan, &parts->store[BOTTOM], fault))
        return false;
    Parts whole = *parts;
    FOR_EACH_SIDE (side) {
        whole.row[side] = rows[side].cell;
        whole.pits[side] = rows[side].count;
    }
    return parts_assemble(&whole, stated, fault);
}

static bool assemble_run(Parts parts, const Cell *rows, int pits, const Cell *stores,
                         StatedPosition *stated, Fault *fault) {
    parts.order = ORDER_SOWING;
    FOR_EACH_SIDE (side) {
        parts.row[side] = side == BOTTOM ? rows : rows + pits;
        parts.pits[side] = pits;
        parts.store[side] = stores[side];
    }
    return parts_assemble(&parts, stated, fault);
}

static bool scan_fen(Scan *scan, Parts *parts, StatedPosition *stated, Fault *fault) {
    Cells cells;
    if (!cells_scan(scan, '-', &cells, fault))
        return false;
    if (!scan_char(scan, '-'))
        return scan_expected(scan, fault, "-S or -N, the side to move");
    parts->turn = to_lower(*scan->at++) == 's' ? BOTTOM : TOP;
    if (cells.count % 2 != 0 || cells.count < 4)
        return fault_set(fault, FAULT_SYNTAX, parts->place,
                         "a fen has two rows of one length and two stores, but this has %d counts",
                         cells.count);
    return assemble_run(*parts, cells.cell, cells.count / 2 - 1, cells.cell + cells.count - 2,
                        stated, fault);
}

static bool scan_kgp(Scan *scan, Parts *parts, StatedPosition *stated, Fault *fault) {
    Cells cells;
    scan->at++;
    if (!cells_scan(scan, ',', &cells, fault))
        return false;
    if (!scan_char(scan, '>'))
        return scan_expected(scan, fault, "'>'");
    int pits = (int)cells.cell[0].count;
    if (cells.count != 2 * pits + 3)
        return fault_set(fault, FAULT_SYNTAX, parts->place,
                         "a board of size %d has %d counts after the size, but this has %d", pits,
                         2 * pits + 2, cells.count - 1);
    return assemble_run(*parts, cells.cell + 3, pits, cells.cell + 1, stated, fault);
}

bool position_scan(Scan *scan, StatedPosition *stated, Fault *fault) {
    Parts parts = {.place = scan_place(scan), .turn = BOTTOM};
    switch (position_spelling(scan)) {
    case SPELT_POST:
        return scan_post(scan, &parts, stated, fault);
    case SPELT_FEN:
        return scan_fen(scan, &parts, stated, fault);
    case SPELT_KGP:
        return scan_kgp(scan, &parts, stated, fault);
    default:
        return scan_expected(scan, fault,
                             "a position, such as B|0|4,4,4|4,4,4|0 or 4-4-4-4-4-4-0-0-S");
    }
}

bool position_parse(Scan scan, StatedPosition *stated, Fault *fault) {
    scan_blanks(&scan);
    if (!position_scan(&scan, stated, fault))
        return false;
    while (is_space(*scan.at))
        scan.at++;
    return scan_done(&scan) || scan_expected(&scan, fault, "the end of the position");
}

static void write_post(Buffer *out, const Position *position) {
    int pits = position->pits;
    buffer_text(out, position->turn == TOP ? "T|" : "B|");
    buffer_number(out, position->store[TOP], 2, '0');
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < pits; column++) {
            buffer_char(out, column == 0 ? '|' : ',');
            count_write(out, position, hole_in_column(pits, row == 0 ? TOP : BOTTOM, column), 2,
                        '0');
        }
    }
    buffer_char(out, '|');
    buffer_number(out, position->store[BOTTOM], 2, '0');
}

static void write_row(Buffer *out, const Position *position, Side side, char separator) {
    for (int index = 0; index < position->pits; index++) {
        if (index > 0)
            buffer_char(out, separator);
        count_write(out, position, (Hole){side, index}, 1, ' ');
    }
}

static void write_rows(Buffer *out, const Position *position, Side first, char separator) {
    write_row(out, position, first, separator);
    buffer_char(out, separator);
    write_row(out, position, opponent(first), separator);
}

void position_write(Buffer *out, const Position *position, Spelling spelling) {
    Side turn = position->turn;
    if (spelling == SPELT_FEN) {
        write_rows(out, position, BOTTOM, '-');
        buffer_printf(out, "-%d-%d-%c", position->store[BOTTOM], position->store[TOP],
                      turn == TOP ? 'N' : 'S');
    } else if (spelling == SPELT_KGP) {
        buffer_printf(out, "<%d,%d,%d,", position->pits, position->store[turn],
                      position->store[opponent(turn)]);
        write_rows(out, position, turn, ',');
        buffer_char(out, '>');
    } else {
        write_post(out, position);
    }
}
