#include "notation/moves.h"

#include "catalog/rules_text.h"
#include "input/lookalike.h"
#include "notation/results.h"

/* A comma that joins two games by mistake shows within this many moves. */
enum { NEAR_JOIN = 3 };

static Token token_after(const Movetext *movetext, const Token *token) {
    return token < movetext->last ? token[1] : (Token){.kind = TOKEN_END};
}

static Level *level_of(Movetext *movetext) {
    return &movetext->levels[movetext->depth];
}

static Ply *last_move(Movetext *movetext, int depth) {
    uint32_t line = movetext->levels[depth].line;
    return depth > 0 && line == 0 ? NULL : record_last_move(movetext->record, line);
}

static bool is_numbered(const Movetext *movetext) {
    return movetext->levels[0].rows.written.value > 0 || movetext->has_tags;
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
    if (stack->length == start)
        return;
    if (*words)
        fault_set(&record->fault, FAULT_SYNTAX, movetext->scan.place,
                  "a move's marks stand together, and so do its comments");
    *words = record_add_text(record, stack->data + start, stack->length - start);
    stack->length = start;
}

/* Gives the waiting words to the move they follow. Before a variation's first move they wait on. */
static void settle_words(Movetext *movetext) {
    const Level *level = level_of(movetext);
    Record *record = movetext->record;
    if (movetext->comments.length == level->comment_start &&
        movetext->marks.length == level->marks_start)
        return;
    Ply *move = last_move(movetext, movetext->depth);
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

/* The text as it was written, from a byte of the token in hand on. */
static Scan written_at(Movetext *movetext, const char *at) {
    scan_go_to(&movetext->written, scan_place_of(movetext->scan, at));
    scan_place(&movetext->written);
    return movetext->written;
}

static bool holds_move(const Movetext *movetext, const char *from, const char *to) {
    Scanner scanner = {movetext->record->notation, LETTERS_NONE, .looks_ahead = true};
    Token token;
    scanner_open(&scanner, from, 0, (size_t)(to - from));
    do
        token = scanner_next(&scanner);
    while (token.kind > TOKEN_NUMBER);
    return token.kind != TOKEN_END;
}

static void take_comment(Movetext *movetext, const Token *token) {
    const char *from = movetext->scan.at + !is_digit(token->sign);
    const char *to = movetext->scan.at + token->length - is_one_of(token->sign, "{([");
    const char *inner =
        token->sign == '{' && to > from ? memchr(from, '{', (size_t)(to - from)) : NULL;
    if (token->kind == TOKEN_UNCLOSED || (inner && holds_move(movetext, from, inner))) {
        fault_set(&movetext->record->fault, FAULT_SYNTAX, movetext->scan.place,
                  "this comment is never closed");
        return;
    }
    from = written_at(movetext, from).at;
    movetext_comment(movetext, from, written_at(movetext, to).at);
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
    if (movetext->comments.length + movetext->marks.length > 0)
        settle_words(movetext);
    if (movetext->depth > 0 && level->line == 0)
        level->line = record_add_variation(record, last_move(movetext, movetext->depth - 1));
    ply.joined = movetext->to_flag > 0;
    Ply *added = record->fault.code ? NULL : record_add_ply(record, level->line, ply);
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
    movetext_unread(movetext, form, movetext->scan.place, movetext->scan.at, token->length);
}

/* Unless the first move is sure, the first few vote. */
static void choose_notation(Movetext *movetext, const Token *token) {
    enum { VOTERS = 5 };
    unsigned votes[NOTATION_BAO + 1] = {0};
    Notation *best = &movetext->record->notation;
    *best = token->notation;
    for (int voters = token->kind == TOKEN_SURE ? 0 : VOTERS; voters > 0 && token <= movetext->last;
         token++) {
        voters -= token_is_ply(token);
        if (token_is_move(token) && (votes[token->notation] += token->kind) > votes[*best])
            *best = token->notation;
    }
    movetext->has_notation = true;
}

/* A swap is the same in all notations, and Bao's moves may look like those of others. */
static void take_moves(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = movetext->scan;
    Ply ply;
    if (!movetext->has_notation && token_is_move(token))
        choose_notation(movetext, token);
    movetext->spaced |= movetext->has_moves && token->apart;
    bool swaps = token_is_move(token) && token->notation == NOTATION_POST && !is_post_move(scan.at);
    Notation notation = swaps ? NOTATION_POST : record->notation;
    if (!token_is_move(token) || token->notation != notation) {
        if (notation == NOTATION_BAO && ply_scan(&scan, notation, &ply, &record->fault) &&
            scan.at == movetext->scan.at + token->length)
            add_ply(movetext, ply);
        else
            take_unread(movetext, token, FORM_GARBLED);
        return;
    }
    for (unsigned i = 0;
         i < token->value && ply_scan(&scan, notation, &ply, &record->fault) && !record->fault.code;
         i++)
        add_ply(movetext, ply);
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
    Token next = token_after(movetext, token);
    char sign = token->sign;
    size_t length = token->length;
    bool follows = last_move(movetext, movetext->depth) && !movetext->commas && !rows->waiting;
    bool before_move = token_is_move(&next) && !is_numbered(movetext);
    bool fills_row = next.kind == TOKEN_NUMBER && rows->plies + rows->halved == 1 &&
                     next.value != rows->current && !next.resumes;
    bool is_mark =
        sign == '?' && follows &&
        (length != 2 || movetext->marks.length > level->marks_start ||
         (token->apart ? !before_move && !fills_row && (is_numbered(movetext) || !ends_moves(&next))
                       : next.apart || !token_is_move(&next)));
    bool closes = ends_moves(&next) && (rows->waiting ? next.kind == TOKEN_STOP
                                        : sign == '-' ? follows
                                                      : length > 1);
    if (is_mark)
        take_mark(movetext, token, movetext->scan.at, length);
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
        place_is_before(movetext->first, movetext->scan.place))
        return;
    if (token->sign != '-')
        follows ? (void)0 : take_unread(movetext, token, FORM_GARBLED);
    else if (!follows || (level_of(movetext)->rows.plies == 1 &&
                          token_after(movetext, token).kind == TOKEN_NUMBER))
        take_unread(movetext, token, FORM_UNKNOWN);
}

/* ---- Brackets ---- */

static void open_bracket(Movetext *movetext, const Token *token) {
    Fault *fault = &movetext->record->fault;
    Place place = movetext->scan.place;
    bool round = token->kind == TOKEN_OPEN;
    if (scan_nests_too_deep(&movetext->scan) || (round && movetext->depth == MAX_NESTING))
        fault_set(fault, FAULT_LIMIT, place, OVER_NESTING);
    else if (!round && movetext->scan.at[1] == '[')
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
        fault_set(&movetext->record->fault, FAULT_SYNTAX, movetext->scan.place,
                  "this '%c' closes no bracket", token->sign);
    }
}

/* ---- What stands before and after the moves ---- */

#define AFTER_RESULT "the end of the game after its result"

static void take_result(Movetext *movetext, const Token *token) {
    Scan scan = movetext->scan;
    Result result;
    scan.at += is_one_of(token->sign, "([");
    result_scan(&scan, &result);
    if (movetext->has_result && result.outcome != NO_OUTCOME)
        scan_expected(&movetext->scan, &movetext->record->fault, AFTER_RESULT);
    if (result.scored && !result.forfeited && level_of(movetext)->rows.waiting)
        fault_set(
            &movetext->record->fault, FAULT_SYNTAX, result.place,
            "%s has the form of a score, but stands where a move should; put only a space between moves",
            quote(movetext->scan.at, token->length).text);
    if (level_of(movetext)->line != MAIN_LINE || movetext->depth > 0)
        return;
    settle_words(movetext);
    result_claim(movetext->record, result);
    movetext->has_result = true;
}

static void take_position(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = movetext->scan;
    bool is_start = !movetext->has_moves && !movetext->stopped && !record->start.present;
    if (!is_start && record->final.present) {
        scan_expected(&scan, &record->fault, "top, bottom or draw");
    } else if (position_scan(&scan, is_start ? &record->start : &record->final, &record->fault) &&
               is_start) {
        /* One that had to be respelt says no more than the rules do, if it is their start. */
        const char *plain = movetext->scan.at;
        record->start.incidental =
            memcmp(written_at(movetext, plain).at, plain, token->length) != 0;
        movetext->spelling = position_spelling(&movetext->scan);
    }
    movetext->stopped |= !is_start;
}

static bool take_rules(Movetext *movetext, const Token *token) {
    Record *record = movetext->record;
    Scan scan = movetext->scan;
    bool leads = !place_is_before(movetext->first, movetext->scan.place);
    if (!leads || record->named.set || movetext->has_moves ||
        !(token->kind == TOKEN_RULES || token_misnames_rules(movetext->text, token) ||
          (token->kind == TOKEN_WORD && token->length > 3 && *scan.at >= 'a')))
        return false;
    rules_scan(&scan, &record->named, &record->fault);
    movetext->rules_end = scan_place(&scan);
    return true;
}

/* False if the token would be one more of the moves. */
static bool take_punctuation(Movetext *movetext, const Token *token) {
    char sign = token->sign;
    switch (token->kind) {
    case TOKEN_COMMA:
        if (movetext->has_moves && ++movetext->commas == 2)
            movetext->second_comma = movetext->scan.place;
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
    const char *mark;
    size_t length;
    switch (token->kind) {
    case TOKEN_NUMBER:
        rows_number(&level_of(movetext)->rows,
                    (MoveNumber){token->value, token->resumes, token->sign}, movetext->scan.place);
        movetext->commas = 0;
        break;
    case TOKEN_GAP:
        take_gap(movetext, token);
        break;
    case TOKEN_MARK:
        mark_scan(&(Scan){.at = movetext->scan.at, .end = movetext->scan.end}, &mark, &length);
        take_mark(movetext, token, mark, length);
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
            take_moves(movetext, token);
    }
}

static void take_token(Movetext *movetext, const Token *token) {
    Fault *fault = &movetext->record->fault;
    if (token->leads && movetext->first.line) {
        movetext->to_flag = movetext->commas == 1 && !is_numbered(movetext) ? NEAR_JOIN : 0;
        movetext->commas = movetext->commas > 0;
    }
    if (take_punctuation(movetext, token))
        return;
    if (token->kind == TOKEN_TAG && movetext->read_tag && !movetext->first.line) {
        movetext->has_tags = true;
        movetext->read_tag(movetext->context, written_at(movetext, movetext->scan.at));
        return;
    }
    if (!movetext->first.line && (token->kind != TOKEN_OPEN || movetext->has_tags))
        movetext->first = movetext->scan.place;
    if (token->kind == TOKEN_RESULT)
        take_result(movetext, token);
    else if (movetext->has_result)
        scan_expected(&movetext->scan, fault, AFTER_RESULT);
    else if (token->kind == TOKEN_POSITION)
        take_position(movetext, token);
    else if (movetext->stopped)
        scan_expected(&movetext->scan, fault, "a final position, or top, bottom or draw");
    else
        take_play(movetext, token);
}

void movetext_begin(Movetext *movetext, Record *record, uint32_t line) {
    const Line *main = &record->main;
    bool is_wide =
        record->named.set || record->start.present || record->notation == NOTATION_LETTERS;
    memset(movetext, 0, offsetof(Movetext, levels));
    movetext->record = record;
    movetext->has_notation = is_figures(record->notation) || record->notation == NOTATION_BAO ||
                             main->count > 1 ||
                             (main->count == 1 && main->moves->form < FORM_UNKNOWN);
    movetext->has_moves = record_line(record, line)->count > 0;
    movetext->scanner =
        (Scanner){record->notation, is_wide ? LETTERS_TO_P : LETTERS_TO_F, .moves = main->count};
    movetext->levels[0] =
        (Level){line, .rows.starts_anywhere = line != MAIN_LINE || movetext->has_moves};
}

void movetext_take(Movetext *movetext, const Tokens *tokens, Scan written) {
    Record *record = movetext->record;
    const char *text = movetext->text = tokens->plain.text.data;
    if (tokens_failed(tokens))
        fault_no_memory(&record->fault, written.place);
    if (tokens->list.length == 0)
        return;
    movetext->last = tokens_at(tokens, tokens->list.length) - 1;
    movetext->scan =
        (Scan){text, text + tokens->plain.text.length, text, tokens->plain.start, written.ascii};
    movetext->written = written;
    for (const Token *token = tokens_at(tokens, 0); token <= movetext->last && !record->fault.code;
         token++) {
        /* Only a comment has line breaks in it. */
        if (token->leads || token[-1].kind >= TOKEN_COMMENT)
            scan_skip_to(&movetext->scan, text + token->at);
        movetext->scan.at = text + token->at;
        scan_place(&movetext->scan);
        take_token(movetext, token);
    }
}

void movetext_read(Movetext *movetext, Scan text) {
    Tokens *tokens = &movetext->own;
    Scan plain = lookalikes_fold(text, &tokens->plain.text);
    tokens->plain.start = plain.place;
    buffer_clear(&tokens->list);
    scanner_open(&movetext->scanner, plain.at, 0, tokens->plain.text.length);
    for (Token token; movetext->scanner.moves <= MAX_MOVES &&
                      (token = scanner_next(&movetext->scanner)).kind != TOKEN_END;)
        tokens_add(tokens, &token);
    movetext_take(movetext, tokens, text);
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
    if (movetext->comments.failed || movetext->marks.failed)
        fault_no_memory(&record->fault, record->place);
    record->start.incidental |= movetext->is_command;
    tokens_free(&movetext->own);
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

void moves_refuse_bare_figures(Record *record, const char *option) {
    const Ply *first = record->main.moves;
    if (record->main.count == 0 || first->row > 0 || is_figures(record->notation) ||
        (record->named.set && record->named.set->habit == HABIT_PAIRS))
        return;
    const char *unread = record_text(record, record_note(record, first).unread);
    bool bare = *unread && !unread[digits_length(unread)];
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
