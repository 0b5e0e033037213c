#include "notation/moves.h"

#include "catalog/rules_text.h"
#include "notation/results.h"
#include "notation/tight.h"
#include "notation/words.h"

/* A comma that joins two games by mistake shows within this many moves. */
enum { NEAR_JOIN = 3 };

static bool vote_on_notation(Scanner scanner, Notation *notation) {
    enum { VOTERS = 5 };
    unsigned votes[NOTATION_NUMBERS + 1] = {0};
    unsigned most = 0;
    Token token = {.kind = TOKEN_NEWLINE};
    for (unsigned voters = 0; voters < VOTERS && token.kind != TOKEN_END;) {
        scanner_next(&scanner, &token);
        voters += token.kind >= TOKEN_MOVE && token.kind <= TOKEN_GARBLED;
        if (token.kind == TOKEN_MOVE && (votes[token.notation] += 1 + token.likeness) > most)
            most = votes[ *notation = token.notation];
    }
    return most > 0;
}

static Level *level_of(Movetext *movetext) {
    return &movetext->levels[movetext->depth];
}

static Ply *last_move(Movetext *movetext, int depth) {
    uint32_t line = movetext->levels[depth].line;
    return depth > 0 && line == 0 ? NULL : record_last_move(movetext->record, line);
}

static bool is_numbered(const Movetext *movetext) {
    return movetext->levels[0].rows.written.value > 0 || movetext->scanner.tagged;
}

/* ---- Words ---- */

static void push_word(Buffer *stack, size_t start, const char *text, size_t length) {
    if (stack->length > start)
        buffer_char(stack, ' ');
    buffer_add(stack, text, length);
}

/* Comments are reflowed when written, so the white space in them is not kept. */
void movetext_comment(Movetext *movetext, const char *text, const char *end) {
    for (const char *word = text; text <= end; text++) {
        if (text < end && !is_space(*text))
            continue;
        if (text > word)
            push_word(&movetext->comments, level_of(movetext)->comment_start, word,
                      (size_t)(text - word));
        word = text + 1;
    }
}

static void pop_words(Movetext *movetext, Buffer *stack, size_t start, TextRef *words) {
    Record *record = movetext->record;
    if (stack->failed)
        fault_no_memory(&record->fault, record->place);
    if (stack->length == start)
        return;
    if (*words)
        fault_set(&record->fault, FAULT_SYNTAX, scan_place(&movetext->scanner.scan),
                  "a move's marks stand together, and so do its comments");
    *words = record_add_text(record, stack->data + start, stack->length - start);
    stack->length = start;
}

/* Gives the waiting words to the move they follow. Before a variation's first move they wait on. */
static void settle_words(Movetext *movetext) {
    const Level *level = level_of(movetext);
    Record *record = movetext->record;
    bool waiting = movetext->comments.length > level->comment_start ||
                   movetext->marks.length > level->marks_start;
    Ply *move = waiting ? last_move(movetext, movetext->depth) : NULL;
    Note *note = move && !movetext->has_result ? record_annotate(record, move) : NULL;
    if (!note && (level->line != MAIN_LINE || movetext->depth > 0))
        return;
    pop_words(movetext, &movetext->comments, level->comment_start,
              note                   ? &note->comment
              : movetext->has_result ? &record->end_comment
                                     : &record->comment);
    if (note)
        pop_words(movetext, &movetext->marks, level->marks_start, &note->marks);
}

static bool holds_move(Scanner scanner, const char *from, const char *to) {
    Token token = {.kind = TOKEN_NEWLINE};
    scanner.scan = (Scan){from, to, from, {1, 1}, true};
    scanner.lettering = LETTERS_NONE;
    scanner.looks_ahead = true;
    while (token.kind != TOKEN_END && token.kind != TOKEN_MOVE && token.kind != TOKEN_NUMBER &&
           token.kind != TOKEN_GARBLED)
        scanner_next(&scanner, &token);
    return token.kind != TOKEN_END;
}

static void take_comment(Movetext *movetext, const Token *token) {
    bool braced = *token->text.at == '{';
    bool signed_off = braced || (token->kind == TOKEN_CLOCK && !is_digit(*token->text.at));
    const char *from = token->text.at + !is_digit(*token->text.at);
    const char *inner = braced ? memchr(from, '{', (size_t)(token->end - from)) : NULL;
    if (token->kind == TOKEN_UNCLOSED || (inner && holds_move(movetext->scanner, from, inner))) {
        fault_set(&movetext->record->fault, FAULT_SYNTAX, token->text.place,
                  "this comment is never closed");
        return;
    }
    from = twins_find(&movetext->twins, from);
    movetext_comment(movetext, from, twins_find(&movetext->twins, token->end - signed_off));
}

/* ---- Moves ---- */

static void add_ply(Movetext *movetext, Ply ply) {
    Record *record = movetext->record;
    Level *level = level_of(movetext);
    if (!movetext->has_moves) {
        level->rows.starts_anywhere |= record->start.present;
        if (level->rows.waiting && level->rows.written.resumes && record->main.count == 0)
            record->turn = TOP;
    }
    if (movetext->commas > 1)
        fault_set(&record->fault, FAULT_SYNTAX, movetext->second_comma,
                  "expected a move, found a second comma");
    settle_words(movetext);
    if (movetext->depth > 0 && level->line == 0)
        level->line = record_add_variation(record, last_move(movetext, movetext->depth - 1));
    ply.joined = movetext->to_flag > 0;
    Ply *added = record->fault.code ? NULL : ply_add(record, level->line, &ply);
    if (added)
        rows_move(&level->rows, record, added);
    movetext->to_flag -= ply.joined;
    movetext->has_moves = true;
    movetext->commas = 0;
}

void movetext_unread(Movetext *movetext, Form form, Place place, const char *text, size_t length) {
    Record *record = movetext->record;
    add_ply(movetext, (Ply){.place = place, .said_side = NO_SIDE, .form = (uint8_t)form});
    Note *note =
        record->fault.code ? NULL : record_annotate(record, last_move(movetext, movetext->depth));
    if (note)
        note->unread = record_add_text(record, text, length);
}

static void take_unread(Movetext *movetext, const Token *token, Form form) {
    movetext_unread(movetext, form, token->text.place, token->text.at, token_length(token));
}

static void choose_notation(Movetext *movetext, const Token *token) {
    Scanner *scanner = &movetext->scanner;
    Scanner from_token = *scanner;
    from_token.scan = token->text;
    from_token.mid_line = !token->leads;
    if (token->likeness == LIKE_NOTHING_ELSE)
        movetext->record->notation = token->notation;
    else if (!vote_on_notation(from_token, &movetext->record->notation))
        return;
    movetext->has_notation = true;
    if (movetext->record->notation == NOTATION_LETTERS && !scanner->lettering)
        scanner->lettering = LETTERS_TO_F;
}

static void take_moves(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = token->text;
    Ply ply;
    if (!movetext->has_notation)
        choose_notation(movetext, token);
    movetext->spaced |= movetext->has_moves && token->apart;
    bool swaps = token->notation == NOTATION_POST && !is_post_move(scan.at);
    if (token->notation != record->notation && !swaps) {
        take_unread(movetext, token, FORM_GARBLED);
        return;
    }
    for (unsigned i = 0;
         i < token->moves && ply_scan(&scan, token->notation, &ply, &record->fault) &&
         !record->fault.code;
         i++)
        add_ply(movetext, ply);
}

/* Once a move is Bao's, all that stands in a move's place is read as one. */
static bool take_bao(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan word = token->text;
    word.end = token->end;
    if (token->kind < TOKEN_MOVE || token->kind > TOKEN_GARBLED || movetext->depth > 0 ||
        level_of(movetext)->line != MAIN_LINE ||
        !(movetext->bao.record ||
          (token->kind == TOKEN_BAO && !movetext->has_moves && !is_figures(record->notation) &&
           !is_pair_move(scanner_peek(movetext->scanner).text.at))))
        return false;
    settle_words(movetext);
    movetext->bao.record = record;
    Ply *ply = bao_moves_take(&movetext->bao, &word);
    if (ply)
        rows_move(&level_of(movetext)->rows, record, ply);
    record->notation = NOTATION_BAO;
    movetext->commas = 0;
    return movetext->has_moves = movetext->has_notation = true;
}

static void take_mark(Movetext *movetext, const Token *token, const char *text, size_t length) {
    const Level *level = level_of(movetext);
    if (last_move(movetext, movetext->depth) && !(level->rows.waiting && *text == '?'))
        push_word(&movetext->marks, level->marks_start, text, length);
    else
        take_unread(movetext, token, FORM_GARBLED);
}

static bool ends_moves(const Token *token) {
    return token->kind == TOKEN_END || token->kind == TOKEN_STOP || token->kind == TOKEN_RESULT ||
           token->kind == TOKEN_POSITION || token->kind == TOKEN_REMARK ||
           token->kind == TOKEN_QUOTE || token->kind == TOKEN_CLOSE;
}

/* A "??" is a mark, a move that nobody knows, or the close of the list, as its company shows. */
static void take_gap(Movetext *movetext, const Token *token) {
    Level *level = level_of(movetext);
    Rows *rows = &level->rows;
    Token next = scanner_peek(movetext->scanner);
    char sign = *token->text.at;
    size_t length = token_length(token);
    bool follows = last_move(movetext, movetext->depth) && !movetext->commas && !rows->waiting;
    bool before_move = next.kind == TOKEN_MOVE && !is_numbered(movetext);
    bool fills_row = next.kind == TOKEN_NUMBER && rows->plies + rows->halved == 1 &&
                     next.number.value != rows->current && !next.number.resumes;
    bool is_mark =
        sign == '?' && follows &&
        (length != 2 || movetext->marks.length > level->marks_start ||
         (token->apart ? !before_move && !fills_row && (is_numbered(movetext) || !ends_moves(&next))
                       : next.apart || next.kind != TOKEN_MOVE));
    bool closes = ends_moves(&next) && (rows->waiting ? next.kind == TOKEN_STOP
                                        : sign == '-' ? follows
                                                      : length > 1);
    if (is_mark)
        take_mark(movetext, token, token->text.at, length);
    else if (closes)
        rows->stray = false;
    else if (is_one_of(sign, "?-") ||
             !(rows_resume(rows) || (follows && rows->current && !fills_row)))
        take_unread(movetext, token, FORM_UNKNOWN);
}

/* A dash joins two moves, or else stands for one. */
static void take_link(Movetext *movetext, const Token *token) {
    bool follows = movetext->has_moves && !movetext->commas && !level_of(movetext)->rows.waiting;
    if (!follows && !movetext->has_moves && !is_numbered(movetext) && movetext->first.line &&
        place_is_before(movetext->first, token->text.place))
        return;
    if (*token->text.at != '-')
        follows ? (void)0 : take_unread(movetext, token, FORM_GARBLED);
    else if (!follows || (level_of(movetext)->rows.plies == 1 &&
                          scanner_peek(movetext->scanner).kind == TOKEN_NUMBER))
        take_unread(movetext, token, FORM_UNKNOWN);
}

/* ---- Brackets ---- */

static void open_bracket(Movetext *movetext, const Token *token) {
    Fault *fault = &movetext->record->fault;
    Place place = token->text.place;
    bool round = token->kind == TOKEN_OPEN;
    if (scan_nests_too_deep(&token->text) || (round && movetext->depth == MAX_NESTING))
        fault_set(fault, FAULT_LIMIT, place, OVER_NESTING);
    else if (!round && token->text.at[1] == '[')
        fault_set(fault, FAULT_SYNTAX, place,
                  "these are lists of lists; give one a line, as jq -c '.[]' writes them");
    else if (!round || (!movetext->has_moves && !is_numbered(movetext)))
        movetext->wrapped = movetext->wrappers++ ? movetext->wrapped : place;
    else if (!last_move(movetext, movetext->depth))
        fault_set(fault, FAULT_SYNTAX, place, "a variation follows the move that it replaces");
    else
        movetext->levels[++movetext->depth] = (Level){
            0, place, movetext->comments.length, movetext->marks.length, {.starts_anywhere = true}};
}

static void close_bracket(Movetext *movetext, const Token *token) {
    if (movetext->depth > 0 && token->kind == TOKEN_CLOSE) {
        settle_words(movetext);
        /* The words of a variation without moves join those of the move before it. */
        size_t start = movetext->levels[movetext->depth--].comment_start;
        if (start < movetext->comments.length && start > level_of(movetext)->comment_start)
            buffer_insert(&movetext->comments, start, " ");
    } else if (movetext->wrappers > 0) {
        movetext->wrappers--;
    } else {
        fault_set(&movetext->record->fault, FAULT_SYNTAX, token->text.place,
                  "this '%c' closes no bracket", *token->text.at);
    }
}

/* ---- What stands before and after the moves ---- */

static void take_result(Movetext *movetext, const Token *token) {
    Result result = token->result;
    if (result.scored && !result.forfeited && level_of(movetext)->rows.waiting)
        fault_set(
            &movetext->record->fault, FAULT_SYNTAX, result.place,
            "%s has the form of a score, but stands where a move should; put only a space between moves",
            quote(token->text.at, token_length(token)).text);
    if (level_of(movetext)->line != MAIN_LINE || movetext->depth > 0)
        return;
    settle_words(movetext);
    result_claim(movetext->record, result);
    movetext->has_result = true;
}

static void take_position(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = token->text;
    bool is_start = !movetext->has_moves && !movetext->stopped && !record->start.present;
    if (!is_start && record->final.present) {
        scan_expected(&scan, &record->fault, "top, bottom or draw");
    } else if (position_scan(&scan, is_start ? &record->start : &record->final, &record->fault) &&
               is_start) {
        /* One that had to be respelt says no more than the rules do, if it is their start. */
        const char *written = twins_find(&movetext->twins, token->text.at);
        record->start.incidental = memcmp(written, token->text.at, token_length(token)) != 0;
        movetext->spelling = position_spelling(&token->text);
    }
    movetext->stopped |= !is_start;
}

static bool take_rules(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = token->text;
    bool leads = !place_is_before(movetext->first, token->text.place);
    if (!leads || record->named.set || movetext->has_moves ||
        !(token->kind == TOKEN_RULES || token_misnames_rules(token) ||
          (token->kind == TOKEN_WORD && token_length(token) > 3 && *scan.at >= 'a')))
        return false;
    rules_scan(&scan, &record->named, &record->fault);
    movetext->rules_end = scan_place(&scan);
    return true;
}

/* False if the token would be one more of the moves. */
static bool take_punctuation(Movetext *movetext, const Token *token) {
    char sign = *token->text.at;
    switch (token->kind) {
    case TOKEN_NEWLINE:
        movetext->to_flag = movetext->commas == 1 && !is_numbered(movetext) ? NEAR_JOIN : 0;
        movetext->commas = movetext->commas > 0;
        return true;
    case TOKEN_COMMA:
        if (movetext->has_moves && ++movetext->commas == 2)
            movetext->second_comma = token->text.place;
        return true;
    case TOKEN_STOP:
        movetext->stopped |= !is_numbered(movetext);
        return true;
    case TOKEN_QUOTE:
    case TOKEN_CLOSE:
        if (is_one_of(sign, "[])"))
            (sign == '[' ? open_bracket : close_bracket)(movetext, token);
        return true;
    case TOKEN_COMMENT:
    case TOKEN_CLOCK:
    case TOKEN_UNCLOSED:
        take_comment(movetext, token);
        return true;
    case TOKEN_COLON:
        return movetext->first.line > 0;
    case TOKEN_REMARK:
        return true;
    default:
        return (movetext->has_result && sign == '!') ||
               (token->kind == TOKEN_LINK && (movetext->has_result || movetext->stopped));
    }
}

static void take_play(Movetext *movetext, const Token *token) {
    switch (token->kind) {
    case TOKEN_MOVE:
        take_moves(movetext, token);
        break;
    case TOKEN_NUMBER:
        rows_number(&level_of(movetext)->rows, token->number, token->text.place);
        movetext->commas = 0;
        break;
    case TOKEN_GAP:
        take_gap(movetext, token);
        break;
    case TOKEN_MARK:
        take_mark(movetext, token, token->mark, token->mark_length);
        break;
    case TOKEN_LINK:
        take_link(movetext, token);
        break;
    case TOKEN_OPEN:
        open_bracket(movetext, token);
        break;
    default:
        if (token->kind == TOKEN_KEYWORD && !movetext->has_moves)
            movetext->is_command = true;
        else if (!take_rules(movetext, token))
            take_unread(movetext, token, FORM_GARBLED);
    }
}

static void take_token(Movetext *movetext, const Token *token) {
    Scan scan = token->text;
    if (take_punctuation(movetext, token))
        return;
    if (token->kind == TOKEN_TAG && movetext->read_tag && !movetext->first.line) {
        scan.at = scan.counted = twins_find(&movetext->twins, token->text.at);
        scan.end = movetext->twins.end;
        movetext->read_tag(movetext->context, scan);
        if (movetext->record->named.set || movetext->record->start.present)
            movetext->scanner.lettering = LETTERS_TO_P;
        return;
    }
    if (!movetext->first.line && (token->kind != TOKEN_OPEN || movetext->scanner.tagged))
        movetext->first = token->text.place;
    if (movetext->has_result &&
        !(token->kind == TOKEN_RESULT && token->result.outcome == NO_OUTCOME))
        scan_expected(&scan, &movetext->record->fault, "the end of the game after its result");
    else if (token->kind == TOKEN_RESULT)
        take_result(movetext, token);
    else if (token->kind == TOKEN_POSITION)
        take_position(movetext, token);
    else if (movetext->stopped)
        scan_expected(&scan, &movetext->record->fault, "a final position, or top, bottom or draw");
    else if (!take_bao(movetext, token))
        take_play(movetext, token);
}

void movetext_begin(Movetext *movetext, Record *record, uint32_t line) {
    const Line *main = &record->main;
    memset(movetext, 0, offsetof(Movetext, levels));
    movetext->record = record;
    movetext->has_notation = is_figures(record->notation) || main->count > 1 ||
                             (main->count == 1 && main->moves->form < FORM_UNKNOWN);
    movetext->has_moves = record_line(record, line)->count > 0;
    movetext->scanner = (Scanner){.figures = record->notation,
                                  .lettering = record->named.set || record->start.present ||
                                                       record->notation == NOTATION_LETTERS
                                                   ? LETTERS_TO_P
                                                   : LETTERS_TO_F,
                                  .moves = movetext->has_moves};
    movetext->levels[0] =
        (Level){line, .rows.starts_anywhere = line != MAIN_LINE || movetext->has_moves};
}

static void take_tight_moves(Movetext *movetext) {
    Record *record = movetext->record;
    Scanner *scanner = &movetext->scanner;
    Level *level = level_of(movetext);
    if (is_numbered(movetext) || movetext->depth > 0 || movetext->to_flag > 0 ||
        movetext->commas != 1 || record->notation != NOTATION_POST || !movetext->has_notation ||
        movetext->stopped || movetext->has_result ||
        movetext->comments.length + movetext->marks.length > 0 ||
        !tight_list(&scanner->scan, record, level->line))
        return;
    level->rows.plies = record_line(record, level->line)->count;
}

void movetext_read(Movetext *movetext, Scan text) {
    Record *record = movetext->record;
    Scanner *scanner = &movetext->scanner;
    scanner->scan = text.ascii ? text : lookalikes_fold(text, &movetext->plain);
    scanner->mid_line = false;
    movetext->twins = (Twins){scanner->scan.at, text.at, text.end};
    if (movetext->plain.failed)
        fault_no_memory(&record->fault, text.place);
    for (Token token; !record->fault.code; take_token(movetext, &token)) {
        if (scanner->last == TOKEN_COMMA)
            take_tight_moves(movetext);
        scanner_next(scanner, &token);
        if (token.kind == TOKEN_END)
            break;
    }
}

void movetext_end(Movetext *movetext) {
    Record *record = movetext->record;
    rows_end(&movetext->levels[0].rows, &record->fault);
    if (movetext->depth > 0)
        fault_set(&record->fault, FAULT_SYNTAX, level_of(movetext)->opened,
                  "this variation is never closed");
    if (movetext->wrappers > 0)
        fault_set(&record->fault, FAULT_SYNTAX, movetext->wrapped, "this bracket is never closed");
    settle_words(movetext);
    if (movetext->bao.record)
        bao_moves_end(&movetext->bao);
    record->start.incidental |= movetext->is_command;
    buffer_free(&movetext->plain);
    buffer_free(&movetext->comments);
    buffer_free(&movetext->marks);
}

bool moves_parse(Scan text, Record *record, uint32_t line) {
    Movetext movetext;
    movetext_begin(&movetext, record, line);
    movetext_read(&movetext, text);
    movetext_end(&movetext);
    return !record->fault.code;
}

bool move_parse(Scan text, Record *record, uint32_t line) {
    const Line *main = &record->main;
    Scan start = text;
    Ply ply;
    size_t length = (size_t)(text.end - text.at);
    if (length > 0 && gap_length(text.at) == length)
        return record_add_unread(record, line, scan_place(&text), FORM_UNKNOWN, text.at, length);
    if (!is_figures(record->notation) &&
        (main->count == 0 || (main->count == 1 && main->moves->form >= FORM_UNKNOWN)))
        notation_at(text.at, &record->notation);
    bool swaps = text_is(text.at, length, SWAP_WORD);
    if (!ply_scan(&text, swaps ? NOTATION_POST : record->notation, &ply, &record->fault) ||
        !scan_done(&text))
        return scan_expected(&start, &record->fault, "one move such as T4");
    return ply_add(record, line, &ply) && !record->fault.code;
}

void moves_refuse_bare_figures(Record *record, const char *option) {
    const Ply *first = record->main.moves;
    if (record->main.count == 0 || first->row > 0 || is_figures(record->notation) ||
        (record->named.set && record->named.set->habit == HABIT_PAIRS))
        return;
    const char *unread = record_text(record, record_note(record, first).unread);
    bool bare = *unread && !unread[strspn(unread, "0123456789")];
    for (uint32_t i = 0; i < record->main.count && record->notation == NOTATION_PAIRS; i++)
        bare |= first[i].form == FORM_SOW && !first[i].claims;
    if (bare)
        fault_set(&record->fault, FAULT_SYNTAX, first->place,
                  "these look like pit numbers, which are read with %s digits or %s numbers",
                  option, option);
}

/* Goes on in both texts to the `wanted` place of the one that was read, and gives the other's. */
static Place relocate(Scan *read, Scan *written, Place wanted) {
    for (; !scan_done(read); scan_skip_to(read, read->at + 1)) {
        if (is_space(*read->at) || !starts_character(*read->at))
            continue;
        while (!scan_done(written) && *written->at != *read->at)
            scan_skip_to(written, written->at + 1);
        if (!place_is_before(scan_place(read), wanted))
            break;
        scan_skip_to(written, written->at + !scan_done(written));
    }
    return scan_place(written);
}

void moves_relocate(Record *record, Scan read, Scan written) {
    for (uint32_t i = 0; i < record->main.count; i++) {
        Ply *ply = &record->main.moves[i];
        Note *note = record_note(record, ply).row_due ? record_annotate(record, ply) : NULL;
        if (note)
            note->row_place = relocate(&read, &written, note->row_place);
        ply->place = relocate(&read, &written, ply->place);
    }
    if (record->fault.code)
        record->fault.place = relocate(&read, &written, record->fault.place);
}
