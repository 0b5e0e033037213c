/* The post's small diagram. */
#include "format/diagram/drawing.h"
#include "format/diagram/layout.h"
#include "format/diagram/read.h"
#include "notation/cells.h"

static void write_row(Buffer *out, const Position *position, int row, int width) {
    View view = {.dialect.geometry = position->geometry};
    Hole before = NO_HOLE;
    buffer_text(out, " |");
    for (int column = -1; column <= layout_columns(position->geometry); column++) {
        Hole hole = layout_at(&view, (Spot){row, column});
        buffer_char(out, hole != NO_HOLE && before != NO_HOLE ? '-' : ' ');
        if (hole == NO_HOLE)
            buffer_repeat(out, " ", width);
        else
            count_write(out, position, hole, width, ' ');
        before = hole;
    }
    buffer_text(out, "  |   ");
}

void shorthand_write(Buffer *out, const Position *position, const char *caption) {
    int rows = geometry_rows(position->geometry);
    int width = drawing_count_width(position);
    int margin = 0;
    /* A remark of one line stands beside the last row. */
    int first = strchr(caption, '\n') ? 0 : rows - 1;
    for (int row = 0; row < rows; row++) {
        size_t start = out->length;
        write_row(out, position, row, width);
        margin = (int)(out->length - start);
        if (row >= first)
            drawing_take_line(out, &caption);
        else
            buffer_end_line(out);
    }
    drawing_add_lines(out, caption, margin);
}

static void write_shorthand(Writing *writing, const Scene *scene) {
    drawing_begin(writing);
    shorthand_write(&writing->out, scene->position, buffer_string(&writing->caption));
}

const Format format_shorthand = {"shorthand", "the post's two-line diagram", .read = diagram_read,
                                 .write_scene = write_shorthand, .is_drawing = true};
