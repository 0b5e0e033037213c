#include "repair/odds.h"

#include <stdlib.h>

/* Each is one chance in so many that a slip at some move is just this one. */
enum {
    NEIGHBOURING_SIGN = 4, /* 4 for 5 */
    OTHER_SIGN = 8,
    OTHER_MOVE = 256,
    LOST_OR_STRAY = 10,
    MOVED = 4,
};

/* A game that is over had to stop there, and any other could have stopped anywhere. */
enum { FOR_AN_ENDING = 16 };

static int rarity_of_mistyping(const char *was, const char *now) {
    for (; *was && *was == *now; now++)
        was++;
    size_t left = strlen(was);
    size_t right = strlen(now);
    for (; left > 0 && right > 0 && was[left - 1] == now[right - 1]; right--)
        left--;
    if (left == 1 && right == 1 && abs(*was - *now) == 1)
        return NEIGHBOURING_SIGN;
    bool turned = left == 2 && right == 2 && was[0] == now[1] && was[1] == now[0];
    return turned || (left <= 1 && right <= 1) ? OTHER_SIGN : OTHER_MOVE;
}

static int rarity(const Record *record, const Fix *fix) {
    if (fix->kind == INSERT || fix->kind == DELETE)
        return LOST_OR_STRAY;
    if (fix->kind == RENUMBER || fix->source != fix->at)
        return MOVED;
    if (record_view(record, fix->line)->moves[fix->at].form == FORM_UNKNOWN)
        return 1;
    return rarity_of_mistyping(fix_was(record, fix).text, fix_now(record, fix).text);
}

double odds_of_repair(const Record *record, Repair repair, bool ends) {
    double odds = ends ? FOR_AN_ENDING : 1;
    for (uint32_t i = 0; i < repair.count; i++)
        odds /= rarity(record, &repair.fixes[i]);
    return odds;
}

/* Whether the record shows the slip where it is: all but its pit is put right, or it had none. */
static bool is_plain_to_see(const Record *record, const Fix *fix) {
    if (fix->kind != REPLACE)
        return fix->kind == RENUMBER;
    const Ply *was = &record_view(record, fix->line)->moves[fix->at];
    return was->form >= FORM_UNKNOWN || (was->number == fix->now.number && fix->source == fix->at);
}

static bool has_fix(const Record *record, Repair repair, const Fix *wanted) {
    for (const Fix *fix = repair.fixes; fix < repair.fixes + repair.count; fix++)
        if (fix->kind == wanted->kind && fix->at == wanted->at &&
            strcmp(fix_now(record, fix).text, fix_now(record, wanted).text) == 0)
            return true;
    return false;
}

/* One that makes the same fixes, and another, says nothing against those that are plain to see. But
 * where a slip had to be hunted down, the hunt must be known to be over. */
double odds_of_rival(const Record *record, Repair rival, Repair repair) {
    uint32_t line = repair.fixes->line;
    bool confirms = true;
    for (const Fix *fix = repair.fixes; fix < repair.fixes + repair.count; fix++)
        confirms &=
            fix->line != line || (is_plain_to_see(record, fix) && has_fix(record, rival, fix));
    /* A typist who has slipped once is taken to slip about once a game. */
    return confirms ? 0 : rival.odds / (record_view(record, line)->count + 1);
}
