/* [RULES] [POSITION] MOVES [POSITION] [RESULT] */
#include "catalog/rules_text.h"
#include "format/lines/lines.h"
#include "notation/moves.h"
#include "notation/positions.h"

/* A comma that joins two games by mistake shows within this many moves. */
enum { NEAR_JOIN = 3 };

static bool is_pit_letter(char c, char last) {
    return to_lower(c) >= 'a' && to_lower(c) <= last;
}

/* Letters are easily taken for words, so a line with nothing else on it has to look the part. */
static bool looks_like_letters(const Reading *reading, Scan scan) {
    const char *at = scan.at;
    if (is_pit_letter(at[0], 'p') && is_pit_letter(at[1], 'p') && is_pit_letter(at[2], 'p') &&
        is_upper(at[0]) != is_upper(at[1]) && is_upper(at[1]) != is_upper(at[2]))
        return true;
    if (!is_letter(*at))
        return false;
    while (!scan_rest_is_empty(&scan) && (scan.at == at || outcome_scan(&scan) == NO_OUTCOME)) {
        if (!is_pit_letter(*scan.at, reading->rules_asked ? 'p' : 'f') &&
            !is_one_of(*scan.at, ",.?"))
            return false;
        scan.at++;
    }
    return true;
}

static bool starts_post_game(const Scan *scan) {
    return is_post_move(scan->at) || (scan->at[0] == '?' && scan->at[1] == '?');
}

static bool starts_game(const Scan *scan) {
    return starts_post_game(scan) || position_spelling(scan) != NO_POSITION;
}

/* Whether the first word was meant as the name of a rule set. */
static bool looks_like_rules(const Scan *scan) {
    size_t length = starts_game(scan) ? 0 : scan_name_length(scan);
    if (length < 3 || !is_letter(*scan->at))
        return false;
    Scan rest = *scan;
    rest.at += length;
    if (*rest.at == '(' && is_digit(rest.at[1]))
        return true;
    if (scan_char(&rest, ',') && rest.at[scan_name_length(&rest)] == '=')
        return true;
    scan_blanks(&rest);
    bool is_word = !is_upper(scan->at[1]) && !is_upper(scan->at[2]);
    return is_word && (starts_game(&rest) || rule_set_nearest(scan->at, length).distance <= 1);
}

bool lines_fit(Reading *reading, Scan head) {
    Rules rules;
    Fault fault = {0};
    if (rule_set_at(&head)) {
        bool capital = is_upper(*head.at);
        if (!rules_scan(&head, &rules, &fault) || !capital)
            return true;
        /* "Kalah games of 2024" is a title. */
        scan_spaced(&head, ',');
        if (scan_rest_is_empty(&head))
            return true;
    } else if (!is_upper(*head.at) && looks_like_rules(&head)) {
        return true;
    }
    return starts_game(&head) || looks_like_letters(reading, head);
}

static bool scan_rules(Reading *reading, Scan *scan) {
    Record *record = &reading->record;
    const char *start = scan->at;
    Original *original = &reading->original;
    original->rules.place = scan_place(scan);
    original->rules.before = "";
    original->rules.after = " ";
    const RuleSet *set = is_post_move(start) ? NULL : rule_set_at(scan);
    if (!set && !looks_like_rules(scan))
        return true;
    size_t length = set ? strlen(set->name) : 0;
    /* A name with no keys, as on most lines. */
    if (set && start[length] == ' ' && is_alnum(start[length + 1])) {
        record->named = rules_of(set);
        scan->at += length;
    } else if (!rules_scan(scan, &record->named, &record->fault)) {
        return false;
    }
    original->rules.length = (size_t)(scan->at - start);
    original->rules.after = "";
    scan_spaced(scan, ',');
    return true;
}

static const Format *line_format(const Reading *reading, const Scan *scan) {
    Spelling spelling = position_spelling(scan);
    if (reading->format == &format_digits)
        return &format_digits;
    if (spelling != NO_POSITION)
        return spelling == SPELT_POST  ? &format_moves
               : spelling == SPELT_FEN ? &format_letters
                                       : &format_kgp;
    bool asked = reading->format == &format_letters || reading->format == &format_fen;
    Scan ahead = *scan;
    if (!starts_post_game(scan) && is_letter(*scan->at) && outcome_scan(&ahead) == NO_OUTCOME &&
        (asked || reading->record.named.set || looks_like_letters(reading, *scan)))
        return &format_letters;
    return asked && !starts_post_game(scan) ? &format_letters : &format_moves;
}

/* A position is a game without moves, so each pair of formats is read as one. */
static bool check_forced(Reading *reading, Scan *scan, const Format *found) {
    const Format *asked = reading->format == &format_position ? &format_moves
                          : reading->format == &format_fen    ? &format_letters
                                                              : reading->format;
    if (!reading->forced || asked == found)
        return true;
    return fault_set(&reading->record.fault, FAULT_SYNTAX, scan_place(scan),
                     "'%s' is not %s; without --from, the one-line formats are told apart",
                     scan_quote(scan).text, reading->format->name);
}

static bool scan_start(Reading *reading, Scan *scan) {
    Record *record = &reading->record;
    const Format *format = line_format(reading, scan);
    if (!check_forced(reading, scan, format))
        return false;
    record->fallback = format == &format_letters ? OWARE : format == &format_kgp ? KALAH : SAUYET;
    if (position_spelling(scan) != NO_POSITION) {
        if (!position_scan(scan, &record->start, &record->fault))
            return false;
        scan_spaced(scan, ',');
    }
    if (format == &format_digits)
        record->notation = NOTATION_DIGITS;
    else if (format == &format_letters && !is_post_move(scan->at))
        record->notation = NOTATION_LETTERS;
    return true;
}

static bool expected_move(Record *record, Scan *scan) {
    static const char *const examples[] = {"a move such as T4", "a move such as A or c",
                                           "a pit's number"};
    bool fresh = record->fault.code == FAULT_NONE;
    scan_expected(scan, &record->fault, examples[record->notation]);
    if (fresh && is_digit(*scan->at) && record->main.count == 0)
        fault_append(&record->fault, "; pit numbers are read with --from digits");
    return false;
}

static bool scan_claims(Record *record, Scan *scan) {
    bool ended = moves_scan_ending(scan);
    if (position_spelling(scan) != NO_POSITION) {
        if (!position_scan(scan, &record->final, &record->fault))
            return false;
        ended = true;
    }
    scan_blanks(scan);
    record->result.place = scan_place(scan);
    record->result.outcome = outcome_scan(scan);
    if (scan_rest_is_empty(scan))
        return true;
    if (record->result.outcome != NO_OUTCOME)
        return scan_expected(scan, &record->fault, "the end of the line after the result");
    if (ended)
        return scan_expected(scan, &record->fault,
                             record->final.present ? "top, bottom or draw"
                                                   : "a final position, or top, bottom or draw");
    return expected_move(record, scan);
}

/* Moves on to the next line that is no comment. False at a blank line or the end. */
static bool next_line(Source *source, Scan *line) {
    for (; source_line(source, line); source_next_line(source))
        if (!scan_rest_is_empty(line) || scan_done(line))
            return !scan_done(line);
    return false;
}

static bool ends_in_comma(Scan line) {
    const char *hash = memchr(line.at, '#', (size_t)(line.end - line.at));
    const char *end = hash ? hash : line.end;
    while (end > line.at && is_blank(end[-1]))
        end--;
    return end > line.at && end[-1] == ',';
}

/* Takes one move without reading it. */
static bool skip_move(Scan *line, Notation notation) {
    unsigned number;
    scan_blanks(line);
    if (notation == NOTATION_POST      ? !is_post_move(line->at)
        : notation == NOTATION_LETTERS ? !is_letter(*line->at)
                                       : !is_digit(*line->at))
        return false;
    line->at++;
    return notation != NOTATION_POST || scan_number(line, &number);
}

static bool holds_one_move(Scan line, Notation notation) {
    return skip_move(&line, notation) && scan_rest_is_empty(&line);
}

static bool holds_last_move(Scan line, Notation notation) {
    return skip_move(&line, notation) && scan_char(&line, '.') && scan_rest_is_empty(&line);
}

static void read_bare_moves(Reading *reading) {
    Record *record = &reading->record;
    Scan line;
    reading->original.blank_after = true;
    for (bool last = false; !last && next_line(&reading->source, &line);) {
        last = holds_last_move(line, record->notation);
        if (!last && !holds_one_move(line, record->notation))
            return;
        move_scan(&line, record, MAIN_LINE);
        source_next_line(&reading->source);
    }
}

/* Reads the lines that commas join on. One that starts a record of its own is left for later. */
static void read_joined_lines(Reading *reading) {
    Record *record = &reading->record;
    Scan line;
    for (bool comma = true; comma; source_next_line(&reading->source)) {
        if (!next_line(&reading->source, &line)) {
            reading->original.blank_after = !reading->source.overflowed;
            return;
        }
        bool sound = record->fault.code == FAULT_NONE;
        bool anew = rule_set_at(&line) || position_spelling(&line) != NO_POSITION;
        uint32_t first = record->main.count;
        comma = ends_in_comma(line);
        if (anew)
            expected_move(record, &line);
        else if (sound)
            moves_scan(&line, record, MAIN_LINE);
        if (!record->fault.code)
            scan_claims(record, &line);
        for (uint32_t i = first; i < record->main.count && i < first + NEAR_JOIN; i++)
            record->main.moves[i].joined = true;
        if (sound && record->fault.code == FAULT_SYNTAX && record->main.count < first + NEAR_JOIN)
            fault_append(&record->fault, JOINED_BY_COMMA, line.place.line - 1);
        if (anew) {
            reading->original.blank_after = true;
            return;
        }
    }
}

/* Rules alone on a line look like a heading, which only the first line of a file can be. */
static void note_false_heading(Reading *reading) {
    const Record *record = &reading->record;
    if (reading->rules_alone && !record->named.set)
        reading_note(
            reading, record->place,
            "the rules above are a record of their own, and do not apply here; put them on each line, or use --rules");
    reading->rules_alone = record->named.set && !record->start.present && record->main.count == 0 &&
                           !record->fault.code;
}

bool lines_read(Reading *reading) {
    Record *record = &reading->record;
    Scan line;
    if (!reading_begin(reading))
        return false;
    if (!source_line(&reading->source, &line))
        return true;
    scan_blanks(&line);
    Scan whole = line;
    bool comma = false;
    bool bare = false;
    if (scan_rules(reading, &line) && scan_start(reading, &line)) {
        bare = !record->start.present && holds_one_move(line, record->notation);
        comma = moves_scan(&line, record, MAIN_LINE) && scan_rest_is_empty(&line);
        if (line.at == whole.at && !starts_post_game(&line))
            expected_move(record, &line);
        if (!record->fault.code)
            scan_claims(record, &line);
    }
    if (record->fault.code || record->main.count == 0)
        comma = ends_in_comma(whole);
    note_false_heading(reading);
    source_next_line(&reading->source);
    if (bare)
        read_bare_moves(reading);
    else if (comma)
        read_joined_lines(reading);
    return true;
}

void lines_recover(Reading *reading) {
    Source *source = &reading->source;
    Notation notation = reading->record.notation;
    bool bare = reading->original.blank_after;
    Scan line;
    for (bool goes_on = true; goes_on; source_drop_line(source)) {
        source_keep(source);
        bool whole = source_line(source, &line);
        if (bare && whole && !holds_one_move(line, notation))
            return;
        goes_on = whole && (bare || ends_in_comma(line));
    }
}
