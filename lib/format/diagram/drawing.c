#include "format/diagram/drawing.h"

#include "notation/cells.h"

void drawing_begin(Writing *writing) {
    if (writing->count > 0)
        buffer_char(&writing->out, '\n');
}

void drawing_take_line(Buffer *out, const char **text) {
    size_t length = strcspn(*text, "\n");
    buffer_add(out, *text, length);
    buffer_end_line(out);
    *text += length + ((*text)[length] == '\n');
}

void drawing_add_lines(Buffer *out, const char *text, int indent) {
    while (*text) {
        buffer_repeat(out, " ", indent);
        drawing_take_line(out, &text);
    }
}

int drawing_count_width(const Position *position) {
    size_t most = 2;
    for (int i = 0; i < geometry_hole_count(position->geometry); i++) {
        size_t width = strlen(cell_text(position, geometry_hole(position->geometry, i)).text);
        most = width > most ? width : most;
    }
    return (int)most;
}
