/* Finds the diagrams, positions and move lists inside prose. */
#include "catalog/rules_text.h"
#include "format/diagram/read.h"
#include "format/format.h"
#include "notation/moves.h"
#include "notation/positions.h"

/* The end of the move at `at`, if a whole word there is one; else NULL. */
static const char *move_end(const char *at) {
    if (!is_post_move(at))
        return NULL;
    for (at++; is_digit(*at);)
        at++;
    at += *at == 'r';
    return is_letter(*at) ? NULL : at;
}

/* Moves to the next move of a list, which may be on the next line, if a comma leads to one. */
static bool find_next_move(Source *source, Scan *line) {
    source_advance(source, line);
    Cursor after_move = source->cursor;
    bool found = scan_spaced(line, ',');
    if (found && scan_done(line)) {
        source_next_line(source);
        found = quoted_line(source, line);
    }
    if (found && move_end(line->at))
        return true;
    source_seek(source, after_move);
    return false;
}

/* Reads the list at the cursor. False, with the cursor past it, if it is only one move among words.
 */
static bool read_move_list(Reading *reading, Scan *line, bool has_start) {
    Record *record = &reading->record;
    uint32_t moves = 0;
    do {
        Ply ply;
        ply_scan(line, NOTATION_POST, &ply, &record->fault);
        ply_add(record, MAIN_LINE, &ply);
        moves++;
    } while (find_next_move(&reading->source, line));
    reading->start = has_start ? START_BEFORE : START_IN_PROSE;
    return moves >= 2;
}

static void read_position(Reading *reading, Scan *line) {
    position_scan(line, &reading->record.start, &reading->record.fault);
    source_advance(&reading->source, line);
}

/* The post's form, or a fen with its side. Less than that is too easily something else. */
static bool is_position(const Scan *line) {
    Spelling spelling = position_spelling(line);
    if (spelling == SPELT_POST) {
        const char *store = line->at + 1 + strspn(line->at + 1, " |;");
        const char *next = store + strspn(store, "0123456789 ");
        return is_digit(*store) && is_one_of(*next, "|;");
    }
    StatedPosition stated;
    Fault fault = {0};
    Scan ahead = *line;
    return spelling != NO_POSITION && position_scan(&ahead, &stated, &fault);
}

/* Takes rules that stand right before a position or a move. */
static bool scan_prefix(Scan *line, Record *record) {
    Scan ahead = *line;
    Rules rules;
    Fault fault;
    fault_clear(&fault);
    if (!rule_set_at(&ahead) || !rules_scan(&ahead, &rules, &fault))
        return false;
    if (!scan_spaced(&ahead, ':'))
        scan_spaced(&ahead, ',');
    if (!is_position(&ahead) && !move_end(ahead.at))
        return false;
    record->named = rules;
    *line = ahead;
    return true;
}

static bool find_in_line(Scan *line, Record *record) {
    for (bool boundary = true; !scan_done(line);
         boundary = !is_alnum(*line->at) && *line->at != '-', line->at++)
        if (boundary && (move_end(line->at) || is_position(line) ||
                         (is_letter(*line->at) && scan_prefix(line, record))))
            return true;
    return false;
}

static bool find_record(Reading *reading, bool after_position) {
    Source *source = &reading->source;
    Record *record = &reading->record;
    for (;;) {
        Scan line;
        source_keep(source);
        record_clear(record);
        reading->start = START_IN_PROSE;
        record->place = source->cursor.place;
        bool line_start = source->cursor.place.column == 1;
        Look look;
        Diagram diagram = line_start && look_at(&look, source, 0) ? diagram_at(&look) : NO_DIAGRAM;
        if (diagram != NO_DIAGRAM) {
            reading->is_diagram = true;
            diagram_read(source, diagram, record);
            return true;
        }
        if (!quoted_line(source, &line))
            return source->overflowed;
        const char *from = line.at;
        if (!find_in_line(&line, record)) {
            source_next_line(source);
            continue;
        }
        bool adjoins = !line_start && from + strspn(from, ", ") == line.at;
        source_advance(source, &line);
        source_keep(source);
        record->place = source->cursor.place;
        if (!move_end(line.at)) {
            record->fallback = position_rules(position_spelling(&line));
            read_position(reading, &line);
            return true;
        }
        if (read_move_list(reading, &line, adjoins && after_position))
            return true;
        after_position = false;
    }
}

typedef struct Prose {
    bool found_any;
    bool after_position;
} Prose;

static bool read_text(Reading *reading) {
    Prose *prose = reading_state(reading, sizeof *prose);
    if (!prose)
        return false;
    bool found = find_record(reading, prose->after_position);
    if (!found && !prose->found_any)
        reading_note(reading, (Place){1, 1},
                     "no diagram, position or list of moves such as T4,T1 was found in this text");
    *prose = (Prose){true, found && reading->record.main.count == 0 && !reading->is_diagram};
    return found;
}

const Format format_text = {"text", "diagrams, positions and move lists inside prose",
                            .read = read_text};
