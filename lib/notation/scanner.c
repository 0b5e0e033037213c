#include "notation/scanner.h"

#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "notation/results.h"
#include "notation/words.h"

bool token_is(const Token *token, const char *words) {
    return word_is_among(token->text.at, token_length(token), words);
}

/* Few names are as long and share an end with it, which spares prose the full comparison. */
static void offer_if_alike(Nearest *nearest, const char *name) {
    size_t length = strlen(name);
    if (length + 1 - nearest->length <= 2 &&
        (to_lower(*nearest->typed) == *name ||
         to_lower(nearest->typed[nearest->length - 1]) == name[length - 1]))
        nearest_offer(nearest, name);
}

bool token_has_keys(const Token *token) {
    const char *after = token->end;
    return (*after == '(' && is_digit(after[1]) && after[1 + short_span(after + 1, "")] == ',') ||
           (*after == ',' && after[1 + scan_name_length(&(Scan){.at = after + 1})] == '=');
}

bool token_misnames_rules(const Token *token) {
    Nearest nearest = {token->text.at, token_length(token), .distance = SIZE_MAX};
    if (token->kind != TOKEN_WORD || nearest.length < 4)
        return false;
    for (const RuleSet *set = rule_sets; set < rule_sets + rule_set_count; set++)
        offer_if_alike(&nearest, set->name);
    return token_has_keys(token) || (nearest.word && nearest.distance <= 1);
}

static const char *line_end(const Scan *scan) {
    const char *newline = memchr(scan->at, '\n', (size_t)(scan->end - scan->at));
    return newline ? newline : scan->end;
}

static TokenKind take(Scanner *scanner, const char *end, TokenKind kind) {
    scanner->scan.at = end;
    return kind;
}

static TokenKind take_garbled(Scanner *scanner) {
    const char *at = scanner->scan.at + 1;
    while (at < scanner->scan.end && !is_one_of(*at, " \t\n,;:{}()[]|\"`*"))
        at++;
    return take(scanner, at, TOKEN_GARBLED);
}

static bool is_lone_digit(const char *at) {
    return is_digit(*at) && !is_digit(at[1]) && at[1] != '.';
}

/* ---- Moves ---- */

static bool scan_move(Scanner *scanner, Token *token, Notation notation, Likeness likeness) {
    Scan ahead = scanner->scan;
    Ply ply;
    Fault ignored;
    ignored.code = FAULT_SYNTAX;
    bool runs = notation == NOTATION_LETTERS || notation == NOTATION_DIGITS;
    token->moves = 0;
    while ((token->moves == 0 || runs) && ply_scan(&ahead, notation, &ply, &ignored))
        token->moves++;
    bool glued = notation == NOTATION_POST && is_post_move(ahead.at);
    /* A figure that could not be read, as in 8?, is no mark. */
    bool smudged = notation == NOTATION_PAIRS && !ply.claims && *ahead.at == '?';
    if (token->moves == 0 || smudged || (word_length(&ahead) > 0 && !glued))
        return false;
    token->notation = notation;
    token->likeness = likeness;
    scanner->scan = ahead;
    return true;
}

static bool scan_letters(Scanner *scanner, Token *token, size_t length) {
    const char *at = scanner->scan.at;
    Letters letters = word_letters(at, length);
    Likeness likeness = letters.is_run                   ? LIKE_NOTHING_ELSE
                        : length == 1 && !letters.past_f ? LIKE_MOVE
                                                         : LIKE_FAINTLY;
    bool fits = letters.past_f ? !letters.past_p && scanner->lettering == LETTERS_TO_P
                               : length == 2 || letters.inner_capital || scanner->lettering;
    if (length == 1 && word_is_initial(at, scanner->last == TOKEN_WORD))
        return false;
    return (length == 1 || letters.is_run || fits) &&
           scan_move(scanner, token, NOTATION_LETTERS, likeness);
}

/* ---- Figures ---- */

/* From this row on, a game's numbers look like years. */
enum { FIRST_YEAR = 1899 };

static bool is_move_number(const Scanner *scanner, const Token *token, const Scan *after) {
    MoveNumber number = token->number;
    bool due = number.value == scanner->row + 1 && (scanner->row > 0 || scanner->moves == 0);
    if (is_figures(scanner->figures))
        return number.sign == '.' && (is_digit(*after->at) || (due && scanner->row > 0));
    /* Or else it is the last move of a list, and a full stop. */
    if (number.sign == '.')
        return scanner->moves == 0 || number.resumes || number.value <= scanner->row + 1 ||
               token->leads || is_alnum(*after->at);
    if (scanner->depth > 0)
        return false;
    if (number.sign == ')')
        return true;
    if (number.sign == ':')
        return token->leads || scanner->last == TOKEN_COMMA;
    /* With no sign, the first is 1 at the start of a line. */
    return token->leads &&
           (scanner->row_sign == ' ' || (number.value == 1 && *after->at != '\n' &&
                                         !scan_done(after) && !is_lone_digit(after->at)));
}

static bool scan_move_number(Scanner *scanner, Token *token) {
    Scan ahead = scanner->scan;
    if (!move_number_scan(&ahead, &token->number) || !is_move_number(scanner, token, &ahead))
        return false;
    if (scanner->depth == 0) {
        scanner->row = token->number.value;
        scanner->row_sign = token->number.sign;
    }
    scanner->scan = ahead;
    return true;
}

static TokenKind scan_figures(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    const char *end;
    bool figures = is_figures(scanner->figures);
    bool linked = scanner->last == TOKEN_LINK && !token->apart;
    bool may_be_date = !linked && scanner->row < FIRST_YEAR;
    if (may_be_date && (end = date_end(at, figures && scanner->last != TOKEN_WORD)))
        return take(scanner, end, TOKEN_DATE);
    if ((end = clock_end(at)))
        return take(scanner, end, TOKEN_CLOCK);
    /* Figures that dashes join are all moves, though the last two have the form of a score. */
    bool ends_label = strncmp(at + strspn(at, "0123456789"), ": ", 2) == 0;
    if (!linked && !ends_label && !is_move_and_negative(at) && result_scan(scan, &token->result))
        return TOKEN_RESULT;
    if (scan_move_number(scanner, token))
        return TOKEN_NUMBER;
    if (!figures && (end = bao_move_end(at)))
        return take(scanner, end, TOKEN_BAO);
    if (scan_move(scanner, token, figures ? scanner->figures : NOTATION_PAIRS,
                  figures || is_pair_move(at) ? LIKE_MOVE : LIKE_FAINTLY))
        return TOKEN_MOVE;
    size_t length = word_length(scan);
    return word_is_ordinal(at, length) ? take(scanner, at + length, TOKEN_WORD)
                                       : take_garbled(scanner);
}

/* ---- Words ---- */

static TokenKind scan_position(Scanner *scanner) {
    StatedPosition position;
    Fault fault;
    fault_clear(&fault);
    Scan *scan = &scanner->scan;
    const char *start = scan->at;
    if (!position_scan(scan, &position, &fault))
        scan->at += strcspn(scan->at, " \n");
    while (scan->at > start + 1 && is_blank(scan->at[-1]) && scan->at > scan->counted)
        scan->at--;
    scanner->lettering = LETTERS_TO_P;
    return TOKEN_POSITION;
}

/* With a capital, the name may as well start a title, such as "Kalah Final". */
static TokenKind scan_rules(Scanner *scanner) {
    Rules rules;
    Fault fault;
    fault_clear(&fault);
    Scan *scan = &scanner->scan;
    Lettering lettering = is_upper(*scan->at) ? LETTERS_TO_F : LETTERS_TO_P;
    if (!rules_scan(scan, &rules, &fault))
        scan->at += strcspn(scan->at, " \n");
    scanner->lettering = lettering > scanner->lettering ? lettering : scanner->lettering;
    return TOKEN_RULES;
}

static TokenKind scan_words(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    const char *end;
    if (is_square_move(at) && scan_move(scanner, token, NOTATION_SQUARES, LIKE_NOTHING_ELSE))
        return TOKEN_MOVE;
    if ((is_post_move(at) || to_lower(*at) == 's') &&
        scan_move(scanner, token, NOTATION_POST,
                  is_post_move(at) ? LIKE_NOTHING_ELSE : LIKE_MOVE) &&
        !(scan->at[0] == '<' || (scan->at[0] == '*' && scan->at[-1] == 'R')))
        return TOKEN_MOVE;
    scan->at = at;
    if ((end = bao_move_end(at)))
        return take(scanner, end, TOKEN_BAO);
    size_t length = word_length(scan);
    if ((length > 2 || (at[length] == '-' && is_letter(at[length + 1]))) && rule_set_at(scan))
        return scan_rules(scanner);
    if (length > 2 && result_scan(scan, &token->result))
        return TOKEN_RESULT;
    if (word_is_among(at, length, "position|startpos|fen|moves") &&
        !(scanner->last == TOKEN_POSITION && length == 3))
        return take(scanner, at + length, TOKEN_KEYWORD);
    if (scan_letters(scanner, token, length))
        return TOKEN_MOVE;
    if ((end = counted_word_end(at, length, &token->numbers_game)))
        return take(scanner, end, TOKEN_WORD);
    return take(scanner, at + length, word_is_garbled(at, length) ? TOKEN_GARBLED : TOKEN_WORD);
}

/* ---- Comments ---- */

/* Whether the rest of a line is words rather than more moves. Its first few tokens tell. */
static bool is_prose(Scanner scanner) {
    enum { SAMPLE = 24 };
    unsigned words = 0;
    unsigned moves = 0;
    bool starts_surely = false;
    Token token;
    scanner.scan.at++;
    scanner.looks_ahead = true;
    scanner.lettering = LETTERS_NONE;
    for (int i = 0; i < SAMPLE; i++) {
        scanner_next(&scanner, &token);
        if (token.kind <= TOKEN_NEWLINE)
            break;
        bool is_move = token.kind >= TOKEN_MOVE && token.kind <= TOKEN_NUMBER;
        starts_surely |=
            is_move && words == 0 &&
            (moves > 0 || token.kind != TOKEN_MOVE || token.notation != NOTATION_LETTERS);
        moves += is_move;
        words +=
            token.kind == TOKEN_WORD || token.kind == TOKEN_RULES || token.kind == TOKEN_KEYWORD;
    }
    return words > moves && !starts_surely;
}

/* The writers of PGN put " ; " before what braces cannot hold, and again on each line of it. */
static bool is_written_comment(const Scanner *scanner, const Token *token) {
    enum { WIDTH = 4096 };
    Scan line = scanner->scan;
    MoveNumber number;
    if (!scanner->tagged || !token->apart || !scan_text(&line, "; ") ||
        (move_number_scan(&(Scan){.at = line.at, .end = line.end}, &number) && number.sign == '.' &&
         number.value == scanner->row + 1))
        return false;
    const char *at = line.at;
    for (; at < line.end && at < line.at + WIDTH && *at != '\n'; at++)
        if (is_one_of(*at, "{}") || (*at == ':' && is_one_of(at[-1], "st\"")))
            return true;
    return *line.at == '"' || scanner->by_lines || (at < line.end && strncmp(at, "\n; ", 3) == 0);
}

static TokenKind scan_semicolon(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    bool in_game =
        scanner->moves > 0 || scanner->row > 0 || scanner->tagged || scanner->last == TOKEN_RESULT;
    bool is_comment =
        !scanner->looks_ahead &&
        (token->leads ? scan->at[1] == ' ' || scan->at + strspn(scan->at, ";, \t") < line_end(scan)
                      : in_game && ((scanner->by_lines && scanner->row_sign == ':') ||
                                    is_written_comment(scanner, token) || is_prose(*scanner)));
    return is_comment ? take(scanner, line_end(scan), TOKEN_COMMENT)
                      : take(scanner, scan->at + 1, TOKEN_COMMA);
}

static TokenKind scan_hash(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    if (is_spreadsheet_error(scan->at))
        return take_garbled(scanner);
    bool counts = is_digit(scan->at[1]) && !token->leads && scanner->moves == 0;
    bool hides_moves =
        !token->leads && scanner->row > 0 && !scanner->looks_ahead && !is_prose(*scanner);
    return counts || hides_moves ? take(scanner, scan->at + 1, TOKEN_SIGN)
                                 : take(scanner, line_end(scan), TOKEN_REMARK);
}

static TokenKind scan_brace(Scanner *scanner) {
    Scan *scan = &scanner->scan;
    const char *close = memchr(scan->at, '}', (size_t)(scan->end - scan->at));
    scan_skip_to(scan, close ? close + 1 : line_end(scan));
    return close ? TOKEN_COMMENT : TOKEN_UNCLOSED;
}

/* ---- Signs ---- */

/* A result may stand in brackets. Other figures there are a clock, a rating or the score so far. */
static TokenKind scan_bracket(Scanner *scanner, Token *token) {
    Scan ahead = scanner->scan;
    bool round = *ahead.at++ == '(';
    const char *end = aside_end(ahead.at);
    if (end && *end == (round ? ')' : ']'))
        return take(scanner, end + 1, TOKEN_CLOCK);
    bool is_figure = is_digit(*ahead.at);
    if (result_scan(&ahead, &token->result) && scan_char(&ahead, round ? ')' : ']')) {
        bool is_so_far = is_figure && token->result.scored && (scanner->row > 0 || scanner->tagged);
        return take(scanner, ahead.at, is_so_far ? TOKEN_CLOCK : TOKEN_RESULT);
    }
    if (!round && tag_starts(scanner->scan))
        return take(scanner, tag_find(scanner->scan).end, TOKEN_TAG);
    scanner->depth += round;
    return take(scanner, scanner->scan.at + 1, round ? TOKEN_OPEN : TOKEN_QUOTE);
}

static TokenKind scan_judgement(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    size_t gap = gap_length(at);
    /* Before any move, +/- is a forfeit. */
    if (scanner->moves == 0 && is_one_of(*at, "+-") && result_scan(scan, &token->result))
        return TOKEN_RESULT;
    if ((token->apart || scanner->last == TOKEN_COMMA) && (*at == '?' || *at == '-') &&
        is_digit(at[1]))
        return take_garbled(scanner);
    if (gap > 1 || (gap == 1 && *at == '?'))
        return take(scanner, at + gap, TOKEN_GAP);
    if (mark_scan(scan, &token->mark, &token->mark_length))
        return TOKEN_MARK;
    if (scan_any_quote(scan) || scan_text(scan, "\u2018") || scan_text(scan, "\u2019"))
        return TOKEN_QUOTE;
    if (scan_text(scan, "\u2192") || scan_text(scan, "->") || scan_char(scan, '-') ||
        scan_char(scan, '/') || scan_char(scan, '>'))
        return TOKEN_LINK;
    return utf8_next(&scan->at, scan->end) == '.' ? TOKEN_STOP : TOKEN_SIGN;
}

static TokenKind scan_sign(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    switch (*at) {
    case '\n':
        scan_skip_to(scan, at + 1);
        return TOKEN_NEWLINE;
    case ',':
        return take(scanner, at + 1, TOKEN_COMMA);
    case ':':
        return take(scanner, at + 1, TOKEN_COLON);
    case ';':
        return scan_semicolon(scanner, token);
    case '#':
        return scan_hash(scanner, token);
    case '%':
        return token->leads ? take(scanner, line_end(scan), TOKEN_REMARK)
                            : take(scanner, at + 1, TOKEN_SIGN);
    case '{':
        return scan_brace(scanner);
    case '(':
    case '[':
        return scan_bracket(scanner, token);
    case ')':
        scanner->depth -= scanner->depth > 0;
        return take(scanner, at + 1, TOKEN_CLOSE);
    case '*':
        if (at[1] != '*' && !is_alnum(at[1]) && result_scan(scan, &token->result))
            return TOKEN_RESULT;
        return take(scanner, at + strspn(at, "*"), TOKEN_QUOTE);
    case ']':
    case '\'':
    case '`':
    case '_':
        return take(scanner, at + 1, TOKEN_QUOTE);
    default:
        return scan_judgement(scanner, token);
    }
}

static TokenKind scan_token(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    if (scan->at >= scan->end)
        return take(scanner, scan->end, TOKEN_END);
    if (position_spelling(scan) != NO_POSITION && !is_dashed_figures(scan->at))
        return scan_position(scanner);
    if (is_digit(*scan->at))
        return scan_figures(scanner, token);
    if (strncmp(scan->at, "\u00BD", 2) == 0 && result_scan(scan, &token->result))
        return TOKEN_RESULT;
    return word_length(scan) > 0 ? scan_words(scanner, token) : scan_sign(scanner, token);
}

void scanner_next(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    token->leads = !scanner->mid_line;
    token->apart =
        token->leads || scanner->resumes || is_blank(*scan->at) || is_blank(scan->at[-1]);
    scanner->resumes = false;
    token->numbers_game = false;
    scan_blanks(scan);
    scan_place(scan);
    token->text = *scan;
    token->kind = scan_token(scanner, token);
    token->end = scan->at;
    scanner->moves += token->kind >= TOKEN_MOVE && token->kind <= TOKEN_GARBLED;
    scanner->tagged |= token->kind == TOKEN_TAG;
    if (token->kind == TOKEN_QUOTE)
        return;
    scanner->mid_line = token->kind != TOKEN_NEWLINE;
    scanner->last = token->kind;
}

Token scanner_peek(Scanner scanner) {
    Token token;
    do
        scanner_next(&scanner, &token);
    while (token.kind == TOKEN_NEWLINE);
    return token;
}
