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
    return is_space(c) || c == '\0' || (lexer->brackets > 0 && (c == ',' || c == ']' || c == '}'));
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

static const char *pass_quoted(YamlLexer *lexer, const char *at) {
    for (; *at && lexer->quote; at++) {
        if (*at == lexer->quote && !lexer->escaped)
            lexer->quote = 0;
        lexer->escaped = *at == '\\' && lexer->quote == '"' && !lexer->escaped;
    }
    return at;
}

static bool follows_comma(const char *start, const char *at) {
    while (at > start && is_space(at[-1]))
        at--;
    return at > start && at[-1] == ',';
}

/* Stops at what ends a plain value. In brackets, it goes on through a comma and into a letter. */
static const char *pass_plain(YamlLexer *lexer, const char *start, const char *at) {
    bool in_brackets = lexer->brackets > 0;
    for (;; at++) {
        at += strcspn(at, in_brackets ? ":#[]{}\"'!?*&" : ":#");
        bool is_bracket = *at == '[' || *at == ']' || *at == '{' || *at == '}';
        lexer->in_word = !is_bracket && !(in_brackets && follows_comma(start, at)) &&
                         !(*at == ':' && ends_word(lexer, at[1])) &&
                         !(*at == '#' && (at == start || is_blank(at[-1])));
        if (!lexer->in_word || *at == '\0')
            return at;
    }
}

static const char *start_value(YamlLexer *lexer, const char *at, size_t column) {
    lexer->token = column;
    lexer->quote = (char)(*at == '"' || *at == '\'' ? *at : 0);
    lexer->in_word = !lexer->quote;
    lexer->value = lexer->quote ? VALUE_CLOSED : VALUE_PLAIN;
    return at + 1;
}

/* Takes what is at `at`, where no value has begun. */
static const char *pass_sign(YamlLexer *lexer, const char *at, size_t column) {
    bool in_block = lexer->brackets == 0;
    if (*at == ':' && (!in_block || is_space(at[1]))) {
        take_key(lexer, lexer->token ? lexer->token : column);
    } else if (*at == '[' || *at == '{') {
        lexer->brackets++;
    } else if (!in_block && ends_word(lexer, *at)) {
        lexer->brackets -= *at != ',';
        lexer->value = VALUE_CLOSED;
    } else if (*at == '#' || (column == 1 && *at == '%')) {
        lexer->skips_line = true;
    } else if ((*at == '-' || *at == '?') && is_space(at[1])) {
        take_key(lexer, column);
    } else if (column == 1 && strncmp(at, "---", 3) == 0 && is_space(at[3])) {
        return at + 3;
    } else if (*at == '&' || *at == '!') {
        return at + strcspn(at, " \t\n,]}");
    } else if (in_block && (*at == '|' || *at == '>')) {
        lexer->value = VALUE_BLOCK;
        lexer->skips_line = true;
    } else {
        return start_value(lexer, at, column);
    }
    return at + 1;
}

static void start_line(YamlLexer *lexer, const char *line) {
    lexer->column = 1;
    lexer->skips_line = false;
    if (yaml_is_open(lexer))
        return;
    size_t indent = 0;
    while (is_blank(line[indent]))
        indent++;
    bool in_text = lexer->value == VALUE_PLAIN || lexer->value == VALUE_BLOCK;
    lexer->skips_line = line[indent] == '\n' || (in_text && indent >= lexer->owner);
    lexer->in_word = false;
    lexer->token = 0;
    if (in_text && !lexer->skips_line)
        lexer->value = VALUE_CLOSED;
}

/* Returns where the sign's disguise is, as the piece may have moved; NULL if memory ran out. */
static const char *disguise_sign(Buffer *piece, const char *at) {
    size_t offset = (size_t)(at - piece->data);
    const char *disguise = disguises[strchr(signs, *at) - signs];
    piece->data[offset] = disguise[0];
    buffer_insert(piece, offset + 1, disguise + 1);
    buffer_string(piece);
    return piece->failed ? NULL : piece->data + offset;
}

void yaml_lex(YamlLexer *lexer, Buffer *piece) {
    const char *at = piece->data;
    bool ends_line = at[piece->length - 1] == '\n';
    if (lexer->column == 0)
        start_line(lexer, at);
    while (at && *at && !lexer->skips_line) {
        size_t offset = (size_t)(at - piece->data);
        if (lexer->quote) {
            at = pass_quoted(lexer, at);
        } else if (lexer->in_word) {
            at = pass_plain(lexer, piece->data, at);
        } else if (is_letter(*at)) {
            at = pass_plain(lexer, piece->data, start_value(lexer, at, lexer->column + offset));
        } else if (is_space(*at)) {
            at++;
        } else if ((*at == '!' || *at == '?' || *at == '*') &&
                   is_mark(lexer, at, offset > 1 && at[-1] == ' ' && at[-2] == ':')) {
            at = disguise_sign(piece, at);
        } else {
            at = pass_sign(lexer, at, lexer->column + offset);
        }
    }
    lexer->column = ends_line ? 0 : lexer->column + piece->length;
}
