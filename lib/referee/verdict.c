#include "referee/verdict.h"

void verdict_free(Verdict *verdict) {
    buffer_free(&verdict->moves);
    buffer_free(&verdict->movers);
    buffer_free(&verdict->starts);
}

Notation habit_notation(const Rules *rules, Geometry geometry) {
    static const Notation habits[] = {[HABIT_POST] = NOTATION_POST,
                                      [HABIT_LETTERS] = NOTATION_LETTERS,
                                      [HABIT_PAIRS] = NOTATION_PAIRS,
                                      [HABIT_BAO] = NOTATION_BAO};
    Notation notation = habits[rules->set->habit];
    if (lacks_letters(notation, geometry) ||
        (notation == NOTATION_BAO && !bao_notation_fits(rules, geometry)))
        return NOTATION_POST;
    return notation == NOTATION_PAIRS && geometry.pits > MAX_DIGIT_PITS ? NOTATION_DIGITS
                                                                        : notation;
}

Notation verdict_notation(const Verdict *verdict) {
    const Record *record = verdict->record;
    Notation habit = habit_notation(&verdict->rules, verdict->start.geometry);
    /* No player of Bao has any other. */
    if (record->neutral || habit == NOTATION_BAO ||
        (record->notation == NOTATION_BAO &&
         !bao_notation_fits(&verdict->rules, verdict->start.geometry)))
        return habit;
    return record->notation;
}

bool verdict_starts_as_usual(const Verdict *verdict, Side first) {
    Position usual;
    rules_start(&verdict->rules, first, &usual);
    /* Where the start passes the turn, the first move does not show who began. */
    bool passed = verdict->length > 0 && verdict_mover(verdict, MAIN_LINE, 0) != first;
    return position_equal(&usual, &verdict->start) && !passed;
}

/* Such a goal asks whose row was empty, or who moved last. */
bool winner_is_hidden(const Rules *rules, const Position *position) {
    return rules->value[KEY_GOAL] != GOAL_MOST && !rules->value[KEY_ROWS] &&
           position_row(position, BOTTOM) + position_row(position, TOP) == 0;
}
