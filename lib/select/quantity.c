#include "select/quantity.h"

enum { YEAR_DIGITS = 4, MONTHS = 12, MOST_DAYS = 31 };

bool decimal_scan(Scan *scan, double *number) {
    Scan ahead = *scan;
    double digits = 0;
    double scale = scan_char(&ahead, '-') ? -1 : 1;
    ahead.at += scale > 0 && *ahead.at == '+';
    const char *first = ahead.at;
    for (; is_digit(*ahead.at); ahead.at++)
        digits = digits * 10 + (*ahead.at - '0');
    if (*ahead.at == '.' && is_digit(ahead.at[1])) {
        for (ahead.at++; is_digit(*ahead.at); ahead.at++) {
            digits = digits * 10 + (*ahead.at - '0');
            scale *= 10;
        }
    }
    if (ahead.at == first)
        return false;
    *number = digits / scale;
    *scan = ahead;
    return true;
}

static Range number_of(Scan scan) {
    double number = 0;
    bool found = decimal_scan(&scan, &number);
    scan_blanks(&scan);
    return (Range){found && scan_done(&scan), number, number};
}

static bool scan_year(Scan *scan, unsigned *year) {
    return strspn(scan->at, "0123456789") == YEAR_DIGITS && scan_number(scan, year);
}

/* A month or a day after its sign. One that is left out, or is PGN's ??, comes out as 0. */
static bool scan_part(Scan *scan, unsigned most, unsigned *part) {
    *part = 0;
    if (!is_one_of(*scan->at, "-./"))
        return true;
    scan->at++;
    return scan_text(scan, "??") || (scan_number(scan, part) && *part >= 1 && *part <= most);
}

/* With the year last, only full stops say which of the other two is the day. */
static bool scan_day_first(Scan *scan, unsigned *year, unsigned *month, unsigned *day) {
    return scan_number(scan, day) && *day >= 1 && *day <= MOST_DAYS && *scan->at == '.' &&
           scan_part(scan, MONTHS, month) && scan_char(scan, '.') && scan_year(scan, year);
}

static double day_number(unsigned year, unsigned month, unsigned day) {
    return (year * 100.0 + month) * 100 + day;
}

static unsigned days_in(unsigned year, unsigned month) {
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (unsigned)(month == 2 && leap);
}

static Range date_of(Scan scan) {
    unsigned year, month, day;
    if (scan_year(&scan, &year)
            ? !scan_part(&scan, MONTHS, &month) || !scan_part(&scan, MOST_DAYS, &day)
            : !scan_day_first(&scan, &year, &month, &day))
        return (Range){0};
    bool has_time = day && is_one_of(*scan.at, "T ") && is_digit(scan.at[1]);
    unsigned last_month = month ? month : MONTHS;
    unsigned last_day = days_in(year, last_month);
    scan_blanks(&scan);
    return (Range){(has_time || scan_done(&scan)) && day <= last_day,
                   day_number(year, month ? month : 1, day ? day : 1),
                   day_number(year, last_month, day ? day : last_day)};
}

Quantity quantity_of(const char *text) {
    Scan scan = scan_string(text, (Place){0});
    scan_blanks(&scan);
    return (Quantity){number_of(scan), date_of(scan)};
}

static bool holds(double value, Relation relation, const Range *bound) {
    return relation == LESS      ? value < bound->least
           : relation == AT_MOST ? value <= bound->most
           : relation == MORE    ? value > bound->most
                                 : value >= bound->least;
}

Answer quantity_is(const Quantity *value, Relation relation, const Quantity *bound) {
    bool numbers = value->number.known && bound->number.known;
    const Range *a = numbers ? &value->number : &value->date;
    const Range *b = numbers ? &bound->number : &bound->date;
    bool first = holds(a->least, relation, b);
    if (!a->known || !b->known || first != holds(a->most, relation, b))
        return CANNOT_TELL;
    return first ? HOLDS : FAILS;
}
