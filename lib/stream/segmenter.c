/* Finds the next record. The lines above it are its heading, or else junk. */
#include "stream/segmenter.h"

#include "catalog/rules_text.h"
#include "stream/ends.h"

enum { LONGEST_HEADING = 24, MOST_JUNK_KEPT = 1 << 20 };

/* What has been passed on the way to a record. */
typedef struct Above {
    unsigned lines; /* of a heading, but for rules and trim */
    unsigned words; /* of those, the ones that are no entry of Bao's */
    bool bao;
    bool marked; /* the last was a marker of YAML */
    bool is_junk;
    Place first;
    Quote text; /* of the first, or of the one that is no heading */
    LineKind kind;
    uint32_t last;
    bool may_be_move; /* the last */
} Above;

static void pass_line(Segmenter *segmenter, const Look *line) {
    segmenter->ticks = line->ticks;
    segmenter->source.cursor = line->piece.next;
    segmenter->source.kept = line->piece.next.offset;
}

/* Keys that are no record's are a heading, unless a record's key stands right below them. So are
 * rules, if play does. */
static bool starts_yaml(Segmenter *segmenter, const Look *first, const Above *above) {
    const Sorted *sorted = &first->sorted;
    if (sorted->kind == LINE_KEY || (segmenter->in_items && sorted->kind > LINE_MARKER))
        return true;
    if ((above->marked || segmenter->reading->asked == &format_yaml) &&
        sorted->kind > LINE_MARKER &&
        (first->piece.start.place.column > 1 || is_more_yaml(segmenter, first) ||
         is_one_of(*look_plain(segmenter, &first->piece).at, "&!{")))
        return sorted->kind != LINE_PLAY || !sorted->is_bullet || sorted->census.words > 0;
    Look line = *first;
    bool has_rules = false;
    for (int i = 0; i < LONGEST_HEADING && line.sorted.is_keyed && line.sorted.kind != LINE_KEY;
         i++) {
        has_rules |= line.sorted.kind == LINE_RULES;
        if (!look_at(segmenter, line.piece.next, NULL, &line))
            break;
    }
    return line.sorted.kind == LINE_KEY ||
           (has_rules && line.sorted.kind != LINE_PLAY && !line.sorted.is_ended);
}

/* Rules alone are also a record, their standard start: above a line with rules of its own, and
 * among one-line records that have no heading. */
static bool rules_head(Segmenter *segmenter, const Look *line, const Above *above) {
    Look below = *line;
    if (line->sorted.label)
        return true;
    if (segmenter->last == SLICE_LINE && !segmenter->has_rules && above->lines == 0)
        return false;
    do
        if (below.piece.next.offset - line->piece.end > SOURCE_CHUNK ||
            !look_at(segmenter, below.piece.next, NULL, &below))
            return false;
    while (below.sorted.kind <= LINE_TRIM);
    return below.sorted.census.first.kind != TOKEN_RULES;
}

/* False if they have a fault, which their record will report. */
static bool take_rules(Segmenter *segmenter, const Look *line) {
    Scan text = look_plain(segmenter, &line->piece);
    Fault fault = {0};
    Rules rules;
    text.at = scan_find(text, line->sorted.census.first.text.place);
    if (!rules_scan(&text, &rules, &fault))
        return false;
    segmenter->rules = rules;
    segmenter_note(segmenter, text.place, "this line is taken as the rules of the records below");
    pass_line(segmenter, line);
    return true;
}

static void take_above(Segmenter *segmenter, const Look *line, Above *above) {
    const Sorted *sorted = &line->sorted;
    Scan text = piece_text(&segmenter->source, &line->piece);
    scan_blanks(&text);
    /* A result belongs to the game above it, unless it is an entry among others. */
    bool heads = sorted->kind == LINE_WORDS ||
                 (sorted->is_entry && (above->lines > 0 || segmenter->last_line == 0));
    if (above->lines++ == 0)
        above->first = scan_place(&text);
    if (above->lines == 1 || (!heads && above->kind == LINE_WORDS)) {
        above->text = quote(text.at, (size_t)(text.end - text.at));
        above->kind = heads ? LINE_WORDS : sorted->kind;
    }
    above->words += !sorted->is_ended;
    above->bao |= sorted->is_ended;
    above->is_junk |= !heads || above->words > LONGEST_HEADING;
    above->last = text.place.line;
    above->may_be_move = sorted->may_be_move;
    if (above->lines == 1 && scan_nests_too_deep(&text))
        fault_set(&segmenter->reading->record.fault, FAULT_LIMIT, above->first, OVER_NESTING);
    if (above->is_junk && segmenter->whole.text.length > MOST_JUNK_KEPT) {
        segmenter->reading->original.kept = false;
        passage_clear(&segmenter->whole);
    }
    take_piece(segmenter, &line->piece);
}

static bool refuse(Segmenter *segmenter, const Above *above) {
    const Reading *reading = segmenter->reading;
    Fault *fault = &segmenter->reading->record.fault;
    bool was_sound = !fault->code;
    segmenter->reading->slice.kind = SLICE_JUNK;
    segmenter->reading->record.place = above->first;
    fault_set(fault, reading->format || reading->asked ? FAULT_SYNTAX : FAULT_UNKNOWN_FORMAT,
              above->first, "'%s' is no %s record: it looks like %s", above->text.text,
              reading->asked ? reading->asked->name : "mancala",
              above->kind == LINE_RESULT
                  ? "a result, which belongs on the line of its game's last move"
              : above->kind == LINE_WORDS
                  ? "prose; --from text finds the games in prose, and --from FORMAT names a format"
                  : "a part of one, or binary data; --from FORMAT names a format");
    if (was_sound && above->last > above->first.line)
        fault_append(fault, "; none starts up to line %u either", above->last);
    return true;
}

static bool refuse_markup(Segmenter *segmenter, const Look *line) {
    Scan text = look_plain(segmenter, &line->piece);
    if (segmenter->last_line || segmenter->reading->asked || *text.at != '<' ||
        !(is_one_of(text.at[1], "!?") || (is_letter(text.at[1]) && text.end[-1] == '>')))
        return false;
    fault_set(
        &segmenter->reading->record.fault, FAULT_UNKNOWN_FORMAT, text.place,
        "this is no mancala record: it looks like HTML, XML or SVG (--from FORMAT names a format)");
    segmenter->reading->original.kept = false;
    return segmenter->reading->is_last = true;
}

static void take_label(Segmenter *segmenter, Look *line) {
    Piece label = line->piece;
    piece_cut(&segmenter->source, &label, line->sorted.label);
    line->piece.start = line->piece.text = label.next;
    if (line->sorted.is_bullet)
        segmenter->source.cursor = label.next;
    else
        take_piece(segmenter, &label);
}

static void take_record(Segmenter *segmenter, Look *line, const Above *above) {
    const Sorted *sorted = &line->sorted;
    bool bao = segmenter->reading->asked == &format_bao ||
               (above->bao && sorted->census.number.sign == ':');
    if (above->may_be_move && sorted->may_be_move &&
        above->last + 1 == line->piece.start.place.line)
        fault_set(&segmenter->reading->record.fault, FAULT_SYNTAX, (Place){above->last, 1},
                  "expected a move after this label, as there is on the next line");
    if (sorted->label)
        take_label(segmenter, line);
    switch (sorted->kind) {
    case LINE_JSON:
        pass_to_json(segmenter);
        take_json(segmenter);
        break;
    case LINE_DIAGRAM:
        take_diagram(segmenter, line->piece);
        break;
    case LINE_SHEET:
        take_sheet(segmenter, line);
        break;
    case LINE_HEADER:
        take_header(segmenter, line);
        break;
    case LINE_STRANGE_HEADER:
        take_strange_table(segmenter, line);
        break;
    default:
        take_start(segmenter, bao ? SLICE_BAO : SLICE_LINE);
        take_typed(segmenter, line);
    }
}

/* Words that hold a few letters are no sign that junk is over. */
static bool ends_junk(const Sorted *line) {
    const Census *census = &line->census;
    return line->kind > LINE_PLAY || line->kind == LINE_TAG ||
           (line->kind == LINE_PLAY &&
            (starts_anew(line) || (census->first.kind == TOKEN_NUMBER && census->run) ||
             (census->words == 0 && (census->sure > 0 || census->plies > 1) && !census->garbled) ||
             (census->run && census->moves > 2 * census->words)));
}

static void take_marker(Segmenter *segmenter, Look *line, Above *above) {
    Scan text = look_plain(segmenter, &line->piece);
    Scan rest = text;
    rest.at += 3;
    if (*text.at != '%' && !scan_rest_is_empty(&rest))
        piece_cut(&segmenter->source, &line->piece, text.place.column + 3);
    if (above->lines == 0)
        passage_clear(&segmenter->whole);
    above->marked = segmenter->reading->slice.has_marker = *text.at == '-';
    segmenter->in_items = segmenter->in_table = false;
    if (above->marked)
        take_piece(segmenter, &line->piece);
    else
        pass_line(segmenter, line);
}

/* False if the line is the start of a record. */
static bool pass_above(Segmenter *segmenter, Look *line, Above *above) {
    LineKind kind = line->sorted.kind;
    bool is_bare = above->lines == 0 && !above->marked;
    if (kind == LINE_BLANK && is_bare)
        passage_clear(&segmenter->whole);
    if (kind == LINE_MARKER)
        take_marker(segmenter, line, above);
    else if (kind == LINE_TRIM || (kind == LINE_REMARK && above->marked))
        take_piece(segmenter, &line->piece);
    else if (kind < LINE_TRIM)
        pass_line(segmenter, line);
    else if (kind == LINE_RULES && !above->is_junk)
        return rules_head(segmenter, line, above) &&
               (take_rules(segmenter, line) ||
                (line->sorted.label && (take_above(segmenter, line, above), true)));
    else if (above->is_junk || (line->sorted.census.words > 2 &&
                                line->sorted.census.first.kind != TOKEN_NUMBER)
                 ? !ends_junk(&line->sorted)
                 : kind < LINE_COMMENT)
        take_above(segmenter, line, above);
    else
        return false;
    above->marked &= kind <= LINE_MARKER;
    return true;
}

static bool seek(Segmenter *segmenter) {
    Above above = {0};
    for (Look line;;) {
        if (!above.is_junk && pass_to_json(segmenter)) {
            take_json(segmenter);
            return true;
        }
        if (!above.is_junk && segmenter->in_table && take_row(segmenter))
            return true;
        if (!look_at(segmenter, segmenter->source.cursor, NULL, &line))
            break;
        if (refuse_markup(segmenter, &line))
            return true;
        if (starts_yaml(segmenter, &line, &above)) {
            if (above.is_junk)
                break;
            take_yaml(segmenter, line.piece);
            return true;
        }
        if (pass_above(segmenter, &line, &above))
            continue;
        if (above.is_junk)
            break;
        if (line.piece.start.place.line != segmenter->last_line + 1 || above.lines > 0)
            segmenter->commas = 0;
        take_record(segmenter, &line, &above);
        return true;
    }
    if (above.lines == 0 && segmenter->rules.set)
        above = (Above){1, .first = {segmenter->source.cursor.place.line - 1, 1},
                        .text = quote_string(segmenter->rules.set->name)};
    if (above.lines == 1 && !above.is_junk && segmenter->in_table) {
        segmenter_note(segmenter, above.first, "this row holds no game, and is left out");
        return false;
    }
    return (above.lines > 0 || segmenter->reading->record.fault.code) && refuse(segmenter, &above);
}

/* In prose, a slice is a diagram, or a line and those that commas join on to it. */
static bool seek_in_prose(Segmenter *segmenter) {
    Piece piece = {.next = segmenter->source.cursor};
    Scan text;
    if (!look_below(segmenter, &piece, &text))
        return false;
    if (diagram_starts(segmenter, piece)) {
        take_diagram(segmenter, piece);
        return true;
    }
    take_start(segmenter, SLICE_PROSE);
    do {
        text = look_plain(segmenter, &piece);
        while (text.end > text.at && is_blank(text.end[-1]))
            text.end--;
        take_piece(segmenter, &piece);
    } while (text.end > text.at && text.end[-1] == ',' && look_below(segmenter, &piece, &text) &&
             is_post_move(text.at));
    return true;
}

/* A row of one line has been split where it lay in the input, and need only be moved. */
static void settle_row(Segmenter *segmenter) {
    Scan text = segmenter->reading->slice.text;
    CsvRow *row = &segmenter->row;
    if (segmenter->reading->slice.kind == SLICE_ROW && !row->open &&
        text.end - text.at == row->text.end - row->text.at) {
        row->text = text;
        return;
    }
    if (segmenter->header.separator == '|')
        scan_line(&(Scan){text.at, text.end, text.counted, text.place, text.ascii}, &text);
    csv_row_split(row, text, segmenter->header.separator);
    segmenter->reading->failed |= row->failed;
}

bool segment(Segmenter *segmenter) {
    Reading *reading = segmenter->reading;
    Slice *slice = &reading->slice;
    Passage *bare = &segmenter->bare;
    *slice = (Slice){.row = &segmenter->row, .header = &segmenter->header};
    passage_clear(&segmenter->whole);
    bare->start.line = 0;
    segmenter->rules.set = NULL;
    segmenter->heading_length = 0;
    segmenter->text_start = segmenter->source.cursor.place;
    reading->original.kept = true;
    bool found = (reading->asked == &format_text ? seek_in_prose : seek)(segmenter);
    Scan whole = passage_scan(&segmenter->whole, &segmenter->source);
    reading->failed |= segmenter->whole.text.failed || bare->text.failed ||
                       segmenter->plain.failed || segmenter->row.failed;
    if (!found || reading->failed)
        return false;
    slice->is_marked = segmenter->source.decoder.marked;
    slice->heading = slice->text = whole;
    slice->text.at = slice->text.counted = slice->heading.end =
        whole.at + segmenter->heading_length;
    slice->text.place = segmenter->text_start;
    while (*slice->text.at == '\n')
        scan_skip_to(&slice->text, slice->text.at + 1);
    reading->original.heading = slice->heading;
    reading->original.heading.end = slice->text.at;
    reading->original.text = slice->text;
    if (slice->kind == SLICE_HEADER || slice->kind == SLICE_ROW)
        settle_row(segmenter);
    if (bare->start.line) {
        slice->text = passage_scan(bare, &segmenter->source);
        segmenter_note(segmenter, slice->text.place, "these labelled lines are taken as one game");
        /* The first label is no more of a title than the others. */
        while (slice->heading.end > whole.at && slice->heading.end[-1] != '\n')
            slice->heading.end--;
    }
    segmenter->has_rules |= segmenter->rules.set != NULL;
    segmenter->last = slice->kind;
    return !reading->failed;
}

void segmenter_free(Segmenter *segmenter) {
    source_free(&segmenter->source);
    buffer_free(&segmenter->whole.text);
    buffer_free(&segmenter->bare.text);
    buffer_free(&segmenter->plain);
    keyset_free(&segmenter->tags);
    csv_row_free(&segmenter->row);
}
