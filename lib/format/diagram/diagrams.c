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
