#include "input/scan.h"

#include "base/bounds.h"

Scan scan_string(const char *text, Place place) {
    return (Scan){text, text + strlen(text), text, place, false};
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

Quote scan_quote(const Scan *scan) {
    const char *stop = scan->at + !scan_done(scan);
    while (stop < scan->end && stop - scan->at < 256 && !is_one_of(*stop, " \t,|"))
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
    if (scan_done(scan))
        return fault_set(fault, FAULT_SYNTAX, scan_place(scan), "expected %s, but the line ends",
                         what);
    return fault_set(fault, FAULT_SYNTAX, scan_place(scan), "expected %s, found '%s'", what,
                     scan_quote(scan).text);
}
