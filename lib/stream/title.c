#include "stream/title.h"

#include "format/keyed/keyed.h"
#include "notation/moves.h"

static const char title_note[] = "this line is taken as a title, and is left out";
static const char heading_note[] = "this line is taken as the rules of the records below";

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

bool is_title(const Head *first, const Head *second) {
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

/* Whether the line is sound pgn, as moves without numbers are. Only for input that is to be read
 * as pgn, since the reader's state stays. */
static bool is_movetext(Reading *reading) {
    Fault fault = try_reading(reading, &format_pgn);
    return fault.code == FAULT_NONE || fault.place.line > reading->source.cursor.place.line;
}

/* Such as 9.1.26 or 2025-26, which have the form of a numbered move or a score. */
static bool is_date(const Head *head) {
    const char *dot = strchr(head->text, '.');
    return strspn(head->text, "0123456789") == 4 ||
           (dot && strchr(dot + 1, '.') && strspn(head->text, "0123456789.") == head->length);
}

void skip_first_title(Reading *reading, const Head *first, const Head *second, bool is_heading) {
    if (second->format == &format_pgn && !is_date(first) && is_movetext(reading))
        return;
    if (!second->format->takes_title || !has_word(first))
        reading_note(reading, reading->source.cursor.place, is_heading ? heading_note : title_note);
    source_drop_line(&reading->source);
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
    /* Nearly every game starts with a tag or a move number, and needs no closer look. */
    if (!source_skip_empty_lines(source) || is_one_of((char)source_peek(source, 0), "[1"))
        return;
    look(reading, &first);
    if (!stands_apart(&first))
        return;
    head_further(reading, &second);
    if (second.format == &format_pgn && is_title(&first, &second) && !is_movetext(reading)) {
        reading_note(reading, source->cursor.place, title_note);
        source_drop_line(source);
    }
}
