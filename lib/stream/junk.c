#include "stream/junk.h"

#include "notation/play.h"
#include "notation/results.h"

bool junk_has_word(const Look *line) {
    for (Scan scan = look_scan(line); !scan_done(&scan); scan.at++)
        if (word_starts(scan) || (unsigned char)*scan.at > 0xE2)
            return true;
    return false;
}

static bool is_binary(const Look *line) {
    for (size_t i = 0; i < line->length; i++)
        if ((unsigned char)line->text[i] < ' ' && !is_space(line->text[i]))
            return true;
    return false;
}

static bool is_pit_numbers(const Look *line) {
    bool year =
        line->length == 4 && (!strncmp(line->text, "19", 2) || !strncmp(line->text, "20", 2));
    return !year && strspn(line->text, "0123456789,[] \t") == line->length &&
           strpbrk(line->text, "0123456789");
}

bool junk_may_head(const Look *line) {
    static const char *const wreckage[] = {"{", "}", "\"]", "\":", "[\"", "??", "| |", "|-"};
    Scan scan = look_scan(line);
    Result result;
    for (size_t i = 0; i < COUNT_OF(wreckage); i++)
        if (strstr(line->text, wreckage[i]))
            return false;
    if (!line->whole || is_binary(line) || is_pit_numbers(line) || play_find(scan) ||
        scan_nests_too_deep(&scan) ||
        (result_scan(&scan, &result) && result.outcome && !result.scored && scan_done(&scan) &&
         !strchr(line->text, ':')))
        return false;
    return junk_has_word(line) || !strpbrk(line->text, "|!()[]");
}

bool junk_is_foreign(Reading *reading, const Look *line) {
    static const char *const signatures[][2] = {
        {"\x1F", "a gzip file; unpack it first, as with zcat"},
        {"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as plain text"},
        {"BZh9", "a bzip2 file; unpack it first"},
        {"\u00FD\x37zXZ", "an xz file; unpack it first"},
        {"%PDF", "a PDF document"},
        {"{\\rtf", "an RTF document; save it as plain text"},
        {"\u2030PNG", "a PNG picture"},
        {"\u00FF\u00D8\u00FF", "a JPEG picture"},
        {"\177ELF", "a program"},
    };
    const char *text = line->text;
    const char *kind = *text == '<' && (is_letter(text[1]) || is_one_of(text[1], "!?"))
                           ? "HTML, XML or SVG"
                           : NULL;
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (strncmp(text, signatures[i][0], strlen(signatures[i][0])) == 0)
            kind = signatures[i][1];
    if (kind)
        fault_set(&reading->record.fault, FAULT_UNKNOWN_FORMAT,
                  reading->record.place = reading->source.cursor.place,
                  "this is no mancala record: it looks like %s (--from FORMAT names a format)",
                  kind);
    return kind;
}

void junk_complain(Reading *reading, const Look *first, uint32_t last) {
    Fault *fault = &reading->record.fault;
    Place place = reading->record.place;
    Scan scan = look_scan(first);
    if (scan_nests_too_deep(&scan)) {
        fault_set(fault, FAULT_LIMIT, place, OVER_NESTING);
        return;
    }
    fault_set(fault, reading->format || reading->asked ? FAULT_SYNTAX : FAULT_UNKNOWN_FORMAT, place,
              "'%s' is no %s record: it looks like %s", quote(first->text, first->length).text,
              reading->asked ? reading->asked->name : "mancala",
              is_binary(first) ? "binary data; name a format with --from if it is not"
              : is_pit_numbers(first)
                  ? "pit numbers, which are read with --from digits or --from numbers"
              : junk_has_word(first)
                  ? "prose; --from text finds the games in prose, and --from FORMAT names a format"
                  : "a part of one; --from FORMAT names a format");
    if (last > place.line)
        fault_append(fault, "; none starts up to line %u either", last);
}
