/* The end of a record of YAML or JSON. */
#include "document/json.h"
#include "document/yaml_stream.h"
#include "stream/segmenter.h"

/* One row of a diagram may be the rest of a comment, at the depth to which that is folded. */
static bool starts_drawing(Source *source, Piece piece, Scan text, size_t margin) {
    bool is_row = *text.at == '|' && text.place.column > margin + 2;
    return diagram_starts(source, piece) &&
           (!is_row || (piece_below(source, ANY_QUOTES, &piece, &text) && *text.at == '|'));
}

void take_yaml(Segmenter *segmenter, Piece piece) {
    Source *source = &segmenter->source;
    Slice *slice = &segmenter->reading->slice;
    Scan text = piece_plain(source, &piece);
    unsigned quotes = piece.quotes;
    bool in_block = yaml_opens_block(text);
    take_start(segmenter, SLICE_YAML);
    slice->margin = piece.leads ? text.place.column - 1 : 0;
    slice->is_item = yaml_is_item(text.at);
    slice->goes_on = slice->is_item && segmenter->in_items;
    segmenter->in_items = false;
    while (take_through(segmenter, &piece), piece_below(source, quotes, &piece, &text)) {
        if (scan_rest_is_empty(&text))
            continue;
        bool is_deep = piece.leads && text.place.column > slice->margin + 1;
        bool is_text = in_block && is_deep;
        in_block = is_text || yaml_opens_block(text);
        segmenter->in_items = !is_deep && slice->is_item && yaml_is_item(text.at);
        slice->is_open = !is_deep && !yaml_is_marker(text.at) && !is_one_of(*text.at, "`~");
        if (is_deep ? !is_text && starts_drawing(source, piece, text, slice->margin)
                    : slice->is_item || piece.quotes != quotes ||
                          !(key_line(text).is_yaml || yaml_closes_bracket(text)))
            return;
    }
    slice->is_open = false;
}

static void take_value(Segmenter *segmenter) {
    Source *source = &segmenter->source;
    uint64_t end = json_find_end(source);
    Piece piece = {source->cursor, end, .next = source_cursor(source, source->cursor, end)};
    take_start(segmenter, SLICE_JSON);
    segmenter->reading->slice.is_item = segmenter->list.line > 0;
    take_through(segmenter, &piece);
    /* One that is over the limit costs the rest of its line. */
    while (segmenter->reading->record.fault.code == FAULT_LIMIT &&
           source->cursor.place.column > 1 && source_peek(source, end) >= 0)
        source_pass(source, source_cursor(source, source->cursor, ++end));
    /* A list that is cut off is no fault of its own. */
    if (source->cursor.place.column == 1 && !is_one_of((char)source_peek(source, end), "{ "))
        segmenter->list.line = 0;
}

bool take_json(Segmenter *segmenter) {
    Source *source = &segmenter->source;
    Place *list = &segmenter->list;
    for (uint64_t after = source->cursor.offset;;) {
        int sign = source_take_sign(source, &after, MARGIN);
        bool parts = list->line ? is_space((char)sign) || sign == ',' || sign == ']'
                                : sign == ',' && segmenter->last == SLICE_JSON &&
                                      !segmenter->whole.start.line;
        if (!parts && !(list->line ? sign == '{' || (sign >= 0 && source->cursor.place.column > 1)
                                   : json_starts(source, after - 1, false)))
            break;
        source_pass(source, source_cursor(source, source->cursor, after - 1));
        if (!parts && (sign != '[' || list->line)) {
            take_value(segmenter);
            return true;
        }
        *list = sign == ']' ? (Place){0} : parts ? *list : source->cursor.place;
        source_pass(source, source_cursor(source, source->cursor, after));
    }
    bool was_open = list->line;
    if (was_open)
        fault_set(&segmenter->reading->record.fault, FAULT_SYNTAX, *list,
                  "bad syntax: this list is never closed");
    list->line = 0;
    return was_open;
}
