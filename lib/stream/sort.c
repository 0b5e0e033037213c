/* Sorts one line by its tokens. */
#include "document/yaml_stream.h"
#include "notation/label.h"
#include "notation/words.h"
#include "stream/segmenter.h"

/* It has signs that only a broken record, or no text at all, would have. */
static bool is_wreck(Scan text) {
    for (const char *at = text.at; at < text.end; at++)
        if (((unsigned char)*at < ' ' && !is_space(*at)) || *at == '{' || *at == '}' ||
            (*at == '"' && is_one_of(at[1], "]:")) || (*at == '?' && at[1] == '?'))
            return true;
    return is_one_of(*text.at, "|>") || scan_nests_too_deep(&text);
}

static bool is_play(const Look *line) {
    const Census *census = &line->census;
    const unsigned *count = census->count;
    TokenKind first = census->first.kind;
    if (count[TOKEN_SURE] || count[TOKEN_POSITION] || census->run ||
        (census->moves > 0 && census->likely > 1) || census->trails ||
        (census->likely > 0 && census->likely + count[TOKEN_FAINT] >= census->words))
        return true;
    if (census->words == 0 && (count[TOKEN_UNCLOSED] || (line->sign == '?' && count[TOKEN_STOP])))
        return true;
    if (census->numbers_game && census->words == 1 && census->listed)
        return true;
    if (first == TOKEN_RULES)
        return census->words == 0 && (census->closed || count[TOKEN_GAP] || count[TOKEN_FAINT]);
    /* With no name among them, short words are likelier to be moves with slips in them. */
    if (census->names < NAME_WEIGHT)
        return census->plies > 0 || first == TOKEN_NUMBER ||
               (census->words > count[TOKEN_KEYWORD] && !line->label);
    return census->words == 1 && token_misnames_rules(line->scanner.text, &census->first);
}

static LineKind sort_tokens(const Look *line, Scan text) {
    const Census *census = &line->census;
    TokenKind first = census->first.kind;
    bool ends_in_colon = census->last.kind == TOKEN_COLON;
    bool has_comment = census->count[TOKEN_COMMENT] || census->count[TOKEN_UNCLOSED];
    if (first == TOKEN_TAG || (census->tokens == 0 && census->brackets == 1))
        return first == TOKEN_TAG ? LINE_TAG : LINE_PLAY;
    if (first == TOKEN_RULES && census->tokens == 1U + ends_in_colon) {
        if (has_comment)
            return line->key.rules ? LINE_WORDS : LINE_PLAY;
        return line->label && !line->key.rules ? LINE_WORDS : LINE_RULES;
    }
    if (census->tokens == 0 && !line->label && has_comment)
        return LINE_COMMENT;
    if (first == TOKEN_RESULT && census->closed && !census->words && !census->plies && !line->label)
        return LINE_RESULT;
    /* A label may stand above its record. */
    bool is_label = ends_in_colon && !census->likely && !census->run &&
                    !census->count[TOKEN_POSITION] && first != TOKEN_NUMBER;
    if (!line->key.is_entry && !is_label && is_play(line))
        return LINE_PLAY;
    bool is_named = is_label || (line->label && !line->is_bullet) || census->names > 0 ||
                    census->count[TOKEN_DATE] || census->count[TOKEN_CLOCK] ||
                    first == TOKEN_RULES || (unsigned char)*text.at >= 0x80;
    /* Without two names, a score may be moves that a dash joins. */
    bool is_score = census->last.kind == TOKEN_RESULT && is_digit(census->last.sign) &&
                    census->last.length >= 5 && census->words < 2;
    return line->key.is_entry || (is_named && !is_score && !is_wreck(text)) ? LINE_WORDS
                                                                            : LINE_WRECK;
}

/* LINE_PLAY if its first signs do not tell. */
static LineKind sort_signs(const Look *line, Scan text) {
    ptrdiff_t length = text.end - text.at;
    if ((text.at + strspn(text.at, ",;\" \t\f") >= text.end && strncmp(text.at, "; ", 2) != 0) ||
        (length <= 7 && strncmp(text.at + (*text.at == '"'), "sep=", 4) == 0))
        return LINE_BLANK;
    if (*text.at == '#' && !is_spreadsheet_error(text.at))
        return LINE_REMARK;
    if (strncmp(text.at, "%YAML", 5) == 0 ||
        (line->piece.leads && yaml_is_marker(text.at) && (text.end[-1] != '-' || length == 3)))
        return LINE_MARKER;
    bool is_rule = length > 2 && text.at + strspn(text.at, "-=*_ ") >= text.end;
    return is_rule || (*text.at == '%' && line->scanner.notation != NOTATION_BAO) ? LINE_TRIM
                                                                                  : LINE_PLAY;
}

void sort_line(Look *line, Scan text, Tokens *tokens) {
    Scanner *scanner = &line->scanner;
    bool resumes = scanner->mid_line;
    line->kind = resumes ? LINE_PLAY : sort_signs(line, text);
    if (line->kind == LINE_MARKER && *text.at != '%' &&
        !scan_rest_is_empty(&(Scan){text.at + 3, .end = text.end}))
        line->cut = text.place.column + 3;
    if (line->kind != LINE_PLAY)
        return;
    bool is_bare = resumes || tag_starts(text);
    line->key = is_bare ? (KeyLine){0} : key_line(text);
    line->kind = LINE_WORDS;
    if (line->key.is_ended)
        return;
    tokens_open_line(tokens, text, scanner);
    uint32_t start = (uint32_t)(scanner->scan.at - scanner->text);
    scanner->mid_line = resumes;
    LineLabel label = is_bare || line->key.is_entry ? (LineLabel){.length = line->key.rules}
                                                    : label_find(*scanner);
    if (is_wreck((Scan){text.at, .end = text.at + label.length}))
        label = (LineLabel){0};
    size_t first = tokens->list.length;
    if (label.length > 0) {
        tokens_add(tokens, &(Token){start, label.length, .kind = TOKEN_REMARK, .leads = true});
        line->label = scan_place_of(text, text.at + label.length).column;
        line->is_bullet = label.is_bullet;
    }
    scanner->scan.at += label.length;
    line->census = census_line(scanner, tokens);
    line->census.numbers_game |= label.numbers_game;
    if (line->census.cut)
        line->cut = scan_place_of(text, text.at + (line->census.cut - start)).column;
    line->kind = resumes ? LINE_PLAY : sort_tokens(line, text);
    /* Before anything but play, it is no label, and must not vanish in a game. */
    if (line->label && line->kind < LINE_TAG && !line->census.words && !tokens_failed(tokens))
        tokens_at(tokens, first)->kind = TOKEN_GARBLED;
    if (label.length > 0 && line->piece.leads && json_key_starts(text.at + label.length))
        line->kind = LINE_JSON;
}
