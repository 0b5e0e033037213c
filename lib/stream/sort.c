#include "stream/sort.h"

#include "base/nearest.h"
#include "catalog/rules_text.h"
#include "document/yaml_stream.h"
#include "format/keyed/keyed.h"
#include "notation/entry.h"
#include "notation/words.h"

/* ---- Labels ---- */

/* Whether the token can only be the very start of a record. */
static bool opens_record(const Token *token) {
    return token->kind == TOKEN_POSITION ||
           (token->kind == TOKEN_RULES && *token->text.at >= 'a') ||
           (token->kind == TOKEN_NUMBER && token->number.value == 1) ||
           (token->kind == TOKEN_COMMENT && strncmp(token->text.at, "{\"", 2) == 0);
}

static bool ends_label(const Token *token) {
    const unsigned stops = 1U << TOKEN_END | 1U << TOKEN_BAO | 1U << TOKEN_GARBLED |
                           1U << TOKEN_NUMBER | 1U << TOKEN_TAG | 1U << TOKEN_COMMENT |
                           1U << TOKEN_UNCLOSED | 1U << TOKEN_REMARK;
    return stops >> token->kind & 1 || opens_record(token) ||
           (token->kind == TOKEN_MOVE && token->likeness != LIKE_FAINTLY);
}

/* A bullet, or the number of a game in a list. */
static bool is_bullet(const Token *token, const Scanner *after) {
    Token next = scanner_peek(*after);
    const char *at = token->text.at;
    if (token->kind == TOKEN_NUMBER)
        return opens_record(&next) || next.numbers_game ||
               (next.kind == TOKEN_MOVE && next.moves > (token->number.sign == ':' ? 3 : 5));
    return next.apart && next.kind != TOKEN_END &&
           (next.kind != TOKEN_COMMENT || opens_record(&next)) && next.kind != TOKEN_REMARK &&
           (token_length(token) == 1 ? is_one_of(*at, "-*+") : strncmp(at, "\u2022", 3) == 0);
}

/* A label holds no move. It ends in a colon, or else in what cannot be a mistyped move. */
static const char *find_label(Scanner scanner, Sorted *line) {
    enum { LONGEST = 32 };
    const char *end = NULL;
    unsigned words = 0;
    bool has_colon = false;
    bool is_rules = false; /* its only word */
    bool may_stop = false;
    Token token, before = {0};
    scanner.lettering = LETTERS_NONE;
    for (int i = 0; i < LONGEST; i++, before = token) {
        scanner_next(&scanner, &token);
        if (i == 0 && token.kind != TOKEN_MOVE && is_bullet(&token, &scanner)) {
            end = token.end;
            scanner.row = 0;
            line->is_bullet = true;
        } else if (token.kind == TOKEN_MOVE && !token.apart && token_is(&before, "=") &&
                   scanner_peek(scanner).kind == TOKEN_WORD) {
            continue; /* as in an engine's seed=7 */
        } else if (token.kind == TOKEN_WORD && token_has_keys(&token)) {
            return end;
        } else if (ends_label(&token)) {
            bool is_sure = token.kind == TOKEN_MOVE && token.likeness == LIKE_NOTHING_ELSE;
            bool stops = opens_record(&token) ? words > 0 : is_sure && may_stop && !has_colon;
            line->is_bullet &= words == 0 && !has_colon;
            return stops && !is_rules ? token.text.at : end;
        } else if (token.kind == TOKEN_COLON ||
                   token_is(&token, is_figures(scanner.figures) ? "=|>" : ">")) {
            bool is_name = before.kind == TOKEN_MOVE && token_length(&before) == 2 &&
                           is_upper(*before.text.at) && !is_upper(before.text.at[1]);
            if (is_rules || (words == 0 && !is_name && before.kind != TOKEN_DATE &&
                             before.kind != TOKEN_CLOCK && before.kind != TOKEN_QUOTE))
                return end;
            end = token.end;
            has_colon = true;
            words = 0;
        } else if (token.kind == TOKEN_WORD || token.kind == TOKEN_RULES) {
            is_rules = words++ == 0 && (token.kind == TOKEN_RULES || token_misnames_rules(&token));
            may_stop = token.numbers_game ||
                       (words > 1 && (token_length(&token) > 2 || token_is(&before, "v|vs|-")));
            line->names_game |= token.numbers_game;
        } else if (token.kind == TOKEN_MOVE || token.kind == TOKEN_COMMA) {
            may_stop = false;
            is_rules &= before.kind != TOKEN_SIGN;
        }
    }
    return end;
}

/* ---- Lines ---- */

/* Whether the first key on the line is a record's, or one slip from it. */
static bool has_record_key(const char *at, bool *is_rules) {
    at += strspn(at, "-[{\"' ");
    Nearest nearest = {.typed = at, .length = scan_name_length(&(Scan){.at = at})};
    const char *after = at + nearest.length;
    if (nearest.length < 4 || nearest.length > 16 || after[strspn(after, "\"' ")] != ':' ||
        is_upper(*at))
        return false;
    for (size_t i = 0; i < RECORD_KEYS; i++)
        nearest_offer(&nearest, record_keys[i]);
    *is_rules = text_is(at, nearest.length, "rules");
    return nearest.word && nearest.distance <= 1;
}

static bool is_all(Scan text, const char *signs) {
    return text.at + strspn(text.at, signs) >= text.end;
}

static bool is_wreck(Scan text) {
    for (const char *at = text.at; at < text.end; at++)
        if (((unsigned char)*at < ' ' && !is_space(*at)) || *at == '{' || *at == '}' ||
            (*at == '"' && is_one_of(at[1], "]:")) || (*at == '?' && at[1] == '?'))
            return true;
    return is_one_of(*text.at, "|>") || scan_nests_too_deep(&text);
}

static bool is_play(const Census *census) {
    unsigned likely = census->moves + census->garbled + census->bao;
    const Token *first = &census->first;
    if (census->sure > 0 || census->run || census->moves > 2 ||
        census_has(census, TOKEN_POSITION) ||
        (likely > 0 && likely + census->faint >= census->words))
        return true;
    /* With no name among them, short words are likelier to be moves with slips in them. */
    if (census->names < 2 && (census->words + census->faint > 0 || first->kind == TOKEN_NUMBER))
        return first->kind != TOKEN_RULES || census->words == 0;
    return (first->kind == TOKEN_GAP && census->last == TOKEN_STOP && census->tokens == 2) ||
           (first->kind == TOKEN_RULES && census->words == 0 &&
            (census->closed || census_has(census, TOKEN_GAP))) ||
           (census->words == 1 && token_misnames_rules(first)) ||
           (census->tokens > 0 && census_has(census, TOKEN_UNCLOSED) && census->words == 0);
}

static LineKind sort_tokens(const Census *census, Scan text) {
    TokenKind first = census->first.kind;
    if (first == TOKEN_TAG)
        return LINE_TAG;
    if (census->tokens == 0 &&
        (census_has(census, TOKEN_COMMENT) || census_has(census, TOKEN_UNCLOSED)))
        return LINE_COMMENT;
    if (census->tokens == 0 && census->brackets == 1)
        return LINE_PLAY;
    if (first == TOKEN_RULES && census->tokens == 1U + (census->last == TOKEN_COLON))
        return LINE_RULES;
    /* A label may stand above its record. */
    if (census->last == TOKEN_COLON && census->plies == census->faint && !census->run &&
        !census_has(census, TOKEN_POSITION) && first != TOKEN_NUMBER && !is_wreck(text))
        return LINE_WORDS;
    if (is_play(census))
        return LINE_PLAY;
    if (first == TOKEN_RESULT && census->closed && census->words == 0)
        return LINE_RESULT;
    bool is_named = census->names > 0 || census->dated || first == TOKEN_RULES ||
                    (unsigned char)*text.at >= 0x80;
    return is_named && !is_wreck(text) ? LINE_WORDS : LINE_WRECK;
}

static LineKind sort_signs(Scan text) {
    if ((is_all(text, ",;\" \t\f") && strncmp(text.at, "; ", 2) != 0) ||
        (text.end - text.at <= 7 && strncmp(text.at + (*text.at == '"'), "sep=", 4) == 0))
        return LINE_BLANK;
    if (*text.at == '#' && !is_spreadsheet_error(text.at))
        return LINE_REMARK;
    if (strncmp(text.at, "%PDF", 4) == 0)
        return LINE_WRECK;
    bool is_rule = text.end - text.at > 2 && is_all(text, "-=*_ ");
    if (strncmp(text.at, "%YAML", 5) == 0 ||
        (yaml_is_marker(text.at) && (text.end[-1] != '-' || text.end - text.at == 3)))
        return LINE_MARKER;
    return is_rule || *text.at == '%' ? LINE_TRIM : LINE_PLAY;
}

Sorted sort_line(Scanner scanner) {
    Scan text = scanner.scan;
    Sorted line = {sort_signs(text), .scanner = scanner};
    if (line.kind != LINE_PLAY)
        return line;
    HeadingEntry entry;
    bool is_rules = false;
    line.is_entry = !is_one_of(*text.at, "[{;") && entry_find(text, &entry);
    line.is_ended = line.is_entry && entry.ended;
    line.is_keyed = yaml_is_entry(text.at) && !is_upper(*text.at) && !is_digit(*text.at) &&
                    !line.is_ended && (unsigned char)*text.at < 0x80;
    bool is_comment =
        *text.at == '{' && (scanner.tagged || (scanner.row > 0 && text.end[-1] != '}'));
    bool is_result = line.is_entry && entry_is(&entry, "result") && scanner.moves > 0;
    if (!line.is_ended && !is_comment && !is_result && has_record_key(text.at, &is_rules) &&
        !(is_rules && line.is_entry)) {
        line.kind = LINE_KEY;
        return line;
    }
    Field field = line.is_entry && entry.column && !line.is_ended ? entry.column->field : FIELD_TAG;
    const char *label = field == FIELD_RULES ? entry.value.at
                        : line.is_entry      ? NULL
                                             : find_label(scanner, &line);
    if (label && is_wreck((Scan){text.at, .end = label}))
        label = NULL;
    line.scanner.scan.at = label ? label : text.at;
    scan_blanks(&line.scanner.scan);
    Scan rest = line.scanner.scan;
    line.label = label ? scan_place(&rest).column : 0;
    line.census = census_line(&line.scanner);
    line.kind = sort_tokens(&line.census, text);
    line.may_be_move = label && line.census.tokens == 1 && line.census.names < 2;
    if (is_rules && line.kind != LINE_RULES)
        line.kind = LINE_KEY;
    else if (line.is_entry && !(line.kind == LINE_RULES && field == FIELD_RULES) &&
             line.kind != LINE_RESULT)
        line.kind = LINE_WORDS;
    else if (label && line.kind == LINE_COMMENT && strncmp(rest.at, "{\"", 2) == 0)
        line.kind = LINE_JSON;
    else if (label && !line.is_entry &&
             (line.kind != LINE_PLAY ? line.kind != LINE_TAG
                                     : !line.census.plies && !starts_anew(&line)))
        line.kind =
            is_wreck(text) || (line.is_bullet && line.kind != LINE_WORDS) ? LINE_WRECK : LINE_WORDS;
    return line;
}
