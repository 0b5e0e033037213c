#include "notation/outline.h"

#include "notation/ply.h"
#include "notation/remark.h"

enum { SHORTEST_BORDER = 10, MOST_BOARD_LINES = 24 };

/* Takes a pit's label in any notation, and returns what counts up or down along a row. */
static unsigned scan_label(Scan *line) {
    unsigned letter = is_letter(*line->at) ? (unsigned)to_lower(*line->at++) : 0;
    unsigned number;
    scan_number(line, &number);
    return letter + number;
}

/* The pits' labels above or below the board, and the post's arrows. Unlike moves, they run in order
 * and stand well apart, or far in. */
static bool is_labels(Scan line) {
    bool apart = line.place.column > SHORTEST_BORDER || *line.at == '^';
    unsigned count = 0;
    scan_spaced(&line, '^');
    for (unsigned before = 0; line.at < line.end && *line.at != '^'; count++) {
        const char *start = line.at;
        unsigned number = scan_label(&line);
        if (line.at == start || (count > 0 && number != before + 1 && number != before - 1) ||
            (line.at < line.end && !is_blank(*line.at)))
            return false;
        apart |= *line.at == '\t' || strncmp(line.at, "   ", 3) == 0;
        before = number;
        scan_blanks(&line);
    }
    return count > 0 && apart;
}

DiagramLine diagram_line(Scan line) {
    Scan rest = line;
    if (*line.at != '|' && *line.at != '(') {
        rest.at += strspn(rest.at, "-+");
        if (rest.at - line.at >= SHORTEST_BORDER && scan_rest_is_empty(&rest))
            return DIAGRAM_BORDER;
        return is_labels(line) ? DIAGRAM_LABELS : DIAGRAM_NOTHING;
    }
    int bars = 0;
    for (const char *at = line.at; at < line.end; at++)
        bars += *at == '|';
    rest.at += strspn(rest.at, "|_ ");
    if (scan_text(&rest, "(belongs to "))
        return DIAGRAM_LABELS;
    if (bars > 2)
        return *line.at == '|' ? DIAGRAM_ROW : DIAGRAM_NOTHING;
    scan_char(&rest, '-');
    return *line.at == '|' && scan_number(&rest, &(unsigned){0}) && scan_spaced(&rest, '-')
               ? DIAGRAM_SHORTHAND
               : DIAGRAM_NOTHING;
}

static int count_cells(Scan line) {
    int cells = 0;
    for (line.at++; line.at < line.end && *line.at != '|'; line.at++)
        cells += is_alnum(*line.at) && !is_alnum(line.at[-1]);
    return cells;
}

static bool is_remark(Scan line) {
    Record unused;
    fault_clear(&unused.fault);
    return remark_scan(line, &unused);
}

bool diagram_goes_on(DiagramOutline *outline, Scan line) {
    DiagramLine kind = diagram_line(line);
    if (outline->is_whole || (outline->rows_due && outline->rows == outline->rows_due))
        return outline->is_whole = is_remark(line);
    if (outline->borders == 2)
        return kind == DIAGRAM_LABELS || (outline->is_whole = is_remark(line));
    if (outline->borders == 0 && outline->rows == 0 && kind != DIAGRAM_SHORTHAND) {
        outline->borders = kind == DIAGRAM_BORDER;
        return true;
    }
    /* Of four rows, the inner ones have no store beside them. */
    if (outline->borders == 0 && outline->rows == 0)
        *outline = (DiagramOutline){.width = count_cells(line), .rows_due = 2};
    else if (outline->borders == 0 && outline->rows == 1 && count_cells(line) < outline->width)
        outline->rows_due = 4;
    outline->borders += outline->borders == 1 && kind == DIAGRAM_BORDER;
    return outline->borders == 2 || (*line.at == '|' && outline->rows++ < MOST_BOARD_LINES);
}
