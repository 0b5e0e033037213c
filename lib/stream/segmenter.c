/* Finds the next record. The lines above it are its heading, or else junk. */
#include "stream/segmenter.h"

#include "catalog/rules_text.h"
#include "notation/outline.h"

enum { LONGEST_HEADING = 24, MOST_JUNK_KEPT = 1 << 20 };

/* Below a marker, any key is YAML. Elsewhere, a run of keys is if one of them is a record's; but
 * those that a heading may have too are one, if a typed game follows. */
static bool starts_yaml(Segmenter *segmenter, Look line) {
    const Reading *reading = segmenter->reading;
    bool is_due = reading->slice.has_marker || reading->asked == &format_yaml;
    if (segmenter->in_items ||
        (is_due && line.kind != LINE_PLAY && (line.key.is_yaml || is_one_of(line.sign, "&!{"))))
        return true;
    bool has_key = false;
    for (int i = 0;
         i < (has_key ? LONGEST_HEADING : 4) && line.key.is_yaml && line.kind != LINE_YAML; i++) {
        has_key |= line.key.is_record;
        if (!look_ahead(segmenter, (1U << LINE_FENCE) - 1, &line))
            return has_key;
    }
    bool is_typed = line.kind == LINE_PLAY || line.kind == LINE_TAG || line.key.is_ended;
    return line.kind == LINE_YAML || (has_key && (line.key.is_yaml || !is_typed));
}

/* Lines that each end in a move, or in what may be one with a slip in it, are no heading. */
static bool starts_column(Segmenter *segmenter, Look line) {
    Token last = line.census.last;
    bool is_player = line.key.is_entry && line.key.is_player;
    bool trails = token_may_be_slip(&last) ? line.label || !line.census.ends_in_name
                                           : line.label && last.kind == TOKEN_GAP && last.apart;
    return trails && (is_player || !line.key.is_entry) &&
           look_ahead(segmenter, 1U << LINE_FENCE, &line) && (line.key.is_player || !is_player) &&
           line.census.plies <= 1 && token_may_be_slip(&line.census.last) &&
           (line.census.likely > 0 || last.kind == TOKEN_MOVE);
}

/* Rules alone are a heading, unless they are a record, their standard start: above a line with
 * rules of its own, and among one-line records that have no heading. */
static bool take_rules(Segmenter *segmenter, const Look *line, unsigned lines) {
    Look below = *line;
    Rules rules;
    if ((!line->label && segmenter->last == SLICE_LINE && !segmenter->has_rules && lines == 0) ||
        !look_ahead(segmenter, (1U << LINE_WORDS) - 1, &below) ||
        (!line->label && below.census.first.kind == TOKEN_RULES))
        return false;
    Scan text = scan_string(line->scanner.text + line->census.first.at, line->piece.text.place);
    if (!rules_scan(&text, &rules, &(Fault){0}))
        return false;
    segmenter->rules = rules;
    segmenter->has_rules = true;
    reading_note(segmenter->reading, line->piece.text.place,
                 "this line is taken as the rules of the records below");
    source_pass(&segmenter->source, line->piece.next);
    return true;
}

/* A heading keeps its rules of dashes, and YAML its marker and the remarks below that. */
static void pass_trim(Segmenter *segmenter, Look *line, unsigned lines) {
    bool *marked = &segmenter->reading->slice.has_marker;
    if (line->kind == LINE_MARKER) {
        *marked = line->sign == '-';
        segmenter->in_items = false;
        segmenter->header.separator = '\0';
    }
    if (lines == 0 && (line->kind == LINE_MARKER || (line->kind == LINE_BLANK && !*marked)))
        passage_clear(&segmenter->whole);
    if (line->kind == LINE_TRIM ||
        (*marked && line->kind != LINE_BLANK && line->kind != LINE_FENCE))
        take_through(segmenter, &line->piece);
    else
        source_pass(&segmenter->source, line->piece.next);
}

/* Words that hold a few letters start no record in the middle of junk or of a sentence. */
static bool starts_record(const Look *line, bool in_junk) {
    const Census *census = &line->census;
    bool is_numbered = census->first.kind == TOKEN_NUMBER;
    if (line->kind != LINE_PLAY)
        return line->kind >= LINE_TAG ||
               (!in_junk && (line->kind == LINE_COMMENT || line->kind == LINE_RULES));
    return (!in_junk && (census->words <= 2 || is_numbered)) || census_starts_anew(census) ||
           (census->run && (is_numbered || census->moves > 2 * census->words)) ||
           (!census->words && !census->count[TOKEN_GARBLED] &&
            (census->count[TOKEN_SURE] || census->plies > 1));
}

/* Words beside a diagram are ignored, but not JSON that cat has joined on to its last line. */
static void take_diagram(Segmenter *segmenter, Piece piece) {
    Scan text = piece_plain(&segmenter->source, &piece);
    DiagramOutline outline = {0};
    take_start(segmenter, SLICE_DIAGRAM);
    for (bool more = true; more && diagram_goes_on(&outline, text);
         more = piece_below(&segmenter->source, ANY_QUOTES, &piece, &text)) {
        while (!scan_done(&text) && strncmp(text.at, "{\"", 2) != 0)
            text.at++;
        if (!scan_done(&text))
            piece_cut(&segmenter->source, &piece, scan_place(&text).column);
        take_through(segmenter, &piece);
    }
}

static bool take_record(Segmenter *segmenter, Look *line) {
    Piece label = line->piece;
    if (line->label && line->kind <= LINE_JSON && line->kind != LINE_YAML) {
        piece_cut(&segmenter->source, &label, line->label);
        if (!line->is_bullet)
            take_through(segmenter, &label);
        line->piece.text = segmenter->source.cursor = label.next;
        line->piece.leads = false;
    }
    if (line->kind <= LINE_PLAY)
        take_typed(segmenter, line);
    else if (line->kind == LINE_YAML)
        take_yaml(segmenter, line->piece);
    else if (line->kind == LINE_JSON)
        take_json(segmenter);
    else if (line->kind == LINE_DIAGRAM)
        take_diagram(segmenter, line->piece);
    else
        take_table(segmenter, line);
    return true;
}

/* `lines` stand above it, but for trim. Bao has an entry for each tag, however many. */
static void take_above(Segmenter *segmenter, const Look *line, unsigned lines) {
    Reading *reading = segmenter->reading;
    if (segmenter->whole.text.length > MOST_JUNK_KEPT && reading->record.fault.code) {
        reading->original.kept = false;
        passage_clear(&segmenter->whole);
    }
    take_through(segmenter, &line->piece);
    /* A result belongs to the game above it, unless it is an entry among others. */
    if (line->kind != LINE_WORDS && !(line->key.is_entry && (lines || !segmenter->last_line)))
        reading_refuse(reading, piece_text(&segmenter->source, &line->piece),
                       line->kind == LINE_PLAY);
    if (lines >= LONGEST_HEADING && !line->key.is_ended && !segmenter->fresh.under_entries)
        reading_refuse(reading, passage_scan(&segmenter->whole, &segmenter->source), true);
    segmenter->fresh.under_entries |= line->key.is_ended;
    reading->slice.has_marker = false;
}

static bool seek(Segmenter *segmenter) {
    Reading *reading = segmenter->reading;
    const FaultCode *junk = &reading->record.fault.code;
    unsigned lines = 0;
    for (Look line;; tokens_clear(&segmenter->tokens)) {
        if (!*junk && (take_json(segmenter) || take_row(segmenter)))
            return true;
        if (!look_at(segmenter, segmenter->source.cursor, NULL, &segmenter->tokens, &line))
            break;
        if (line.kind > LINE_MARKER && starts_yaml(segmenter, line))
            line.kind = LINE_YAML;
        else if (line.kind == LINE_WORDS && starts_column(segmenter, line))
            line.kind = LINE_PLAY;
        if (line.kind <= LINE_MARKER)
            pass_trim(segmenter, &line, lines);
        else if (!starts_record(&line, *junk))
            take_above(segmenter, &line, lines++);
        else if (line.kind != LINE_RULES || !take_rules(segmenter, &line, lines))
            return *junk || take_record(segmenter, &line);
    }
    if (lines == 1 && !*junk && segmenter->header.separator)
        reading_note(reading, segmenter->whole.start, "this row holds no game, and is left out");
    else if (lines > 0)
        reading_refuse(reading, passage_scan(&segmenter->whole, &segmenter->source), true);
    return *junk;
}

/* In prose, a slice is a diagram, or a line and those that commas join on to it. */
static bool seek_in_prose(Segmenter *segmenter) {
    Source *source = &segmenter->source;
    Piece piece = {.next = source->cursor};
    Scan text;
    if (!piece_below(source, ANY_QUOTES, &piece, &text))
        return false;
    if (diagram_starts(source, piece)) {
        take_diagram(segmenter, piece);
        return true;
    }
    take_start(segmenter, SLICE_PROSE);
    do {
        text = scan_trimmed(piece_plain(source, &piece));
        take_through(segmenter, &piece);
    } while (!scan_done(&text) && text.end[-1] == ',' &&
             piece_below(source, ANY_QUOTES, &piece, &text) && is_post_move(text.at));
    return true;
}

bool segment(Segmenter *segmenter) {
    Reading *reading = segmenter->reading;
    Slice *slice = &reading->slice;
    *slice =
        (Slice){.tokens = &segmenter->tokens, .row = &segmenter->row, .header = &segmenter->header};
    passage_clear(&segmenter->whole);
    tokens_clear(&segmenter->tokens);
    segmenter->rules.set = NULL;
    segmenter->heading_length = 0;
    segmenter->fresh.under_entries = false;
    reading->original.kept = true;
    bool found = (reading->asked == &format_text ? seek_in_prose : seek)(segmenter);
    Scan text = slice->heading = passage_scan(&segmenter->whole, &segmenter->source);
    reading->failed |= segmenter->whole.text.failed || segmenter->source.plain.failed ||
                       tokens_failed(&segmenter->tokens) || tokens_failed(&segmenter->ahead) ||
                       segmenter->row.failed;
    if (!found || reading->failed)
        return false;
    const char *start = text.at + segmenter->heading_length;
    slice->heading.end = start += strspn(start, "\n");
    slice->text = (Scan){start, text.end, start, scan_place_of(text, start), text.ascii};
    segmenter->last = slice->kind;
    segmenter->last_line = segmenter->whole.end.line;
    return true;
}

void segmenter_free(Segmenter *segmenter) {
    source_free(&segmenter->source);
    buffer_free(&segmenter->whole.text);
    tokens_free(&segmenter->tokens);
    tokens_free(&segmenter->ahead);
    csv_row_free(&segmenter->row);
    keyset_free(&segmenter->tags);
}
