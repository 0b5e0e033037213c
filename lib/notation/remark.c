#include "notation/remark.h"

#include "catalog/rules_text.h"

static void write_outcome(Buffer *out, const Scene *scene) {
    if (scene->outcome == BOTTOM_WINS || scene->outcome == TOP_WINS)
        buffer_printf(out, "%s wins",
                      spell_side(scene->view.dialect, scene->outcome == TOP_WINS ? TOP : BOTTOM));
    else
        buffer_text(out, outcome_phrase(scene->outcome));
}

void remark_write_status(Buffer *out, const Scene *scene) {
    const Position *position = scene->position;
    if (!scene->ending)
        buffer_printf(out, "%s to move%s", spell_side(scene->view.dialect, position->turn),
                      scene->outcome == UNFINISHED ? "" : "; ");
    if (scene->outcome != UNFINISHED)
        write_outcome(out, scene);
    /* Under another goal, the winner need not have more. */
    if (!scene->ending || scene->rules->value[KEY_GOAL] != GOAL_MOST)
        return;
    Side ahead = scene->outcome == TOP_WINS ? TOP : BOTTOM;
    int behind = position_score(position, opponent(ahead));
    buffer_printf(out, " %d%s%d", position_score(position, ahead), behind < 0 ? " to " : "-",
                  behind);
}

void remark_write_rules(Buffer *out, const Scene *scene) {
    if (!rules_are_plain(scene->rules, SAUYET))
        buffer_printf(out, "; " RULES_REMARK "%s", rules_text(scene->rules).text);
}

void remark_write(Buffer *out, const Scene *scene) {
    remark_write_status(out, scene);
    if (scene->ending)
        buffer_printf(out, "; %s next", spell_side(scene->view.dialect, scene->position->turn));
    if (scene->position->truce)
        buffer_printf(out, "; truce %d", scene->position->truce);
    remark_write_rules(out, scene);
}

/* Takes words, with any blanks between them. */
static bool scan_phrase(Scan *scan, const char *first, const char *second, const char *third) {
    const char *words[] = {first, second, third};
    Scan ahead = *scan;
    for (size_t i = 0; i < COUNT_OF(words) && words[i]; i++) {
        if (!scan_word(&ahead, words[i]))
            return false;
        scan_blanks(&ahead);
    }
    *scan = ahead;
    return true;
}

static bool scan_side(Scan *scan, Side side, const char *second, const char *third) {
    return scan_phrase(scan, side_name(side), second, third) ||
           scan_phrase(scan, spell_side((Dialect){.notation = NOTATION_BAO}, side), second, third);
}

static bool at_clause_end(const Scan *scan) {
    return scan_done(scan) || is_one_of(*scan->at, ";,.)#");
}

static bool scan_result(Scan *scan, Record *record) {
    Result result = {.place = scan_place(scan)};
    if (scan_phrase(scan, "Both", "lose", NULL) && at_clause_end(scan)) {
        record->result = (Result){DRAWN, true, .place = result.place};
        return true;
    }
    result.outcome = scan_side(scan, TOP, "wins", NULL)      ? TOP_WINS
                     : scan_side(scan, BOTTOM, "wins", NULL) ? BOTTOM_WINS
                     : scan_phrase(scan, "Draw", NULL, NULL) ? DRAWN
                                                             : NO_OUTCOME;
    Side ahead = result.outcome == TOP_WINS ? TOP : BOTTOM;
    result.scored = scan_number(scan, &result.score[ahead]) && scan_char(scan, '-') &&
                    scan_number(scan, &result.score[opponent(ahead)]) &&
                    result.outcome == outcome_of_score(result.score[BOTTOM], result.score[TOP]);
    /* The board has a score with a debt in it, so it need not be kept. */
    if (scan_text(scan, " to -"))
        scan_number(scan, &(unsigned){0});
    scan_blanks(scan);
    if (result.outcome == NO_OUTCOME || !at_clause_end(scan))
        return false;
    record->result = result;
    return true;
}

static bool scan_clause(Scan *scan, Record *record) {
    FOR_EACH_SIDE (side) {
        if (!scan_side(scan, side, "to", "move") && !scan_side(scan, side, "next", NULL))
            continue;
        if (at_clause_end(scan))
            record->turn = side;
        return at_clause_end(scan);
    }
    unsigned truce;
    if (scan_text(scan, "truce ")) {
        bool found = scan_number(scan, &truce) && truce <= MOST_TRUCE && at_clause_end(scan);
        record->start.position.truce = (uint8_t)(found ? truce : 0);
        return found;
    }
    if (scan_word(scan, "rules"))
        return scan_spaced(scan, ':') &&
               (rules_scan(scan, &record->named, &record->fault) || record->fault.code);
    return scan_result(scan, record);
}

bool remark_scan(Scan line, Record *record) {
    bool found = false;
    for (;;) {
        while (is_one_of(*line.at, found ? " \t;,." : " \t<-("))
            line.at++;
        if (!scan_clause(&line, record))
            return found;
        found = true;
    }
}
