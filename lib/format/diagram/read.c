#include "format/diagram/read.h"

#include "notation/cells.h"
#include "notation/ply.h"
#include "notation/remark.h"

enum { SHORTEST_BORDER = 10, MOST_BOARD_ROWS = 16 };

bool quoted_line(Source *source, Scan *line) {
    if (!source_line(source, line))
        return false;
    while (is_blank(*line->at) || *line->at == '>')
        line->at++;
    return true;
}

static bool is_border(Scan line) {
    size_t length = strspn(line.at, "-+");
    line.at += length;
    return length >= SHORTEST_BORDER && scan_rest_is_empty(&line);
}

/* Takes a pit's label in any notation, and returns what counts up or down along a row. */
static unsigned scan_label(Scan *line) {
    unsigned number = 0;
    bool post = is_post_move(line->at) && is_upper(*line->at);
    line->at += post;
    if (is_pit_letter(*line->at) && !post) {
        number = (unsigned)to_lower(*line->at++);
        line->at += is_digit(*line->at);
    } else {
        scan_number(line, &number);
    }
    return number;
}

/* The pits' labels above or below the board, and the post's arrows. Unlike moves, they run in order
 * and stand well apart. */
static bool is_labels(Scan line) {
    bool arrows = scan_spaced(&line, '^');
    unsigned count = 0;
    for (unsigned before = 0; !scan_done(&line) && *line.at != '^'; count++) {
        const char *start = line.at;
        unsigned number = scan_label(&line);
        if (line.at == start || (count > 0 && number != before + 1 && number != before - 1))
            return false;
        arrows |= diagram_may_label(start);
        before = number;
        scan_blanks(&line);
    }
    return count > 0 && (arrows || count >= 4);
}

/* A board of one pit has its label far in. */
static bool is_top_labels(const Look *line) {
    return is_labels(look_scan(line)) || (line->indent > SHORTEST_BORDER && line->length <= 2);
}

static bool is_legend(Scan line) {
    while (is_blank(*line.at) || *line.at == '|' || *line.at == '_')
        line.at++;
    return scan_text(&line, "(belongs to ");
}

static bool is_shorthand_row(Scan line) {
    unsigned count;
    return scan_spaced(&line, '|') && scan_number(&line, &count) && scan_spaced(&line, '-');
}

static bool is_board_row(Scan line) {
    size_t length = strspn(line.at, "|OoXx0123456789 \t");
    int bars = 0;
    for (size_t i = 0; i < length; i++)
        bars += line.at[i] == '|';
    return *line.at == '|' && bars >= 4;
}

Diagram diagram_at(const Look *line) {
    Look below;
    if (is_shorthand_row(look_scan(line)))
        return SHORTHAND_DIAGRAM;
    if (is_top_labels(line)) {
        if (!look_below(line, &below))
            return NO_DIAGRAM;
        line = &below;
    }
    return is_border(look_scan(line)) && look_below(line, &below) && is_board_row(look_scan(&below))
               ? BOARD_DIAGRAM
               : NO_DIAGRAM;
}

static void missing_row(Source *source, Record *record, const char *what) {
    fault_set(&record->fault, FAULT_SYNTAX, source->cursor.place, "the diagram stops short of %s",
              what);
}

/* Each row holds a store and the pits: Top's store first, Bottom's last. */
static bool assemble(const Cells rows[2], Cell top_store, Cell bottom_store, int skip,
                     Record *record) {
    Parts parts = {record->place,
                   NO_SIDE,
                   .order = ORDER_DRAWN,
                   .row = {[TOP] = rows[TOP].cell + 1, [BOTTOM] = rows[BOTTOM].cell + skip},
                   .pits = {rows[BOTTOM].count - 1 - skip, rows[TOP].count - 1 - skip},
                   .store = {[TOP] = top_store, [BOTTOM] = bottom_store}};
    return parts_assemble(&parts, &record->start, &record->fault);
}

/* Words beside a diagram are ignored, but not JSON that cat has joined on to its last line. */
static void pass_line(Source *source, Scan line) {
    while (!scan_done(&line) && (line.at[0] != '{' || line.at[1] != '"'))
        line.at++;
    if (scan_done(&line))
        source_next_line(source);
    else
        source_advance(source, &line);
}

static bool read_shorthand_row(Source *source, Cells *row, Record *record) {
    Scan line;
    if (!quoted_line(source, &line) || !scan_char(&line, '|')) {
        missing_row(source, record, "its second row");
        return false;
    }
    bool sound =
        cells_scan(&line, '-', row, &record->fault) &&
        (scan_char(&line, '|') || scan_expected(&line, &record->fault, "'-' or the closing '|'"));
    if (sound)
        remark_scan(line, record);
    pass_line(source, line);
    return sound;
}

static void read_shorthand(Source *source, Record *record) {
    Cells rows[2];
    bool top = read_shorthand_row(source, &rows[TOP], record);
    if (read_shorthand_row(source, &rows[BOTTOM], record) && top)
        assemble(rows, rows[TOP].cell[0], rows[BOTTOM].cell[rows[BOTTOM].count - 1], 0, record);
}

/* Adds what one line shows of a hole: stones, a number or an X. */
static bool scan_board_cell(Scan *line, Cell *cell, Fault *fault) {
    for (scan_blanks(line); *line->at != '|'; scan_blanks(line)) {
        Cell part = {.count = 1, .place = scan_place(line)};
        if (to_lower(*line->at) == 'o')
            line->at++;
        else if (!is_digit(*line->at) && to_lower(*line->at) != 'x')
            return scan_expected(line, fault, "O, a count or '|'");
        else if (!cell_scan(line, &part, fault))
            return false;
        else if (cell->count > 0)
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

static bool has_bar(const Scan *line) {
    return memchr(line->at, '|', (size_t)(line->end - line->at));
}

/* Adds a line to the holes of one half of the board, both stores included. */
static void scan_board_row(Scan line, Cells *half, Record *record) {
    Fault *fault = &record->fault;
    Place place = scan_place(&line);
    bool first = half->count == 0;
    int holes = 0;
    for (line.at++; has_bar(&line) && !fault->code; holes++) {
        if (first && !cells_add(half, (Cell){.place = scan_place(&line)}, fault))
            return;
        Cell beyond = {0};
        scan_board_cell(&line, holes < half->count ? &half->cell[holes] : &beyond, fault);
    }
    if (holes != half->count || holes < 3)
        fault_set(fault, FAULT_SYNTAX, place,
                  "this row of the board has %d holes, where %d are expected", holes,
                  half->count < 3 ? 3 : half->count);
    remark_scan(line, record);
}

/* The line between the rows, which may hold the counts of the stores. */
static bool scan_divider(Scan line, Cell stores[2], Record *record) {
    Scan inner = line;
    inner.at += 1 + strcspn(inner.at + 1, "|\n");
    if (!scan_text(&inner, "|-"))
        return false;
    line.at++;
    inner.at += strspn(inner.at, "-+");
    if (scan_board_cell(&line, &stores[TOP], &record->fault) &&
        (scan_char(&inner, '|') || scan_expected(&inner, &record->fault, "'|'")) &&
        scan_board_cell(&inner, &stores[BOTTOM], &record->fault))
        remark_scan(inner, record);
    return true;
}

static Cell sum_of(Cell middle, Cell upper, Cell lower) {
    return (Cell){middle.count + upper.count + lower.count,
                  middle.markings | upper.markings | lower.markings, middle.place};
}

static void read_board(Source *source, Record *record) {
    Scan line;
    Cells halves[2] = {{.count = 0}, {.count = 0}};
    Cell stores[2] = {{.place = record->place}, {.place = record->place}};
    Side half = TOP;
    if (quoted_line(source, &line) && !is_border(line)) {
        source_next_line(source);
        quoted_line(source, &line);
    }
    source_next_line(source);
    for (int rows = 0; quoted_line(source, &line) && *line.at == '|' && rows < MOST_BOARD_ROWS;
         rows++) {
        if (half == TOP && scan_divider(line, stores, record))
            half = BOTTOM;
        else
            scan_board_row(line, &halves[half], record);
        source_next_line(source);
    }
    if (!quoted_line(source, &line) || !is_border(line)) {
        missing_row(source, record, "its lower border");
        return;
    }
    if (halves[BOTTOM].count == 0)
        missing_row(source, record, "Bottom's row");
    do
        source_next_line(source);
    while (quoted_line(source, &line) && (is_labels(line) || is_legend(line)));
    if (record->fault.code)
        return;
    const Cells *upper = &halves[TOP];
    const Cells *lower = &halves[BOTTOM];
    assemble(halves, sum_of(stores[TOP], upper->cell[0], lower->cell[0]),
             sum_of(stores[BOTTOM], upper->cell[upper->count - 1], lower->cell[lower->count - 1]),
             1, record);
}

void diagram_read(Source *source, Diagram diagram, Record *record) {
    if (diagram == SHORTHAND_DIAGRAM)
        read_shorthand(source, record);
    else
        read_board(source, record);
    /* Our remark may also stand right below. */
    Scan line;
    while (quoted_line(source, &line) && remark_scan(line, record))
        pass_line(source, line);
}
