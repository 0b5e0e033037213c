/* The end of a record of tags and moves. */
#include "stream/ends.h"

/* The record so far. */
typedef struct Typed {
    Scanner scanner;
    unsigned lines; /* of play */
    bool anew;      /* it starts with rules or a position */
    bool has_notation;
    Notation notation;
    bool bao;
    bool column; /* each line has one move */
    bool labelled;
    int brackets;
    Census last; /* of its last line of play */
} Typed;

enum { FURTHEST = 1 << 20 };

static bool is_numbered(const Typed *game) {
    return game->scanner.tagged || game->scanner.row > 0;
}

/* Whether its moves may run over lines with nothing to join them. */
static bool flows(const Typed *game) {
    return is_numbered(game) || (game->bao && !game->column) || game->lines == 0 ||
           (game->has_notation && game->notation == NOTATION_PAIRS && !game->anew);
}

static bool is_open(const Typed *game) {
    return flows(game) ||
           (!game->last.closed &&
            (game->column || (game->last.last_commas == 1 && game->scanner.moves > 0) ||
             game->brackets > 0));
}

static void absorb(Typed *game, const Sorted *line) {
    const Census *census = &line->census;
    if (line->kind >= LINE_WORDS)
        game->scanner = line->scanner;
    if ((census->tokens == 0 && census->brackets == 0) || census->last == TOKEN_TAG)
        return;
    if (game->lines++ == 0) {
        game->anew = starts_anew(line);
        game->labelled = line->label && !line->is_bullet;
        game->bao |= census->bao >= census->sure && census->bao > census->moves - census->sure;
        game->bao &= !game->scanner.tagged;
        game->column =
            !census_has(census, TOKEN_POSITION) && census->plies == 1 && census->commas == 0;
    }
    if (!game->has_notation && census->has_notation)
        game->notation = census->notation;
    game->has_notation |= census->has_notation;
    game->brackets += census->brackets;
    game->last = *census;
}

/* Whether a tag that the game has already starts another game. */
static bool repeats_tag(Segmenter *segmenter, const Sorted *line, bool adjacent) {
    const char *name = line->census.first.text.at + 1;
    size_t length = strcspn(name, " \"\n");
    KeyStatus status = keyset_add(&segmenter->tags, name, length, NULL);
    segmenter->reading->failed |= status == KEY_NO_MEMORY;
    return status == KEY_PRESENT && (!adjacent || text_is(name, length, "Event"));
}

static bool differs(const Typed *game, const Census *census) {
    return game->has_notation && census->has_notation && census->notation != game->notation &&
           (census->sure > 0 || census->garbled + census->words == 0);
}

static bool continues_column(const Typed *game, const Sorted *line, bool adjacent) {
    const Census *census = &line->census;
    if (line->names_game || census->numbers_game || starts_anew(line) || census->number.value > 0)
        return false;
    if (line->kind != LINE_PLAY)
        return adjacent && !line->is_entry;
    bool is_one = census->plies == 1 || (census->tokens == 1 && !differs(game, census));
    return (is_one || census->plies == 0) && census->commas == 0 &&
           (adjacent || (game->labelled && line->label));
}

static bool continues_rows(const Typed *game, const Sorted *line, bool adjacent) {
    const Census *census = &line->census;
    bool leads = census->first.kind == TOKEN_NUMBER;
    if (leads && census->number.value == 1 && !census->number.resumes)
        return adjacent && game->scanner.depth > 0 && census_has(census, TOKEN_CLOSE);
    if (line->kind == LINE_WORDS)
        return adjacent && !game->last.closed && (leads || game->last.last == TOKEN_NUMBER);
    if (game->last.closed)
        return adjacent && leads;
    if (line->kind != LINE_PLAY)
        return adjacent || line->kind == LINE_RESULT;
    if (starts_anew(line) || line->names_game)
        return false;
    if (census->number.value > 1 || census->number.resumes)
        return true;
    if (game->bao && game->last.last_commas != 1)
        return adjacent && !line->label && (census->bao > 0 || census->sure == 0) &&
               !census->listed && census->moves == census->sure;
    if (line->label || (!game->bao && differs(game, census)))
        return false;
    return game->last.last == TOKEN_NUMBER ||
           (census->plies == 1 && game->last.plies == 1 && !census->closed) ||
           (adjacent && (!census->listed || game->last.last_commas == 1 || game->scanner.tagged));
}

static bool continues(Segmenter *segmenter, const Typed *game, const Sorted *line, bool adjacent) {
    LineKind kind = line->kind;
    if (kind == LINE_TAG)
        return game->lines == 0 && !line->label && !repeats_tag(segmenter, line, adjacent);
    if (kind < LINE_WORDS || kind > LINE_PLAY || kind == LINE_RULES)
        return false;
    if (kind == LINE_COMMENT)
        return adjacent || game->lines == 0;
    if (game->lines == 0)
        return game->scanner.tagged ? !line->is_entry && (adjacent || !starts_anew(line))
                                    : kind == LINE_PLAY || kind == LINE_RESULT;
    if (game->column && !is_numbered(game) && !game->last.closed)
        return continues_column(game, line, adjacent);
    if (flows(game))
        return continues_rows(game, line, adjacent);
    return adjacent && !starts_anew(line) && !line->label && line->census.number.value == 0 &&
           (kind != LINE_WORDS || line->census.words == 1);
}

/* Takes the further lines of a comment in braces, unless a brace or a record opens first. */
static void take_comment(Segmenter *segmenter, unsigned quotes) {
    Source *source = &segmenter->source;
    Piece piece = {.next = source->cursor};
    for (bool after_blank = false;
         piece.next.offset - source->cursor.offset < MAX_RECORD_BYTES &&
         piece_at(source, piece.next, quotes, segmenter->ticks, &piece);) {
        Scan text = look_plain(segmenter, &piece);
        Scan brace = text;
        brace.at += strcspn(text.at, "{}\n");
        if (*brace.at == '{' ||
            (after_blank && (*text.at == '[' || strncmp(text.at, "1.", 2) == 0)))
            return;
        after_blank = scan_done(&text);
        if (*brace.at != '}')
            continue;
        piece_cut(source, &piece, scan_place(&brace).column + 1);
        for (Piece above; source->cursor.offset < piece.start.offset &&
                          piece_at(source, source->cursor, quotes, segmenter->ticks, &above);)
            take_piece(segmenter, &above);
        take_piece(segmenter, &piece);
        return;
    }
}

/* Finds the next line that decides whether the game goes on, and takes those before it if so. */
static bool take_up_to_next(Segmenter *segmenter, Typed *game, Look *line) {
    Source *source = &segmenter->source;
    bool adjacent = true;
    for (Cursor at = source->cursor;; at = line->piece.next) {
        bool in_line = at.place.column > 1;
        if (at.offset - source->cursor.offset > FURTHEST || (!in_line && !is_open(game)) ||
            !look_at(segmenter, at, &game->scanner, line) || line->sorted.kind == LINE_FENCE)
            return false;
        LineKind kind = line->sorted.kind;
        bool is_aside = kind == LINE_TRIM && *source_at(source, line->piece.text.offset) == '%';
        if (in_line || (is_aside && adjacent && game->bao))
            return true;
        if (kind == LINE_BLANK && game->lines > 0 &&
            (game->last.closed || !(flows(game) || game->labelled)))
            return false;
        adjacent &= kind != LINE_BLANK;
        if (kind == LINE_BLANK || kind == LINE_REMARK || is_aside ||
            (kind == LINE_COMMENT && !adjacent && game->lines > 0 &&
             !census_has(&line->sorted.census, TOKEN_UNCLOSED)))
            continue;
        if (!continues(segmenter, game, &line->sorted, adjacent))
            return false;
        for (Piece above; source->cursor.offset < at.offset &&
                          piece_at(source, source->cursor, ANY_QUOTES, segmenter->ticks, &above);)
            take_piece(segmenter, &above);
        return true;
    }
}

/* One comma at the end is a spreadsheet's padding, in a row as wide as those above and below. */
static bool is_padded(Segmenter *segmenter, const Typed *game, unsigned above) {
    Look below;
    if (game->lines != 1 || game->last.last_commas != 1 || game->last.commas != above ||
        !look_at(segmenter, segmenter->source.cursor, NULL, &below) ||
        below.sorted.census.commas != above || below.sorted.census.closed)
        return false;
    segmenter_note(
        segmenter, (Place){segmenter->last_line, 1},
        "the comma at the end of this line is taken as an empty cell, and joins no lines");
    return true;
}

/* The moves are read from a copy of the text without the labels of its later lines. */
static void take_line(Segmenter *segmenter, const Look *line, bool has_label) {
    Passage *bare = &segmenter->bare;
    const Buffer *whole = &segmenter->whole.text;
    if (has_label && !bare->start.line && !whole->failed) {
        buffer_clear(&bare->text);
        buffer_add(&bare->text, whole->data + segmenter->heading_length,
                   whole->length - segmenter->heading_length);
        bare->start = segmenter->text_start;
        bare->end = segmenter->whole.end;
    }
    Piece rest = line->piece;
    if (has_label)
        rest.text = piece_cursor(&segmenter->source, &rest, line->sorted.label);
    if (bare->start.line && !segmenter->reading->record.fault.code)
        passage_add(bare, piece_text(&segmenter->source, &rest));
    take_piece(segmenter, &line->piece);
}

void take_typed(Segmenter *segmenter, Look *line) {
    Slice *slice = &segmenter->reading->slice;
    Typed game = {segmenter->fresh, .bao = slice->kind == SLICE_BAO};
    const Census *census = &line->sorted.census;
    unsigned above = segmenter->commas;
    bool first = true;
    keyset_truncate(&segmenter->tags, 0);
    if (line->sorted.kind == LINE_TAG)
        repeats_tag(segmenter, &line->sorted, true);
    do {
        if (game.bao || census->bao > 0)
            line->sorted.census.cut = 0;
        if (census->cut)
            piece_cut(&segmenter->source, &line->piece, census->cut);
        take_line(segmenter, line,
                  !first && line->sorted.label && !line->sorted.is_bullet &&
                      line->sorted.kind == LINE_PLAY);
        absorb(&game, &line->sorted);
        if (census_has(census, TOKEN_UNCLOSED) && !game.bao)
            take_comment(segmenter, line->piece.quotes);
        first = false;
    } while (!census->cut && !is_padded(segmenter, &game, above) &&
             take_up_to_next(segmenter, &game, line));
    bool is_pgn =
        game.scanner.tagged || (flows(&game) && !game.anew && game.notation != NOTATION_POST &&
                                !is_figures(segmenter->fresh.figures));
    slice->kind = game.bao ? SLICE_BAO : is_pgn ? SLICE_PGN : SLICE_LINE;
    slice->is_open = is_open(&game);
    segmenter->commas = game.lines == 1 && !game.last.closed ? game.last.commas : 0;
}
