#include "notation/census.h"

#include "notation/words.h"

/* So that a line of many records is not copied anew for each. */
enum { LONGEST_REST = 4096 };

/* A likely move counts three towards a run, and a faint one two, unless it is a row such as Ea. */
enum { RUN = 6 };

typedef struct Before {
    Token token; /* but for what parts moves */
    unsigned streak;
} Before;

static void count_move(Census *census, const Token *token, Before *before) {
    bool faint = token->kind == TOKEN_FAINT;
    bool follows = token_is_move(&before->token) && before->token.notation == token->notation;
    census->moves += faint ? 0 : token->value;
    census->plies += token->value;
    before->streak = (follows ? before->streak : 0) +
                     (faint ? 2U + (token->value == 2 && is_upper(token->sign)) : 3 * token->value);
    census->run |= before->token.kind == TOKEN_NUMBER || before->streak >= RUN;
    census->listed |= (follows && census->last.kind == TOKEN_COMMA) || token->value > 1;
    if (token->kind > census->move.kind)
        census->move = *token;
}

static void count_word(Census *census, const Token *token) {
    census->words++;
    census->names += token->kind == TOKEN_KEYWORD ? 1 : token->value;
    census->numbers_game |= token->numbers_game;
}

/* Where cat has joined a file on to one with no final newline. */
static bool starts_another(const Scanner *before, const Census *census, const Token *token) {
    const char *at = before->text + token->at;
    if (!(before->tagged || before->row > 0) || census->tokens == 0 ||
        before->scan.end - at > LONGEST_REST)
        return false;
    if (token->kind == TOKEN_TAG)
        return census->last.kind == TOKEN_RESULT ||
               (census->last.kind != TOKEN_TAG && !token->apart);
    return census->last.kind == TOKEN_RESULT &&
           (token_is_first_number(token) || (json_key_starts(at) && !token->apart));
}

static void count(Census *census, const Scanner *scanner, const Token *token, Before *before) {
    TokenKind kind = token->kind;
    if (token_is_move(token))
        count_move(census, token, before);
    else if (kind == TOKEN_WORD || kind == TOKEN_KEYWORD || (kind == TOKEN_RULES && census->tokens))
        count_word(census, token);
    else if (kind == TOKEN_NUMBER && census->number.value == 0)
        census->number = *token;
    census->plies += kind == TOKEN_GARBLED;
    census->last_commas = token->sign == ',' ? census->last_commas + 1 : 0;
    if (kind == TOKEN_RESULT)
        census->closed = scanner->depth == 0;
    else if (kind == TOKEN_STOP || (kind == TOKEN_POSITION && scanner->moves > 0))
        census->closed |= !scanner->tagged && scanner->row == 0;
    else if (kind != TOKEN_COMMA && kind != TOKEN_MARK && kind != TOKEN_CLOSE)
        census->closed = false;
    if (census->tokens++ == 0)
        census->first = *token;
    census->last = *token;
    if (kind == TOKEN_COMMA || kind == TOKEN_LINK || kind == TOKEN_MARK || kind == TOKEN_STOP)
        return;
    const Token *other = &before->token;
    census->trails = token_may_be_slip(token) && token_may_be_slip(other) &&
                     (kind == TOKEN_MOVE || other->kind == TOKEN_MOVE);
    census->ends_in_name = token->length == 2 && is_upper(token->sign) && kind != TOKEN_GARBLED &&
                           !(other->kind == TOKEN_WORD && other->sign >= 'a' && other->length > 3);
    before->token = *token;
}

Census census_line(Scanner *scanner, Tokens *kept) {
    Census census = {0};
    Before before = {0};
    for (Scanner was = *scanner;; was.tagged = scanner->tagged, was.row = scanner->row) {
        Token token = scanner_next(scanner);
        census.cut = starts_another(&was, &census, &token) ? token.at : 0;
        if (token.kind == TOKEN_END || census.cut) {
            scanner->tagged = was.tagged;
            census.likely = census.moves + census.count[TOKEN_GARBLED];
            return census;
        }
        /* Past the limit, the record is refused before its reader needs more. */
        if (kept && scanner->moves <= MAX_MOVES + 1)
            tokens_add(kept, &token);
        census.count[token.kind]++;
        if (token.kind == TOKEN_QUOTE)
            census.brackets += (token.sign == '[') - (token.sign == ']');
        if (token.kind < TOKEN_QUOTE)
            count(&census, scanner, &token, &before);
    }
}

Census census_text(Scan text) {
    Scanner scanner = {.lettering = LETTERS_NONE};
    scanner_open(&scanner, text.at, 0, (size_t)(text.end - text.at));
    return census_line(&scanner, NULL);
}
