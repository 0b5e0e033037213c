#include "notation/words.h"

#include "input/decode.h"
#include "input/lookalike.h"

static size_t letter_size(const char *at, const char *end) {
    const char *next = at;
    if ((unsigned char)*at < 0x80)
        return at < end && is_alnum(*at);
    return is_in_word(utf8_next(&next, end)) && (unsigned char)*at < 0xF8 ? (size_t)(next - at) : 0;
}

size_t word_length(const Scan *scan) {
    const char *at = scan->at;
    for (size_t size; (size = letter_size(at, scan->end)) > 0;) {
        at += size;
        while (at < scan->end && is_alnum(*at))
            at++;
        bool is_long = at - scan->at > 2 && !is_digit(at[-1]) && !is_upper(at[-2]);
        if (is_long && (*at == '@' || strncmp(at, "://", 3) == 0))
            return (size_t)(at - scan->at) + strcspn(at, " \t\n");
        if ((*at == '\'' || (is_long && *at == '_')) && !is_digit(at[-1]) && is_letter(at[1]))
            at++;
    }
    return (size_t)(at - scan->at);
}

bool word_is_among(const char *at, size_t length, const char *words) {
    for (const char *word = words; length > 0 && *at && (word = strchr(word, to_lower(*at)));
         word++) {
        size_t same = 0;
        while (same < length && word[same] && word[same] != '|' && to_lower(at[same]) == word[same])
            same++;
        if (same == length && (word == words || word[-1] == '|') &&
            (!word[same] || word[same] == '|'))
            return true;
    }
    return false;
}

Letters word_letters(const char *at, size_t length) {
    Letters letters = {0};
    size_t changes = 0;
    for (size_t i = 0; i < length; i++) {
        letters.past_f += to_lower(at[i]) > 'f' || !is_letter(at[i]);
        letters.past_p += to_lower(at[i]) > 'p' || !is_letter(at[i]);
        letters.inner_capital |= i > 0 && is_upper(at[i]);
        changes += i > 0 && is_upper(at[i]) != is_upper(at[i - 1]);
    }
    letters.is_run = changes >= 2 && (3 * letters.past_f <= length ||
                                      (changes + 1 == length && length > 3 && letters.past_p < 2));
    return letters;
}

bool word_is_initial(const char *at, bool follows_word) {
    if ((*at == 'I' && follows_word) || (*at == 'v' && follows_word && is_one_of(at[1], " .")))
        return true;
    if (is_upper(*at) && at[1] == '.')
        return follows_word || (at[2] == ' ' && is_upper(at[3]) && is_letter(at[4]));
    return (to_lower(*at) == 'a' || *at == 'I') && at[1] == ' ' && is_letter(at[2]) &&
           is_letter(at[3]) && is_letter(at[4]) && is_letter(at[5]) &&
           follows_word == (*at == 'a') &&
           !word_is_among(at + 2, strcspn(at + 2, " \n"),
                          "bottom|draw|drawn|white|black|south|north|result");
}

bool word_is_versus(const char *at, size_t length) {
    const char *name = at + length + (at[length] == '.');
    return *at == 'v' && word_is_among(at, length, "v|vs") && *name == ' ' && is_upper(name[1]) &&
           is_letter(name[2]) && !is_upper(name[2]);
}

bool json_key_starts(const char *at) {
    return at[0] == '{' && at[1] == '"' &&
           strncmp(at + 2 + scan_name_length(&(Scan){.at = at + 2}), "\":", 2) == 0;
}

bool word_is_ordinal(const char *at, size_t length) {
    size_t digits = digits_length(at);
    return digits < length && word_is_among(at + digits, length - digits, "st|nd|rd|th");
}

bool word_is_garbled(const char *at, size_t length) {
    size_t stem = 0;
    while (stem < length && !is_digit(at[stem]))
        stem++;
    Letters letters = word_letters(at, stem);
    bool like_run = letters.inner_capital && 2 * letters.past_f <= stem && stem > 2;
    if (stem < length)
        return like_run || utf8_count(at, stem) < 3 || letters.past_f == 0;
    return like_run && strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") < length;
}

const char *counted_word_end(const char *at, size_t length, bool *numbers_game) {
    static const char games[] =
        "game|round|board|table|match|group|day|week|no|Тур|тур|Партия|партия|"
        "Раунд|раунд|Стол|стол|Доска|доска|Ойын|ойын";
    bool counts_games = word_is_among(at, length, games);
    const char *number = at + length + strspn(at + length, " #");
    number += strncmp(number, "\u2116", 3) == 0 ? 3 : 0;
    const char *end = number + (is_upper(*number) ? 1 : digits_length(number));
    if (end == number || end - number > 3 || is_alnum(*end) ||
        !(counts_games || word_is_among(at, length, "move|turn|player|team|level|engine")))
        return NULL;
    while (to_lower(*at) == 'r' && *end == '.' && is_digit(end[1]))
        end += 1 + digits_length(end + 1);
    *numbers_game = counts_games;
    return end;
}

static bool is_year(const char *at) {
    return digits_length(at) == 4 && (strncmp(at, "19", 2) == 0 || strncmp(at, "20", 2) == 0);
}

static const char *after_month(const char *at) {
    static const char months[] = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    if (*at++ != ' ' || !is_upper(*at) || !is_letter(at[1]) || !word_is_among(at, 3, months))
        return NULL;
    while (is_letter(*at))
        at++;
    return at;
}

const char *date_end(const char *at, bool only_full) {
    size_t first = digits_length(at);
    char sign = at[first];
    const char *second = at + first + 1;
    size_t middle = is_one_of(sign, "./-") ? digits_length(second) : 0;
    const char *third = second + middle + 1;
    size_t last = middle > 0 && middle <= 2 && third[-1] == sign ? digits_length(third) : 0;
    if (is_year(at) && !is_letter(sign) && (last > 0 || !only_full))
        return last > 0 ? third + last : middle > 0 ? second + middle : at + first;
    /* Dashes also join moves, of which none starts with a 0. */
    bool is_dated =
        is_year(last > 0 ? third : "") ||
        (last == 2 && third[2] != sign &&
         (sign == '.' ||
          (!only_full && (*at == '0' || *second == '0' || *third == '0' || sign == '/'))));
    return first > 2 ? NULL : is_dated ? third + last : after_month(at + first);
}

const char *clock_end(const char *at) {
    const char *end = at + digits_length(at);
    const char *hours = end;
    while (end > at && *end == ':' && is_one_of(end[1], "012345") && digits_length(end + 1) == 2)
        end += 3;
    if (end == hours || hours - at > 2)
        return NULL;
    if (*end == '.' && is_digit(end[1]))
        end += 1 + digits_length(end + 1);
    const char *noon = end + (*end == ' ');
    return is_one_of(*noon, "AP") && noon[1] == 'M' ? noon + 2 : end;
}

const char *aside_end(const char *at) {
    size_t figures = digits_length(at);
    const char *end = at + strspn(at, "0123456789.");
    if (figures > 0 && *end == 's')
        return end + 1;
    return figures == 4 ? at + figures : clock_end(at);
}

bool is_dashed_figures(const char *at) {
    size_t length = short_span(at, "-");
    return length > 0 && (is_digit(at[length - 1]) || is_digit(at[length])) &&
           !is_letter(at[length]) && !is_one_of(at[length], ",/");
}

bool is_move_and_negative(const char *at) {
    const char *after = at + digits_length(at);
    return strncmp(after, " -", 2) == 0 && is_digit(after[2]) && strncmp(at, "0 -1", 4) != 0 &&
           strncmp(at, "1 -0", 4) != 0;
}

bool is_spreadsheet_error(const char *at) {
    size_t length = *at == '#' ? 1 + strcspn(at + 1, " \t\n!?,;|\"#") : 0;
    return length > 3 && (is_upper(at[1]) || (unsigned char)at[1] >= 0x80) &&
           ((is_one_of(at[length], "!?") && !(at[2] >= 'a')) || strncmp(at, "#N/A", 4) == 0);
}

bool scan_any_quote(Scan *scan) {
    return scan_char(scan, '"') ||
           ((unsigned char)*scan->at >= 0x80 &&
            (scan_text(scan, "\u201C") || scan_text(scan, "\u201D") || scan_text(scan, "\u201E") ||
             scan_text(scan, "\u00AB") || scan_text(scan, "\u00BB")));
}

bool tag_name_may_hold(uint32_t c) {
    return c < 0x80 ? is_alnum((char)c) || is_one_of((char)c, "_-.+#=")
                    : !is_special_space(c) && c != BYTE_ORDER_MARK;
}

/* Takes the bracket, the name and the blanks after it. */
static inline TagText scan_tag_name(Scan *scan) {
    bool bracket = scan_spaced(scan, '[');
    TagText tag = {.name = scan->at};
    const char *at = scan->at;
    while (bracket && is_alnum(*at))
        at++;
    for (const char *next = at; bracket && *at != ' ' && at < scan->end; at = next)
        if (!tag_name_may_hold(utf8_next(&next, scan->end)))
            break;
    tag.name_length = (size_t)(at - tag.name);
    scan->at = at;
    scan_blanks(scan);
    return tag;
}

bool tag_starts(Scan scan) {
    return scan_tag_name(&scan).name_length > 0 && scan_any_quote(&scan);
}

/* People leave quotes inside a value unescaped, so the closing one is the one before a bracket. */
static bool closes_value(Scan *scan, bool had_quotes) {
    scan_blanks(scan);
    if (!scan_char(scan, ']'))
        return false;
    if (!had_quotes)
        return true;
    const char *next = scan->at + strspn(scan->at, " \t");
    return is_one_of(*next, "[{;") || next[strcspn(next, "\"\n")] != '"';
}

TagText tag_find(Scan scan) {
    TagText tag = scan_tag_name(&scan);
    bool curly = *scan.at != '"';
    bool opened = tag.name_length > 0 && scan_any_quote(&scan);
    tag.value = scan.at;
    for (bool had_quotes = false; !scan_done(&scan) && *scan.at != '\n'; scan.at++) {
        if (*scan.at == '\\' && !curly && is_one_of(scan.at[1], "\"\\")) {
            scan.at++;
        } else if (opened && (curly || *scan.at == '"')) {
            Scan ahead = scan;
            if (scan_any_quote(&ahead) && closes_value(&ahead, had_quotes)) {
                tag.value_end = scan.at;
                scan = ahead;
                break;
            }
            had_quotes = !curly;
        }
    }
    tag.end = scan.at;
    return tag;
}
