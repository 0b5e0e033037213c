#include "notation/positions.h"

#include "notation/cells.h"
#include "notation/ply.h"

static bool is_count_start(char c) {
    return is_digit(c) || to_lower(c) == 'x';
}

/* Four counts and hyphens are more than a date or a telephone number has. */
static bool is_fen(const char *at) {
    for (int field = 0; field < 4; field++) {
        if (!is_count_start(*at))
            return false;
        while (is_count_start(*at))
            at++;
        if (*at++ != '-')
            return false;
    }
    return true;
}

/* Two rows with a slash between them, and then a store. 1/2 is half a point. */
static bool is_rows(const char *at) {
    static const char row[] = ",Sst";
    size_t top = is_digit(*at) || (*at == 't' && at[1] == ',') ? short_span(at, row) : 0;
    if (top == 0 || at[top] != '/')
        return false;
    const char *end = at + top + 1 + short_span(at + top + 1, row);
    if (*end != ' ' || !is_digit(end[1]))
        return false;
    return memchr(at, 'S', (size_t)(end - at)) || is_one_of(end[short_span(end, " ")], "SN");
}

RuleSetId position_rules(Spelling spelling) {
    return spelling == SPELT_KGP ? KALAH : spelling == SPELT_POST ? SAUYET : OWARE;
}

/* B2|00|1,1 is a position with two moves of truce left, and no move. */
static bool has_truce(const char *at) {
    at += 1 + digits_length(at + 1);
    return *at == '|' && is_digit(at[1]) && at[1 + digits_length(at + 1)] == '|';
}

/* In "1. F b; 2. E" a semicolon parts the rows of a game. */
static bool is_store(const char *at) {
    at += *at == ' ';
    return is_digit(*at) && is_one_of(at[short_span(at, " ")], ";|");
}

Spelling position_spelling(const Scan *scan) {
    if (scan_done(scan) ||
        (is_digit(*scan->at) && !is_one_of(scan->at[digits_length(scan->at)], "-,/SsXx")))
        return NO_POSITION;
    if (is_post_move(scan->at))
        return has_truce(scan->at) ? SPELT_POST : NO_POSITION;
    const char *next = scan->at + 1;
    while (is_blank(*next))
        next++;
    char first = to_lower(*scan->at);
    if ((first == 't' || first == 'b') && (*next == '|' || (*next == ';' && is_store(next + 1))))
        return SPELT_POST;
    if (first == '<' && is_digit(*next))
        return SPELT_KGP;
    return is_fen(scan->at) ? SPELT_FEN : is_rows(scan->at) ? SPELT_ROWS : NO_POSITION;
}

static bool scan_bar(Scan *scan, Fault *fault) {
    scan_blanks(scan);
    return scan_char(scan, '|') || scan_char(scan, ';') ||
           scan_expected(scan, fault, "the next | of SIDE|STORE|PITS|PITS|STORE");
}

/* Whether counts with commas between them stand between the next bar and one more. */
static bool has_another_row(Scan scan) {
    if (!is_one_of(*scan.at, "|;"))
        return false;
    size_t length = strspn(scan.at + 1, "0123456789, \thxHX");
    return is_one_of(scan.at[1 + length], "|;") && memchr(scan.at, ',', length);
}

/* Top's store, two rows or four, and Bottom's store. */
static bool scan_post(Scan *scan, Parts *parts, StatedPosition *stated, Fault *fault) {
    Cells rows[4];
    Parts whole = *parts;
    unsigned truce = 0;
    whole.turn = to_lower(*scan->at++) == 't' ? TOP : BOTTOM;
    if (scan_number(scan, &truce) && truce > MOST_TRUCE)
        return fault_set(fault, FAULT_BAD_POSITION, whole.place, "a truce has at most %d moves",
                         MOST_TRUCE);
    whole.truce = (int)truce;
    if (!scan_bar(scan, fault) || !cell_scan(scan, &whole.store[TOP], fault))
        return false;
    int count = 0;
    do {
        for (int end = count + 2; count < end; count++)
            if (!scan_bar(scan, fault) || !cells_scan(scan, ',', &rows[count], fault))
                return false;
    } while (count == 2 && has_another_row(*scan));
    if (!scan_bar(scan, fault) || !cell_scan(scan, &whole.store[BOTTOM], fault))
        return false;
    FOR_EACH_SIDE (side) {
        const Cells *front = &rows[count / 2 - (int)side];
        const Cells *back = &rows[side == TOP ? 0 : count - 1];
        whole.row[side] = front->cell;
        whole.pits[side] = front->count;
        whole.back[side] = back == front ? NULL : back->cell;
        whole.back_pits[side] = back->count;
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
    int pits = cells.cell[0].count;
    if (cells.count != 2 * pits + 3)
        return fault_set(fault, FAULT_SYNTAX, parts->place,
                         "a board of size %d has %d counts after the size, but this has %d", pits,
                         2 * pits + 2, cells.count - 1);
    return assemble_run(*parts, cells.cell + 3, pits, cells.cell + 1, stated, fault);
}

/* 4S is a pit of four, a bare number is that many empty pits, and t is a tuzdyk. */
static bool scan_row(Scan *scan, Cells *row, Fault *fault) {
    bool after_run = false;
    row->count = 0;
    do {
        Cell cell = {.place = scan_place(scan)};
        bool tuzdyk = scan_char(scan, 't');
        unsigned count = 0;
        if (!tuzdyk && !scan_number(scan, &count))
            return scan_expected(scan, fault, "a pit such as 4S, a number of empty pits, or t");
        bool is_pit = tuzdyk || scan_char(scan, 'S') || scan_char(scan, 's');
        /* A run of empty pits is one number, so anything else must be counts of stones. */
        if (!is_pit && (count == 0 || after_run))
            return fault_set(
                fault, FAULT_SYNTAX, cell.place,
                "in this spelling a pit of four is 4S, and a bare number is that many empty pits; for plain counts write B|0|4,4,4|4,4,4|0");
        after_run = !is_pit;
        cell.markings = (unsigned)tuzdyk << TUZDYK;
        cell.count = is_pit ? (int)count : 0;
        if (cell.count > MAX_STONES)
            return fault_set(fault, FAULT_LIMIT, cell.place, OVER_STONES);
        for (unsigned pits = is_pit ? 1 : count; pits > 0; pits--)
            if (!cells_add(row, cell, fault))
                return false;
    } while (scan_char(scan, ','));
    return true;
}

bool position_is_counted_out(const Position *position) {
    return position->geometry.pits == 6 &&
           position_store(position, BOTTOM) + position_store(position, TOP) == 48;
}

static bool scan_rows(Scan *scan, Parts *parts, StatedPosition *stated, Fault *fault) {
    Cells rows[2];
    Parts whole = *parts;
    if (!scan_row(scan, &rows[TOP], fault) ||
        !(scan_char(scan, '/') || scan_expected(scan, fault, "'/' between the rows")) ||
        !scan_row(scan, &rows[BOTTOM], fault) || !cell_scan(scan, &whole.store[BOTTOM], fault) ||
        !cell_scan(scan, &whole.store[TOP], fault))
        return false;
    whole.turn = *scan->at == 'N' ? TOP : BOTTOM;
    if (!scan_char(scan, 'S') && !scan_char(scan, 'N'))
        return scan_expected(scan, fault, "S or N, the side to move");
    /* The move number says nothing of the position. */
    const char *after = scan->at + strspn(scan->at, " ");
    after += digits_length(after);
    if (!is_one_of(*after, ".-/"))
        scan->at = after;
    FOR_EACH_SIDE (side) {
        whole.row[side] = rows[side].cell;
        whole.pits[side] = rows[side].count;
    }
    if (!parts_assemble(&whole, stated, fault))
        return false;
    if (position_is_counted_out(&stated->position))
        memset(stated->position.stones, 0, ALL_PITS * sizeof *stated->position.stones);
    return true;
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
    case SPELT_ROWS:
        return scan_rows(scan, &parts, stated, fault);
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
