#include "stream/head.h"

Scan head_scan(const Head *head) {
    Scan scan = {head->text, head->text + head->length, head->text, {1, 1}, false};
    scan_blanks(&scan);
    return scan;
}

void look(Reading *reading, Head *head) {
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
    Look line;
    look_at(&line, &reading->source, 0);
    for (size_t i = 0; i < format_count && !head->format && !head->too_deep; i++)
        if (formats[i]->starts ? line.length > 0 && formats[i]->starts(reading, &line)
                               : formats[i]->fits && formats[i]->fits(reading, scan))
            head->format = formats[i];
}

void head_further(Reading *reading, Head *head) {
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

Fault try_reading(Reading *reading, const Format *format) {
    Cursor start = reading->source.cursor;
    const Format *before = reading->format;
    reading->format = format;
    format->read(reading);
    reading->format = before;
    Fault fault = reading->record.fault;
    source_seek(&reading->source, start);
    record_clear(&reading->record);
    reading->original = (Original){0};
    return fault;
}

bool is_lower_case_words(const Head *head) {
    return strchr(head->text, ' ') &&
           strspn(head->text, "abcdefghijklmnopqrstuvwxyz ") == head->length;
}

bool goes_on(const Head *head) {
    Scan scan = head_scan(head);
    unsigned number;
    return head->format == &format_pgn && scan_number(&scan, &number) && number != 1;
}
