/* The one scanner: what each word of a typed record looks like. It is given text without
 * look-alikes. */
#ifndef NOTATION_SCANNER_H
#define NOTATION_SCANNER_H

#include "input/margin.h"
#include "notation/ply.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_FAINT,   /* a move, though it is as likely to be none: v, 7 or Ed */
    TOKEN_MOVE,    /* c or 76, with its claims; or a run of digits */
    TOKEN_SURE,    /* a move or run that could be nothing else: T4, c1f2 or AcBd */
    TOKEN_GARBLED, /* too like a move to be a word */
    TOKEN_NUMBER,  /* of a move */
    TOKEN_GAP,     /* ??, -- or .. */
    TOKEN_MARK,    /* !?, $1 or +- */
    TOKEN_RESULT,
    TOKEN_POSITION,
    TOKEN_RULES,
    TOKEN_KEYWORD, /* of an engine's command */
    TOKEN_WORD,
    TOKEN_DATE,
    TOKEN_TAG,  /* of PGN */
    TOKEN_OPEN, /* a round bracket */
    TOKEN_CLOSE,
    TOKEN_COMMA, /* or a semicolon */
    TOKEN_LINK,  /* a dash, slash or arrow */
    TOKEN_COLON,
    TOKEN_STOP,
    TOKEN_SIGN, /* any other */
    /* These say nothing of what their line is. */
    TOKEN_QUOTE,    /* or a square bracket, or Markdown's bold */
    TOKEN_CLOCK,    /* or other figures in brackets that are no variation */
    TOKEN_COMMENT,  /* in braces, or after a semicolon */
    TOKEN_UNCLOSED, /* a brace, and the rest of its line */
    TOKEN_REMARK,   /* after # or %, or a label; it is not kept */
} TokenKind;

/* A word weighs nothing if it may be a move with a slip in it, and one if it also has a capital. */
enum { NAME_WEIGHT = 2 };

typedef struct Token {
    uint32_t at; /* in its text */
    uint32_t length;
    uint32_t value; /* a move number; how many moves it is; or a word's weight */
    uint8_t kind;
    uint8_t notation;      /* of a move */
    char sign;             /* its first byte; of a move number, the one after the figures */
    bool apart : 1;        /* from the token before */
    bool leads : 1;        /* its line */
    bool resumes : 1;      /* as 12... does */
    bool numbers_game : 1; /* as "Round 2" does */
} Token;

static inline bool token_is_move(const Token *token) {
    return token->kind >= TOKEN_FAINT && token->kind <= TOKEN_SURE;
}

/* Whether it stands in a move's place. */
static inline bool token_is_ply(const Token *token) {
    return token_is_move(token) || token->kind == TOKEN_GARBLED;
}

static inline bool token_may_be_slip(const Token *token) {
    return token_is_ply(token) || (token->kind == TOKEN_WORD && token->value < NAME_WEIGHT);
}

static inline bool token_is_first_number(const Token *token) {
    return token->kind == TOKEN_NUMBER && token->value == 1 && !token->resumes;
}

/* A text without look-alikes, and what the scanner found in it. */
typedef struct Tokens {
    Passage plain;
    Buffer list;
} Tokens;

static inline void tokens_clear(Tokens *tokens) {
    passage_clear(&tokens->plain);
    buffer_clear(&tokens->list);
}

static inline void tokens_add(Tokens *tokens, const Token *token) {
    buffer_add(&tokens->list, (const char *)token, sizeof *token);
}

/* The one at a byte of the list. */
static inline Token *tokens_at(const Tokens *tokens, size_t offset) {
    return (Token *)(void *)(tokens->list.data + offset);
}

static inline bool tokens_failed(const Tokens *tokens) {
    return tokens->plain.text.failed || tokens->list.failed;
}

static inline void tokens_free(Tokens *tokens) {
    buffer_free(&tokens->plain.text);
    buffer_free(&tokens->list);
}

/* Which words are runs of moves, though their capitals are those of any word. */
typedef enum Lettering { LETTERS_TO_F, LETTERS_TO_P, LETTERS_NONE } Lettering;

/* Set what is known of the game; the rest starts as zeros. Copy it to look ahead. */
typedef struct Scanner {
    Notation notation; /* if it is digits, numbers or Bao's; with any other, figures are pairs */
    Lettering lettering;
    bool under_entries; /* such as Bao's players write */
    bool comment_below; /* the next line starts with a semicolon */

    const char *text;
    Scan scan;
    bool mid_line;
    bool looks_ahead;
    bool tagged;
    unsigned moves; /* so far, garbled ones too */
    unsigned row;   /* the last number outside brackets */
    char row_sign;  /* that followed it */
    unsigned depth; /* of round brackets */
    TokenKind last;
} Scanner;

/* Goes on at the start of a line, in a text that a newline or a NUL follows. */
static inline void scanner_open(Scanner *scanner, const char *text, size_t from, size_t to) {
    scanner->text = text;
    scanner->scan = (Scan){text + from, text + to, text + from, .ascii = true};
    scanner->mid_line = false;
}

Token scanner_next(Scanner *scanner);

/* Adds a line to their text, and opens the scanner on it; on nothing, if memory ran out. */
void tokens_open_line(Tokens *tokens, Scan line, Scanner *scanner);

/* The last was a brace that was not closed, and the text now ends with the one that closes it. */
void tokens_close_comment(Tokens *tokens);

static inline bool is_figures(Notation notation) {
    return notation == NOTATION_DIGITS || notation == NOTATION_NUMBERS;
}

/* Whether keys or a size follow a token of this text, as they do the name of a rule set. */
bool token_has_keys(const char *text, const Token *token);

/* Whether it is a word that is nearly such a name, or has them. */
bool token_misnames_rules(const char *text, const Token *token);

#endif
