#include "format/diagram/diagrams.h"

#include "format/diagram/read.h"
#include "notation/remark.h"

Fit diagrams_starts(const Reading *reading, const Look *line) {
    (void)reading;
    return diagram_at(line) != NO_DIAGRAM ? FIT_SURE : FIT_NO;
}

bool diagrams_read(Reading *reading) {
    Look line;
    if (!reading_begin(reading))
        return false;
    reading->is_diagram = true;
    reading->original.blank_after = true;
    reading->original.rules.before = RULES_REMARK;
    reading->original.rules.after = "\n";
    look_at(&line, &reading->source, 0);
    Diagram diagram = diagram_at(&line);
    if (diagram == NO_DIAGRAM) {
        fault_set(&reading->record.fault, FAULT_SYNTAX, reading->record.place,
                  "expected a diagram, found '%s'; --from text finds diagrams inside prose",
                  quote(line.text, line.length).text);
        reading->original.kept = false;
        source_drop_line(&reading->source);
        return true;
    }
    reading->format = diagram == BOARD_DIAGRAM ? &format_board : &format_shorthand;
    diagram_read(&reading->source, diagram, &reading->record);
    return true;
}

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
