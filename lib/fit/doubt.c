#include "catalog/rules_text.h"
#include "fit/fit.h"

/* Among so many rules, some fit a game or two by chance. */
enum { FEWEST_TO_TELL = 3 };

/* Two names for one game are no doubt. */
static bool play_alike(const Rules *a, const Rules *b) {
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (key != KEY_CLOCKWISE && key != KEY_FIRST && !rules_agree(a, b, key))
            return false;
    return true;
}

/* As good with as few changes, or with fewer and but one game behind. */
static bool is_rival(const Contender *fit, const Contender *first) {
    uint32_t slack = fit->changes < first->changes;
    return fit->changes <= first->changes && !play_alike(&fit->rules, &first->rules) &&
           fit->merit.explained + slack >= first->merit.explained &&
           fit->merit.ended + slack >= first->merit.ended;
}

void fitting_tell_doubt(const Fitting *fitting, Buffer *out) {
    const Contender *first = fitting->best;
    uint32_t rival = 1;
    while (rival < fitting->count && !is_rival(&first[rival], first))
        rival++;
    if (fitting->gave_up)
        buffer_printf(out, "the search stopped at its bound of %d million moves",
                      MOST_MOVES_TRIED / 1000000);
    else if (fitting->count == 0)
        buffer_printf(out, "no rule set explains a record, even with %d keys changed",
                      MOST_CHANGES);
    else if (rival < fitting->count)
        buffer_printf(out, "the games are too few to tell %s from %s",
                      rules_text(&first->rules).text, rules_text(&first[rival].rules).text);
    else if (first->merit.explained < FEWEST_TO_TELL)
        buffer_text(out, "the games are too few to tell: rules may fit one or two by chance");
}
