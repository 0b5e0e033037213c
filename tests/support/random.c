#include "support/random.h"

#include "rules/capture.h"

/* A linear congruential generator with Knuth's MMIX constants; its high bits are good. */
unsigned random_below(Random *random, unsigned bound) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((random->state >> 32) * bound >> 32);
}

static void change_key(Random *random, Rules *rules, RuleKey key) {
    unsigned words = 0;
    while (rule_keys[key].words[words])
        words++;
    if (key == KEY_FEW) {
        rules_put(rules, key, random_below(random, 9));
    } else if (key == KEY_LAYOUT) {
        rules_put(rules, key, 1 + random_below(random, 5));
        for (int i = 0; i < rules->value[key]; i++)
            rules->layout[i] = (uint16_t)random_below(random, 7);
    } else if (key == KEY_MAKES && random_below(random, 2)) {
        rules_put(rules, key, MAKES_LIST);
        rules->makes = 2 * (uint64_t)(1 + random_below(random, 63));
    } else {
        rules_put(rules, key, random_below(random, words));
    }
}

/* Changes each key once in so many times. */
static Rules change_keys(Random *random, const RuleSet *set, unsigned once_in) {
    Rules rules = rules_of(set);
    if (random_below(random, 2))
        rules_put(&rules, KEY_PITS, 1 + random_below(random, MAX_PITS));
    if (random_below(random, 2))
        rules_put(&rules, KEY_STONES, 1 + random_below(random, random_below(random, 8) ? 8 : 120));
    for (RuleKey key = KEY_LAYOUT; key < KEY_COUNT; key++)
        if (random_below(random, once_in) == 0)
            change_key(random, &rules, key);
    rules_tidy(&rules);
    return rules;
}

Rules random_rules(Random *random, const RuleSet *set) {
    return change_keys(random, set, 12);
}

Rules random_mix(Random *random) {
    return change_keys(random, &rule_sets[CUSTOM], 2 + random_below(random, 3));
}

static Hole random_pit(Random *random, Pits pits) {
    for (unsigned skipped = random_below(random, (unsigned)count_pits(pits)); skipped > 0;
         skipped--)
        pits &= pits - 1;
    return first_pit(pits);
}

void random_position(Random *random, const Rules *rules, int pits, unsigned stones,
                     Position *position) {
    position_init(position, two_rows(pits), 0, (Side)random_below(random, 2));
    FOR_EACH_SIDE (side) {
        Hole pit = random_pit(random, geometry_front(position->geometry, side));
        position_add(position, store_of(side), (int)random_below(random, stones + 1));
        if (rules->value[KEY_CLAIM] == CLAIM_TUZDYK && random_below(random, 2) &&
            tuzdyk_allowed(position, pit))
            position_mark(position, pit_bit(pit), TUZDYK);
        if (rules->value[KEY_CLAIM] > CLAIM_TUZDYK && random_below(random, 2))
            position_mark(position, pit_bit(pit), claimed_by((Side)random_below(random, 2)));
    }
    for (; stones > 0; stones--)
        position->stones[random_pit(random, geometry_all(position->geometry) &
                                                ~(Pits)position->marked[TUZDYK])]++;
}

Move random_move(Random *random, const Game *game) {
    Moves moves = game_moves(game);
    unsigned skipped = random_below(random, (unsigned)game_list_moves(game, NULL, 0));
    while (moves_next(&moves) && skipped > 0)
        skipped--;
    return moves.move;
}

void random_game(Random *random, const Rules *rules, const Position *start, uint32_t most,
                 Record *record) {
    KeySet history = {0};
    Game game;
    Event event;
    record_clear(record);
    record->place = (Place){1, 1};
    record->named = *rules;
    record->start.present = start != NULL;
    if (start)
        record->start.position = *start;
    else
        rules_start(rules, rules_first(rules), &record->start.position);
    game_start(&game, rules, &record->start.position, &history);
    record->start.present |= game.position.turn != record->start.position.turn;
    while (!game.ending && record->main.count < most) {
        game_play(&game, random_move(random, &game), &event);
        record_add_ply(
            record, MAIN_LINE,
            ply_of_event(record_dialect(record, game.position.geometry), &event, record->place));
    }
    keyset_free(&history);
}
