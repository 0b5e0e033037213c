#include "notation/play.h"

#include "notation/ply.h"
#include "notation/positions.h"
#include "notation/results.h"
#include "notation/rows.h"

bool word_starts(Scan scan) {
    return is_letter(scan.at[0])
               ? is_letter(scan.at[1]) && !result_starts(scan)
               : (unsigned char)scan.at[0] >= 0xC3 && (unsigned char)scan.at[0] < 0xE2;
}

static bool is_post_word(const char *at) {
    if (!is_post_move(at))
        return false;
    at += 2 + is_digit(at[2]);
    return !is_alnum(at[to_lower(*at) == 'r']) || is_post_move(at);
}

/* Such as AcBd, with a slip or none. No word has its capitals so. */
static bool is_run_of_letters(const char *at) {
    size_t length = 0;
    size_t beyond = 0;
    size_t changes = 0;
    for (; is_letter(at[length]); length++) {
        beyond += to_lower(at[length]) > 'f';
        changes += length > 0 && is_upper(at[length]) != is_upper(at[length - 1]);
    }
    return changes >= 2 && 3 * beyond < length;
}

/* Takes a move that could be nothing else in a line of words, and says which kind it is. */
static char scan_move(Scan *scan) {
    const char *at = scan->at;
    if (is_square_move(at) || is_post_word(at)) {
        while (is_alnum(*scan->at) &&
               (scan->at == at || is_square_move(at) || !is_post_move(scan->at)))
            scan->at++;
        return 'p';
    }
    if (is_pair_move(at) && !(is_one_of(at[2], ".:-/") && is_digit(at[3]))) {
        scan->at += 2 + (to_lower(at[2]) == 'x');
        return '9';
    }
    if (!is_letter_move(at) || !is_pit_letter(*at) || at[1] == '.')
        return 0;
    return is_upper(*scan->at++) ? 'A' : 'a';
}

/* Passes claims, marks and the next move's number. */
static void scan_between(Scan *scan, bool commas) {
    MoveNumber number;
    if (is_one_of(*scan->at, "(+") && is_digit(scan->at[1]))
        scan->at += 1 + strspn(scan->at + 1, "0123456789)");
    scan->at += strspn(scan->at, commas ? " \t!?,;-\"'" : " \t!?");
    Scan ahead = *scan;
    if (move_number_scan(&ahead, &number) && number.dotted)
        *scan = ahead;
}

bool play_starts(Scan scan) {
    MoveNumber number = {0};
    Scan ahead = scan;
    if (position_spelling(&scan) != NO_POSITION)
        return true;
    if (move_number_scan(&ahead, &number) && number.value == 1)
        scan = ahead;
    bool opens = scan.at == ahead.at && number.value == 1 && number.dotted;
    if (is_run_of_letters(scan.at) || (opens && gap_length(scan.at) > 1))
        return true;
    char first = scan_move(&scan);
    if (!first)
        return false;
    scan_between(&scan, first == 'p' || opens);
    if (opens && !word_starts(scan) && *scan.at != '.')
        return true;
    char second = scan_move(&scan);
    return is_letter(first) && first != 'p' ? (first ^ second) == ('A' ^ 'a') : first == second;
}

/* "Ed" is a name, but not after "Game 2:". */
static bool is_short_game(const char *start, const char *at) {
    return at - start >= 3 && is_digit(at[-3]) && at[-2] == ':' && at[0] >= 'A' && at[0] <= 'F' &&
           at[1] >= 'a' && at[1] <= 'f' && at[2] < ' ';
}

const char *play_find(Scan line) {
    const char *lone = NULL;
    for (const char *start = line.at; !scan_done(&line); line.at++) {
        bool inside = line.at > start && (is_alnum(line.at[-1]) || !starts_character(line.at[-1]) ||
                                          (is_digit(*line.at) && is_one_of(line.at[-1], "./-")));
        if (inside || !(is_alnum(*line.at) || *line.at == '<'))
            continue;
        bool move = is_square_move(line.at) || is_post_word(line.at);
        if (play_starts(line) || (move && lone) || is_short_game(start, line.at))
            return lone ? lone : line.at;
        if (move)
            lone = line.at;
    }
    return NULL;
}

/* A list in brackets, two numbers, or a run of pits that is no year. */
static bool starts_figures(const char *at) {
    bool bracketed = is_one_of(*at, "[(");
    size_t digits = strspn(at += bracketed, "0123456789");
    size_t gap = strspn(at + digits, ", \t");
    bool run = digits > 2 && strspn(at, "123456789") == digits &&
               !(digits == 4 && strncmp(at, "19", 2) == 0);
    return digits > 0 && (bracketed || run || is_digit(at[digits + gap]));
}

const char *play_find_figures(Scan line) {
    for (char last = 0; !scan_done(&line);) {
        char c = *line.at++;
        bool is_time = is_digit(last) && is_digit(*line.at);
        last = c;
        if (!is_one_of(c, ":=") || is_time)
            continue;
        scan_blanks(&line);
        if (starts_figures(line.at))
            return line.at;
    }
    return NULL;
}
