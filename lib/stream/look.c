#include "stream/look.h"

#include "input/lookalike.h"

Scan look_plain(Segmenter *segmenter, const Piece *piece) {
    Scan text = piece_text(&segmenter->source, piece);
    while (!scan_done(&text) && is_blank(*text.at))
        text.at++;
    scan_place(&text);
    return text.ascii && *text.end == '\n' ? text : lookalikes_fold(text, &segmenter->plain);
}

bool look_below(Segmenter *segmenter, Piece *piece, Scan *text) {
    if (!piece_at(&segmenter->source, piece->next, ANY_QUOTES, segmenter->ticks, piece))
        return false;
    *text = look_plain(segmenter, piece);
    return true;
}

int look_for_sign(Segmenter *segmenter, uint64_t *offset) {
    enum { FURTHEST = 4096 };
    for (uint64_t end = *offset + FURTHEST; *offset < end; ++*offset) {
        int byte = source_peek(&segmenter->source, *offset);
        if (!is_space((char)byte) && byte != '>')
            return byte;
    }
    return -1;
}

void take_piece(Segmenter *segmenter, const Piece *piece) {
    Source *source = &segmenter->source;
    Passage *whole = &segmenter->whole;
    Fault *fault = &segmenter->reading->record.fault;
    Scan text = piece_text(source, piece);
    if (whole->start.line == 0)
        whole->start = whole->end = piece->start.place;
    uint64_t length = whole->text.length + (piece->end - piece->start.offset) +
                      (piece->start.place.line - whole->end.line);
    if (length <= MAX_RECORD_BYTES && fault->code != FAULT_LIMIT)
        passage_add(whole, text);
    else
        fault_set(fault, FAULT_LIMIT, whole->start, OVER_RECORD_BYTES);
    if (!fault->code || source->decoder.refused)
        source_blame(source, text, fault);
    if (!scan_done(&text))
        segmenter->last_line = piece->start.place.line;
    source->cursor = piece->next;
    source->kept = piece->next.offset;
}

void take_start(Segmenter *segmenter, SliceKind kind) {
    const Passage *whole = &segmenter->whole;
    segmenter->reading->slice.kind = kind;
    segmenter->heading_length = whole->text.length;
    segmenter->text_start = whole->start.line ? whole->end : segmenter->source.cursor.place;
    segmenter->in_table &= kind == SLICE_ROW;
}
