#include "notation/cells.h"

#include <stdio.h>

bool cell_scan(Scan *scan, Cell *cell, Fault *fault) {
    scan_blanks(scan);
    *cell = (Cell){.place = scan_place(scan)};
    for (; to_lower(*scan->at) == 'x'; scan->at++)
        cell->tuzdyk = true;
    if (!cell->tuzdyk && !scan_number(scan, &cell->count))
        return scan_expected(scan, fault, "a count of stones");
    if (!cell->tuzdyk && is_one_of(*scan->at, "btBT") && !is_alnum(scan->at[1]))
        cell->owner = to_lower(*scan->at++);
    scan_blanks(scan);
    return cell->count <= MAX_STONES || fault_set(fault, FAULT_LIMIT, cell->place, OVER_STONES);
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

static bool assemble_side(const Parts *parts, Side side, StatedPosition *stated, Fault *fault) {
    Position *position = &stated->position;
    const Cell *store = &parts->store[side];
    if (store->tuzdyk || store->owner)
        return fault_set(fault, FAULT_BAD_POSITION, store->place, "a store cannot be %s",
                         store->tuzdyk ? "a tuzdyk" : "claimed");
    position->store[side] = (uint16_t)store->count;
    stated->places[side][STORE] = store->place;
    for (int i = 0; i < position->pits; i++) {
        const Cell *cell = &parts->row[side][i];
        int index = parts->order == ORDER_DRAWN ? hole_in_column(position->pits, side, i).index : i;
        if (cell->tuzdyk && position->tuzdyk[side] != NO_PIT)
            return fault_set(fault, FAULT_BAD_POSITION, cell->place,
                             "a row has one tuzdyk at most");
        if (cell->tuzdyk)
            position->tuzdyk[side] = (uint8_t)index;
        if (cell->owner)
            position->claimed[cell->owner == 't' ? TOP : BOTTOM] |= pit_bit((Hole){side, index});
        position->pit[side][index] = (uint16_t)cell->count;
        stated->places[side][index] = cell->place;
    }
    return true;
}

bool parts_assemble(const Parts *parts, StatedPosition *stated, Fault *fault) {
    int pits = parts->pits[TOP];
    if (pits > MAX_PITS || parts->pits[BOTTOM] > MAX_PITS)
        return fault_set(fault, FAULT_LIMIT, parts->place, OVER_PITS);
    if (pits != parts->pits[BOTTOM])
        return fault_set(fault, FAULT_SYNTAX,
                         parts->pits[BOTTOM] > 0 ? parts->row[BOTTOM]->place : parts->place,
                         "the rows differ in length: Top's has %d and Bottom's has %d", pits,
                         parts->pits[BOTTOM]);
    if (pits < 1)
        return fault_set(fault, FAULT_SYNTAX, parts->place, "the board has no pits");
    position_init(&stated->position, pits, 0, parts->turn);
    stated->place = parts->place;
    if (!assemble_side(parts, TOP, stated, fault) || !assemble_side(parts, BOTTOM, stated, fault))
        return false;
    stated->present = position_total(&stated->position) <= MAX_STONES;
    return stated->present || fault_set(fault, FAULT_LIMIT, parts->place, OVER_STONES);
}

static char owner_letter(const Position *position, Hole pit) {
    return "bt"[position_owner(position, pit)];
}

Label claimed_count(const Position *position, Hole pit) {
    Label label;
    (void)snprintf(label.text, sizeof label.text, "%u%c", position_count(position, pit),
                   owner_letter(position, pit));
    return label;
}

void count_write(Buffer *out, const Position *position, Hole hole, int width, char pad) {
    if (!position_is_tuzdyk(position, hole)) {
        char owner = owner_letter(position, hole);
        buffer_number(out, position_count(position, hole), width - (owner && pad == ' '), pad);
        if (owner)
            buffer_char(out, owner);
        return;
    }
    buffer_repeat(out, pad == '0' ? "X" : " ", width - 1);
    buffer_char(out, 'X');
}
