/* The end of a record of YAML or JSON. */
#include "document/yaml_stream.h"
#include "stream/ends.h"

static int count_brackets(Scan text) {
    int open = 0;
    for (; !scan_done(&text); text.at++)
        open += is_one_of(*text.at, "[{") - is_one_of(*text.at, "]}");
    return open;
}

bool is_more_yaml(Segmenter *segmenter, const Look *line) {
    const Sorted *sorted = &line->sorted;
    Scan text = look_plain(segmenter, &line->piece);
    if (sorted->kind == LINE_MARKER || sorted->kind == LINE_FENCE || sorted->is_ended)
        return false;
    return yaml_is_entry(text.at)
               ? !is_digit(*text.at) && (sorted->is_keyed || sorted->kind != LINE_WORDS)
               : count_brackets(text) < 0;
}

static bool is_item(const char *at) {
    return *at == '-' && (is_space(at[1]) || !at[1]);
}

static bool opens_block(Scan text) {
    while (text.end > text.at && is_one_of(text.end[-1], "+-123456789 "))
        text.end--;
    return text.end - text.at > 2 && is_one_of(text.end[-1], "|>") && text.end[-2] == ' ';
}

/* One row of a diagram may be the rest of a comment, at the depth to which that is folded. */
static bool starts_drawing(Segmenter *segmenter, Piece piece, bool is_shallow) {
    Scan text;
    return diagram_starts(segmenter, piece) &&
           (is_shallow || look_plain(segmenter, &piece).at[0] != '|' ||
            (look_below(segmenter, &piece, &text) && *text.at == '|'));
}

void take_yaml(Segmenter *segmenter, Piece piece) {
    Source *source = &segmenter->source;
    Slice *slice = &segmenter->reading->slice;
    Scan text = look_plain(segmenter, &piece);
    unsigned quotes = piece.quotes;
    bool in_block = opens_block(text);
    take_start(segmenter, SLICE_YAML);
    slice->margin = piece.start.place.column == 1 ? text.place.column - 1 : 0;
    slice->is_item = is_item(text.at);
    slice->goes_on = slice->is_item && segmenter->in_items;
    segmenter->in_items = false;
    for (Look line; take_piece(segmenter, &piece),
                    piece_at(source, source->cursor, quotes, segmenter->ticks, &piece);) {
        text = look_plain(segmenter, &piece);
        bool outermost = text.place.column <= slice->margin + 1 || piece.start.place.column > 1;
        bool is_key = *text.at >= 'a' && !memchr(text.at, ';', (size_t)(text.end - text.at)) &&
                      yaml_is_entry(text.at);
        bool was_in_block = in_block && !outermost;
        if (scan_rest_is_empty(&text))
            continue;
        in_block = was_in_block || opens_block(text);
        if (outermost && slice->is_item) {
            segmenter->in_items = is_item(text.at);
            return;
        }
        if (!outermost ? !was_in_block && starts_drawing(segmenter, piece,
                                                         text.place.column <= slice->margin + 2)
                       : !is_key && look_at(segmenter, source->cursor, NULL, &line) &&
                             (line.piece.quotes != quotes || !is_more_yaml(segmenter, &line))) {
            slice->is_open = outermost && line.sorted.kind > LINE_MARKER;
            return;
        }
    }
}

static void pass_byte(Source *source) {
    Cursor *cursor = &source->cursor;
    char byte = *source_at(source, cursor->offset++);
    cursor->place =
        byte == '\n' ? (Place){cursor->place.line + 1, 1}
                     : (Place){cursor->place.line, cursor->place.column + starts_character(byte)};
    source->kept = cursor->offset;
}

bool pass_to_json(Segmenter *segmenter) {
    Source *source = &segmenter->source;
    Place *list = &segmenter->list;
    for (;;) {
        uint64_t offset = source->cursor.offset;
        int sign;
        while ((is_blank((char)(sign = source_peek(source, offset))) || sign == '>') &&
               offset < source->cursor.offset + ANY_QUOTES)
            offset++;
        bool is_between = list->line ? is_space((char)sign) || sign == ',' || sign == ']'
                                     : sign == ',' && segmenter->last == SLICE_JSON &&
                                           segmenter->whole.start.line == 0;
        bool starts = !is_between &&
                      (list->line ? sign == '{' || (sign >= 0 && source->cursor.place.column > 1)
                                  : json_starts(segmenter, offset, false));
        if (!is_between && !starts)
            break;
        while (source->cursor.offset < offset)
            pass_byte(source);
        if (starts && (sign != '[' || list->line))
            return true;
        *list = sign == ']' ? (Place){0} : starts ? source->cursor.place : *list;
        pass_byte(source);
    }
    if (!list->line)
        return false;
    fault_set(&segmenter->reading->record.fault, FAULT_SYNTAX, *list,
              "bad syntax: this list is never closed");
    *list = (Place){0};
    return true;
}

/* Follows the brackets. Where they go wrong, the value ends above the first line that may be
 * another record. */
static uint64_t find_json_end(Source *source) {
    const Cursor start = source->cursor;
    uint64_t other = 0;
    uint64_t line = 0; /* the start of this one, until it has had a sign */
    int depth = 0;
    int quote = 0;
    bool broken = false;
    bool after_value = false;
    uint64_t at = start.offset;
    for (int byte, before = 0; !(broken && other); before = byte, at++) {
        if ((byte = source_peek(source, at)) < 0 || at - start.offset > MAX_RECORD_BYTES)
            return other ? other : at;
        if (byte == '\n') {
            broken |= quote != 0;
            quote = 0;
            line = at + 1;
        } else if (quote) {
            at += byte == '\\' && source_peek(source, at + 1) != '\n';
            quote = byte == quote ? 0 : quote;
        } else if (!is_blank((char)byte) && byte != '>') {
            bool opens = byte == '{' || byte == '[';
            bool parts = is_one_of((char)byte, ",:]}");
            if (line && !other && !parts &&
                (at - line < start.place.column || !(opens || byte == '"' || is_digit((char)byte))))
                other = line;
            line = 0;
            if (depth == 0 && (parts || at - start.offset > ANY_QUOTES) && at > start.offset)
                return at;
            depth += opens - (byte == '}' || byte == ']');
            if (depth <= 0 && (byte == '}' || byte == ']'))
                return at + 1;
            broken |= depth > MAX_BRACKETS ||
                      (after_value && !parts && (opens || !is_alnum((char)before)));
            after_value = !opens && byte != ',' && byte != ':';
            quote = byte == '"' || byte == '\'' ? byte : 0;
        }
    }
    return other;
}

void take_json(Segmenter *segmenter) {
    Source *source = &segmenter->source;
    Fault *fault = &segmenter->reading->record.fault;
    take_start(segmenter, fault->code ? SLICE_JUNK : SLICE_JSON);
    if (fault->code)
        return;
    Piece piece = {source->cursor, source->cursor, .end = find_json_end(source)};
    Scan text = piece_text(source, &piece);
    scan_skip_to(&text, text.end);
    piece.next = (Cursor){piece.end, scan_place(&text)};
    segmenter->reading->slice.is_item = segmenter->list.line > 0;
    take_piece(segmenter, &piece);
    segmenter->last_line = piece.next.place.line - (piece.next.place.column == 1);
    /* A list that is cut off is no fault of its own. */
    if (piece.next.place.column == 1 && !is_one_of((char)source_peek(source, piece.end), "{ "))
        segmenter->list = (Place){0};
    while (fault->code == FAULT_LIMIT && source->cursor.place.column > 1 &&
           source_peek(source, source->cursor.offset) >= 0) {
        pass_byte(source);
        segmenter->list = (Place){0};
    }
}
