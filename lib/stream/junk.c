#include "stream/junk.h"

#include "format/heading.h"
#include "notation/play.h"
#include "notation/results.h"

bool junk_is_foreign(Reading *reading, const Look *line) {
    static const char *const signatures[][2] = {
        {"\x1F", "a gzip file; unpack it first, as with zcat"},
        {"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as plain text"},
        {"BZh", "a bzip2 file; unpack it first"},
        {"\u00FD\x37zXZ", "an xz file; unpack it first"},
        {"%PDF", "a PDF document"},
        {"{\\rtf", "an RTF document; save it as plain text"},
        {"\u2030PNG", "a PNG picture"},
        {"\u00FF\u00D8\u00FF", "a JPEG picture"},
        {"\177ELF", "a program"},
    };
    const char *text = line->text;
    bool markup = *text == '<' &&
                  (is_one_of(text[1], "!?") ||
                   (is_letter(text[1]) && (strchr(text, '=') || !play_find(look_scan(line)))));
    const char *kind = markup ? "HTML, XML or SVG" : NULL;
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

static const char *kind_of(const Look *line) {
    Scan scan = look_scan(line);
    Result result;
    if (line_is_binary(line))
        return "binary data; name a format with --from if it is not";
    if (line_is_numbers(line) && strncmp(line->text, "[[", 2) == 0)
        return "lists of pit numbers; give --from numbers one a line, as jq -c '.[]' writes them";
    if (line_is_numbers(line))
        return "pit numbers, which are read with --from digits or --from numbers";
    if (result_scan(&scan, &result) && scan.end - scan.at <= 1)
        return "a result, which belongs on the line of its game's last move";
    return line_has_word(line)
               ? "prose; --from text finds the games in prose, and --from FORMAT names a format"
               : "a part of one; --from FORMAT names a format";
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
              reading->asked ? reading->asked->name : "mancala", kind_of(first));
    if (last > place.line)
        fault_append(fault, "; none starts up to line %u either", last);
}
