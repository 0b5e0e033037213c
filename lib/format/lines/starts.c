/* Tells a line that holds a record from a line of words. */
#include "catalog/rules_text.h"
#include "format/diagram/read.h"
#include "format/lines/parser.h"
#include "notation/play.h"
#include "notation/positions.h"
#include "notation/results.h"

void lines_scan_keywords(Scan *scan) {
    static const char *const keywords[] = {"position", "startpos", "fen", "moves"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        Scan ahead = *scan;
        if (to_lower(*ahead.at) == *keywords[i] && scan_word(&ahead, keywords[i]) &&
            (is_blank(*ahead.at) || scan_done(&ahead))) {
            scan_blanks(&ahead);
            *scan = ahead;
        }
    }
}

/* Letters are easily taken for words, so a line of them has to look the part: its letters are all
 * pits', or their case alternates as in no word, and then it may have a slip. */
static Fit letters_fit(Scan scan, bool any_board) {
    size_t letters = 0, beyond = 0, inner_capitals = 0, alternating = 0;
    bool sound = is_letter(*scan.at), spaced = false;
    for (char last = 0; sound || alternating == letters; scan.at++) {
        bool blank = is_blank(*scan.at);
        if (scan_rest_is_empty(&scan) || (blank && result_starts(scan)))
            break;
        char c = *scan.at;
        if (is_one_of(c, ":{") && letters == 0)
            return FIT_NO;
        spaced |= blank;
        if (!is_letter(c)) {
            sound &= is_one_of(c, ",;.?!-+\"')]") || (is_digit(c) && scan.at[-1] == '+') ||
                     (is_digit(c) && is_digit(scan.at[-1]));
            continue;
        }
        alternating += alternating == letters && (!last || is_upper(c) != is_upper(last));
        inner_capitals += letters++ > 0 && is_upper(c);
        beyond += to_lower(c) > 'f';
        sound &= any_board ? is_pit_letter(c) : to_lower(c) <= 'f';
        last = c;
    }
    if (sound)
        return letters > 2 && !inner_capitals && (beyond || spaced) ? FIT_DOUBTFUL : FIT_SURE;
    return alternating >= 3 && alternating == letters && (2U + spaced) * beyond < letters ? FIT_SURE
                                                                                          : FIT_NO;
}

/* Whether a line that starts as letters do goes on so. Its first few tell. */
static bool stays_letters(Scan scan) {
    enum { SAMPLE = 24 };
    size_t letters = 0;
    size_t beyond = 0;
    bool all_pits = true;
    for (; letters < SAMPLE && !scan_done(&scan) && !is_one_of(*scan.at, "{#"); scan.at++) {
        if (scan_char(&scan, ' ') && (scan_done(&scan) || result_starts(scan)))
            break;
        letters += is_letter(*scan.at);
        beyond += is_letter(*scan.at) && to_lower(*scan.at) > 'f';
        all_pits &= is_pit_letter(*scan.at);
    }
    return all_pits || 3 * beyond <= letters || beyond == 1;
}

/* Such as X4,T1. */
static bool starts_with_slip(const char *at) {
    size_t length = strcspn(at, ",; \t\n");
    const char *next = at + length + strspn(at + length, ",; \t");
    return length <= 3 && is_post_move(next) && is_alnum(*at) &&
           (at[length] == ',' || (is_letter(*at) && is_digit(at[1]) && at[length - 1] != ':'));
}

/* Whether what is here can only be a position, or moves such as T4 or c1f2. */
static bool starts_plainly(Scan scan) {
    MoveNumber number;
    Notation notation;
    if (is_post_move(scan.at) || position_spelling(&scan) != NO_POSITION ||
        is_square_move(scan.at) || starts_with_slip(scan.at))
        return true;
    size_t gap = gap_length(scan.at);
    if (gap == 2 && *scan.at == '?')
        return true;
    Scan ahead = scan;
    return (gap > 1 || (move_number_scan(&ahead, &number) && !word_starts(ahead))) &&
           moves_notation(scan, &notation) && notation == NOTATION_POST;
}

bool lines_misname_rules(Scan scan) {
    const char *name = scan.at;
    size_t length = is_letter(*name) && !play_starts(scan) ? scan_name_length(&scan) : 0;
    if (length < 3 || is_upper(name[1]) || is_upper(name[2]) || starts_plainly(scan))
        return false;
    scan.at += length;
    if ((*scan.at == '(' && is_digit(scan.at[1])) ||
        (scan_char(&scan, ',') && scan.at[scan_name_length(&scan)] == '='))
        return !is_upper(*name) || rule_set_nearest(name, length).word;
    bool colon = scan_spaced(&scan, ':');
    if (!colon && starts_plainly(scan) && (!is_upper(*name) || play_starts(scan)) &&
        !is_digit(*scan.at) && !is_digit(name[length - 1]))
        return true;
    bool alone = scan_rest_is_empty(&scan);
    if (alone ? colon || is_upper(*name) || length < 5
              : !starts_plainly(scan) && !play_starts(scan) && letters_fit(scan, false) != FIT_SURE)
        return false;
    Nearest nearest = rule_set_nearest(name, length);
    return nearest.word && nearest.distance <= 1;
}

/* "Kalah games of 2024" is a title. */
static Fit fit_after_rules(Scan scan, const RuleSet *set) {
    const char *name = scan.at;
    size_t length = strlen(set->name);
    if (strncmp(name, set->name, length) == 0 && name[length] == ' ' &&
        is_post_move(name + length + 1))
        return FIT_SURE;
    Rules rules;
    Fault fault = {0};
    if (!rules_scan(&scan, &rules, &fault))
        return FIT_SURE;
    if (!scan_spaced(&scan, ','))
        scan_spaced(&scan, ':');
    if (scan_rest_is_empty(&scan))
        return FIT_DOUBTFUL;
    moves_scan_opening(&scan);
    lines_scan_keywords(&scan);
    if (starts_plainly(scan) || play_starts(scan) || (!is_upper(*name) && result_starts(scan)))
        return FIT_SURE;
    Fit letters = letters_fit(scan, !is_upper(*name));
    return letters || is_upper(*name) || word_starts(scan) ? letters : FIT_SURE;
}

/* Such as [T4, T1]. A tag's name may have the form of a move. */
static bool is_list_of_moves(Scan scan) {
    return scan_spaced(&scan, '[') && play_starts(scan) && !is_digit(*scan.at) &&
           !strchr(scan.at, '"');
}

Fit lines_starts(const Reading *reading, const Look *line) {
    Scan scan = look_scan(line);
    if ((line->indent > 0 || (is_post_move(scan.at) && scan.at[2] != ',')) && diagram_at(line))
        return FIT_NO;
    if (is_post_move(scan.at) || (lines_start_letters(scan.at) && stays_letters(scan)))
        return FIT_SURE;
    bool figures = reading->asked == &format_digits || reading->asked == &format_numbers;
    if (lines_are_empty_cells(scan))
        return FIT_SURE;
    if ((*scan.at != '[' || figures || is_list_of_moves(scan)) && moves_scan_opening(&scan))
        scan_blanks(&scan);
    const RuleSet *set = rule_set_at(&scan);
    if (set)
        return fit_after_rules(scan, set);
    if (figures && (is_digit(*scan.at) || scan_done(&scan))) {
        scan.at += strspn(scan.at, "0123456789. ");
        return word_starts(scan) ? FIT_NO : FIT_SURE;
    }
    const char *start = scan.at;
    lines_scan_keywords(&scan);
    if (starts_plainly(scan) || lines_misname_rules(scan) ||
        (scan_done(&scan) && strstr(start, "startpos")))
        return FIT_SURE;
    /* Numbered letters that stand apart are ogn, whatever the record before was. */
    Scan row = scan;
    MoveNumber number;
    if (move_number_scan(&row, &number) && number.dotted && is_letter_move(row.at))
        return FIT_NO;
    Fit fit = letters_fit(scan, reading->rules_asked);
    return !fit && is_letter(*scan.at) && scan.at[1] > ' ' && play_starts(scan) &&
                   stays_letters(scan)
               ? FIT_SURE
               : fit;
}
