/* Reads the results of pgn and ogn, in a tag or after the moves. */
#include "format/pgn/pgn.h"

static bool scan_dash(Scan *scan) {
    scan_blanks(scan);
    bool found = scan_char(scan, '-') || scan_char(scan, ':') || scan_text(scan, "\u2013") ||
                 scan_text(scan, "\u2014");
    scan_blanks(scan);
    return found;
}

static bool scan_half(Scan *scan) {
    return scan_text(scan, "1/2") || scan_text(scan, "\u00BD") || scan_text(scan, "0.5") ||
           scan_text(scan, "0,5");
}

bool result_scan(Scan *scan, Result *result) {
    Scan ahead = *scan;
    if (scan_word(&ahead, "Result"))
        scan_spaced(&ahead, ':');
    *result = (Result){.place = scan_place(&ahead)};
    unsigned *score = result->score;
    if (scan_half(&ahead)) {
        if (!scan_dash(&ahead) || !scan_half(&ahead))
            return false;
        result->outcome = DRAWN;
    } else if (!scan_char(&ahead, '*')) {
        if (!scan_number(&ahead, &score[BOTTOM]) || !scan_dash(&ahead) ||
            !scan_number(&ahead, &score[TOP]))
            return false;
        result->outcome = outcome_of_score(score[BOTTOM], score[TOP]);
        result->scored = score[BOTTOM] + score[TOP] != 1;
    }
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
    } else if (!known->scored) {
        *known = result;
    }
}
