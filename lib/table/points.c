#include "table/points.h"

#include <math.h>
#include <stdio.h>

#include "select/quantity.h"

enum { MOST_POINTS = 1000 };

Points score_points(const Score *score, const Scoring *scoring) {
    Points sum = 0;
    for (Fortune fortune = WIN; fortune <= LOSS; fortune++)
        sum += (double)score->count[fortune] * scoring->of[fortune];
    return sum;
}

/* Hundredths at the finest, as Sonneborn-Berger multiplies two. */
static bool scan_points(Scan *scan, Points *points) {
    double number = 0.5;
    scan_blanks(scan);
    if (!scan_text(scan, "1/2") && !scan_text(scan, "\u00BD") && !decimal_scan(scan, &number))
        return false;
    scan_blanks(scan);
    if (!(number >= -MOST_POINTS && number <= MOST_POINTS))
        return false;
    long hundredths = (long)(number * 100 + (number < 0 ? -0.5 : 0.5));
    *points = (double)hundredths * ONE_POINT / 100;
    return (double)hundredths / 100 == number;
}

bool scoring_parse(Scoring *scoring, const char *text, Fault *fault) {
    Scan scan = scan_string(text, (Place){0});
    Scoring read;
    if (!scan_points(&scan, &read.of[WIN]) || !scan_char(&scan, ',') ||
        !scan_points(&scan, &read.of[DRAW]) || !scan_char(&scan, ',') ||
        !scan_points(&scan, &read.of[LOSS]) || !scan_done(&scan))
        return fault_set(fault, FAULT_SYNTAX, (Place){0},
                         "expected the points for a win, a draw and a loss, such as 3,1,0 or "
                         "1,0.5,0, each up to %d with two decimals at most, found '%s'",
                         MOST_POINTS, quote_string(text).text);
    *scoring = read;
    return true;
}

/* The point is put in by hand, since printf's is the locale's. */
PointsText decimal_text(double number, int decimals) {
    PointsText result = {"-"};
    double units = round(number * pow(10, decimals));
    char *end = result.text + (units < 0);
    end += snprintf(end, sizeof result.text - 2, "%0*.0f", decimals + 1, fabs(units));
    if (decimals > 0) {
        memmove(end - decimals + 1, end - decimals, (size_t)decimals + 1);
        end[-decimals] = '.';
    }
    return result;
}

PointsText points_text(Points points) {
    enum { DECIMALS = 4 };
    PointsText result = decimal_text(points / ONE_POINT, DECIMALS);
    char *last = result.text + strlen(result.text) - 1;
    while (*last == '0')
        last--;
    last[*last != '.'] = '\0';
    return result;
}
