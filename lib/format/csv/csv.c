#include "format/csv/csv.h"

#include <stdlib.h>

#include "notation/play.h"

/* Excel writes such a line to say which separator follows. */
static bool names_separator(const Look *line) {
    Scan scan = look_scan(line);
    scan_char(&scan, '"');
    return scan_text(&scan, "sep=") && scan.end - scan.at <= 2;
}

/* A word alone is as likely the title of a list of games, unless they are in quotes. */
static char table_separator(const Reading *reading, const Look *line) {
    bool alone;
    Look below;
    char separator = header_separator(look_scan(line), &alone);
    if (separator && alone && reading->asked != &format_csv &&
        !(look_further(line, &below) && *below.text == '"'))
        return 0;
    return separator;
}

/* Whether a row starts with an empty cell, and holds no play. */
static bool is_padded(const Look *line) {
    const char *at = line->text + (strncmp(line->text, "\"\"", 2) == 0 ? 2 : 0);
    return (*at == ',' || *at == ';') && !play_find(look_scan(line));
}

/* Such rows above a table are its own, though they may look like comments or empty games. */
static Fit starts_csv(const Reading *reading, const Look *line) {
    enum { MOST_TITLE_ROWS = 12 };
    Look below;
    SheetLayout layout;
    for (int i = 0; i <= MOST_TITLE_ROWS; i++, line = &below) {
        if (score_sheet_starts(line, &layout) || table_separator(reading, line) ||
            names_separator(line))
            return FIT_SURE;
        if (!is_padded(line) || !look_further(line, &below))
            break;
    }
    return FIT_NO;
}

static bool csv_goes_on(Reading *reading) {
    const Csv *csv = reading_state(reading, sizeof *csv);
    return csv && csv->in_table;
}

/* False if what is at the cursor holds no record of its own. */
static bool read_start(Reading *reading, Csv *csv) {
    Source *source = &reading->source;
    Look line;
    SheetLayout layout;
    if (!reading_begin(reading))
        return false;
    look_at(&line, source, 0);
    if (score_sheet_starts(&line, &layout)) {
        score_sheet_read(reading, csv, layout);
        return true;
    }
    if ((csv->separator = table_separator(reading, &line)) && !csv_open_table(reading, csv)) {
        reading->original.kept = false;
        return true;
    }
    if (csv->separator)
        return csv_read_table(reading, csv);
    if (is_padded(&line) && strspn(line.text, ",;\" \t") < line.length)
        reading_note(reading, reading->record.place,
                     "this row is taken as a title, and is left out");
    else if (!is_padded(&line) && !names_separator(&line))
        fault_set(&reading->record.fault, FAULT_SYNTAX, reading->record.place,
                  "expected a header with a column Moves, or a row such as 1;76;98");
    reading->original.kept = false;
    source_drop_line(source);
    return reading->record.fault.code;
}

static bool read_csv(Reading *reading) {
    Csv *csv = reading_state(reading, sizeof *csv);
    if (!csv)
        return false;
    bool found = csv->in_table ? csv_read_table(reading, csv) : read_start(reading, csv);
    if (csv->cell.failed || csv->remark.failed)
        source_give_up(&reading->source);
    return found;
}

static void pass_csv(const Reading *reading, const char *rules, Buffer *above, Buffer *out) {
    for (size_t i = 0; i < MAX_READERS; i++)
        if (reading->states[i].format == &format_csv)
            csv_pass(reading, reading->states[i].data, rules, above, out);
}

static void free_csv(void *state) {
    Csv *csv = state;
    keyset_free(&csv->header.names);
    free(csv->header.tag_columns);
    buffer_free(&csv->header.text);
    csv_row_free(&csv->row);
    buffer_free(&csv->cell);
    buffer_free(&csv->remark);
    json_stream_free(&csv->json);
}

const Format format_csv = {"csv",
                           "a spreadsheet, with a game in each row",
                           .starts = starts_csv,
                           .goes_on = csv_goes_on,
                           .read = read_csv,
                           .pass = pass_csv,
                           .free_state = free_csv,
                           .write_record = csv_write,
                           .keeps_notes = true};
