/* Seeded random games under every rule set are damaged by one edit, and mended. */
#include "referee/referee.h"
#include "repair/diagnosis.h"
#include "repair/mend.h"
#include "support/random.h"
#include "unit/suites.h"

static Record game, sheet, mended;
static Verdict sound, verdict;
static Referee referee;
static Diagnosis diagnosis;

typedef enum Slip { WRONG, UNREAD, LOST, ROW_LOST, DOUBLED, EXCHANGED, SLIPS } Slip;

/* `at` is at least three moves from the end. */
static void damage(Random *random, Slip slip, uint32_t at) {
    ck_assert(record_copy(&sheet, &game));
    if (slip == DOUBLED)
        record_add_ply(&sheet, MAIN_LINE, (Ply){0});
    const Ply *from = game.main.moves + at;
    Ply *to = sheet.main.moves + at;
    uint32_t rest = game.main.count - at;
    uint32_t lost = slip == ROW_LOST ? 2 : 1;
    switch (slip) {
    case WRONG:
        to->number = (uint8_t)(1 + random_below(random, sound.start.geometry.pits));
        break;
    case UNREAD:
        *to = (Ply){.form = FORM_UNKNOWN, .said_side = NO_SIDE};
        break;
    case DOUBLED:
        memcpy(to + 1, from, rest * sizeof *to);
        break;
    case EXCHANGED:
        to[0] = from[1];
        to[1] = from[0];
        break;
    default:
        memcpy(to, from + lost, (rest - lost) * sizeof *to);
        sheet.main.count -= lost;
        sheet.move_total -= lost;
        break;
    }
}

/* Makes each repair, which the referee must accept, and counts those that give the verdict's moves.
 */
static int repairs_giving(const Verdict *wanted) {
    int count = 0;
    for (uint32_t i = 0; i < diagnosis.found.repairs.count; i++) {
        ck_assert(mend_record(&mended, &sheet, repairs_get(&diagnosis.found.repairs, i)));
        ck_assert(referee_accepts(&referee, &mended, &sound.rules));
        count += referee.trial.length == wanted->length &&
                 memcmp(verdict_line(&referee.trial, MAIN_LINE), verdict_line(wanted, MAIN_LINE),
                        wanted->length * sizeof(Move)) == 0;
    }
    return count;
}

static void check_slip(Random *random, Slip slip) {
    uint32_t at = random_below(random, 2) ? random_below(random, game.main.count - 3) : 0;
    damage(random, slip, at);
    if (referee_judge(&referee, &sheet, &sound.rules, &verdict))
        return;
    ck_assert(diagnose(&diagnosis, &verdict, NULL, NULL, 1));
    int right = repairs_giving(&sound);
    ck_assert_int_le(right, 1);
    bool past_bound = slip == ROW_LOST && sound.rules.value[KEY_EXTRA]; /* MOST_ROWS_GUESSED */
    ck_assert_msg(right || past_bound || diagnosis.halt || diagnosis.found.rivals,
                  "%s: slip %d at %u is not among %u repairs", sound.rules.set->name, slip, at,
                  diagnosis.found.repairs.count);
}

START_TEST(the_right_game_is_found_once) {
    Random random = {1600 + (unsigned)_i};
    bool is_rare = _i < (int)rule_set_count && rule_sets[_i].popularity == RARE;
    for (int games = 0; games < (is_rare ? 1 : 4); games++) {
        Rules rules = _i == (int)rule_set_count ? random_mix(&random)
                      : games % 2               ? random_rules(&random, &rule_sets[_i])
                                                : rules_of(&rule_sets[_i]);
        random_game(&random, &rules, NULL, 24, &game);
        ck_assert(referee_judge(&referee, &game, &rules, &sound));
        game.final = (StatedPosition){.present = games < 2, .position = sound.final};
        for (Slip slip = WRONG; slip < SLIPS && game.main.count > 3; slip++)
            check_slip(&random, slip);
    }
}
END_TEST

TEST_CASE("repair") {
    tcase_add_loop_test(tests, the_right_game_is_found_once, 0, (int)rule_set_count + 1);
}
