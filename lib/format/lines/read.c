/* [RULES] [POSITION] MOVES [POSITION] [RESULT] */
#include "catalog/rules_text.h"
#include "format/lines/parser.h"
#include "format/playstrategy.h"
#include "notation/positions.h"
#include "notation/results.h"

static bool scan_rules(Reading *reading, Scan *scan) {
    Record *record = &reading->record;
    const char *start = scan->at;
    Original *original = &reading->original;
    if (is_post_move(start) || lines_start_letters(start))
        return true;
    const RuleSet *set = rule_set_at(scan);
    if (!set && !lines_misname_rules(*scan))
        return true;
    original->rules.place = scan_place(scan);
    size_t length = set ? strlen(set->name) : 0;
    /* A name with no keys, as on most lines. */
    if (set && strncmp(start, set->name, length) == 0 && start[length] == ' ' &&
        is_alnum(start[length + 1])) {
        record->named = rules_of(set);
        scan->at += length;
    } else if (!rules_scan(scan, &record->named, &record->fault)) {
        return false;
    }
    original->rules.length = (size_t)(scan->at - start);
    original->rules.after = "";
    if (!scan_spaced(scan, ','))
        scan_spaced(scan, ':');
    return true;
}

static void scan_opening(LineParser *parser, Scan *scan) {
    if (is_post_move(scan->at) || lines_start_letters(scan->at))
        return;
    parser->bracketed |= *scan->at == '[';
    while (moves_scan_opening(scan))
        scan_blanks(scan);
    const char *words = scan->at;
    lines_scan_keywords(scan);
    parser->is_command |= scan->at > words;
}

/* Figures are moves only where the user says so, or move numbers show them to be pairs. */
static bool choose_notation(LineParser *parser, Scan *scan) {
    const Format *asked = parser->reading->asked;
    Record *record = parser->record;
    MoveNumber number;
    Scan ahead = *scan;
    if (asked == &format_digits || asked == &format_numbers) {
        record->notation = asked == &format_digits ? NOTATION_DIGITS : NOTATION_NUMBERS;
        record->numbering = parser->reading->numbering;
        return true;
    }
    if (is_post_move(scan->at) && scan->at[2] == ',')
        return true;
    if (!moves_notation(*scan, &record->notation))
        return false;
    if (record->notation == NOTATION_DIGITS ||
        (record->notation == NOTATION_PAIRS && !move_number_scan(&ahead, &number)))
        fault_set(
            &record->fault, FAULT_SYNTAX, scan_place(scan),
            "expected a move such as T4, found '%s'; pit numbers are read with --from digits or --from numbers",
            scan_quote(scan).text);
    return true;
}

/* A position is a game without moves, so each pair of formats is read as one. */
static const Format *game_format(const Format *format) {
    return format == &format_position ? &format_moves
           : format == &format_fen    ? &format_letters
                                      : format;
}

static void choose_format(LineParser *parser, Spelling spelling, bool has_moves, Scan *start) {
    static const Format *const by_spelling[] = {[NO_POSITION] = &format_moves,
                                                [SPELT_POST] = &format_position,
                                                [SPELT_FEN] = &format_fen,
                                                [SPELT_KGP] = &format_kgp,
                                                [SPELT_ROWS] = &format_fen};
    static const Format *const by_notation[] = {
        [NOTATION_POST] = &format_moves,           [NOTATION_LETTERS] = &format_letters,
        [NOTATION_DIGITS] = &format_digits,        [NOTATION_PAIRS] = &format_pgn,
        [NOTATION_SQUARES] = &format_playstrategy, [NOTATION_NUMBERS] = &format_numbers};
    Reading *reading = parser->reading;
    Record *record = parser->record;
    const Format *asked = reading->asked;
    bool figures = asked == &format_digits || asked == &format_numbers;
    if (!has_moves && game_format(by_spelling[spelling]) == &format_letters)
        record->notation = NOTATION_LETTERS;
    record->fallback = spelling == NO_POSITION || figures ? notation_rules(record->notation)
                                                          : position_rules(spelling);
    if (spelling == SPELT_ROWS || record->notation == NOTATION_SQUARES)
        parser->as_playstrategy = true;
    parser->format = has_moves ? by_notation[record->notation] : by_spelling[spelling];
    const Format *found =
        spelling == NO_POSITION || figures ? parser->format : by_spelling[spelling];
    if (asked && game_format(asked) != game_format(found) && (has_moves || spelling != NO_POSITION))
        fault_set(&record->fault, FAULT_SYNTAX, scan_place(start),
                  "'%s' is not %s; without --from, the one-line formats are told apart",
                  scan_quote(start).text, asked->name);
}

/* The usual start is kept as a stated one only where it is spelt as the writers spell it. One that
 * had to be respelt, or that an engine's command had to give, says no more than the rules do. */
static bool is_respelt(Reading *reading, const char *from, const char *to) {
    const Source *source = &reading->source;
    Buffer written = {0};
    if (source->cleaner.count > 0)
        source_add_text(source, from, to, &written);
    if (written.failed)
        fault_no_memory(&reading->record.fault, reading->record.place);
    bool respelt = written.length > (size_t)(to - from);
    buffer_free(&written);
    return respelt;
}

static bool scan_start(LineParser *parser, Scan *scan) {
    Record *record = parser->record;
    scan_opening(parser, scan);
    Spelling spelling = position_spelling(scan);
    Scan start = *scan;
    if (spelling != NO_POSITION) {
        if (!position_scan(scan, &record->start, &record->fault))
            return false;
        parser->quoted = moves_scan_closing(scan);
        scan_spaced(scan, ',');
        record->start.incidental = is_respelt(parser->reading, start.at, scan->at);
        parser->is_command |= scan_word(scan, "moves");
        scan_spaced(scan, ':');
        scan_opening(parser, scan);
        record->start.incidental |= parser->is_command;
    }
    choose_format(parser, spelling, choose_notation(parser, scan), &start);
    return !record->fault.code;
}

/* Passes the quotes, brackets and full stops that a sentence puts round its parts. */
static void scan_punctuation(LineParser *parser, Scan *scan) {
    for (scan_blanks(scan); !scan_done(scan) && !is_alnum(*scan->at); scan_blanks(scan)) {
        parser->bracketed &= *scan->at != ']';
        if (is_one_of(*scan->at, ".,;!(["))
            scan->at++;
        else if (!moves_scan_closing(scan))
            return;
    }
}

void lines_scan_moves(LineParser *parser, Scan *scan) {
    Record *record = parser->record;
    moves_scan(&parser->list, scan);
    parser->ended = parser->list.stopped || (parser->quoted && record->main.count == 0);
    if (record->fault.code || scan_rest_is_empty(scan))
        return;
    scan_punctuation(parser, scan);
    if (position_spelling(scan) != NO_POSITION) {
        if (!position_scan(scan, &record->final, &record->fault))
            return;
        scan_punctuation(parser, scan);
    }
    Result result;
    bool has_result = !scan_done(scan) && result_scan(scan, &result);
    if (has_result) {
        result_claim(record, result);
        scan_punctuation(parser, scan);
    }
    parser->ended = true;
    if (!scan_rest_is_empty(scan))
        scan_expected(scan, &record->fault,
                      has_result              ? "the end of the line after the result"
                      : record->final.present ? "top, bottom or draw"
                                              : "a final position, or top, bottom or draw");
}

static bool read_line(Reading *reading, Neighbour *above, Scan line) {
    Record *record = &reading->record;
    LineParser parser = {reading, record, above, .format = reading->format,
                         .list = {.record = record, .line = MAIN_LINE}};
    scan_blanks(&line);
    Scan whole = line;
    bool bare = false;
    if (lines_are_empty_cells(line)) {
        source_next_line(&reading->source);
        return false;
    }
    reading->original.rules.place = scan_place(&line);
    reading->original.rules.before = "";
    reading->original.rules.after = " ";
    scan_opening(&parser, &line);
    if (scan_rules(reading, &line) && scan_start(&parser, &line)) {
        bare = !record->start.present && lines_hold_one_move(line, record->notation);
        if (record->notation == NOTATION_DIGITS)
            lines_doubt_digits(reading, line);
        lines_scan_moves(&parser, &line);
    }
    bool comma = (record->fault.code || !parser.ended) && lines_end_in_comma(whole);
    lines_learn_tight(&parser, whole);
    source_next_line(&reading->source);
    lines_read_on(&parser, comma, bare);
    moves_end(&parser.list);
    lines_doubt(&parser);
    if (parser.as_playstrategy)
        playstrategy_imply_rules(reading);
    if (!parser.list.stopped && parser.list.loose)
        reading->start = START_DOUBTFUL;
    reading->format = parser.format;
    return true;
}

bool lines_read(Reading *reading) {
    Neighbour *above = reading_state(reading, sizeof *above);
    Scan line;
    if (!above || !reading_begin(reading))
        return false;
    return !source_line(&reading->source, &line) || lines_read_tight(reading, above, line) ||
           read_line(reading, above, line);
}
