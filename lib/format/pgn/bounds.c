/* Where a game of pgn starts, and where one ends that has no result to end it. */
#include "format/ask.h"
#include "format/diagram/read.h"
#include "format/pgn/parser.h"
#include "notation/moves.h"
#include "notation/play.h"
#include "notation/positions.h"
#include "notation/results.h"

enum { MOST_LINES_AHEAD = LONGEST_HEADING };

/* A number and then something in a move's place, which "1. Ann A." and "9.1.26" do not have. */
static bool starts_row(Scan scan, MoveNumber *number) {
    if (!move_number_scan(&scan, number))
        return false;
    size_t length = strcspn(scan.at, " \t\n,;({");
    const char *dot = memchr(scan.at, '.', length);
    if (!number->dotted)
        return is_pair_move(scan.at) || is_square_move(scan.at) ||
               (is_letter_move(scan.at) && !dot);
    if (*scan.at == '{' || gap_length(scan.at) > 1 || is_square_move(scan.at))
        return true;
    if (length == 0 || word_starts(scan) || (dot && (is_letter(*scan.at) || is_digit(dot[1]))) ||
        strspn(scan.at, "0123456789") > 3)
        return false;
    scan.at += length;
    scan_blanks(&scan);
    return !word_starts(scan) || play_find(scan);
}

bool pgn_opens_game(Scan scan) {
    MoveNumber number;
    scan_blanks(&scan);
    return *scan.at == '[' ? tag_starts(scan)
                           : starts_row(scan, &number) && number.value == 1 && !number.resumes;
}

/* Moves past the comment in braces or after a semicolon that starts the line, to what follows. */
static bool pass_comment(Look *look, Scan *rest, bool adjacent) {
    const char *close = NULL;
    for (int lines = 0; *rest->at == '{' && !(close = strchr(rest->at + 1, '}')); lines++) {
        if (lines == MOST_LINES_AHEAD || !look_below(look, look) || strchr(look->text, '{'))
            return false;
        if ((close = strchr(look->text, '}')))
            break;
    }
    *rest = look_scan(look);
    rest->at = close ? close + 1 : rest->end;
    if (!scan_rest_is_empty(rest))
        return true;
    bool found = adjacent ? look_below(look, look) : look_further(look, look);
    *rest = look_scan(look);
    return found;
}

bool pgn_is_json(Scan scan) {
    if (!scan_spaced(&scan, '{') || !scan_char(&scan, '"'))
        return false;
    scan.at += scan_name_length(&scan);
    return scan_char(&scan, '"') && (scan_spaced(&scan, ':') || scan_done(&scan));
}

/* A brace may also open a record of keys, which then has a colon and the line to itself. */
static bool comment_opens_game(const Look *line, bool adjacent) {
    Look look = *line;
    Scan rest = look_scan(&look);
    const char *key = line->text + 1 + strspn(line->text + 1, " \"'");
    const char *colon = key + strspn(key, "abcdefghijklmnopqrstuvwxyz-\"' ");
    bool keyed = *line->text == '{' && (*colon == ':' || *key == '}' || *key == '\0');
    const char *close = strchr(line->text, '}');
    if (pgn_is_json(rest) || (line->text[1] == '"' && strstr(line->text, ": \"")) ||
        (keyed && (!close || !close[1 + strspn(close + 1, " \t")])))
        return false;
    return pass_comment(&look, &rest, adjacent) && pgn_opens_game(rest);
}

/* The moves of a line that holds nothing else, and has no numbers; 0 for any other line. */
static unsigned bare_moves(Scan scan, Notation *notation) {
    Fault fault = {0};
    Ply ply;
    unsigned count = 0;
    const char *mark;
    size_t length;
    if (!notation_at(scan.at, notation) || *notation == NOTATION_POST)
        return 0;
    while (!scan_rest_is_empty(&scan) && !is_one_of(*scan.at, ";{(") && !result_starts(scan)) {
        MoveNumber number;
        Scan ahead = scan;
        if (move_number_scan(&ahead, &number) && number.dotted)
            break;
        if (mark_scan(&scan, &mark, &length))
            continue;
        if (!(is_pair_move(scan.at) || is_letter_move(scan.at) || is_square_move(scan.at)) ||
            !ply_scan(&scan, *notation, &ply, &fault))
            return 0;
        count++;
    }
    /* As in a row of a spreadsheet. */
    return count == 1 && *scan.at == ';' && is_digit(scan.at[1]) ? 0 : count;
}

static Fit bare_moves_fit(const Reading *reading, const Look *line) {
    Notation notation;
    Look below;
    MoveNumber number;
    unsigned count = bare_moves(look_scan(line), &notation);
    if (count == 0 || diagram_at(line))
        return FIT_NO;
    if (reading->asked || (notation == NOTATION_PAIRS && count > 1))
        return FIT_SURE;
    if (notation != NOTATION_PAIRS)
        return count > 1 ? FIT_DOUBTFUL : FIT_NO;
    if (reading->format && reading->format->read == pgn_read)
        return FIT_SURE;
    return look_further(line, &below) &&
                   (is_one_of(*below.text, ";[") || starts_row(look_scan(&below), &number))
               ? FIT_SURE
               : FIT_NO;
}

bool pgn_scan_spaced_row(Scan *scan, MoveNumber *number) {
    Scan ahead = *scan;
    *number = (MoveNumber){0};
    if (!scan_number(&ahead, &number->value) || *ahead.at != ' ')
        return false;
    scan_blanks(&ahead);
    if (!is_pair_move(ahead.at))
        return false;
    *scan = ahead;
    return true;
}

/* Sheets pasted from a page: a number without a full stop before each row, or one on its own line.
 */
static bool is_pasted_sheet(const Look *line) {
    Look below;
    Scan scan = look_scan(line);
    MoveNumber number;
    if (pgn_scan_spaced_row(&scan, &number)) {
        if (number.value != 1 || !look_further(line, &below))
            return false;
        scan = look_scan(&below);
        return pgn_scan_spaced_row(&scan, &number) && number.value == 2;
    }
    return strncmp(line->text, "1.", 2) == 0 && !line->text[2 + strspn(line->text + 2, " \t")] &&
           look_further(line, &below) &&
           (is_pair_move(below.text) || is_square_move(below.text) ||
            (is_letter_move(below.text) && below.text[1] != '.'));
}

/* Row 1 may hold any two words, if row 2 follows them. */
static bool is_damaged_first_row(const Look *line) {
    Look below;
    Scan scan = look_scan(line);
    MoveNumber number;
    if (!move_number_scan(&scan, &number) || number.value != 1)
        return false;
    for (int words = 0; words < 2; words++) {
        scan.at += strcspn(scan.at, " \t");
        scan_blanks(&scan);
    }
    if (scan_done(&scan) && look_below(line, &below))
        scan = look_scan(&below);
    return starts_row(scan, &number) && number.value == 2;
}

Fit pgn_starts(const Reading *reading, const Look *line) {
    Scan scan = look_scan(line);
    MoveNumber number;
    Notation notation;
    if (*scan.at == '[')
        return tag_starts(scan) ? FIT_SURE : FIT_NO;
    if (*scan.at == ';' || (*scan.at == '%' && !is_upper(scan.at[1])))
        return line->length > 1 && strspn(scan.at, ";") == line->length ? FIT_NO : FIT_SURE;
    if (*scan.at == '{')
        return reading->asked || comment_opens_game(line, false) ? FIT_SURE : FIT_NO;
    if (!starts_row(scan, &number) || (!number.dotted && number.value > 1))
        return is_pasted_sheet(line) || is_damaged_first_row(line) ? FIT_SURE
                                                                   : bare_moves_fit(reading, line);
    return moves_notation(scan, &notation) && notation == NOTATION_POST ? FIT_NO : FIT_SURE;
}

/* Below a blank line, a game that has numbers goes on with one, or with the move of Top's that its
 * last row lacks. */
static bool is_apart(const Parser *parser, bool is_tops) {
    const Rows *rows = &parser->levels[0].rows;
    return parser->after_blank && parser->depth == 0 && rows->current > 0 && !rows->waiting &&
           !(is_tops && rows->plies + rows->halved == 1);
}

/* Such as "98," or "f; the usual reply", which no row of a spreadsheet and no position is. */
static bool is_move_and_stop(const Parser *parser, Scan scan) {
    const char *at = scan.at;
    Notation notation = parser->record->notation;
    if (notation == NOTATION_PAIRS && is_pair_move(at))
        return is_one_of(at[2], ",;") && !is_digit(at[3]);
    return notation == NOTATION_LETTERS && is_letter(*at) && at[1] == ';' &&
           (is_space(at[2]) || !memchr(at + 2, ';', (size_t)(scan.end - at - 2))) &&
           !is_apart(parser, !is_upper(*at)) && position_spelling(&scan) == NO_POSITION;
}

/* Whether the line starts as only more of this game can. Most do, and need no closer look. */
static bool is_movetext(const Parser *parser, Scan scan) {
    const char *at = scan.at;
    Notation notation = parser->record->notation;
    bool any = !parser->has_notation;
    Result result;
    if (is_move_and_stop(parser, scan))
        return true;
    if (is_digit(*at)) {
        at += strspn(at, "0123456789");
        if (*at == '.' ? !is_digit(at[1]) || at[1 + strspn(at + 1, "0123456789")] != '.'
                       : at - scan.at <= 2 && !is_one_of(*at, "-,;/:"))
            return true;
    } else if (is_square_move(at)) {
        return any || (notation == NOTATION_SQUARES && !is_apart(parser, at[1] == '2'));
    } else if (is_post_move(at)) {
        return (any && parser->header.seen.count > 0) ||
               (notation == NOTATION_POST && parser->levels[0].rows.current &&
                !parser->after_blank);
    } else if (is_letter_move(at) && !is_one_of(at[1], "|;:")) {
        scan.at++;
        scan_blanks(&scan);
        return (any || (notation == NOTATION_LETTERS && !is_apart(parser, !is_upper(*at)))) &&
               !word_starts(scan);
    } else if (*at == '[') {
        return is_letter(at[1]) || tag_starts(scan);
    }
    return is_one_of(*scan.at, "()$!?") || (is_one_of(*at, ".,") && at[1] == ' ') ||
           (result_scan(&scan, &result) &&
            (scan_rest_is_empty(&scan) || is_one_of(*scan.at, "{;[(.")));
}

/* Whether the lines from here on are a heading or a label, with another game after them, or
 * words that stand apart at the end of the input. */
static bool leads_away(const Parser *parser, Look *look) {
    Reading *reading = parser->reading;
    uint64_t cursor = reading->source.cursor.offset;
    for (int lines = 0; lines < MOST_LINES_AHEAD; lines++) {
        Scan scan = look_scan(look);
        if (pgn_opens_game(scan) || format_interrupting(parser->reading, look))
            return true;
        const char *play = play_find(scan);
        if (play) {
            scan.at = play;
            return pgn_opens_game(scan) || memchr(look->text, ':', (size_t)(play - look->text)) ||
                   is_letter(*play) != (parser->record->notation != NOTATION_PAIRS);
        }
        Scan words = scan;
        words.at += strspn(words.at, "0123456789. \t");
        if ((is_movetext(parser, scan) && !word_starts(words)) || strpbrk(look->text, "{}") ||
            cursor < reading->searched)
            return false;
        if (!look_further(look, look))
            return parser->after_blank;
    }
    reading->searched = cursor + look->ahead;
    return false;
}

/* A brace alone, or with a key in quotes, or with moves or a start under their keys. */
static bool is_keyed(const Look *look) {
    Scan scan = look_scan(look);
    return pgn_is_json(scan) ||
           (scan_spaced(&scan, '{') &&
            (scan_done(&scan) || strstr(scan.at, "moves:") || strstr(scan.at, "start:")));
}

/* A comment is one of this game's, unless it stands apart with another or is clearly a record. */
static bool comment_is_foreign(const Parser *parser, const Look *look) {
    bool apart = parser->after_blank && parser->phase != IN_TAGS;
    Scan rest = look_scan(look);
    const char *close = *look->text == '{' ? strchr(look->text, '}') : NULL;
    rest.at = close ? close + 1 : rest.end;
    scan_blanks(&rest);
    if (apart ? comment_opens_game(look, true)
              : parser->phase == AFTER_RESULT && pgn_opens_game(rest))
        return true;
    bool movetext_follows = close && is_blank(close[1]) && is_digit(*rest.at);
    return (apart || (is_keyed(look) && !movetext_follows)) &&
           format_interrupting(parser->reading, look);
}

static bool ends_at(const Parser *parser, Look *look) {
    Scan line = look_scan(look);
    bool begun =
        parser->has_moves || parser->header.seen.count > 0 || parser->levels[0].rows.waiting;
    if (!begun && (parser->after_blank || parser->comments.length == 0) &&
        format_interrupting(parser->reading, look))
        return true;
    if (is_movetext(parser, line))
        return diagram_at(look) != NO_DIAGRAM;
    if (is_one_of(*line.at, "{;"))
        return comment_is_foreign(parser, look);
    if (parser->phase == AFTER_RESULT)
        return true;
    bool may_head = parser->after_blank || is_alnum(*line.at) || word_starts(line);
    return may_head && (parser->has_moves || !begun)
               ? leads_away(parser, look)
               : format_interrupting(parser->reading, look) != NULL;
}

bool pgn_ends_here(Parser *parser) {
    Source *source = &parser->reading->source;
    Look look;
    look_at(&look, source, 0);
    bool ends = ends_at(parser, &look);
    /* Looking ahead may have moved the text. */
    source_line(source, &parser->scan);
    scan_blanks(&parser->scan);
    return ends;
}
