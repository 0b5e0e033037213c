#include "notation/results.h"

static bool scan_dash(Scan *scan) {
    return scan_spaced(scan, '-') || scan_spaced(scan, ':');
}

static bool scan_half(Scan *scan) {
    return scan_text(scan, "1/2") || scan_text(scan, "\u00BD") || scan_text(scan, "0.5") ||
           scan_text(scan, "0,5");
}

static bool scan_score(Scan *scan, unsigned *first, unsigned *second) {
    Scan ahead = *scan;
    if (!scan_number(&ahead, first) || !scan_dash(&ahead) || !scan_number(&ahead, second) ||
        (*ahead.at == '-' && is_alnum(ahead.at[1])) ||
        (strncmp(ahead.at, " - ", 3) == 0 && is_digit(ahead.at[3])))
        return false;
    *scan = ahead;
    return true;
}

/* Takes one side's part of a forfeit, and says whether that side has won. */
static bool scan_forfeit_half(Scan *scan, bool *wins) {
    *wins = *scan->at == '+' || *scan->at == '1';
    if (is_one_of(*scan->at, "01") && to_lower(scan->at[1]) == 'f') {
        scan->at += 2;
        return true;
    }
    return scan_char(scan, '+') || scan_char(scan, '-');
}

/* As pairing programs write it: +/-, +:-, + - - or 1F-0F. */
static bool scan_forfeit(Scan *scan, Result *result) {
    Scan ahead = *scan;
    bool wins[2];
    if (!scan_forfeit_half(&ahead, &wins[BOTTOM]) ||
        !(scan_spaced(&ahead, '/') || scan_dash(&ahead)) ||
        !scan_forfeit_half(&ahead, &wins[TOP]) || (wins[BOTTOM] && wins[TOP]) ||
        is_one_of(*ahead.at, "+-") || strncmp(scan->at, "---", 3) == 0)
        return false;
    result->outcome = outcome_of_score(wins[BOTTOM], wins[TOP]);
    result->scored = !wins[BOTTOM] && !wins[TOP];
    result->forfeited = true;
    *scan = ahead;
    return true;
}

static bool scan_figures(Scan *scan, Result *result) {
    if (scan_forfeit(scan, result))
        return true;
    unsigned *score = result->score;
    Scan ahead = *scan;
    if (scan_half(&ahead) && scan_dash(&ahead) && scan_half(&ahead)) {
        result->outcome = DRAWN;
        *scan = ahead;
        return true;
    }
    if (!scan_score(scan, &score[BOTTOM], &score[TOP]))
        return false;
    result->outcome = outcome_of_score(score[BOTTOM], score[TOP]);
    result->scored = score[BOTTOM] + score[TOP] != 1;
    return true;
}

/* Takes one of the words, which end with a NULL, and the blanks before it. */
static bool scan_one_of(Scan *scan, const char *const *words) {
    Scan ahead = *scan;
    scan_blanks(&ahead);
    for (; *words; words++) {
        if (to_lower(*ahead.at) == **words && scan_word(&ahead, *words)) {
            *scan = ahead;
            return true;
        }
    }
    return false;
}

static Outcome scan_winner(Scan *scan) {
    static const char *const sides[2][4] = {
        [BOTTOM] = {"bottom", "white", "south"}, [TOP] = {"top", "black", "north"}};
    static const char *const draws[] = {"draw", "drawn", "tie", "tied", NULL};
    static const char *const agreed[] = {"agreed", NULL};
    static const char *const wins[] = {"wins", "won", "win", NULL};
    static const char *const loses[] = {"resigns", "resigned", "loses", "lost", "forfeits", NULL};
    FOR_EACH_SIDE (side) {
        const char *name = scan->at;
        if (!scan_one_of(scan, sides[side]))
            continue;
        bool own_word = to_lower(name[1]) == 'o' && to_lower(*name) == *sides[side][0];
        if (scan_one_of(scan, loses))
            return side == TOP ? BOTTOM_WINS : TOP_WINS;
        if (scan_one_of(scan, wins) || own_word)
            return side == TOP ? TOP_WINS : BOTTOM_WINS;
        return NO_OUTCOME;
    }
    if (!scan_one_of(scan, draws))
        return NO_OUTCOME;
    scan_one_of(scan, agreed);
    return DRAWN;
}

/* Figures after the words are the winner's count and the loser's, in either order. */
static bool scan_words(Scan *scan, Result *result) {
    result->outcome = scan_winner(scan);
    if (result->outcome == NO_OUTCOME || *scan->at == '-')
        return false;
    Scan ahead = *scan;
    Result figures = *result;
    scan_spaced(&ahead, ',');
    if (!scan_figures(&ahead, &figures) || (figures.outcome == DRAWN) != (result->outcome == DRAWN))
        return true;
    bool turned = figures.outcome != result->outcome;
    result->scored = figures.scored;
    FOR_EACH_SIDE (side)
        result->score[side] = figures.score[turned ? opponent(side) : side];
    *scan = ahead;
    return true;
}

/* Such as "on time" or "by resignation". */
static void scan_reason(Scan *scan) {
    static const char *const leads[] = {"on", "by", NULL};
    if (is_blank(*scan->at) && scan_one_of(scan, leads)) {
        scan_blanks(scan);
        scan->at += scan_name_length(scan);
    }
}

static bool ends_in_forfeit(const char *from, const char *to) {
    to -= to[-1] == 's';
    return to - from > 7 && text_is(to - 7, 7, "forfeit");
}

bool result_scan(Scan *scan, Result *result) {
    static const char *const leads[] = {"and", "game", NULL};
    static const char *const forfeits[] = {"ff", "(ff)", "forfeit", "(forfeit)", "w/o", NULL};
    Scan ahead = *scan;
    if (to_lower(*ahead.at) == 'r' && scan_word(&ahead, "Result"))
        scan_spaced(&ahead, ':');
    else if (is_letter(*ahead.at) && scan_one_of(&ahead, leads) &&
             !(scan_char(&ahead, ' ') && is_letter(*ahead.at)))
        return false;
    *result = (Result){.place = scan_place(&ahead)};
    if (!scan_char(&ahead, '*') &&
        !(is_letter(*ahead.at) ? scan_words : scan_figures)(&ahead, result))
        return false;
    scan_reason(&ahead);
    result->forfeited |= scan_one_of(&ahead, forfeits) || ends_in_forfeit(scan->at, ahead.at);
    *scan = ahead;
    return true;
}

static void append_result(Fault *fault, const Result *result) {
    if (result->scored)
        fault_append(fault, "%u-%u", result->score[BOTTOM], result->score[TOP]);
    else
        fault_append(fault, "%s", outcome_figures(result->outcome));
}

void result_claim(Record *record, Result result) {
    Result *known = &record->result;
    if (result.outcome == NO_OUTCOME || record->fault.code)
        return;
    if (known->outcome != NO_OUTCOME &&
        (known->outcome != result.outcome ||
         (known->scored && result.scored &&
          memcmp(known->score, result.score, sizeof result.score) != 0))) {
        fault_set(&record->fault, FAULT_WRONG_RESULT, result.place,
                  "wrong result: the moves end with ");
        append_result(&record->fault, &result);
        fault_append(&record->fault, ", but the Result tag says ");
        append_result(&record->fault, known);
    } else {
        result.forfeited |= known->forfeited;
        known->forfeited = result.forfeited;
        if (!known->scored)
            *known = result;
    }
}

bool result_parse(Scan scan, Record *record) {
    Result result = {.outcome = UNFINISHED, .place = scan.place};
    bool open = scan_char(&scan, '*') || scan_word(&scan, outcome_word(UNFINISHED));
    if (!open && !result_scan(&scan, &result))
        return false;
    scan_char(&scan, '.');
    if (!scan_rest_is_empty(&scan))
        return false;
    result_claim(record, result);
    return true;
}
