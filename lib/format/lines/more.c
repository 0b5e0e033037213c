/* The further lines of a game that does not keep to one. */
#include "catalog/rules_text.h"
#include "format/ask.h"
#include "format/lines/parser.h"
#include "notation/play.h"
#include "notation/positions.h"
#include "notation/results.h"

/* A comma that joins two games by mistake shows within this many moves. */
enum { NEAR_JOIN = 3 };

/* More than one comma is a spreadsheet's padding. */
bool lines_end_in_comma(Scan line) {
    const char *hash = memchr(line.at, '#', (size_t)(line.end - line.at));
    const char *end = hash ? hash : line.end;
    unsigned commas = 0;
    for (; end > line.at && (is_blank(end[-1]) || end[-1] == ','); end--)
        commas += end[-1] == ',';
    return commas == 1;
}

/* Takes one move without reading it. */
static bool skip_move(Scan *line, Notation notation) {
    Ply ply;
    Fault fault;
    fault.code = FAULT_SYNTAX;
    scan_blanks(line);
    return ply_scan(line, notation, &ply, &fault);
}

bool lines_hold_one_move(Scan line, Notation notation) {
    return !(is_post_move(line.at) && line.at[2] == ',') && skip_move(&line, notation) &&
           scan_rest_is_empty(&line);
}

static bool holds_last_move(Scan line, Notation notation) {
    return skip_move(&line, notation) && scan_char(&line, '.') && scan_rest_is_empty(&line);
}

/* Moves on to the next line that is no comment. False at a blank line or the end. */
static bool next_line(Source *source, Scan *line) {
    for (; source_line(source, line); source_next_line(source))
        if (!scan_rest_is_empty(line) || scan_done(line))
            return !scan_done(line);
    return false;
}

static void read_bare_moves(LineParser *parser) {
    Source *source = &parser->reading->source;
    Notation notation = parser->record->notation;
    Scan line;
    while (!parser->ended && next_line(source, &line) &&
           (lines_hold_one_move(line, notation) || holds_last_move(line, notation))) {
        lines_scan_moves(parser, &line);
        source_next_line(source);
    }
}

/* Whether the line at the cursor has rules, a start or a format of its own. */
static bool starts_anew(LineParser *parser, Scan *line) {
    Source *source = &parser->reading->source;
    Look look;
    if (is_post_move(line->at) && line->at[2] == ',')
        return false;
    look_at(&look, source, 0);
    bool other = format_interrupting(parser->reading, &look);
    source_line(source, line);
    scan_blanks(line);
    return other || rule_set_at(line) || position_spelling(line) != NO_POSITION;
}

/* Reads the lines that commas or a bracket join on. */
static void read_joined_lines(LineParser *parser) {
    Source *source = &parser->reading->source;
    Record *record = parser->record;
    Scan line;
    for (bool comma = true; comma || (parser->bracketed && !record->fault.code);
         source_next_line(source)) {
        if (!next_line(source, &line)) {
            parser->reading->original.blank_after = !source->overflowed;
            return;
        }
        bool sound = record->fault.code == FAULT_NONE;
        bool anew = starts_anew(parser, &line);
        uint32_t first = record->main.count;
        comma = lines_end_in_comma(line);
        if (anew)
            scan_expected(&line, &record->fault, "a move");
        else if (sound)
            lines_scan_moves(parser, &line);
        for (uint32_t i = first; i < record->main.count && i < first + NEAR_JOIN; i++)
            record->main.moves[i].joined = true;
        if (sound && record->fault.code == FAULT_SYNTAX && record->main.count < first + NEAR_JOIN)
            fault_append(&record->fault, JOINED_BY_COMMA, line.place.line - 1);
        comma &= record->fault.code || !parser->ended;
        if (anew) {
            parser->reading->original.blank_after = true;
            return;
        }
    }
}

/* Whether the line is more of a game that has move numbers: a later row, the rest of one, or the
 * result. */
static bool continues_rows(const LineParser *parser, const Look *look, bool adjacent) {
    const Rows *rows = &parser->list.rows;
    Scan line = look_scan(look);
    MoveNumber number;
    bool wrapped = false;
    if (adjacent && result_starts(line))
        return true;
    while (!is_digit(*line.at) || !strchr(line.at, '.') || !move_number_scan(&line, &number)) {
        if (!adjacent || !skip_move(&line, parser->record->notation) || word_starts(line))
            return wrapped && (rows->waiting || (scan_done(&line) && rows->plies < 2));
        line.at += strspn(line.at, rows->waiting ? " \t!?," : " \t!?");
        wrapped = true;
    }
    return wrapped ? number.value > 1 || number.resumes : number.resumes;
}

/* A word may stand for the first move of the row that is due. */
static bool starts_later_row(const LineParser *parser, const Look *look) {
    Scan line = look_scan(look);
    MoveNumber number;
    if (!move_number_scan(&line, &number) || number.value < 2)
        return false;
    if (!word_starts(line))
        return line.at[strspn(line.at, "0123456789")] != '.';
    line.at += strcspn(line.at, " \t,");
    line.at += strspn(line.at, " \t,");
    return number.value == parser->list.rows.current + 1 &&
           skip_move(&line, parser->record->notation) && !is_alnum(*line.at);
}

static void read_numbered_lines(LineParser *parser) {
    Source *source = &parser->reading->source;
    Look look;
    Scan line;
    while (!parser->ended && look_at(&look, source, 0)) {
        bool adjacent = !look_is_empty(&look);
        if ((!adjacent && !look_further(&look, &look)) ||
            !(starts_later_row(parser, &look) || continues_rows(parser, &look, adjacent)))
            return;
        source_skip(source, look.ahead);
        if (!source_line(source, &line))
            return;
        parser->list.commas = 0;
        lines_scan_moves(parser, &line);
        source_next_line(source);
    }
}

static uint32_t count_cells(const Look *look) {
    uint32_t cells = 1;
    for (const char *at = look->text; (at = strchr(at, ',')); at++)
        cells++;
    return cells;
}

/* One comma is padding too, in a row that is as wide as those above and below it. */
static bool is_padded(LineParser *parser) {
    const Record *record = parser->record;
    uint32_t cells = record->main.count + 1;
    Look below;
    if (parser->neighbour->line + 1 != record->place.line || parser->neighbour->cells != cells ||
        !look_at(&below, &parser->reading->source, 0) || count_cells(&below) != cells ||
        strchr(below.text, '.'))
        return false;
    reading_note(parser->reading, record->place,
                 "the comma at the end of this line is taken as an empty cell, and joins no lines");
    return true;
}

void lines_read_on(LineParser *parser, bool comma, bool bare) {
    bool numbered = parser->list.rows.written.value > 0;
    if (!comma && !bare && !numbered && !parser->bracketed)
        return;
    parser->reading->original.blank_after = true;
    if (numbered) {
        read_numbered_lines(parser);
    } else if (bare && !parser->bracketed) {
        read_bare_moves(parser);
    } else if (!is_padded(parser)) {
        parser->reading->original.blank_after = false;
        read_joined_lines(parser);
    }
}

void lines_recover(Reading *reading) {
    Source *source = &reading->source;
    Notation notation = reading->record.notation;
    bool bare = reading->original.blank_after;
    Scan line;
    for (bool goes_on = true; goes_on; source_drop_line(source)) {
        source_keep(source);
        bool whole = source_line(source, &line);
        if (bare && whole && !lines_hold_one_move(line, notation))
            return;
        goes_on = whole && (bare || lines_end_in_comma(line));
    }
}
