#include "notation/label.h"

#include "notation/words.h"

/* Whether the token can only be the very start of a record. */
static bool opens_record(const Scanner *scanner, const Token *token) {
    return token->kind == TOKEN_POSITION || (token->kind == TOKEN_RULES && token->sign >= 'a') ||
           (token->kind == TOKEN_NUMBER && token->value == 1) ||
           json_key_starts(scanner->text + token->at);
}

static bool ends_label(const Token *token) {
    return token->kind == TOKEN_END || token->kind == TOKEN_TAG || token->sign == ';' ||
           token->kind >= TOKEN_COMMENT ||
           (token->kind >= TOKEN_MOVE && token->kind <= TOKEN_NUMBER);
}

/* A bullet, or the number of a game in a list. */
static bool is_bullet(Scanner after, const Token *token) {
    bool is_sign = token->length == 1 ? is_one_of(token->sign, "-*+")
                                      : strncmp(after.text + token->at, "\u2022", 3) == 0;
    if (!is_sign && token->kind != TOKEN_NUMBER)
        return false;
    Token next = scanner_next(&after);
    bool is_game =
        next.numbers_game || (token_is_move(&next) && next.value > (token->sign == ':' ? 3U : 5U));
    return (is_sign ? next.apart : !token->resumes) &&
           (opens_record(&after, &next) ||
            (is_sign ? next.kind != TOKEN_END && next.kind < TOKEN_COMMENT : is_game));
}

/* What may stand right before its colon, though it has no word. */
static bool is_sender(const char *text, const Token *token) {
    return token->kind == TOKEN_DATE || token->kind == TOKEN_CLOCK || token->kind == TOKEN_QUOTE ||
           (token_is_move(token) && token->length == 2 && is_upper(token->sign) &&
            !is_upper(text[token->at + 1]));
}

/* It holds no move. It ends in a colon, or else in what cannot be a mistyped move. */
LineLabel label_find(Scanner scanner) {
    enum { LONGEST = 32 };
    const char *text = scanner.text;
    const char *start = scanner.scan.at;
    const char *end = start;
    LineLabel label = {0};
    unsigned words = 0;
    bool is_rules = false; /* its only word */
    bool may_stop = false;
    Token token, before = {0};
    scanner.lettering = LETTERS_NONE;
    if (!strpbrk(start, " \t:>=.)"))
        return label;
    for (int i = 0; i < LONGEST; i++, before = token) {
        token = scanner_next(&scanner);
        if (i == 0 && (label.is_bullet = is_bullet(scanner, &token))) {
            end = scanner.scan.at;
            scanner.row = 0;
        } else if (token.kind == TOKEN_MOVE && !token.apart && before.sign == '=') {
            may_stop = false; /* as in an engine's seed=7 */
        } else if (ends_label(&token) || opens_record(&scanner, &token)) {
            bool has_colon = end > start && !label.is_bullet;
            bool stops = opens_record(&scanner, &token) ||
                         (token.kind == TOKEN_SURE && may_stop && !has_colon);
            if (stops && words > 0 && !is_rules &&
                (token.apart || (before.kind == TOKEN_QUOTE && before.apart && i > 1))) {
                end = text + token.at;
                label.is_bullet = false;
            }
            break;
        } else if (token.length == 1 &&
                   is_one_of(token.sign, is_figures(scanner.notation) ? ":>=" : ":>")) {
            if (is_rules || (words == 0 && !is_sender(text, &before)))
                break;
            end = scanner.scan.at;
            label.is_bullet = false;
            words = 0;
        } else if (token.kind == TOKEN_WORD && token_has_keys(text, &token)) {
            break;
        } else if (token.kind == TOKEN_WORD || token.kind == TOKEN_RULES) {
            is_rules =
                words++ == 0 && (token.kind == TOKEN_RULES || token_misnames_rules(text, &token));
            may_stop =
                token.numbers_game ||
                (words > 1U + label.numbers_game &&
                 (token.length > 2 || word_is_among(text + before.at, before.length, "v|vs|-")));
            label.numbers_game |= token.numbers_game;
        } else if (token.kind == TOKEN_FAINT || token.kind == TOKEN_COMMA) {
            may_stop = false;
            is_rules &= before.kind != TOKEN_SIGN;
        }
    }
    label.length = (uint32_t)(end - start) + (uint32_t)strspn(end, " \t");
    return label;
}
