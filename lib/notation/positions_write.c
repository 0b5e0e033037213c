/* Writes a position on one line, in each of its spellings. */
#include "notation/cells.h"
#include "notation/positions.h"

/* Most positions have no marks, and no more than two figures in any pit. */
static bool write_plain_row(Buffer *out, const Position *position, int row) {
    Geometry geometry = position->geometry;
    int width = geometry_width(geometry);
    int pit = geometry_at(geometry, (Spot){row, 0});
    int step = hole_index((Hole)pit) ? BACKWARDS : FORWARDS;
    char *at = buffer_room(out, 3 * (size_t)width);
    for (int column = 0; at && column < width; column++, pit += step, at += 3) {
        unsigned stones = (unsigned)position->stones[pit];
        if (stones > 99)
            return false;
        at[0] = column == 0 ? '|' : ',';
        at[1] = (char)('0' + stones / 10);
        at[2] = (char)('0' + stones % 10);
    }
    out->length += at ? 3 * (size_t)width : 0;
    return true;
}

static void write_post(Buffer *out, const Position *position) {
    Geometry geometry = position->geometry;
    bool marked = position_any_markings(position);
    buffer_char(out, *side_name(position->turn));
    if (position->truce)
        buffer_number(out, position->truce, 1, ' ');
    buffer_char(out, '|');
    count_write(out, position, store_of(TOP), 2, '0');
    for (int row = 0; row < geometry_rows(geometry); row++) {
        if (!marked && write_plain_row(out, position, row))
            continue;
        for (int column = 0; column < geometry_width(geometry); column++) {
            buffer_char(out, column == 0 ? '|' : ',');
            count_write(out, position, geometry_at(geometry, (Spot){row, column}), 2, '0');
        }
    }
    buffer_char(out, '|');
    count_write(out, position, store_of(BOTTOM), 2, '0');
}

static void write_row(Buffer *out, const Position *position, Side side, char separator) {
    for (int index = 0; index < position->geometry.pits; index++) {
        if (index > 0)
            buffer_char(out, separator);
        count_write(out, position, hole_at(side, index), 1, ' ');
    }
}

static void write_rows(Buffer *out, const Position *position, Side first, char separator) {
    write_row(out, position, first, separator);
    buffer_char(out, separator);
    write_row(out, position, opponent(first), separator);
}

static void write_drawn_row(Buffer *out, const Position *position, Side side) {
    unsigned empty = 0;
    for (int column = 0; column < position->geometry.pits; column++) {
        Hole hole = geometry_at(position->geometry, (Spot){side == BOTTOM, column});
        bool last = column == position->geometry.pits - 1;
        bool is_empty = position->stones[hole] == 0 && !position_is(position, hole, TUZDYK);
        empty += is_empty;
        if (is_empty && !last)
            continue;
        if (empty > 0)
            buffer_printf(out, is_empty ? "%u" : "%u,", empty);
        if (position_is(position, hole, TUZDYK))
            buffer_char(out, 't');
        else if (!is_empty)
            buffer_printf(out, "%dS", position->stones[hole]);
        buffer_text(out, last ? "" : ",");
        empty = 0;
    }
}

void position_write(Buffer *out, const Position *position, Spelling spelling) {
    Side turn = position->turn;
    if (spelling == SPELT_FEN) {
        write_rows(out, position, BOTTOM, '-');
        buffer_printf(out, "-%d-%d-%c", position_store(position, BOTTOM),
                      position_store(position, TOP), turn == TOP ? 'N' : 'S');
    } else if (spelling == SPELT_KGP) {
        buffer_printf(out, "<%d,%d,%d,", position->geometry.pits, position_store(position, turn),
                      position_store(position, opponent(turn)));
        write_rows(out, position, turn, ',');
        buffer_char(out, '>');
    } else if (spelling == SPELT_ROWS) {
        write_drawn_row(out, position, TOP);
        buffer_char(out, '/');
        write_drawn_row(out, position, BOTTOM);
        buffer_printf(out, " %d %d %c 1", position_store(position, BOTTOM),
                      position_store(position, TOP), turn == TOP ? 'N' : 'S');
    } else {
        write_post(out, position);
    }
}
