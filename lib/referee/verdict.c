#include "referee/verdict.h"

void verdict_free(Verdict *verdict) {
    buffer_free(&verdict->moves);
    buffer_free(&verdict->starts);
}

Notation verdict_notation(const Verdict *verdict) {
    static const Notation habits[] = {[HABIT_POST] = NOTATION_POST,
                                      [HABIT_LETTERS] = NOTATION_LETTERS,
                                      [HABIT_PAIRS] = NOTATION_PAIRS};
    Notation notation =
        verdict->record->neutral ? habits[verdict->rules.set->habit] : verdict->record->notation;
    return notation == NOTATION_PAIRS && verdict->start.pits > MAX_DIGIT_PITS ? NOTATION_DIGITS
                                                                              : notation;
}

bool verdict_starts_as_usual(const Verdict *verdict, Side first) {
    Position usual;
    rules_start(&verdict->rules, first, &usual);
    return position_equal(&usual, &verdict->start);
}

/* Such a goal asks whose row was empty, or who moved last. */
bool winner_is_hidden(const Rules *rules, const Position *position) {
    return rules->value[KEY_GOAL] != GOAL_MOST &&
           position_row(position, BOTTOM) + position_row(position, TOP) == 0;
}
