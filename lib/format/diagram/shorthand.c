/* The post's two-line diagram. */
#include "format/diagram/diagrams.h"
#include "format/diagram/drawing.h"
#include "notation/cells.h"

void shorthand_write(Buffer *out, const Position *position, const char *caption) {
    int pits = position->geometry.pits;
    int width = drawing_count_width(position);
    size_t start = out->length;
    buffer_text(out, " | ");
    buffer_number(out, (unsigned)position->stones[store_of(TOP)], width, ' ');
    for (int column = 0; column < pits; column++) {
        buffer_char(out, '-');
        count_write(out, position, geometry_at(two_rows(pits), (Spot){TOP == BOTTOM, column}),
                    width, ' ');
    }
    buffer_printf(out, "%*s  |   ", width + 1, "");
    int margin = (int)(out->length - start);
    /* A remark of one line stands beside the second row. */
    if (strchr(caption, '\n'))
        drawing_take_line(out, &caption);
    else
        buffer_end_line(out);

    buffer_printf(out, " | %*s", width + 1, "");
    for (int column = 0; column < pits; column++) {
        count_write(out, position, geometry_at(two_rows(pits), (Spot){BOTTOM == BOTTOM, column}),
                    width, ' ');
        buffer_char(out, '-');
    }
    buffer_number(out, (unsigned)position->stones[store_of(BOTTOM)], width, ' ');
    buffer_text(out, "  |   ");
    drawing_take_line(out, &caption);
    drawing_add_lines(out, caption, margin);
}

static void write_shorthand(Writing *writing, const Scene *scene) {
    drawing_begin(writing);
    shorthand_write(&writing->out, scene->position, buffer_string(&writing->caption));
}

const Format format_shorthand = {"shorthand", "the post's two-line diagram", DIAGRAM,
                                 .write_scene = write_shorthand, .is_drawing = true};
