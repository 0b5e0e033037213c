#include "format/diagram/read.h"

#include "input/lookalike.h"
#include "notation/cells.h"
#include "notation/outline.h"
#include "notation/remark.h"

enum { MOST_ROWS = 4 };

/* The rows from the top, and what stands at their ends. */
typedef struct Drawn {
    Cells rows[MOST_ROWS];
    int count;
    Cell stores[2];
    bool is_board;
    int borders;
} Drawn;

static void read_shorthand_row(Scan line, Drawn *drawn, Record *record) {
    line.at++;
    if (cells_scan(&line, '-', &drawn->rows[drawn->count++], &record->fault) &&
        (scan_char(&line, '|') || scan_expected(&line, &record->fault, "'-' or the closing '|'")))
        remark_scan(line, record);
}

/* Adds what one line shows of a hole: stones, a number or an X. */
static bool scan_board_cell(Scan *line, Cell *cell, Fault *fault) {
    for (scan_blanks(line); *line->at != '|'; scan_blanks(line)) {
        Cell part = {.count = 1, .place = scan_place(line)};
        if (to_lower(*line->at) == 'o')
            line->at++;
        else if (!is_digit(line->at[*line->at == '-']) && to_lower(*line->at) != 'x')
            return scan_expected(line, fault, "O, a count or '|'");
        else if (!cell_scan(line, &part, fault))
            return false;
        else if (cell->count != 0)
            return fault_set(fault, FAULT_SYNTAX, part.place, "this hole already shows a count");
        *cell = (Cell){cell->count + part.count, cell->markings | part.markings, part.place};
        bool tuzdyk = cell->markings & 1U << TUZDYK;
        if (cell->count > MAX_STONES || (tuzdyk && cell->count > 0))
            return fault_set(fault, tuzdyk ? FAULT_BAD_POSITION : FAULT_LIMIT, part.place, "%s",
                             tuzdyk ? "a tuzdyk holds no stones" : OVER_STONES);
    }
    line->at++;
    return true;
}

/* Adds a line to the holes of one row of the board, and to the stores at its ends. */
static void read_board_line(Scan line, Drawn *drawn, Record *record) {
    Fault *fault = &record->fault;
    Cells *row = &drawn->rows[drawn->count - 1];
    Place place = scan_place(&line);
    bool first = row->count == 0;
    int holes = 0;
    for (line.at++; memchr(line.at, '|', (size_t)(line.end - line.at)) && !fault->code; holes++) {
        if (first && !cells_add(row, (Cell){.place = scan_place(&line)}, fault))
            return;
        Cell beyond = {0};
        Cell *store = holes == 0 ? &drawn->stores[TOP]
                      : holes > 1 && !memchr(strchr(line.at, '|') + 1, '|',
                                             (size_t)(line.end - strchr(line.at, '|') - 1))
                          ? &drawn->stores[BOTTOM]
                          : NULL;
        scan_board_cell(&line,
                        store                ? store
                        : holes < row->count ? &row->cell[holes]
                                             : &beyond,
                        fault);
    }
    if (holes != row->count || holes < 3)
        fault_set(fault, FAULT_SYNTAX, place,
                  "this row of the board has %d holes, where %d are expected", holes,
                  row->count < 3 ? 3 : row->count);
    remark_scan(line, record);
}

/* The line between two rows, which may hold the counts of the stores. */
static bool read_divider(Scan line, Drawn *drawn, Record *record) {
    Scan inner = line;
    inner.at += 1 + strcspn(inner.at + 1, "|\n");
    if (drawn->count == MOST_ROWS || !scan_text(&inner, "|--"))
        return false;
    line.at++;
    inner.at += strspn(inner.at, "-+");
    if (scan_board_cell(&line, &drawn->stores[TOP], &record->fault) &&
        (scan_char(&inner, '|') || scan_expected(&inner, &record->fault, "'|'")) &&
        scan_board_cell(&inner, &drawn->stores[BOTTOM], &record->fault))
        remark_scan(inner, record);
    drawn->count++;
    return true;
}

static void read_line(Scan line, Drawn *drawn, Record *record) {
    DiagramLine kind = diagram_line(line);
    drawn->is_board |= drawn->count == 0 && kind != DIAGRAM_SHORTHAND;
    drawn->borders += kind == DIAGRAM_BORDER;
    drawn->count += kind == DIAGRAM_BORDER && drawn->count == 0;
    if (*line.at != '|' || kind == DIAGRAM_LABELS)
        remark_scan(line, record);
    else if (!drawn->is_board)
        read_shorthand_row(line, drawn, record);
    else if (!read_divider(line, drawn, record))
        read_board_line(line, drawn, record);
}

/* A shorthand has Top's store before its first row, and Bottom's after its last. A board has room
 * for both in each. */
static void assemble(const Drawn *drawn, Record *record) {
    const Cells *last = &drawn->rows[drawn->count - 1];
    Parts parts = {record->place, NO_SIDE, record->start.position.truce, .order = ORDER_DRAWN};
    parts.store[TOP] = drawn->is_board ? drawn->stores[TOP] : drawn->rows->cell[0];
    parts.store[BOTTOM] = drawn->is_board ? drawn->stores[BOTTOM] : last->cell[last->count - 1];
    for (int i = 0; i < drawn->count; i++) {
        const Cells *row = &drawn->rows[i];
        Side side = i < drawn->count / 2 ? TOP : BOTTOM;
        bool is_back = drawn->count == MOST_ROWS && (i == 0 || row == last);
        int before = drawn->is_board || i == 0;
        (is_back ? parts.back : parts.row)[side] = row->cell + before;
        (is_back ? parts.back_pits : parts.pits)[side] =
            row->count - before - (drawn->is_board || row == last);
    }
    parts_assemble(&parts, &record->start, &record->fault);
}

bool diagram_read(Reading *reading) {
    Record *record = &reading->record;
    Buffer plain = {0};
    Drawn drawn = {.stores = {{.place = record->place}, {.place = record->place}}};
    Scan text = lookalikes_fold(reading->slice.text, &plain);
    record->start.position.truce = 0;
    for (Scan line; !record->fault.code && scan_line(&text, &line);) {
        scan_blanks(&line);
        scan_place(&line);
        read_line(line, &drawn, record);
    }
    bool is_whole = drawn.count % 2 == 0;
    for (int i = 0; i < drawn.count; i++)
        is_whole &= drawn.rows[i].count > 0;
    if (!is_whole || (drawn.is_board && drawn.borders < 2))
        fault_set(&record->fault, FAULT_SYNTAX, (Place){text.place.line + 1, 1},
                  "the diagram stops short of %s", is_whole ? "its lower border" : "Bottom's row");
    if (!record->fault.code && !plain.failed)
        assemble(&drawn, record);
    reading->failed |= plain.failed;
    buffer_free(&plain);
    reading->format = drawn.is_board ? &format_board : &format_shorthand;
    reading->is_diagram = reading->original.blank_after = true;
    reading->original.rules = (RulesSlot){RULES_REMARK, .after = "\n"};
    return true;
}
