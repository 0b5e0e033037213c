/* Where a game of pgn starts. */
#include "format/ask.h"
#include "format/diagram/read.h"
#include "format/pgn/parser.h"
#include "notation/moves.h"
#include "notation/play.h"
#include "notation/results.h"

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
        if (lines == LONGEST_HEADING || !look_below(look, look) || strchr(look->text, '{'))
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
bool pgn_comment_opens_game(const Look *line, bool adjacent) {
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
        return reading->asked || pgn_comment_opens_game(line, false) ? FIT_SURE : FIT_NO;
    if (!starts_row(scan, &number) || (!number.dotted && number.value > 1))
        return is_pasted_sheet(line) || is_damaged_first_row(line) ? FIT_SURE
                                                                   : bare_moves_fit(reading, line);
    return moves_notation(scan, &notation) && notation == NOTATION_POST ? FIT_NO : FIT_SURE;
}
