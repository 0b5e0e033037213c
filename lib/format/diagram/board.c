/* The post's large diagram. */
#include "format/diagram/diagrams.h"
#include "format/diagram/drawing.h"
#include "notation/cells.h"

enum { HOLE_WIDTH = 7, HOLE_HEIGHT = 3, MOST_DRAWN = 9 };

/* Stones lie as the spots on dice and dominoes do. */
static const char *const spots[MOST_DRAWN + 1][HOLE_HEIGHT] = {
    {"     ", "     ", "     "}, {"     ", "  O  ", "     "}, {"O    ", "     ", "    O"},
    {"O    ", "  O  ", "    O"}, {"O   O", "     ", "O   O"}, {"O   O", "  O  ", "O   O"},
    {"O   O", "O   O", "O   O"}, {"O   O", "O O O", "O   O"}, {"O O O", "O   O", "O O O"},
    {"O O O", "O O O", "O O O"},
};

static void write_number(Buffer *out, unsigned count) {
    int after = count < 10 ? 3 : count < 1000 ? 2 : 1;
    buffer_number(out, count, HOLE_WIDTH - after, ' ');
    buffer_repeat(out, " ", after);
}

static void write_pit(Buffer *out, const Position *position, Hole pit, int line) {
    unsigned count = (unsigned)position->stones[pit];
    bool middle = line == HOLE_HEIGHT / 2;
    bool claimed = position_owner(position, pit) != NO_SIDE;
    if (claimed)
        buffer_printf(out, "%5s  ", middle ? cell_text(position, pit).text : "");
    else if (middle && position_is(position, pit, TUZDYK))
        buffer_text(out, "   X   ");
    else if (middle && count > MOST_DRAWN)
        write_number(out, count);
    else
        buffer_printf(out, " %s ", spots[count > MOST_DRAWN ? 0 : count][line]);
}

static void write_row(Buffer *out, const Position *position, Side side) {
    for (int line = 0; line < HOLE_HEIGHT; line++) {
        buffer_text(out, "  |       |");
        for (int column = 0; column < position->geometry.pits; column++) {
            write_pit(
                out, position,
                geometry_at(two_rows(position->geometry.pits), (Spot){side == BOTTOM, column}),
                line);
            buffer_char(out, '|');
        }
        buffer_text(out, "       |\n");
    }
}

static void write_store(Buffer *out, unsigned count) {
    buffer_char(out, '|');
    if (count > 0)
        write_number(out, count);
    else
        buffer_repeat(out, " ", HOLE_WIDTH);
    buffer_char(out, '|');
}

static void write_divider(Buffer *out, const Position *position) {
    buffer_text(out, "  ");
    write_store(out, (unsigned)position->stones[store_of(TOP)]);
    buffer_repeat(out, "-------+", position->geometry.pits - 1);
    buffer_text(out, "-------");
    write_store(out, (unsigned)position->stones[store_of(BOTTOM)]);
    buffer_char(out, '\n');
}

static void write_labels(Buffer *out, Dialect dialect, Side side) {
    int pits = dialect.geometry.pits;
    buffer_printf(out, "     %c        ", side == BOTTOM ? '^' : ' ');
    for (int column = 0; column < pits; column++)
        buffer_printf(
            out, "%-8s",
            spell_pit(dialect, geometry_at(two_rows(pits), (Spot){side == BOTTOM, column})).text);
    buffer_text(out, side == BOTTOM ? "  ^" : "");
    buffer_end_line(out);
}

static void write_border(Buffer *out, int pits) {
    buffer_text(out, "  -");
    buffer_repeat(out, "--------", pits + 2);
    buffer_char(out, '\n');
}

static void write_legend(Buffer *out, int pits) {
    static const char top[] = "     |__ (belongs to Top)";
    static const char bottom[] = "(belongs to Bottom) __|";
    int end = 17 + 8 * pits;
    int left = end - (int)strlen(top);
    if (left > (int)strlen(bottom))
        buffer_printf(out, "%s%*s\n", top, left, bottom);
    else
        buffer_printf(out, "%s%*s\n%*s\n", top, left, left > 0 ? "|" : "", end, bottom);
}

static void write_board(Writing *writing, const Scene *scene) {
    Buffer *out = &writing->out;
    const Position *position = scene->position;
    drawing_begin(writing);
    write_labels(out, scene->view.dialect, TOP);
    write_border(out, position->geometry.pits);
    write_row(out, position, TOP);
    write_divider(out, position);
    write_row(out, position, BOTTOM);
    write_border(out, position->geometry.pits);
    write_labels(out, scene->view.dialect, BOTTOM);
    write_legend(out, position->geometry.pits);
    drawing_add_lines(out, buffer_string(&writing->caption), 2);
}

const Format format_board = {"board", "the post's large diagram", DIAGRAM,
                             .write_scene = write_board, .is_drawing = true};
