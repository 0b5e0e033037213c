/* Follows YAML just far enough to know where a value starts and whether it has ended. libyaml
 * cannot say that, as it reads ahead of what it has parsed. */
#ifndef DOCUMENT_YAML_LEXER_H
#define DOCUMENT_YAML_LEXER_H

#include "base/text.h"

typedef enum YamlValue { VALUE_DUE, VALUE_PLAIN, VALUE_BLOCK, VALUE_CLOSED } YamlValue;

/* All zeros is the start of a document. Columns count bytes from 1. */
typedef struct YamlLexer {
    YamlValue value; /* the last one */
    size_t brackets;
    char quote; /* the one that is open, or 0 */
    bool in_word;
    bool skips_line; /* its rest is a comment, or more of a text */
    bool escaped;
    size_t column;
    size_t token; /* the column of the last value or key */
    size_t owner; /* and of the key or dash that a value belongs to */
} YamlLexer;

/* Follows a line, or a piece of one that ends between words, and then in a NUL. A value such as !?,
 * ?? or *, which YAML would take for syntax, has its first sign disguised. */
void yaml_lex(YamlLexer *lexer, Buffer *piece);

static inline bool yaml_is_open(const YamlLexer *lexer) {
    return lexer->brackets > 0 || lexer->quote;
}

/* The sign that is disguised in the first bytes of a value, or 0. */
char yaml_disguised_sign(const char *text);
enum { DISGUISE_BYTES = 3 };

#endif
