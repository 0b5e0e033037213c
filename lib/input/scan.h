/* A cursor in one line of text. Copy it to look ahead. */
#ifndef INPUT_SCAN_H
#define INPUT_SCAN_H

#include "base/fault.h"
#include "base/text.h"

/* `*end` can be read and is a newline or a NUL, so looking one byte ahead needs no check. */
typedef struct Scan {
    const char *at;
    const char *end;
    const char *counted; /* the byte that `place` describes; never after `at` */
    Place place;
    bool ascii;
} Scan;

Scan scan_string(const char *text, Place place);

static inline Place scan_place(Scan *scan) {
    size_t bytes = (size_t)(scan->at - scan->counted);
    scan->place.column += (uint32_t)(scan->ascii ? bytes : utf8_count(scan->counted, bytes));
    scan->counted = scan->at;
    return scan->place;
}

static inline bool scan_done(const Scan *scan) {
    return scan->at == scan->end;
}

/* For a text of several lines. These give the place of one of its bytes; move on to a later byte,
 * and to a later place or the end; and take the next line, false if there is none. */
Place scan_place_of(Scan text, const char *at);
void scan_skip_to(Scan *text, const char *at);
const char *scan_go_to(Scan *text, Place place);
bool scan_line(Scan *text, Scan *line);

static inline const char *scan_find(Scan text, Place place) {
    return scan_go_to(&text, place);
}

static inline bool place_is_before(Place place, Place other) {
    return place.line < other.line || (place.line == other.line && place.column < other.column);
}

static inline void scan_blanks(Scan *scan) {
    while (is_blank(*scan->at))
        scan->at++;
}

/* Without the blanks at either end. */
static inline Scan scan_trimmed(Scan scan) {
    while (scan.at < scan.end && is_blank(*scan.at))
        scan.at++;
    while (scan.at < scan.end && is_blank(scan.end[-1]))
        scan.end--;
    return scan;
}

/* Skips blanks, and says whether only a # comment, or nothing, is left. */
static inline bool scan_rest_is_empty(Scan *scan) {
    scan_blanks(scan);
    return scan_done(scan) || *scan->at == '#';
}

static inline bool scan_char(Scan *scan, char c) {
    if (*scan->at != c)
        return false;
    scan->at++;
    return true;
}

/* Takes `c` and the blanks on both sides of it. */
static inline bool scan_spaced(Scan *scan, char c) {
    scan_blanks(scan);
    if (!scan_char(scan, c))
        return false;
    scan_blanks(scan);
    return true;
}

enum { HUGE_NUMBER = 100000000 };

/* Takes decimal digits. Numbers above HUGE_NUMBER come out as HUGE_NUMBER. */
static inline bool scan_number(Scan *scan, unsigned *number) {
    const char *at = scan->at;
    unsigned value = 0;
    for (; is_digit(*at); at++) {
        value = value * 10 + (unsigned)(*at - '0');
        value = value < HUGE_NUMBER ? value : HUGE_NUMBER;
    }
    *number = value;
    bool found = at != scan->at;
    scan->at = at;
    return found;
}

/* Takes exactly `text`. */
static inline bool scan_text(Scan *scan, const char *text) {
    size_t length = strlen(text);
    if ((size_t)(scan->end - scan->at) < length || memcmp(scan->at, text, length) != 0)
        return false;
    scan->at += length;
    return true;
}

/* Takes `word` in either letter case, unless a letter or digit follows it. */
bool scan_word(Scan *scan, const char *word);

static inline bool is_name_character(char c) {
    return is_alnum(c) || c == '-' || c == '_';
}

/* The length of the run of those at the cursor. */
size_t scan_name_length(const Scan *scan);

/* The length of the digits and other such signs, but no more than any position has, so that a long
 * list is not scanned anew at each of them. */
size_t short_span(const char *at, const char *set);

/* The word or sign at the cursor, for a message. */
Quote scan_quote(const Scan *scan);

/* Whether more brackets open at the cursor than any record may nest. */
bool scan_nests_too_deep(const Scan *scan);

/* Sets the fault "expected WHAT, found ..." at the cursor, and returns false. */
bool scan_expected(Scan *scan, Fault *fault, const char *what);

#endif
