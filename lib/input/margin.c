#include "input/margin.h"

#include "base/bounds.h"
#include "input/lookalike.h"

enum { FENCE = 3 };

static const char *after_blanks(const char *at, const char *end) {
    while (at < end && is_blank(*at))
        at++;
    return at;
}

static void leave_closing_ticks(Piece *piece, Scan line) {
    Scan mark = scan_trimmed(line);
    const char *end = mark.end;
    while (mark.end > mark.at && mark.end[-1] == '`')
        mark.end--;
    if ((size_t)(end - mark.end) < piece->next.ticks || scan_done(&mark))
        return;
    piece->next.offset = piece->end -= (uint64_t)(line.end - mark.end);
    piece->next.place = scan_place_of(line, mark.end);
}

bool piece_at(Source *source, Cursor at, unsigned quotes, Piece *piece) {
    Scan line;
    if (!source_line(source, at, &line))
        return false;
    uint64_t end = at.offset + (uint64_t)(line.end - line.at);
    *piece = (Piece){at, end, {end + 1, {at.place.line + 1, 1}, at.ticks}, 0, at.place.column == 1};
    for (const char *sign;
         piece->leads && piece->quotes < quotes && *(sign = after_blanks(line.at, line.end)) == '>';
         piece->quotes++)
        line.at = sign + 1;
    piece->text.offset = end - (uint64_t)(line.end - line.at);
    piece->text.place = scan_place(&line);
    if (at.ticks > 0)
        leave_closing_ticks(piece, line);
    return true;
}

Scan piece_plain(Source *source, const Piece *piece) {
    Scan text = piece_text(source, piece);
    text.at = after_blanks(text.at, text.end);
    scan_place(&text);
    return text.ascii && *text.end == '\n' ? text : lookalikes_fold(text, &source->plain);
}

bool piece_below(Source *source, unsigned quotes, Piece *piece, Scan *text) {
    if (!piece_at(source, piece->next, quotes, piece))
        return false;
    *text = piece_plain(source, piece);
    return true;
}

void piece_cut(const Source *source, Piece *piece, uint32_t column) {
    Scan text = piece_text(source, piece);
    piece->next.place = (Place){text.place.line, column};
    piece->next.offset = piece->end =
        piece->text.offset + (uint64_t)(scan_find(text, piece->next.place) - text.at);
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

bool piece_is_fence(const Source *source, Piece *piece) {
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
    if (!alone && !piece->leads)
        return false;
    piece->next.ticks = alone && (piece->text.ticks > 0 || run < FENCE) ? 0 : run;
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
    buffer_span(&passage->text, line.at, line.end);
    passage->end = scan_place_of(line, line.end);
}

void passage_take(Passage *passage, Source *source, const Piece *piece, Fault *fault) {
    Scan text = piece_text(source, piece);
    if (passage->start.line == 0)
        passage->start = passage->end =
            (Place){text.place.line, piece->leads ? 1 : text.place.column};
    uint64_t margin = piece->leads ? text.place.column - 1 : 0;
    uint64_t length = passage->text.length + (text.place.line - passage->end.line) + margin +
                      (piece->end - piece->text.offset);
    if (length <= MAX_RECORD_BYTES && fault->code != FAULT_LIMIT)
        passage_add(passage, text);
    else
        fault_set(fault, FAULT_LIMIT, passage->start, OVER_RECORD_BYTES);
    if (!fault->code || source->decoder.refused)
        source_blame(source, text, fault);
    source_pass(source, piece->next);
}

Scan passage_scan(Passage *passage, const Source *source) {
    const char *at = buffer_string(&passage->text);
    return (Scan){at, at + (passage->text.failed ? 0 : passage->text.length), at, passage->start,
                  !source->decoder.saw_non_ascii};
}
