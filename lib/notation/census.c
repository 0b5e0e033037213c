#include "notation/census.h"

/* So that a line of many records is not scanned anew for each. */
enum { LONGEST_REST = 4096 };

static void count_move(Census *census, const Token *token, const Token *before, bool comma) {
    bool faint = token->likeness == LIKE_FAINTLY;
    bool follows = before->kind == TOKEN_MOVE && before->notation == token->notation;
    census->moves += faint ? 0 : token->moves;
    census->faint += faint;
    census->plies += token->moves;
    census->sure += token->likeness == LIKE_NOTHING_ELSE;
    census->streak = (follows ? census->streak : 0) + (faint ? 2 : 3 * token->moves);
    census->run |= before->kind == TOKEN_NUMBER || census->streak >= 6;
    census->listed |= (follows && comma) || token->moves > 1;
    if (!census->has_notation || (census->sure == 1 && token->likeness == LIKE_NOTHING_ELSE))
        census->notation = token->notation;
    census->has_notation = true;
}

static void count_word(Census *census, const Token *token) {
    const char *at = token->text.at;
    bool is_long = token_length(token) > 2 && (token->numbers_game || !is_digit(*at));
    census->words++;
    census->names += is_long ? 2 : is_upper(*at) || (unsigned char)*at >= 0x80;
    census->numbers_game |= token->numbers_game;
}

static bool starts_another(const Scanner *scanner, const Census *census, const Token *token) {
    const char *at = token->text.at;
    if (!(scanner->tagged || scanner->row > 0) || census->tokens == 0 ||
        token->text.end - at > LONGEST_REST)
        return false;
    if (token->kind == TOKEN_TAG)
        return census->last != TOKEN_TAG;
    return census->last == TOKEN_RESULT &&
           (token->kind == TOKEN_NUMBER ? token->number.value == 1 && !token->number.resumes
                                        : *at == '{' && at[1] == '"' && !token->apart);
}

static void count(Census *census, const Scanner *scanner, const Token *token, const Token *before) {
    TokenKind kind = token->kind;
    if (kind == TOKEN_MOVE)
        count_move(census, token, before, census->last == TOKEN_COMMA);
    else if (kind == TOKEN_WORD || kind == TOKEN_KEYWORD || (kind == TOKEN_RULES && census->tokens))
        count_word(census, token);
    else if (kind == TOKEN_NUMBER && census->number.value == 0)
        census->number = token->number;
    census->plies += kind == TOKEN_GARBLED || kind == TOKEN_BAO;
    census->garbled += kind == TOKEN_GARBLED;
    census->bao += kind == TOKEN_BAO;
    census->run |= kind == TOKEN_BAO && (before->kind == TOKEN_NUMBER || before->kind == TOKEN_BAO);
    census->commas += kind == TOKEN_COMMA;
    census->last_commas =
        kind == TOKEN_COMMA && *token->text.at == ',' ? census->last_commas + 1 : 0;
    bool numbered = scanner->tagged || scanner->row > 0;
    if (kind == TOKEN_RESULT)
        census->closed = scanner->depth == 0;
    else if (kind == TOKEN_STOP || (kind == TOKEN_POSITION && scanner->moves > 0))
        census->closed |= !numbered;
    else if (kind != TOKEN_COMMA && kind != TOKEN_MARK && kind != TOKEN_CLOSE)
        census->closed = false;
    if (census->tokens++ == 0)
        census->first = *token;
    census->last = kind;
}

Census census_line(Scanner *scanner) {
    const unsigned asides = 1U << TOKEN_COMMENT | 1U << TOKEN_UNCLOSED | 1U << TOKEN_REMARK |
                            1U << TOKEN_QUOTE | 1U << TOKEN_CLOCK;
    Census census = {0};
    Token before = {0};
    bool tagged = scanner->tagged;
    for (Token token; scanner_next(scanner, &token), token.kind != TOKEN_END;) {
        if (starts_another(scanner, &census, &token)) {
            census.cut = token.text.place.column;
            scanner->tagged = tagged;
            break;
        }
        tagged = scanner->tagged;
        census.kinds |= 1U << token.kind;
        census.dated |= token.kind == TOKEN_DATE || token.kind == TOKEN_CLOCK;
        if (token.kind == TOKEN_QUOTE)
            census.brackets += (*token.text.at == '[') - (*token.text.at == ']');
        if (asides >> token.kind & 1)
            continue;
        count(&census, scanner, &token, &before);
        if (token.kind != TOKEN_COMMA && token.kind != TOKEN_LINK && token.kind != TOKEN_MARK)
            before = token;
    }
    return census;
}
