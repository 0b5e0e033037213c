#include "notation/scanner.h"

#include "catalog/rules_text.h"
#include "notation/bao.h"
#include "notation/positions.h"
#include "notation/results.h"
#include "notation/rows.h"
#include "notation/words.h"

/* Few names are as long and share an end with it, which spares prose the full comparison. */
static void offer_if_alike(Nearest *nearest, const char *name) {
    size_t length = strlen(name);
    if (length + 1 - nearest->length <= 2 &&
        (to_lower(*nearest->typed) == *name ||
         to_lower(nearest->typed[nearest->length - 1]) == name[length - 1]))
        nearest_offer(nearest, name);
}

bool token_has_keys(const char *text, const Token *token) {
    const char *after = text + token->at + token->length;
    return (*after == '(' && is_digit(after[1]) && after[1 + short_span(after + 1, "")] == ',') ||
           (*after == ',' && after[1 + scan_name_length(&(Scan){.at = after + 1})] == '=');
}

bool token_misnames_rules(const char *text, const Token *token) {
    Nearest nearest = {text + token->at, token->length, .distance = SIZE_MAX};
    if (token->kind != TOKEN_WORD || nearest.length < 4)
        return false;
    for (const RuleSet *set = rule_sets; set < rule_sets + rule_set_count; set++)
        offer_if_alike(&nearest, set->name);
    return token_has_keys(text, token) || (nearest.word && nearest.distance <= 1);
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

static bool take_result(Scan *scan) {
    Result result;
    return result_scan(scan, &result);
}

static bool is_lone_digit(const char *at) {
    return is_digit(*at) && !is_digit(at[1]) && at[1] != '.';
}

/* ---- Moves ---- */

static bool scan_move(Scanner *scanner, Token *token, Notation notation) {
    Scan ahead = scanner->scan;
    Ply ply;
    Fault ignored;
    ignored.code = FAULT_SYNTAX;
    bool runs = notation == NOTATION_LETTERS || notation == NOTATION_DIGITS;
    uint32_t count = 0;
    /* Of a run, only the last can have a claim. */
    for (; runs && is_alnum(ahead.at[1]) && is_digit(ahead.at[1]) == is_digit(*ahead.at); count++)
        ahead.at++;
    if (!ply_scan(&ahead, notation, &ply, &ignored))
        return false;
    for (count++; runs && ply_scan(&ahead, notation, &ply, &ignored);)
        count++;
    bool glued = notation == NOTATION_POST && is_post_move(ahead.at);
    /* A figure that could not be read, as in 8?, is no mark. */
    bool smudged = notation == NOTATION_PAIRS && !ply.claims && *ahead.at == '?';
    if (smudged || (!glued && !is_one_of(*ahead.at, " ,") && word_length(&ahead) > 0))
        return false;
    token->notation = (uint8_t)notation;
    token->value = count;
    scanner->scan = ahead;
    return true;
}

/* Until a game is known for Bao, it takes a sign that no other notation has there. */
static bool scan_bao(Scanner *scanner, Token *token) {
    Scan ahead = scanner->scan;
    const char *at = ahead.at;
    Ply ply;
    bool may_be = scanner->notation == NOTATION_BAO ||
                  (at[1] && (is_one_of(at[1], "LRlr<>+*#") || is_one_of(at[2], "LRlr<>+*#")));
    if (!may_be || is_figures(scanner->notation) || !bao_scan(&ahead, &ply))
        return false;
    bool is_other = !bao_is_signed(&ply) || strncmp(at + 1, "**", 2) == 0 ||
                    (is_post_move(at) && at[2] != '<' && to_lower(at[2]) != 'l' &&
                     strncmp(at + 2, "R*", 2) != 0);
    if (is_other && scanner->notation != NOTATION_BAO)
        return false;
    if (scanner->moves == 0 && !is_pair_move(ahead.at + strspn(ahead.at, " \t,")))
        scanner->notation = NOTATION_BAO;
    return scan_move(scanner, token, NOTATION_BAO);
}

static TokenKind scan_letters(Scanner *scanner, Token *token, size_t length) {
    const char *at = scanner->scan.at;
    Letters letters = word_letters(at, length);
    bool fits = letters.past_f
                    ? !letters.past_p && scanner->lettering == LETTERS_TO_P
                    : length == 2 || letters.inner_capital || scanner->lettering != LETTERS_NONE;
    if ((length == 1 ? word_is_initial(at, scanner->last == TOKEN_WORD)
                     : !letters.is_run && !fits) ||
        !scan_move(scanner, token, NOTATION_LETTERS))
        return TOKEN_END;
    return letters.is_run ? TOKEN_SURE : length == 1 && !letters.past_f ? TOKEN_MOVE : TOKEN_FAINT;
}

/* ---- Figures ---- */

/* From this row on, a game's numbers look like years. */
enum { FIRST_YEAR = 1899 };

static bool is_move_number(const Scanner *scanner, const Token *token, MoveNumber number,
                           const Scan *after) {
    bool due = number.value == scanner->row + 1 && (scanner->row > 0 || scanner->moves == 0);
    if (is_figures(scanner->notation))
        return number.sign == '.' && (is_digit(*after->at) || (due && scanner->row > 0));
    /* Or else it is the last move of a list, and a full stop. */
    if (number.sign == '.')
        return scanner->moves == 0 || number.resumes || scanner->depth > 0 ||
               (scanner->row > 0 && number.value <= scanner->row + 1) || token->leads ||
               is_alnum(*after->at);
    if (scanner->depth > 0)
        return false;
    if (number.sign == ')')
        return true;
    if (number.sign == ':')
        return token->leads || scanner->last == TOKEN_COMMA;
    /* With no sign, the first is 1 at the start of a line. */
    return token->leads &&
           (is_blank(scanner->row_sign) || (number.value == 1 && *after->at != '\n' &&
                                            !scan_done(after) && !is_lone_digit(after->at)));
}

static bool scan_move_number(Scanner *scanner, Token *token) {
    Scan ahead = scanner->scan;
    MoveNumber number;
    if (!move_number_scan(&ahead, &number) || !is_move_number(scanner, token, number, &ahead))
        return false;
    if (scanner->depth == 0) {
        scanner->row = number.value;
        scanner->row_sign = number.sign;
    }
    if (scanner->under_entries && number.sign == ':' && !is_figures(scanner->notation))
        scanner->notation = NOTATION_BAO;
    token->value = number.value;
    token->resumes = number.resumes;
    token->sign = number.sign;
    scanner->scan = ahead;
    return true;
}

/* Whether figures that have the form of a score are a move number and a move, or two moves. */
static bool is_no_score(const Scanner *scanner, const char *at) {
    const char *colon = at + digits_length(at);
    const char *move = colon + strspn(colon, " \t:");
    bool in_bao = scanner->notation == NOTATION_BAO || scanner->under_entries;
    return is_move_and_negative(at) || strncmp(colon, ": ", 2) == 0 ||
           (memchr(colon, ':', (size_t)(move - colon)) && is_one_of(*move, "12345678") &&
            *at != '0' && (in_bao || is_one_of(move[1], "LR<>")));
}

static TokenKind scan_figures(Scanner *scanner, Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    const char *end;
    bool figures = is_figures(scanner->notation);
    /* Figures that dashes join are all moves, though the last two have the form of a score. */
    bool linked = scanner->last == TOKEN_LINK && (!token->apart || at[digits_length(at)] == ' ');
    const char *next = at + digits_length(at);
    next += is_blank(*next);
    /* Most are a move or its number, with nothing after them that a date, clock or result has. */
    bool is_plain = next - at < 4 && (is_digit(*next) || *next == '(' || *next == '\n' || !*next ||
                                      (*next == '.' && next[1] == ' '));
    if (!is_plain && !linked && scanner->row < FIRST_YEAR &&
        (end = date_end(at, figures && scanner->last != TOKEN_WORD)))
        return take(scanner, end, TOKEN_DATE);
    if (!is_plain && (end = clock_end(at)))
        return take(scanner, end, TOKEN_CLOCK);
    if (!is_plain && !linked && !is_no_score(scanner, at) && take_result(scan))
        return TOKEN_RESULT;
    if (scan_move_number(scanner, token))
        return TOKEN_NUMBER;
    if (scan_bao(scanner, token))
        return TOKEN_MOVE;
    if (scan_move(scanner, token, figures ? scanner->notation : NOTATION_PAIRS))
        return figures || is_pair_move(at) ? TOKEN_MOVE : TOKEN_FAINT;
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
    if (!is_upper(*scan->at))
        scanner->lettering = LETTERS_TO_P;
    if (!rules_scan(scan, &rules, &fault))
        scan->at += strcspn(scan->at, " \n");
    return TOKEN_RULES;
}

static uint32_t weight_of(const char *at, size_t length) {
    bool is_capital = is_upper(*at) || (unsigned char)*at >= 0x80;
    bool is_short = length <= 2 || (length <= 5 && !is_capital && is_digit(at[length - 1]));
    return is_short && (is_capital ||
                        !word_is_among(at, length, "of|in|on|at|to|no|or|ok|is|it|so|by|my|we"))
               ? is_capital
               : NAME_WEIGHT;
}

static TokenKind scan_words(Scanner *scanner, Token *token) {
    enum { LONGEST_NAME = 32 };
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    if (is_square_move(at) && scan_move(scanner, token, NOTATION_SQUARES))
        return TOKEN_SURE;
    if (scan_bao(scanner, token))
        return TOKEN_MOVE;
    if ((is_digit(at[1]) || to_lower(*at) == 's') && scan_move(scanner, token, NOTATION_POST))
        return is_post_move(at) ? TOKEN_SURE : TOKEN_MOVE;
    size_t length = word_length(scan);
    bool is_versus = scanner->last >= TOKEN_FAINT && scanner->last != TOKEN_MOVE &&
                     scanner->last != TOKEN_NUMBER && word_is_versus(at, length);
    token->value = is_versus ? NAME_WEIGHT : weight_of(at, length);
    if (is_versus)
        return take(scanner, at + length, TOKEN_WORD);
    if ((length > 2 ? length < LONGEST_NAME : at[length] == '-') && rule_set_at(scan))
        return scan_rules(scanner);
    if (length > 2 && take_result(scan))
        return TOKEN_RESULT;
    if (word_is_among(at, length, "position|startpos|fen|moves") &&
        !(scanner->last == TOKEN_POSITION && length == 3))
        return take(scanner, at + length, TOKEN_KEYWORD);
    TokenKind kind = scan_letters(scanner, token, length);
    if (kind != TOKEN_END)
        return kind;
    bool numbers_game = false;
    const char *end = counted_word_end(at, length, &numbers_game);
    if (!end)
        return take(scanner, at + length, word_is_garbled(at, length) ? TOKEN_GARBLED : TOKEN_WORD);
    token->numbers_game = numbers_game;
    token->value = NAME_WEIGHT;
    return take(scanner, end, TOKEN_WORD);
}

/* ---- Comments ---- */

/* Whether the rest of a line is words rather than more moves. Its first few tokens tell. In Bao's
 * rows it is, unless it is the next row, or nothing but moves up to the next semicolon. */
static bool is_prose(Scanner scanner) {
    enum { SAMPLE = 24 };
    bool in_bao =
        scanner.notation == NOTATION_BAO && scanner.row_sign == ':' && *scanner.scan.at == ';';
    unsigned words = 0;
    unsigned names = 0;
    unsigned moves = 0;
    bool starts_surely = false;
    scanner.scan.at++;
    scanner.looks_ahead = scanner.mid_line = true;
    scanner.lettering = LETTERS_NONE;
    scanner.last = TOKEN_COMMA;
    for (int i = 0; i < SAMPLE; i++) {
        Token token = scanner_next(&scanner);
        if (token.kind == TOKEN_END || token.leads)
            break;
        if (in_bao && !(token_is_move(&token) && token.notation == NOTATION_BAO))
            return i == 0 ? token.kind != TOKEN_NUMBER : token.sign != ';';
        bool is_move = token_is_ply(&token) || token.kind == TOKEN_NUMBER;
        starts_surely |= is_move && words == 0 && (moves > 0 || token.notation != NOTATION_LETTERS);
        moves += is_move;
        bool is_word = token.kind >= TOKEN_RULES && token.kind <= TOKEN_WORD;
        words += is_word;
        names += is_word ? token.value : 0;
    }
    return words > moves && names >= NAME_WEIGHT && !starts_surely;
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
    return *line.at == '"' || scanner->comment_below;
}

static TokenKind scan_semicolon(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    bool in_game =
        scanner->moves > 0 || scanner->row > 0 || scanner->tagged || scanner->last == TOKEN_RESULT;
    bool is_comment =
        !scanner->looks_ahead &&
        (token->leads ? scan->at[1] == ' ' || scan->at + strspn(scan->at, ";, \t") < line_end(scan)
                      : in_game && (is_written_comment(scanner, token) || is_prose(*scanner)));
    return is_comment ? take(scanner, line_end(scan), TOKEN_COMMENT)
                      : take(scanner, scan->at + 1, TOKEN_COMMA);
}

static TokenKind scan_hash(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    if (is_spreadsheet_error(scan->at))
        return take_garbled(scanner);
    if (scanner->looks_ahead)
        return take(scanner, scan->end, TOKEN_REMARK);
    bool counts = is_digit(scan->at[1]) && !token->leads && scanner->moves == 0;
    bool hides_moves =
        !token->leads && scanner->row > 0 && (scanner->last == TOKEN_NUMBER || !is_prose(*scanner));
    return counts || hides_moves ? take(scanner, scan->at + 1, TOKEN_SIGN)
                                 : take(scanner, line_end(scan), TOKEN_REMARK);
}

static TokenKind scan_brace(Scanner *scanner) {
    Scan *scan = &scanner->scan;
    const char *close = memchr(scan->at, '}', (size_t)(scan->end - scan->at));
    return close ? take(scanner, close + 1, TOKEN_COMMENT)
                 : take(scanner, scan->end, TOKEN_UNCLOSED);
}

/* ---- Signs ---- */

/* A result may stand in brackets. Other figures there are a clock, a rating or the score so far. */
static TokenKind scan_bracket(Scanner *scanner) {
    Scan ahead = scanner->scan;
    Result result;
    bool round = *ahead.at++ == '(';
    if (!round && tag_starts(scanner->scan))
        return take(scanner, tag_find(scanner->scan).end, TOKEN_TAG);
    const char *end = aside_end(ahead.at);
    if (end && *end == (round ? ')' : ']'))
        return take(scanner, end + 1, TOKEN_CLOCK);
    bool is_figure = is_digit(*ahead.at);
    if (result_scan(&ahead, &result) && scan_char(&ahead, round ? ')' : ']')) {
        bool is_so_far = is_figure && result.scored && (scanner->row > 0 || scanner->tagged);
        return take(scanner, ahead.at, is_so_far ? TOKEN_CLOCK : TOKEN_RESULT);
    }
    scanner->depth += round;
    return take(scanner, scanner->scan.at + 1, round ? TOKEN_OPEN : TOKEN_QUOTE);
}

static TokenKind scan_judgement(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    size_t gap = gap_length(at);
    /* Before any move, +/- is a forfeit. */
    if (scanner->moves == 0 && is_one_of(*at, "+-") && take_result(scan))
        return TOKEN_RESULT;
    if ((token->apart || scanner->last == TOKEN_COMMA) && (*at == '?' || *at == '-') &&
        is_digit(at[1]))
        return take_garbled(scanner);
    if (gap > 1 || (gap == 1 && *at == '?'))
        return take(scanner, at + gap, TOKEN_GAP);
    if (mark_scan(scan, &(const char *){NULL}, &(size_t){0}))
        return TOKEN_MARK;
    if (scan_any_quote(scan) || scan_text(scan, "\u2018") || scan_text(scan, "\u2019"))
        return TOKEN_QUOTE;
    if (scan_text(scan, "\u2192") || scan_text(scan, "->") || scan_char(scan, '-') ||
        scan_char(scan, '/') || scan_char(scan, '>'))
        return TOKEN_LINK;
    return utf8_next(&scan->at, scan->end) == '.' ? TOKEN_STOP : TOKEN_SIGN;
}

static TokenKind scan_sign(Scanner *scanner, const Token *token) {
    Scan *scan = &scanner->scan;
    const char *at = scan->at;
    switch (*at) {
    case ':':
        return take(scanner, at + 1, TOKEN_COLON);
    case ';':
        return scan_semicolon(scanner, token);
    case '#':
        return scan_hash(scanner, token);
    case '%':
        return token->leads ? take(scanner, line_end(scan),
                                   scanner->notation == NOTATION_BAO ? TOKEN_COMMENT : TOKEN_REMARK)
                            : take(scanner, at + 1, TOKEN_SIGN);
    case '{':
        return scan_brace(scanner);
    case '(':
    case '[':
        return scan_bracket(scanner);
    case ')':
        scanner->depth -= scanner->depth > 0;
        return take(scanner, at + 1, TOKEN_CLOSE);
    case '*':
        if (at[1] != '*' && !is_alnum(at[1]) && take_result(scan))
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
    if (*scan->at == ',')
        return take(scanner, scan->at + 1, TOKEN_COMMA);
    if (position_spelling(scan) != NO_POSITION && !is_dashed_figures(scan->at))
        return scan_position(scanner);
    if (is_digit(*scan->at))
        return scan_figures(scanner, token);
    if (strncmp(scan->at, "\u00BD", 2) == 0 && take_result(scan))
        return TOKEN_RESULT;
    return is_letter(*scan->at) || word_length(scan) > 0 ? scan_words(scanner, token)
                                                         : scan_sign(scanner, token);
}

Token scanner_next(Scanner *scanner) {
    Scan *scan = &scanner->scan;
    for (; scan->at < scan->end && is_space(*scan->at); scan->at++)
        scanner->mid_line &= *scan->at != '\n';
    const char *at = scan->counted = scan->at;
    Token token = {(uint32_t)(at - scanner->text), .sign = *at, .leads = !scanner->mid_line,
                   .apart = !scanner->mid_line || (at > scanner->text && is_blank(at[-1]))};
    scanner->last = token.leads ? TOKEN_END : scanner->last;
    TokenKind kind = scan_token(scanner, &token);
    token.kind = (uint8_t)kind;
    token.length = (uint32_t)(scan->at - at);
    scanner->moves += token_is_ply(&token);
    scanner->tagged |= kind == TOKEN_TAG;
    scanner->mid_line |= kind != TOKEN_QUOTE;
    scanner->last = kind == TOKEN_QUOTE ? scanner->last : kind;
    return token;
}

void tokens_open_line(Tokens *tokens, Scan line, Scanner *scanner) {
    Buffer *plain = &tokens->plain.text;
    passage_add(&tokens->plain, line);
    const char *text = buffer_string(plain);
    if (plain->failed)
        scanner_open(scanner, "", 0, 0);
    else
        scanner_open(scanner, text, plain->length - (size_t)(line.end - line.at), plain->length);
}

void tokens_close_comment(Tokens *tokens) {
    Token *brace = tokens_failed(tokens) ? NULL : tokens_at(tokens, tokens->list.length) - 1;
    if (!brace || brace->kind != TOKEN_UNCLOSED)
        return;
    brace->kind = TOKEN_COMMENT;
    brace->length = (uint32_t)tokens->plain.text.length - brace->at;
}
