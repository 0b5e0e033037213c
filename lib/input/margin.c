#include "input/margin.h"

enum { FENCE = 3 };

static const char *after_blanks(const char *at, const char *end) {
    while (at < end && is_blank(*at))
        at++;
    return at;
}

static void leave_closing_ticks(Piece *piece, Scan line, size_t ticks) {
    const char *end = line.end;
    while (end > line.at && is_blank(end[-1]))
        end--;
    const char *mark = end;
    while (mark > line.at && mark[-1] == '`')
        mark--;
    if ((size_t)(end - mark) < ticks || after_blanks(line.at, mark) == mark)
        return;
    piece->end -= (uint64_t)(line.end - mark);
    line.at = mark;
    piece->next = (Cursor){piece->end, scan_place(&line)};
}

bool piece_at(Source *source, Cursor at, unsigned quotes, size_t ticks, Piece *piece) {
    Scan line;
    if (!source_line(source, at, &line))
        return false;
    *piece = (Piece){.start = at, .next = cursor_below(at, &line)};
    piece->end = piece->next.offset - 1;
    for (const char *sign; at.place.column == 1 && piece->quotes < quotes &&
                           *(sign = after_blanks(line.at, line.end)) == '>';
         piece->quotes++)
        line.at = sign + 1;
    piece->text.offset = piece->end - (uint64_t)(line.end - line.at);
    piece->text.place = scan_place(&line);
    if (ticks > 0)
        leave_closing_ticks(piece, line, ticks);
    return true;
}

Cursor piece_cursor(const Source *source, const Piece *piece, uint32_t column) {
    Scan text = piece_text(source, piece);
    Place place = {text.place.line, column};
    return (Cursor){piece->text.offset + (uint64_t)(scan_find(text, place) - text.at), place};
}

void piece_cut(const Source *source, Piece *piece, uint32_t column) {
    piece->next = piece_cursor(source, piece, column);
    piece->end = piece->next.offset;
}

/* Any other word after a fence may be a game, and is left to be read. */
static const char *after_language(const char *at, const char *end) {
    static const char *const languages[] = {
        "yaml",  "yml", "json",     "jsonl", "pgn",  "ogn",     "csv",    "tsv",   "text",  "txt",
        "plain", "md",  "markdown", "sh",    "bash", "console", "python", "shell", "chess", "none"};
    const char *word = after_blanks(at, end);
    const char *stop = word;
    while (stop < end && is_letter(*stop))
        stop++;
    for (size_t i = 0; i < COUNT_OF(languages) && is_space(*stop); i++)
        if (text_is(word, (size_t)(stop - word), languages[i]))
            return stop;
    /* No game is spelt in small letters beyond p. */
    size_t small = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    return word + small == end && strspn(word, "abcdefghijklmnop") < small ? end : at;
}

bool piece_is_fence(const Source *source, Piece *piece, size_t *ticks) {
    Scan text = piece_text(source, piece);
    text.at = after_blanks(text.at, text.end);
    size_t run = *text.at == '`'   ? strspn(text.at, "`")
                 : *text.at == '~' ? strspn(text.at, "~")
                                   : 0;
    if (scan_done(&text) || run < (*text.at == '~' ? FENCE : 1))
        return false;
    text.at += run;
    if (run >= FENCE)
        text.at = after_language(text.at, text.end);
    bool alone = after_blanks(text.at, text.end) == text.end;
    *ticks = alone && (*ticks > 0 || run < FENCE) ? 0 : run;
    if (!alone)
        piece_cut(source, piece, scan_place(&text).column);
    return true;
}

void passage_add(Passage *passage, Scan line) {
    Place place = scan_place(&line);
    if (passage->start.line == 0)
        passage->start = passage->end = place;
    for (; passage->end.line < place.line; passage->end = (Place){passage->end.line + 1, 1})
        buffer_char(&passage->text, '\n');
    if (passage->end.column < place.column)
        buffer_repeat(&passage->text, " ", (int)(place.column - passage->end.column));
    buffer_add(&passage->text, line.at, (size_t)(line.end - line.at));
    line.at = line.end;
    passage->end = scan_place(&line);
}

Scan passage_scan(Passage *passage, const Source *source) {
    const char *at = buffer_string(&passage->text);
    return (Scan){at, at + (passage->text.failed ? 0 : passage->text.length), at, passage->start,
                  !source->decoder.saw_non_ascii};
}
