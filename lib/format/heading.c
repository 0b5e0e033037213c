#include "format/heading.h"

#include "format/bao/bao.h"
#include "format/pgn/pgn.h"
#include "input/lookalike.h"
#include "notation/positions.h"
#include "notation/results.h"
#include "notation/words.h"

typedef struct Heading {
    Record *record;
    Buffer title;
    Buffer plain;
    Buffer comment;
} Heading;

/* Without the padding of a spreadsheet's row, bold, or the sign that ends a label. */
static Scan trimmed(Scan text) {
    while (text.at < text.end && (is_one_of(*text.at, " \t*,;") || strncmp(text.at, "- ", 2) == 0))
        text.at++;
    while (text.end > text.at && is_one_of(text.end[-1], " \t*,;:=-(\""))
        text.end--;
    size_t length = (size_t)(text.end - text.at);
    if (length > 0 && memchr(text.at + 1, '"', length - 1))
        text.end += *text.end == '"';
    else
        text.at += length > 0 && *text.at == '"';
    return text;
}

static void add_title(Heading *heading, Scan text) {
    text = trimmed(text);
    size_t length = (size_t)(text.end - text.at);
    if (length == 0 || text.at + strspn(text.at, "-=_* ") >= text.end ||
        column_named(text.at, length))
        return;
    buffer_text(&heading->title, heading->title.length > 0 ? " / " : "");
    buffer_span(&heading->title, text.at, text.end);
}

static bool add_tag(Record *record, const char *name, Scan value) {
    size_t length = (size_t)(value.end - value.at);
    const char *own = record_tag(record, name);
    if (own)
        return strlen(own) == length && memcmp(own, value.at, length) == 0;
    return length == 0 || record_give_tag(record, name, value);
}

/* False if the record has no place for it but the title. */
static bool read_entry(Heading *heading, const HeadingEntry *entry) {
    Record *record = heading->record;
    const ColumnName *column = entry->column;
    if (!column || column->tag || scan_done(&entry->value))
        return column && (!column->tag || add_tag(record, column->tag, entry->value));
    Scan value = lookalikes_fold(entry->value, &heading->plain);
    if (column->field == FIELD_RESULT)
        return *value.at == '*' || result_parse(value, record) ||
               !fault_set(&record->fault, FAULT_SYNTAX, value.place,
                          "expected a result such as 1-0, found '%s'", quote_string(value.at).text);
    if (column->field == FIELD_RULES && !record->named.set)
        variant_read(record, value.at, value.place);
    else if (column->field == FIELD_START && !record->start.present)
        position_parse(value, &record->start, &record->fault);
    else
        return false;
    return true;
}

/* Finds figures at the end of a line that are a result, and no time of day or season. */
static const char *find_result(Scan line, Result *result) {
    for (; line.at < line.end; line.at++) {
        Scan rest = line;
        rest.at++;
        if (is_one_of(*line.at, " \t(,;:") && !is_letter(*rest.at) && !clock_end(rest.at) &&
            result_scan(&rest, result) && result->outcome && result->score[BOTTOM] < 1000 &&
            rest.at + strspn(rest.at, " \t).*,;:") >= rest.end)
            return line.at;
    }
    return NULL;
}

/* The word or dash between two names. A dash parts too many other things to do without a result. */
static const char *find_versus(Scan line, bool has_result, size_t *length) {
    const char *dash = NULL;
    for (const char *at = line.at + 1; at + 2 < line.end; at++) {
        if (!is_blank(at[-1]))
            continue;
        size_t size = strcspn(at, " \t");
        if (at + size + 1 < line.end && word_is_among(at, size, "v|v.|vs|vs.|versus") &&
            (*at == 'v' || is_letter(at[1]))) {
            *length = size;
            return at;
        }
        dash = size == 1 && *at == '-' && !(at[2] >= 'a' && at[2] <= 'z') ? at : dash;
    }
    *length = 1;
    return has_result ? dash : NULL;
}

/* Passes any dates and such as "Round 2", which are no part of a name. A year may be a rating. */
static const char *after_details(Scan line, const char *at) {
    for (const char *start = at, *end; at < line.end; at = end + strspn(end, " \t,.:-)*")) {
        bool numbers_game = false;
        line.at = at + (*at == '(');
        end = is_digit(*line.at) ? date_end(line.at, false)
                                 : counted_word_end(line.at, word_length(&line), &numbers_game);
        if (!end || (at == start && end - line.at <= 4) ||
            !(is_digit(*line.at) || (numbers_game && is_digit(end[-1]))))
            break;
    }
    return at;
}

/* Ends a line before any that stand at its end, and gives that place. */
static const char *cut_details(Scan *line) {
    const char *at = line->at;
    while (at < line->end && !(is_blank(*at) && after_details(*line, at + 1) >= line->end))
        at++;
    while (at < line->end && at - line->at > 1 &&
           (is_one_of(at[-1], " \t,") || strncmp(at - 2, " - ", 3) == 0))
        at--;
    return line->end = at;
}

/* The first name follows any "Final:" or "3)", and any details. */
static const char *find_name(Scan line, const char *versus) {
    const char *name = versus;
    while (name > line.at && !(name[-1] == ' ' && name - line.at > 1 &&
                               (name[-2] == ':' || (name[-2] == '-' && *versus != '-') ||
                                (name - line.at > 2 && is_one_of(name[-2], ".)") &&
                                 name - line.at <= 5 && is_digit(name[-3])))))
        name--;
    const char *after = after_details(line, name);
    return after < versus ? after : name;
}

/* "Ann v Bo" or "Final: Ann - Bo 1-0". */
static bool read_players(Heading *heading, Scan line) {
    enum { LONGEST = 256 };
    enum { LEAD, FIRST, VERSUS, SECOND, DETAILS, RESULT, TAIL, END };
    Record *record = heading->record;
    if (line.end - line.at > LONGEST)
        return false;
    Scan plain = lookalikes_fold(line, &heading->plain);
    const char *starts[END + 1] = {plain.at, [END] = plain.end};
    Result result;
    size_t length;
    starts[TAIL] = cut_details(&plain);
    const char *figures = find_result(plain, &result);
    starts[RESULT] = plain.end = figures ? figures : plain.end;
    starts[DETAILS] = figures ? cut_details(&plain) : plain.end;
    if (!(starts[VERSUS] = find_versus(plain, figures, &length)))
        return false;
    starts[FIRST] = find_name(plain, starts[VERSUS]);
    starts[SECOND] = starts[VERSUS] + length;
    Scan parts[END];
    for (int i = LEAD; i < END; i++) {
        parts[i] = line;
        parts[i].at = scan_find(line, scan_place_of(plain, starts[i]));
        parts[i].end = scan_find(line, scan_place_of(plain, starts[i + 1]));
    }
    Scan first = trimmed(parts[FIRST]), second = trimmed(parts[SECOND]);
    /* As in "Game 1 (Ann v Bo)". */
    bool wrapped = *first.at == '(' && second.end[-1] == ')' && !scan_done(&second) &&
                   !memchr(first.at, ')', (size_t)(first.end - first.at));
    first.at += wrapped && !scan_done(&first);
    second.end -= wrapped;
    if (!add_tag(record, "bottom", first) || !add_tag(record, "top", second))
        return false;
    add_title(heading, parts[LEAD]);
    add_title(heading, parts[DETAILS]);
    add_title(heading, parts[TAIL]);
    if (figures)
        result_claim(record, result);
    return true;
}

static void add_comment(Heading *heading, Scan text) {
    text = scan_trimmed(text);
    if (text.at >= text.end)
        return;
    buffer_text(&heading->comment, heading->comment.length > 0 ? " " : "");
    buffer_span(&heading->comment, text.at, text.end);
}

/* Ends a line such as "White: Ann, Black: Bo" before its second entry, and goes on from there. */
static void split_entries(Scan *line, Scan *text) {
    enum { LONGEST = 256 };
    HeadingEntry entry;
    if (line->end - line->at > LONGEST || !entry_find(*line, &entry) || entry.ended ||
        !entry.column)
        return;
    for (Scan rest = entry.value; rest.at < rest.end; rest.at++) {
        if (!is_one_of(rest.at[-1], " \t") || !entry_find(rest, &entry) || !entry.column)
            continue;
        *text = (Scan){rest.at, text->end, rest.counted, rest.place, rest.ascii};
        for (line->end = rest.at; is_one_of(line->end[-1], " \t,;|/");)
            line->end--;
        return;
    }
}

bool heading_read(Reading *reading, Scan text) {
    Record *record = &reading->record;
    Heading heading = {.record = record};
    BaoEntries bao = {0};
    bool is_bao = reading->format == &format_bao;
    bool all_entries = true;
    HeadingEntry entry;
    for (Scan line; scan_line(&text, &line);) {
        line = scan_trimmed(line);
        if (scan_done(&line) || *line.at == '#')
            continue;
        (void)(scan_text(&line, "- ") || scan_text(&line, "\u2022 "));
        split_entries(&line, &text);
        if (scan_char(&line, '%')) {
            if (is_bao)
                add_comment(&heading, line);
        } else if (!entry_find(line, &entry)) {
            all_entries = false;
            if (!read_players(&heading, line))
                add_title(&heading, line);
        } else if ((is_bao && bao_read_entry(&bao, record, &entry)) ||
                   read_entry(&heading, &entry)) {
            add_comment(&heading, entry.comment);
        } else {
            add_title(&heading, line);
        }
    }
    if (is_bao)
        bao_settle_rules(&bao, record);
    if (heading.comment.length > 0) {
        add_comment(&heading, scan_string(record_text(record, record->comment), text.place));
        record->comment = record_add_text(record, heading.comment.data, heading.comment.length);
    }
    Scan title = scan_string(buffer_string(&heading.title), text.place);
    if (!add_tag(record, "title", title))
        add_tag(record, "heading", title);
    reading->failed |= heading.title.failed || heading.plain.failed || heading.comment.failed;
    buffer_free(&heading.title);
    buffer_free(&heading.plain);
    buffer_free(&heading.comment);
    return all_entries;
}
