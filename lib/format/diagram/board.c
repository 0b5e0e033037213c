/* The post's large diagram. */
#include "format/diagram/drawing.h"
#include "format/diagram/layout.h"
#include "format/diagram/read.h"
#include "notation/cells.h"

enum { HOLE_WIDTH = 7, HOLE_HEIGHT = 3, MOST_DRAWN = 9 };

/* Stones lie as the spots on dice and dominoes do. */
static const char *const spots[MOST_DRAWN + 1][HOLE_HEIGHT] = {
    {"     ", "     ", "     "}, {"     ", "  O  ", "     "}, {"O    ", "     ", "    O"},
    {"O    ", "  O  ", "    O"}, {"O   O", "     ", "O   O"}, {"O   O", "  O  ", "O   O"},
    {"O   O", "O   O", "O   O"}, {"O   O", "O O O", "O   O"}, {"O O O", "O   O", "O O O"},
    {"O O O", "O O O", "O O O"},
};

static void write_count(Buffer *out, const Position *position, Hole hole) {
    Label text = cell_text(position, hole);
    size_t length = strlen(text.text);
    int after = length == 1 ? 3 : length < 4 || !is_digit(text.text[length - 1]) ? 2 : 1;
    buffer_printf(out, "%*s%*s", HOLE_WIDTH - after, text.text, after, "");
}

static void write_pit(Buffer *out, const Position *position, Hole pit, int line) {
    if (pit != NO_HOLE && position->stones[pit] <= MOST_DRAWN && !position_markings(position, pit))
        buffer_printf(out, " %s ", spots[position->stones[pit]][line]);
    else if (pit != NO_HOLE && line == HOLE_HEIGHT / 2)
        write_count(out, position, pit);
    else
        buffer_repeat(out, " ", HOLE_WIDTH);
}

/* The room above or below a square goes to the store beside it. */
static void write_row(Buffer *out, const Scene *scene, int row, int columns) {
    for (int line = 0; line < HOLE_HEIGHT; line++) {
        Hole before = NO_HOLE;
        buffer_text(out, "  |       ");
        for (int column = 0; column <= columns; column++) {
            Hole pit = column < columns ? layout_at(&scene->view, (Spot){row, column}) : NO_HOLE;
            buffer_char(out, pit == before ? ' ' : '|');
            write_pit(out, scene->position, pit, line);
            before = pit;
        }
        buffer_text(out, "|\n");
    }
}

static void write_store(Buffer *out, const Position *position, Side side, bool is_middle) {
    buffer_char(out, '|');
    if (is_middle && position_store(position, side) != 0)
        write_count(out, position, store_of(side));
    else
        buffer_repeat(out, " ", HOLE_WIDTH);
    buffer_char(out, '|');
}

static void write_divider(Buffer *out, const Position *position, int columns, bool is_middle) {
    buffer_text(out, "  ");
    write_store(out, position, TOP, is_middle);
    buffer_repeat(out, "-------+", columns - 1);
    buffer_text(out, "-------");
    write_store(out, position, BOTTOM, is_middle);
    buffer_char(out, '\n');
}

static void write_labels(Buffer *out, const View *view, int row, int columns) {
    bool is_last = row == geometry_rows(view->dialect.geometry) - 1;
    buffer_printf(out, "     %c        ", is_last ? '^' : ' ');
    for (int column = 0; column < columns; column++) {
        Hole pit = layout_at(view, (Spot){row, column});
        buffer_printf(out, "%-8s", pit == NO_HOLE ? "" : spell_pit(view->dialect, pit).text);
    }
    buffer_text(out, is_last ? "  ^" : "");
    buffer_end_line(out);
}

static void write_border(Buffer *out, int columns) {
    buffer_text(out, "  -");
    buffer_repeat(out, "--------", columns + 2);
    buffer_char(out, '\n');
}

static void write_legend(Buffer *out, int columns) {
    static const char top[] = "     |__ (belongs to Top)";
    static const char bottom[] = "(belongs to Bottom) __|";
    int end = 17 + 8 * columns;
    int left = end - (int)strlen(top);
    if (left > (int)strlen(bottom))
        buffer_printf(out, "%s%*s\n", top, left, bottom);
    else
        buffer_printf(out, "%s%*s\n%*s\n", top, left, left > 0 ? "|" : "", end, bottom);
}

static void write_board(Writing *writing, const Scene *scene) {
    Buffer *out = &writing->out;
    int rows = geometry_rows(scene->position->geometry);
    int columns = layout_columns(scene->position->geometry);
    drawing_begin(writing);
    for (int row = 0; row < rows / 2; row++)
        write_labels(out, &scene->view, row, columns);
    write_border(out, columns);
    for (int row = 0; row < rows; row++) {
        if (row > 0)
            write_divider(out, scene->position, columns, row == rows / 2);
        write_row(out, scene, row, columns);
    }
    write_border(out, columns);
    for (int row = rows / 2; row < rows; row++)
        write_labels(out, &scene->view, row, columns);
    write_legend(out, columns);
    drawing_add_lines(out, buffer_string(&writing->caption), 2);
}

const Format format_board = {"board", "the post's large diagram", .read = diagram_read,
                             .write_scene = write_board, .is_drawing = true};
