#include "stream/detect.h"

#include "format/keyed.h"
#include "rules/rules_text.h"
#include "syntax/moves.h"

/* The start of a line. The line itself may be a list of a million records. */
typedef struct Head {
    char text[512];
    size_t length;
    bool whole;
    bool too_deep;
    const Format *format; /* the first that it fits, or NULL */
} Head;

static Scan head_scan(const Head *head) {
    Scan scan = {head->text, head->text + head->length, head->text, {1, 1}, false};
    scan_blanks(&scan);
    return scan;
}

static void look(Reading *reading, Head *head) {
    size_t indent = 0;
    while (indent < MAX_RECORD_BYTES && is_blank((char)source_peek(&reading->source, indent)))
        indent++;
    int byte = 0;
    memset(head, 0, sizeof *head);
    while (head->length < sizeof head->text - 4 &&
           (byte = source_peek(&reading->source, indent + head->length)) >= 0 && byte != '\n')
        head->text[head->length++] = (char)byte;
    head->whole = byte == '\n';
    Scan scan = head_scan(head);
    head->too_deep = scan_nests_too_deep(&scan);
    for (size_t i = 0; i < format_count && !head->format && !head->too_deep; i++)
        if (formats[i]->fits && formats[i]->fits(reading, scan))
            head->format = formats[i];
}

/* Looks at the next line that holds anything, and comes back. */
static void look_further(Reading *reading, Head *head) {
    Source *source = &reading->source;
    Cursor start = source->cursor;
    Scan line;
    *head = (Head){.format = NULL};
    if (source_line(source, &line)) {
        source_next_line(source);
        while (is_one_of((char)source_peek(source, 0), " \t\n#") && source_line(source, &line) &&
               scan_rest_is_empty(&line))
            source_next_line(source);
        look(reading, head);
    }
    source_seek(source, start);
}

/* Reads what comes next in a format, and comes back with the fault, if there was one. */
static Fault try_reading(Reading *reading, const Format *format) {
    Cursor start = reading->source.cursor;
    format->read(reading);
    Fault fault = reading->record.fault;
    source_seek(&reading->source, start);
    record_clear(&reading->record);
    reading->original = (Original){0};
    return fault;
}

/* Whether the one-line reader makes a record of what comes next. */
static bool parses(Reading *reading) {
    return try_reading(reading, &format_moves).code == FAULT_NONE;
}

/* Whether the line is sound pgn, as moves without numbers are. Only for input that is to be read
 * as pgn, since the reader's state stays. */
static bool is_movetext(Reading *reading) {
    Fault fault = try_reading(reading, &format_pgn);
    return fault.code == FAULT_NONE || fault.place.line > reading->source.cursor.place.line;
}

static bool names_rules(const Head *head, Rules *rules) {
    Fault fault = {0};
    return rules_parse(head->text, (Place){0}, rules, &fault);
}

static bool starts_with_rules(const Head *head) {
    Scan scan = head_scan(head);
    return rule_set_at(&scan);
}

/* Such as "oware games", which has the form of rules and letters. */
static bool is_lower_case_words(const Head *head) {
    return strchr(head->text, ' ') &&
           strspn(head->text, "abcdefghijklmnopqrstuvwxyz ") == head->length;
}

/* A line such as "Subject: mancala", which has the form of YAML but is no part of a record. */
static bool has_foreign_key(const Head *head) {
    Scan scan = head_scan(head);
    return head->format == &format_yaml && is_alnum(*scan.at) &&
           !keyed_is_key(scan.at, scan_name_length(&scan));
}

static bool has_word(const Head *head) {
    for (const char *at = head->text; at < head->text + head->length; at++)
        if ((is_letter(at[0]) && is_letter(at[1]) && is_letter(at[2])) || !starts_character(*at))
            return true;
    return false;
}

/* A title has a word in it, and no list of moves; anything else is a damaged record. */
static bool reads_as_title(const Head *head) {
    for (const char *at = head->text; at < head->text + head->length; at++)
        if ((*at == ',' && is_post_move(at + 1)) || (*at == '|' && is_digit(at[1])) ||
            *at == '\0' || *at == '"')
            return false;
    return has_word(head);
}

/* Whether a line of pgn is later movetext, so that the line above it is part of the game. */
static bool goes_on(const Head *head) {
    Scan scan = head_scan(head);
    unsigned number;
    return head->format == &format_pgn && scan_number(&scan, &number) && number != 1;
}

static bool is_title(const Head *first, const Head *second) {
    if (has_foreign_key(second) || goes_on(second) || !first->whole || first->too_deep)
        return false;
    /* A tag that lost its bracket is no title, and neither is a comment in braces. */
    if (second->format == &format_pgn)
        return *first->text != '{' && !strstr(first->text, "\"]") &&
               !memchr(first->text, '\0', first->length) &&
               !(*first->text == '[' && strchr(first->text, '"'));
    if (first->format)
        return has_foreign_key(first) && second->format != &format_yaml && reads_as_title(first);
    return reads_as_title(first);
}

static const char *foreign_kind(const Head *head) {
    static const struct {
        const char *start;
        const char *kind;
    } signatures[] = {
        {"\x1F\u2039", "a gzip file; unpack it first, as with zcat"},
        {"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as plain text"},
        {"BZh9", "a bzip2 file; unpack it first"},
        {"\u00FD"
         "7zXZ",
         "an xz file; unpack it first"},
        {"%PDF", "a PDF document"},
        {"{\\rtf", "an RTF document; save it as plain text"},
        {"\u2030PNG", "a PNG picture"},
        {"\u00FF\u00D8\u00FF", "a JPEG picture"},
        {"\177ELF", "a program"},
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (strncmp(head->text, signatures[i].start, strlen(signatures[i].start)) == 0)
            return signatures[i].kind;
    bool markup =
        head->text[0] == '<' && (is_letter(head->text[1]) || is_one_of(head->text[1], "!?"));
    return markup ? "HTML, XML or SVG" : NULL;
}

static const char *junk_kind(const Head *head) {
    for (size_t i = 0; i < head->length; i++)
        if ((unsigned char)head->text[i] < ' ' && !is_space(head->text[i]))
            return head->text[i]
                       ? "binary data; name a format with --from if it is not"
                       : "binary data, with NUL bytes; name a format with --from if it is not";
    if (strspn(head->text, "0123456789, \t") == head->length)
        return "pit numbers, which are read with --from digits";
    if (strncmp(head->text, "1.", 2) == 0 && is_post_move(head->text + strspn(head->text, "1. \t")))
        return "moves such as T4 with move numbers, which --from moves reads once the numbers are gone";
    return "prose; --from text finds the games in prose, and --from FORMAT names a format";
}

/* After junk, only a clear sign of a record is taken for one. */
static bool resumes(Reading *reading, const Head *head) {
    if (head->format == &format_moves)
        return parses(reading);
    if (head->format == &format_yaml)
        return strcmp(head->text, "---") == 0;
    return head->format == &format_json ||
           (head->format == &format_pgn && !is_one_of(*head->text, ";%"));
}

static Detection refuse(Reading *reading, const Head *first) {
    Source *source = &reading->source;
    Place place = source->cursor.place;
    const char *foreign = foreign_kind(first);
    Scan line;
    Head next;
    bool fits = !foreign && source_line(source, &line);
    for (bool more = fits; more;) {
        source_next_line(source);
        look(reading, &next);
        more = !resumes(reading, &next) && source_line(source, &line);
    }
    reading->record.place = place;
    reading->original.kept = !foreign;
    if (foreign)
        fault_set(&reading->record.fault, FAULT_UNKNOWN_FORMAT, place,
                  "this is no mancala record: it looks like %s (--from FORMAT names a format)",
                  foreign);
    else if (first->too_deep)
        fault_set(&reading->record.fault, FAULT_LIMIT, place, OVER_NESTING);
    else if (fits)
        fault_set(&reading->record.fault, FAULT_UNKNOWN_FORMAT, place,
                  "'%s' is no mancala record: it looks like %s",
                  quote(first->text, first->length).text, junk_kind(first));
    return foreign || (fits && source->overflowed) ? DETECTED_FOREIGN : DETECTED_JUNK;
}

static void drop_title(Reading *reading, bool is_heading, bool quietly) {
    if (!quietly)
        reading_note(reading, reading->source.cursor.place,
                     is_heading ? "this line is taken as the rules of the records below"
                                : "this line is taken as a title, and is left out");
    source_drop_line(&reading->source);
}

Detection detect(Reading *reading, Rules *heading) {
    Source *source = &reading->source;
    Head first;
    Head second;
    Rules rules;
    if (reading->forced && !reading->format->takes_title)
        return DETECTED;
    if (!source_skip_empty_lines(source))
        return DETECTED_NOTHING;
    look(reading, &first);
    if (!reading->forced && foreign_kind(&first))
        return refuse(reading, &first);

    const Format *format = first.format;
    bool is_heading = format == &format_moves && names_rules(&first, &rules);
    bool doubtful = !format || is_heading || (format == &format_yaml && first.whole) ||
                    (format == &format_moves &&
                     (reading->forced || is_lower_case_words(&first) || !parses(reading)));
    if (doubtful) {
        look_further(reading, &second);
        is_heading &= !starts_with_rules(&second);
        if (second.format && (is_heading || is_title(&first, &second)) &&
            (!reading->forced || second.format == &format_pgn)) {
            format = second.format;
            is_heading &= !heading->set;
            if (is_heading)
                *heading = rules;
            if (format != &format_pgn || !is_movetext(reading))
                drop_title(reading, is_heading, format->takes_title && has_word(&first));
        } else if (format ? second.format == &format_pgn && is_one_of(*first.text, "{[")
                          : goes_on(&second) && !first.too_deep) {
            format = second.format;
        }
    }
    if (!reading->forced)
        reading->format = format;
    return reading->format ? DETECTED : refuse(reading, &first);
}

/* Below a game, a line that could be more of that game, or a record of another format, is a fault
 * and no title. */
static bool stands_apart(const Head *head) {
    return (!head->format || has_foreign_key(head) || is_lower_case_words(head)) &&
           reads_as_title(head) && !is_digit(*head->text) && !strchr(head->text, '{');
}

void skip_later_title(Reading *reading) {
    Source *source = &reading->source;
    Head first;
    Head second;
    if (!source_skip_empty_lines(source) || source_peek(source, 0) == '[')
        return;
    look(reading, &first);
    if (!stands_apart(&first))
        return;
    look_further(reading, &second);
    if (second.format == &format_pgn && is_title(&first, &second) && !is_movetext(reading))
        drop_title(reading, false, false);
}
