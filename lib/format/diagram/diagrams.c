#include "format/diagram/diagrams.h"

#include "format/diagram/read.h"
#include "notation/remark.h"

bool diagrams_fit(Reading *reading, Scan head) {
    while (is_blank(*head.at) || *head.at == '>')
        head.at++;
    return diagram_may_start(head) && diagram_at(&reading->source) != NO_DIAGRAM;
}

/* Passes a paragraph that is no diagram, with one fault for all of it. */
static void refuse_prose(Source *source, Record *record) {
    Scan line;
    while (quoted_line(source, &line) && (!record->fault.code || !scan_done(&line))) {
        if (!record->fault.code)
            fault_set(&record->fault, FAULT_SYNTAX, scan_place(&line),
                      "expected a diagram, found '%s'; --from text finds diagrams inside prose",
                      quote(line.at, (size_t)(line.end - line.at)).text);
        source_next_line(source);
        if (diagram_at(source) != NO_DIAGRAM)
            break;
    }
}

bool diagrams_read(Reading *reading) {
    Scan line;
    for (;; source_next_line(&reading->source)) {
        if (!reading_begin(reading))
            return false;
        if (!quoted_line(&reading->source, &line) || !scan_done(&line))
            break;
    }
    reading->is_diagram = true;
    reading->original.blank_after = true;
    reading->original.rules.before = RULES_REMARK;
    reading->original.rules.after = "\n";
    Diagram diagram = diagram_at(&reading->source);
    if (diagram == NO_DIAGRAM)
        refuse_prose(&reading->source, &reading->record);
    else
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
