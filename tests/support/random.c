#include "support/random.h"

#include "rules/capture.h"

/* A linear congruential generator with Knuth's MMIX constants; its high bits are good. */
unsigned random_below(Random *random, unsigned bound) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((random->state >> 32) * bound >> 32);
}

Rules random_rules(Random *random, const RuleSet *set) {
    Rules rules = rules_of(set);
    if (random_below(random, 2))
        rules_put(&rules, KEY_PITS, 1 + random_below(random, MAX_PITS));
    if (random_below(random, 2))
        rules_put(&rules, KEY_STONES, 1 + random_below(random, random_below(random, 4) ? 8 : 120));
    for (RuleKey key = KEY_TAKES_LAST; key < KEY_COUNT; key++)
        if (rule_key_applies(set, key) && random_below(random, 4) == 0)
            rules_put(&rules, key, !rules.value[key]);
    return rules;
}

void random_position(Random *random, const Rules *rules, int pits, unsigned stones,
                     Position *position) {
    position_init(position, pits, 0, (Side)random_below(random, 2));
    FOR_EACH_SIDE (side) {
        Hole pit = {side, (int)random_below(random, (unsigned)pits)};
        position->store[side] = (uint16_t)random_below(random, stones + 1);
        if (rules->set->capture == CAPTURE_EVEN && random_below(random, 2) &&
            tuzdyk_allowed(position, pit))
            position->tuzdyk[side] = (uint8_t)pit.index;
    }
    while (stones > 0) {
        Hole pit = {(Side)random_below(random, 2), (int)random_below(random, (unsigned)pits)};
        if (!position_is_tuzdyk(position, pit)) {
            position->pit[pit.side][pit.index]++;
            stones--;
        }
    }
}

int random_move(Random *random, const Game *game) {
    Event event;
    int index;
    do
        index = (int)random_below(random, game->position.pits);
    while (game_preview(game, index, &event) != FAULT_NONE);
    return index;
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
        rules_start(rules, rules->set->first, &record->start.position);
    game_start(&game, rules, &record->start.position, &history);
    while (!game.ending && record->main.count < most) {
        int index = random_move(random, &game);
        record_add_move(record, MAIN_LINE, record->place, game.position.turn,
                        (unsigned)notation_number(NOTATION_POST, game.position.pits, index));
        game_play(&game, index, &event);
    }
    keyset_free(&history);
}
