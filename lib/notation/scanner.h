/* The one scanner: what each word of a typed record looks like. It is given text without
 * look-alikes. */
#ifndef NOTATION_SCANNER_H
#define NOTATION_SCANNER_H

#include "notation/ply.h"
#include "notation/rows.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_MOVE,    /* with its claims; or a run of letters or digits */
    TOKEN_BAO,     /* a move that only Bao's players write, such as 6L* */
    TOKEN_GARBLED, /* too like a move to be a word */
    TOKEN_NUMBER,  /* of a move */
    TOKEN_GAP,     /* ??, -- or .. */
    TOKEN_MARK,    /* !?, $1 or +- */
    TOKEN_RESULT,
    TOKEN_POSITION,
    TOKEN_RULES,
    TOKEN_KEYWORD, /* of an engine's command */
    TOKEN_CLOCK,   /* or other figures in brackets that are no variation */
    TOKEN_DATE,
    TOKEN_WORD,
    TOKEN_TAG,      /* of PGN */
    TOKEN_COMMENT,  /* in braces, or after a semicolon */
    TOKEN_UNCLOSED, /* a brace, and the rest of its line */
    TOKEN_REMARK,   /* after # or %; it is not kept */
    TOKEN_OPEN,     /* a round bracket */
    TOKEN_CLOSE,
    TOKEN_QUOTE, /* or a square bracket, or Markdown's bold */
    TOKEN_COMMA, /* or a semicolon */
    TOKEN_LINK,  /* a dash, slash or arrow */
    TOKEN_COLON,
    TOKEN_STOP,
    TOKEN_SIGN, /* any other */
} TokenKind;

/* How likely it is that a token which has the shape of a move is one. */
typedef enum Likeness {
    LIKE_FAINTLY, /* v, 7 or Ed */
    LIKE_MOVE,    /* c or 76 */
    LIKE_NOTHING_ELSE,
} Likeness;

typedef struct Token {
    TokenKind kind;
    Scan text; /* from its first byte to the end of the scanner's text */
    const char *end;
    bool apart; /* from the token before */
    bool leads; /* its line */

    Notation notation; /* of a move */
    Likeness likeness;
    unsigned moves;
    bool numbers_game; /* a word such as "Round 2" */
    MoveNumber number;
    Result result;
    const char *mark; /* as the record keeps it */
    size_t mark_length;
} Token;

/* Which words are runs of moves, though their capitals are those of any word. */
typedef enum Lettering { LETTERS_NONE, LETTERS_TO_F, LETTERS_TO_P } Lettering;

/* Set `scan`, and what is known of the game; the rest starts as zeros. Copy it to look ahead. */
typedef struct Scanner {
    Scan scan;
    Notation figures; /* NOTATION_DIGITS or NOTATION_NUMBERS; with any other, figures are pairs */
    Lettering lettering;
    bool tagged;
    bool by_lines; /* it is given one line at a time, and cannot see the next */

    unsigned moves; /* so far, garbled ones too */
    unsigned row;   /* the last number outside brackets */
    char row_sign;  /* that followed it */
    unsigned depth; /* of round brackets */
    TokenKind last;
    bool mid_line;
    bool resumes; /* in mid-line, at a text whose first byte has none before it */
    bool looks_ahead;
} Scanner;

void scanner_next(Scanner *scanner, Token *token);

/* The next token that is no line break, without moving on. */
Token scanner_peek(Scanner scanner);

static inline bool is_figures(Notation notation) {
    return notation == NOTATION_DIGITS || notation == NOTATION_NUMBERS;
}

static inline size_t token_length(const Token *token) {
    return (size_t)(token->end - token->text.at);
}

/* Whether it is one of the words, which are separated by '|', in either letter case. */
bool token_is(const Token *token, const char *words);

/* Whether keys or a size follow it, as they do the name of a rule set. */
bool token_has_keys(const Token *token);

/* Whether it is a word that is nearly such a name, or has them. */
bool token_misnames_rules(const Token *token);

#endif
