#include "format/diagram/drawing.h"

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
    unsigned most = 0;
    FOR_EACH_SIDE (side) {
        for (int index = 0; index <= STORE; index++) {
            Hole hole = {side, index};
            unsigned count = position_count(position, hole);
            count *= position_owner(position, hole) == NO_SIDE ? 1 : 10;
            most = count > most ? count : most;
        }
    }
    return most < 100 ? 2 : most < 1000 ? 3 : most < 10000 ? 4 : 5;
}
