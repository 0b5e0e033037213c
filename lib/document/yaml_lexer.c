#include "document/yaml_lexer.h"

/* The disguises are U+FDD0 and on, which Unicode sets aside for a program's own use. */
static const char signs[] = "!?*";
static const char *const disguises[] = {"\xEF\xB7\x90", "\xEF\xB7\x91", "\xEF\xB7\x92"};

char yaml_disguised_sign(const char *text) {
    for (size_t i = 0; i < COUNT_OF(disguises); i++)
        if (strncmp(text, disguises[i], DISGUISE_BYTES) == 0)
            return signs[i];
    return 0;
}

static bool ends_word(const YamlLexer *lexer, char c) {
    return is_space(c) || c == '\0' || (lexer->brackets > 0 && is_one_of(c, ",]}"));
}

/* Whether a value that starts with one of the signs is text, and no tag, alias or explicit key. */
static bool is_mark(const YamlLexer *lexer, const char *at, bool after_key) {
    size_t length = *at == '*' ? 1 : strspn(at, "!?");
    char next = at[length + strspn(at + length, " \t")];
    if (!ends_word(lexer, at[length]))
        return false;
    if (length > 1 || *at == '*' || (*at == '?' && after_key))
        return true;
    return is_one_of(next, *at == '!' ? "\n#$,]}" : ",]}");
}

static void take_key(YamlLexer *lexer, size_t column) {
    if (lexer->brackets == 0)
        lexer->owner = column;
    lexer->value = VALUE_DUE;
    lexer->in_word = false;
}

static const char *pass_quoted(YamlLexer *lexer, const char *at, const char *end) {
    for (; at < end && lexer->quote; at++) {
        if (*at == lexer->quote && !lexer->escaped)
            lexer->quote = 0;
        lexer->escaped = *at == '\\' && lexer->quote == '"' && !lexer->escaped;
    }
    return at;
}

/* Stops at what ends a plain value. In brackets, it goes on through a comma and into a letter. */
static const char *pass_plain(YamlLexer *lexer, const char *start, const char *at) {
    for (;; at++) {
        at += strcspn(at, lexer->brackets > 0 ? ":#[]{}\"'!?*&" : ":#");
        const char *before = at;
        while (before > start && is_blank(before[-1]))
            before--;
        bool follows_comma = lexer->brackets > 0 && before > start && before[-1] == ',';
        if (follows_comma || is_one_of(*at, "[]{}") || (*at == ':' && ends_word(lexer, at[1])) ||
            (*at == '#' && (before < at || at == start)))
            break;
        if (*at == '\0') {
            while (before > start && is_space(before[-1]))
                before--;
            lexer->in_word = lexer->brackets == 0 || before == start || before[-1] != ',';
            return at;
        }
    }
    lexer->in_word = false;
    return at;
}

/* Takes what is at `at`, where no value has begun. */
static const char *pass_token(YamlLexer *lexer, const char *at, size_t column) {
    bool in_block = lexer->brackets == 0;
    if (*at == '#' || (column == 1 && *at == '%')) {
        lexer->skips_line = true;
    } else if (*at == ':' && (!in_block || is_space(at[1]))) {
        take_key(lexer, lexer->token ? lexer->token : column);
    } else if (is_one_of(*at, "-?") && is_space(at[1])) {
        take_key(lexer, column);
    } else if (column == 1 && strncmp(at, "---", 3) == 0 && is_space(at[3])) {
        return at + 3;
    } else if (*at == '&' || *at == '!') {
        return at + strcspn(at, " \t\n,]}");
    } else if (*at == '[' || *at == '{') {
        lexer->brackets++;
    } else if (!in_block && is_one_of(*at, ",]}")) {
        lexer->brackets -= *at != ',';
        lexer->value = VALUE_CLOSED;
    } else if (in_block && is_one_of(*at, "|>")) {
        lexer->value = VALUE_BLOCK;
        lexer->skips_line = true;
    } else {
        lexer->token = column;
        lexer->quote = (char)(is_one_of(*at, "\"'") ? *at : 0);
        lexer->in_word = !lexer->quote;
        lexer->value = lexer->quote ? VALUE_CLOSED : VALUE_PLAIN;
    }
    return at + 1;
}

static void start_line(YamlLexer *lexer, const char *line) {
    size_t indent = strspn(line, " \t");
    lexer->column = 1;
    lexer->skips_line = false;
    if (yaml_is_open(lexer))
        return;
    bool in_text = lexer->value == VALUE_PLAIN || lexer->value == VALUE_BLOCK;
    lexer->skips_line = line[indent] == '\n' || (in_text && indent >= lexer->owner);
    lexer->in_word = false;
    lexer->token = 0;
    if (in_text && !lexer->skips_line)
        lexer->value = VALUE_CLOSED;
}

void yaml_lex(YamlLexer *lexer, Buffer *piece) {
    const char *text = buffer_string(piece);
    if (piece->failed || piece->length == 0)
        return;
    if (lexer->column == 0)
        start_line(lexer, text);
    for (size_t i = 0; i < piece->length && !lexer->skips_line;) {
        const char *at = text + i;
        if (lexer->quote) {
            at = pass_quoted(lexer, at, text + piece->length);
        } else if (lexer->in_word) {
            at = pass_plain(lexer, text, at);
        } else if (is_space(*at)) {
            at++;
        } else if (is_one_of(*at, signs) &&
                   is_mark(lexer, at, i > 1 && at[-1] == ' ' && at[-2] == ':')) {
            const char *disguise = disguises[strchr(signs, *at) - signs];
            piece->data[i] = disguise[0];
            buffer_insert(piece, i + 1, disguise + 1);
            text = buffer_string(piece);
            if (piece->failed)
                return;
            continue;
        } else {
            at = pass_token(lexer, at, lexer->column + i);
        }
        i = (size_t)(at - text);
    }
    lexer->column = text[piece->length - 1] == '\n' ? 0 : lexer->column + piece->length;
}
