#include "input/scan.h"

#include "base/bounds.h"

Scan scan_string(const char *text, Place place) {
    return (Scan){text, text + strlen(text), text, place, false};
}

void scan_skip_to(Scan *text, const char *at) {
    for (const char *newline; (newline = memchr(text->at, '\n', (size_t)(at - text->at)));) {
        text->at = text->counted = newline + 1;
        text->place = (Place){text->place.line + 1, 1};
    }
    text->at = at;
}

Place scan_place_of(Scan text, const char *at) {
    scan_skip_to(&text, at);
    return scan_place(&text);
}

bool scan_line(Scan *text, Scan *line) {
    if (scan_done(text))
        return false;
    const char *newline = memchr(text->at, '\n', (size_t)(text->end - text->at));
    *line = *text;
    line->end = newline ? newline : text->end;
    text->at = line->end;
    if (newline)
        scan_skip_to(text, newline + 1);
    return true;
}

const char *scan_go_to(Scan *text, Place place) {
    for (Scan line; text->place.line < place.line && scan_line(text, &line);)
        continue;
    for (uint32_t column = scan_place(text).column;
         column < place.column && !scan_done(text) && *text->at != '\n'; column++)
        for (text->at++; !scan_done(text) && !starts_character(*text->at);)
            text->at++;
    return text->at;
}

bool scan_word(Scan *scan, const char *word) {
    size_t length = 0;
    for (; word[length] != '\0'; length++)
        if (to_lower(scan->at[length]) != to_lower(word[length]))
            return false;
    if (is_alnum(scan->at[length]))
        return false;
    scan->at += length;
    return true;
}

size_t scan_name_length(const Scan *scan) {
    const char *at = scan->at;
    while (is_name_character(*at))
        at++;
    return (size_t)(at - scan->at);
}

size_t short_span(const char *at, const char *set) {
    enum { LONGEST = 256 };
    size_t length = 0;
    while (length < LONGEST && (is_digit(at[length]) || is_one_of(at[length], set)))
        length++;
    return length;
}

Quote scan_quote(const Scan *scan) {
    const char *stop = scan->at + !scan_done(scan);
    while (stop < scan->end && stop - scan->at < 256 && !is_one_of(*stop, " \t\n,|"))
        stop++;
    return quote(scan->at, (size_t)(stop - scan->at));
}

bool scan_nests_too_deep(const Scan *scan) {
    int depth = 0;
    while (depth <= MAX_NESTING && is_one_of(scan->at[depth], "([{"))
        depth++;
    return depth > MAX_NESTING;
}

bool scan_expected(Scan *scan, Fault *fault, const char *what) {
    if (fault->code != FAULT_NONE)
        return false;
    if (scan_nests_too_deep(scan))
        return fault_set(fault, FAULT_LIMIT, scan_place(scan), OVER_NESTING);
    if (scan_done(scan) || *scan->at == '\n')
        return fault_set(fault, FAULT_SYNTAX, scan_place(scan), "expected %s, but the line ends",
                         what);
    return fault_set(fault, FAULT_SYNTAX, scan_place(scan), "expected %s, found '%s'", what,
                     scan_quote(scan).text);
}
