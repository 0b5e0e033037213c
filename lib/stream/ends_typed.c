/* The end of a record of tags and moves. */
#include "stream/segmenter.h"

/* The record so far. */
typedef struct Typed {
    Scanner scanner;
    unsigned lines; /* of play */
    Census last;    /* of those */
    Token move;     /* that shows its notation */
    bool anew;      /* it starts with rules or a position */
    bool column;    /* each line has one move */
    bool labelled;
    int brackets;
} Typed;

/* Whether its moves may run over lines with nothing to join them. */
static bool flows(const Typed *game) {
    return game->scanner.tagged || game->scanner.row > 0 || game->lines == 0 ||
           (!game->anew &&
            (game->move.notation == NOTATION_PAIRS || game->move.notation == NOTATION_BAO));
}

static bool is_open(const Typed *game) {
    return flows(game) ||
           (!game->last.closed && (game->column || game->brackets > 0 ||
                                   (game->last.last_commas == 1 && game->scanner.moves > 0)));
}

static void absorb(Typed *game, const Look *line) {
    const Census *census = &line->census;
    game->scanner = line->scanner;
    if ((census->tokens == 0 && census->brackets == 0) || census->last.kind == TOKEN_TAG)
        return;
    if (game->lines++ == 0) {
        game->anew = census_starts_anew(census);
        game->labelled = line->label && !line->is_bullet;
        game->column =
            (census->plies == 1 || (line->label && census->tokens == 1 && !census->moves)) &&
            !census->count[TOKEN_POSITION] && !census->count[TOKEN_COMMA];
    }
    game->column &= !game->scanner.tagged && game->scanner.row == 0;
    game->move = game->move.kind ? game->move : census->move;
    game->brackets += census->brackets;
    game->last = *census;
}

/* Whether a tag that the game has already starts another game. */
static bool repeats_tag(Segmenter *segmenter, const Look *line, bool adjacent) {
    const char *name = line->scanner.text + line->census.first.at + 1;
    size_t length = strcspn(name, " \"\n");
    KeyStatus status = keyset_add(&segmenter->tags, name, length, NULL);
    segmenter->reading->failed |= status == KEY_NO_MEMORY;
    return status == KEY_PRESENT && (!adjacent || text_is(name, length, "Event"));
}

/* Whether a line is plainly in another notation. */
static bool differs(const Typed *game, const Census *census) {
    return game->move.kind && census->move.kind && census->move.notation != game->move.notation &&
           (census->move.kind == TOKEN_SURE || census->count[TOKEN_GARBLED] + census->words == 0);
}

static bool continues_column(const Typed *game, const Look *line, bool adjacent) {
    const Census *census = &line->census;
    if (census->number.value || census->numbers_game || line->kind != LINE_PLAY)
        return adjacent && !census->number.value && !census->numbers_game;
    bool is_run = census->tokens == 1 && !(census->count[TOKEN_SURE] && differs(game, census));
    return (adjacent || (game->labelled && line->label)) && !census->count[TOKEN_COMMA] &&
           (census->plies < 2 || is_run);
}

static bool continues_rows(const Typed *game, const Look *line, bool adjacent) {
    const Census *census = &line->census;
    bool leads = census->first.kind == TOKEN_NUMBER;
    bool move_is_due = game->last.last.kind == TOKEN_NUMBER;
    if (token_is_first_number(&census->first))
        return adjacent && game->scanner.depth > 0 && census->count[TOKEN_CLOSE];
    if (line->kind == LINE_WORDS)
        return adjacent && !game->last.closed && (leads || move_is_due);
    if (game->last.closed || line->kind != LINE_PLAY)
        return game->last.closed ? adjacent && leads : adjacent || line->kind == LINE_RESULT;
    if (census->number.value > 1 || census->number.resumes)
        return !(line->label && census->numbers_game);
    return !line->label && !differs(game, census) &&
           (move_is_due || (census->plies == 1 && game->last.plies == 1 && !census->closed) ||
            (adjacent && (!census->listed || game->last.last_commas == 1 || game->scanner.tagged)));
}

static bool continues(Segmenter *segmenter, const Typed *game, const Look *line, bool adjacent) {
    const Census *census = &line->census;
    LineKind kind = line->kind;
    bool is_entry = line->key.is_entry && kind != LINE_RESULT && !(game->column && game->labelled);
    if (kind == LINE_TAG)
        return game->lines == 0 && !line->label && !repeats_tag(segmenter, line, adjacent);
    if (kind == LINE_COMMENT)
        return adjacent || game->lines == 0;
    if (kind < LINE_WORDS || kind > LINE_PLAY || kind == LINE_RULES || is_entry ||
        line->key.is_ended)
        return false;
    if (game->lines == 0)
        return game->scanner.tagged ? adjacent || !census_starts_anew(census)
                                    : kind == LINE_PLAY || kind == LINE_RESULT;
    if (census_starts_anew(census))
        return false;
    if (game->column && !game->last.closed)
        return continues_column(game, line, adjacent);
    return flows(game) ? continues_rows(game, line, adjacent)
                       : adjacent && !line->label && !census->number.value &&
                             (kind != LINE_WORDS || census->words == 1);
}

/* Finds the next line that decides whether the game goes on, and says whether it does. */
static bool find_more(Segmenter *segmenter, const Typed *game, Look *line) {
    enum { FURTHEST = 1 << 20 };
    Cursor at = segmenter->source.cursor;
    for (bool adjacent = true; at.offset - segmenter->source.cursor.offset < FURTHEST;
         at = line->piece.next) {
        if ((at.place.column == 1 && !is_open(game)) ||
            !look_at(segmenter, at, &game->scanner, &segmenter->tokens, line))
            return false;
        LineKind kind = line->kind;
        if (!line->piece.leads)
            return kind != LINE_FENCE;
        adjacent &= kind != LINE_BLANK;
        if (!adjacent && game->lines > 0 && (game->last.closed || !(flows(game) || game->labelled)))
            return false;
        if (kind > LINE_REMARK && !(kind == LINE_TRIM && line->sign == '%') &&
            !(kind == LINE_COMMENT && !adjacent && game->lines > 0 &&
              !line->census.count[TOKEN_UNCLOSED]))
            return continues(segmenter, game, line, adjacent);
    }
    return false;
}

/* Takes the further lines of a comment in braces, unless a brace or a record opens first. */
static void take_comment(Segmenter *segmenter, Piece piece) {
    Source *source = &segmenter->source;
    Tokens *tokens = &segmenter->tokens;
    unsigned quotes = piece.quotes;
    Scan text;
    for (bool after_blank = false; piece.end - source->cursor.offset + 1 < MAX_RECORD_BYTES &&
                                   piece_below(source, quotes, &piece, &text);
         after_blank = scan_done(&text)) {
        const char *brace = text.at + strcspn(text.at, "{}\n");
        if (*brace == '{' || (after_blank && (*text.at == '[' || strncmp(text.at, "1.", 2) == 0)))
            return;
        text.end = *brace == '}' ? brace + 1 : text.end;
        passage_add(&tokens->plain, text);
        if (*brace == '}') {
            tokens_close_comment(tokens);
            piece_cut(source, &piece, tokens->plain.end.column);
            take_through(segmenter, &piece);
            return;
        }
    }
}

/* One comma at the end is a spreadsheet's padding, in a row as wide as those above and below. */
static bool is_padded(Segmenter *segmenter, const Typed *game, const Piece *piece) {
    unsigned above = segmenter->commas;
    Look below;
    below.piece = *piece;
    if (game->lines != 1 || game->last.last_commas != 1 || game->last.count[TOKEN_COMMA] != above ||
        !look_ahead(segmenter, 0, &below) || below.census.count[TOKEN_COMMA] != above ||
        below.census.closed)
        return false;
    reading_note(segmenter->reading, piece->text.place,
                 "the comma at the end of this line is taken as an empty cell, and joins no lines");
    return true;
}

void take_typed(Segmenter *segmenter, Look *line) {
    Slice *slice = &segmenter->reading->slice;
    Tokens *tokens = &segmenter->tokens;
    Typed game = {0};
    size_t kept;
    segmenter->commas *= line->piece.text.place.line == segmenter->last_line + 1;
    take_start(segmenter, SLICE_LINE);
    keyset_truncate(&segmenter->tags, 0);
    if (line->kind == LINE_TAG)
        repeats_tag(segmenter, line, true);
    do {
        slice->has_labels |= game.lines > 0 && line->label && !line->is_bullet;
        take_through(segmenter, &line->piece);
        absorb(&game, line);
        if (line->census.count[TOKEN_UNCLOSED])
            take_comment(segmenter, line->piece);
        if (segmenter->reading->record.fault.code)
            tokens_clear(tokens);
        kept = tokens->list.length;
    } while (!line->cut && !is_padded(segmenter, &game, &line->piece) &&
             find_more(segmenter, &game, line));
    tokens->list.length = kept;
    Notation known = game.scanner.notation;
    if (game.scanner.tagged ||
        (flows(&game) && !game.anew && game.move.notation != NOTATION_POST && !is_figures(known)))
        slice->kind = SLICE_PGN;
    if (!game.scanner.tagged && known == NOTATION_BAO)
        slice->kind = SLICE_BAO;
    slice->is_open = is_open(&game);
    segmenter->commas = game.lines == 1 && !game.last.closed ? game.last.count[TOKEN_COMMA] : 0;
}
