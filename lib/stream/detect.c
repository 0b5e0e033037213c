#include "stream/detect.h"

#include "catalog/rules_text.h"
#include "notation/moves.h"
#include "stream/title.h"

/* Whether the one-line reader makes a record of what comes next. */
static bool parses(Reading *reading) {
    return try_reading(reading, &format_moves).code == FAULT_NONE;
}

static bool names_rules(const Head *head, Rules *rules) {
    Fault fault = {0};
    return rules_parse(head->text, (Place){0}, rules, &fault);
}

static bool starts_with_rules(const Head *head) {
    Scan scan = head_scan(head);
    return rule_set_at(&scan);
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
        head_further(reading, &second);
        is_heading &= !starts_with_rules(&second);
        if (second.format && (is_heading || is_title(&first, &second)) &&
            (!reading->forced || second.format == &format_pgn)) {
            format = second.format;
            is_heading &= !heading->set;
            if (is_heading)
                *heading = rules;
            skip_first_title(reading, &first, &second, is_heading);
        } else if (format ? second.format == &format_pgn && is_one_of(*first.text, "{[")
                          : goes_on(&second) && !first.too_deep) {
            format = second.format;
        }
    }
    if (!reading->forced)
        reading->format = format;
    return reading->format ? DETECTED : refuse(reading, &first);
}
