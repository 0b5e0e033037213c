/* Where a game of pgn ends that has no result to end it. */
#include "format/ask.h"
#include "format/diagram/read.h"
#include "format/pgn/parser.h"
#include "notation/play.h"
#include "notation/ply.h"
#include "notation/positions.h"
#include "notation/results.h"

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
    if (is_digit(*at) && at[1] == ';')
        return parser->has_moves && parser->levels[0].rows.written.value == 0 && !is_alnum(at[2]);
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

/* A tag ends a game that has moves, however badly it is written. */
static bool opens_next_game(const Parser *parser, Scan scan) {
    return pgn_opens_game(scan) || (parser->has_moves && *scan.at == '[' && is_letter(scan.at[1]));
}

/* Whether the lines from here on are a heading or a label, with another game after them, or
 * words that stand apart at the end of the input. */
static bool leads_away(const Parser *parser, Look *look) {
    Reading *reading = parser->reading;
    uint64_t cursor = reading->source.cursor.offset;
    for (int lines = 0; lines < LONGEST_HEADING; lines++) {
        Scan scan = look_scan(look);
        if (opens_next_game(parser, scan) || format_interrupting(parser->reading, look))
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
    if (apart ? pgn_comment_opens_game(look, true)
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
