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

/* Reads the list at the cursor. False, with the cursor past it, if it is only one move. */
static bool read_move_list(Reading *reading, Scan *line) {
    Record *record = &reading->record;
    uint32_t moves = 0;
    do {
        move_scan(line, record, MAIN_LINE);
        moves++;
    } while (find_next_move(&reading->source, line));
    reading->in_prose = moves >= 2;
    return reading->in_prose;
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

/* Takes the rules in front of a record, as the pipe's own format has them at the start of a line.
 */
static void scan_prefix(Scan *line, Record *record) {
    Scan ahead = *line;
    Rules rules;
    Fault fault = {0};
    if (!rule_set_at(&ahead) || !rules_scan(&ahead, &rules, &fault))
        return;
    scan_blanks(&ahead);
    if (is_position(&ahead) || move_end(ahead.at)) {
        record->named = rules;
        *line = ahead;
    }
}

static bool find_in_line(Scan *line) {
    for (bool boundary = true; !scan_done(line);
         boundary = !is_alnum(*line->at) && *line->at != '-', line->at++)
        if (boundary && (move_end(line->at) || is_position(line)))
            return true;
    return false;
}

static bool read_text(Reading *reading) {
    Source *source = &reading->source;
    Record *record = &reading->record;
    for (;;) {
        Scan line;
        source_keep(source);
        record_clear(record);
        record->place = source->cursor.place;
        bool line_start = source->cursor.place.column == 1;
        Diagram diagram = line_start ? diagram_at(source) : NO_DIAGRAM;
        if (diagram != NO_DIAGRAM) {
            reading->is_diagram = true;
            diagram_read(source, diagram, record);
            return true;
        }
        if (!quoted_line(source, &line))
            return source->overflowed;
        if (line_start)
            scan_prefix(&line, record);
        if (!find_in_line(&line)) {
            source_next_line(source);
            continue;
        }
        source_advance(source, &line);
        source_keep(source);
        record->place = source->cursor.place;
        if (!move_end(line.at)) {
            Spelling spelling = position_spelling(&line);
            record->fallback = spelling == SPELT_FEN   ? OWARE
                               : spelling == SPELT_KGP ? KALAH
                                                       : SAUYET;
            read_position(reading, &line);
            return true;
        }
        if (read_move_list(reading, &line))
            return true;
    }
}

const Format format_text = {"text", "diagrams, positions and move lists inside prose",
                            .read = read_text};
