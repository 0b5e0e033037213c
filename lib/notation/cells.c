#include "notation/cells.h"

#include <stdio.h>

/* In the order in which they follow a count. */
static const struct {
    char letter;
    Marking marking;
} letters[] = {
    {'c', CLOSED},   {'o', CHANGED_HANDS}, {'b', CLAIMED_BY_BOTTOM}, {'t', CLAIMED_BY_TOP},
    {'m', MANDARIN}, {'h', HOUSE},         {'x', TAKASIA},
};

static void scan_markings(Scan *scan, Cell *cell) {
    const char *at = scan->at;
    unsigned markings = 0;
    for (size_t i = 0; i < COUNT_OF(letters) && is_letter(*at); i++) {
        if (to_lower(*at) == letters[i].letter) {
            markings |= 1U << letters[i].marking;
            at++;
        }
    }
    if (!is_alnum(*at)) {
        scan->at = at;
        cell->markings = markings;
    }
}

bool cell_scan(Scan *scan, Cell *cell, Fault *fault) {
    scan_blanks(scan);
    *cell = (Cell){.place = scan_place(scan)};
    unsigned count = 0;
    for (; to_lower(*scan->at) == 'x'; scan->at++)
        cell->markings = 1U << TUZDYK;
    if (!cell->markings) {
        bool owes = *scan->at == '-' && is_digit(scan->at[1]) && scan_char(scan, '-');
        if (!scan_number(scan, &count))
            return scan_expected(scan, fault, "a count of stones");
        cell->count = owes ? -(int)count : (int)count;
        scan_markings(scan, cell);
    }
    scan_blanks(scan);
    return count <= MAX_STONES || fault_set(fault, FAULT_LIMIT, cell->place, OVER_STONES);
}

bool cells_add(Cells *cells, Cell cell, Fault *fault) {
    if (cells->count == MAX_CELLS)
        return fault_set(fault, FAULT_LIMIT, cell.place, OVER_PITS);
    cells->cell[cells->count++] = cell;
    return true;
}

bool cells_scan(Scan *scan, char separator, Cells *cells, Fault *fault) {
    cells->count = 0;
    for (;;) {
        Cell cell;
        if (!cell_scan(scan, &cell, fault) || !cells_add(cells, cell, fault))
            return false;
        if (*scan->at != separator)
            return true;
        /* A fen ends with the separator and a side. */
        if (separator == '-' && is_one_of(to_lower(scan->at[1]), "sn"))
            return true;
        scan->at++;
    }
}

static bool place_cell(StatedPosition *stated, Hole hole, const Cell *cell, Fault *fault) {
    const unsigned both_claims = 1U << CLAIMED_BY_BOTTOM | 1U << CLAIMED_BY_TOP;
    Position *position = &stated->position;
    const char *objection = NULL;
    if (cell->markings && hole_is_store(hole))
        objection = cell->markings & 1U << TUZDYK ? "a store cannot be a tuzdyk"
                                                  : "a store cannot be claimed, or have any mark";
    else if (cell->markings && !hole_is_front(hole))
        objection = "a pit of a back row cannot have a mark";
    else if (cell->count < 0 && !hole_is_store(hole))
        objection = "a pit cannot hold fewer than no stones";
    else if (cell->markings & 1U << TUZDYK && position_tuzdyk(position, hole_side(hole)) != NO_HOLE)
        objection = "a row has one tuzdyk at most";
    else if ((cell->markings & both_claims) == both_claims)
        objection = "only one side can claim a pit";
    if (objection)
        return fault_set(fault, FAULT_BAD_POSITION, cell->place, "%s", objection);
    for (Marking marking = 0; cell->markings >> marking; marking++)
        position_mark(position, cell->markings >> marking & 1 ? pit_bit(hole) : 0, marking);
    position->stones[hole] = (int16_t)cell->count;
    stated->places[hole] = cell->place;
    return true;
}

static bool check_lengths(const Parts *parts, Fault *fault) {
    int pits = parts->pits[TOP];
    if (pits > MAX_PITS || parts->pits[BOTTOM] > MAX_PITS)
        return fault_set(fault, FAULT_LIMIT, parts->place, OVER_PITS);
    if (pits != parts->pits[BOTTOM])
        return fault_set(fault, FAULT_SYNTAX,
                         parts->pits[BOTTOM] > 0 ? parts->row[BOTTOM]->place : parts->place,
                         "the rows differ in length: Top's has %d and Bottom's has %d", pits,
                         parts->pits[BOTTOM]);
    FOR_EACH_SIDE (side)
        if (parts->back[side] && parts->back_pits[side] != pits)
            return fault_set(
                fault, FAULT_SYNTAX,
                parts->back_pits[side] > 0 ? parts->back[side]->place : parts->place,
                "the rows differ in length: %s's back row has %d and the front rows have %d",
                side_name(side), parts->back_pits[side], pits);
    return pits > 0 || fault_set(fault, FAULT_SYNTAX, parts->place, "the board has no pits");
}

bool parts_assemble(const Parts *parts, StatedPosition *stated, Fault *fault) {
    if (!check_lengths(parts, fault))
        return false;
    Geometry geometry = {(uint8_t)parts->pits[TOP], parts->back[TOP] ? FOUR_ROWS : TWO_ROWS};
    position_init(&stated->position, geometry, 0, parts->turn);
    stated->position.truce = (uint8_t)parts->truce;
    stated->place = parts->place;
    if (!place_cell(stated, store_of(TOP), &parts->store[TOP], fault))
        return false;
    for (int row = 0; row < geometry_rows(geometry); row++) {
        for (int column = 0; column < geometry.pits; column++) {
            Hole pit = geometry_at(geometry, (Spot){row, column});
            const Cell *cells = (hole_is_front(pit) ? parts->row : parts->back)[hole_side(pit)];
            if (!place_cell(stated, pit,
                            &cells[parts->order == ORDER_DRAWN ? column : hole_index(pit)], fault))
                return false;
        }
    }
    if (!place_cell(stated, store_of(BOTTOM), &parts->store[BOTTOM], fault))
        return false;
    /* A debt makes no room for more stones. */
    int stones = position_total(&stated->position);
    FOR_EACH_SIDE (side)
        stones -= parts->store[side].count < 0 ? parts->store[side].count : 0;
    stated->present = stones <= MAX_STONES;
    return stated->present || fault_set(fault, FAULT_LIMIT, parts->place, OVER_STONES);
}

Label cell_text(const Position *position, Hole hole) {
    Label label = {"X"};
    if (position_is(position, hole, TUZDYK))
        return label;
    int length = snprintf(label.text, sizeof label.text, "%d", position->stones[hole]);
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (position_is(position, hole, letters[i].marking))
            label.text[length++] = letters[i].letter;
    return label;
}

void count_write(Buffer *out, const Position *position, Hole hole, int width, char pad) {
    uint32_t marked = 0;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        marked |= position->marked[marking];
    if (position->stones[hole] >= 0 && !(hole_is_front(hole) && marked & pit_bit(hole))) {
        buffer_number(out, (unsigned)position->stones[hole], width, pad);
        return;
    }
    Label text = cell_text(position, hole);
    size_t counted = pad == '0' ? strspn(text.text, "X-0123456789") : strlen(text.text);
    buffer_repeat(out, pad != '0' ? " " : *text.text == 'X' ? "X" : "0", width - (int)counted);
    buffer_text(out, text.text);
}
