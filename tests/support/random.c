#include "support/random.h"

#include "catalog/rules_text.h"
#include "rules/capture.h"

/* A linear congruential generator with Knuth's MMIX constants; its high bits are good. */
unsigned random_below(Random *random, unsigned bound) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)((random->state >> 32) * bound >> 32);
}

static unsigned random_number(Random *random, RuleKey key) {
    if (key == KEY_PITS)
        return 1 + random_below(random, MAX_PITS);
    if (key == KEY_STONES)
        return 1 + random_below(random, random_below(random, 8) ? 8 : 120);
    /* More pits taken would make too many moves for a quick test. */
    unsigned count = key == KEY_TARGET ? 40 : key == KEY_EXTRA ? 3 : 9;
    return rule_keys[key].least + random_below(random, count);
}

static void put_random(Random *random, Rules *rules, RuleKey key) {
    unsigned words = 0;
    while (rule_keys[key].words[words])
        words++;
    if (words == 0) {
        rules_put(rules, key, random_number(random, key));
    } else if (key == KEY_LAYOUT) {
        rules_put(rules, key, 1 + random_below(random, 5));
        for (int i = 0; i < rules->value[key]; i++)
            rules->layout[i] = (uint16_t)random_below(random, 7);
    } else if (key == KEY_MAKES && random_below(random, 2)) {
        rules_put(rules, key, MAKES_LIST);
        rules->makes = 2 * (uint64_t)(1 + random_below(random, 63));
    } else if (key == KEY_REVERSE) {
        rules_put(rules, key, REVERSE_LIST);
        rules->reverse = 2 * (uint64_t)(1 + random_below(random, 255));
    } else {
        rules_put(rules, key, random_below(random, words));
    }
}

/* Changes a key, unless the rules would then be refused. */
static void change_key(Random *random, Rules *rules, RuleKey key) {
    Rules changed = *rules;
    if (!key_fits_rows(rules->value, key))
        return;
    put_random(random, &changed, key);
    rules_tidy(&changed);
    if (rules_check_mix(&changed, (Place){1, 1}, NULL, NULL) &&
        rules_stones(&changed) <= MAX_STONES)
        *rules = changed;
}

/* Changes the size every other time, and each other key once in so many times. Keys that exclude
 * each other all get their turn, as the first is drawn by lot. */
static Rules change_keys(Random *random, Rules rules, unsigned once_in) {
    unsigned first = random_below(random, KEY_COUNT);
    for (unsigned i = 0; i < KEY_COUNT; i++) {
        RuleKey key = (first + i) % KEY_COUNT;
        if (key != KEY_ROWS && random_below(random, key < KEY_LAYOUT ? 2 : once_in) == 0)
            change_key(random, &rules, key);
    }
    return rules;
}

Rules random_rules(Random *random, const RuleSet *set) {
    return change_keys(random, rules_of(set), 12);
}

Rules random_mix(Random *random) {
    Rules rules = rules_of(&rule_sets[CUSTOM]);
    if (random_below(random, 4) == 0) {
        rules_put(&rules, KEY_ROWS, ROWS_FOUR);
        rules_put(&rules, random_below(random, 2) ? KEY_EMPTY : KEY_OCCUPIED, EMPTY_OPPOSITE);
        rules_tidy(&rules);
    }
    return change_keys(random, rules, 2 + random_below(random, 3));
}

static Hole random_pit(Random *random, Pits pits) {
    for (unsigned skipped = random_below(random, (unsigned)count_pits(pits)); skipped > 0;
         skipped--)
        pits &= pits - 1;
    return first_pit(pits);
}

/* Gives some pits of a side the markings that its rules allow. */
static void mark_at_random(Random *random, const Rules *rules, Side side, Position *position) {
    Geometry geometry = position->geometry;
    unsigned allowed = rules_markings(rules);
    for (Marking marking = 0; marking < TAKASIA; marking++) {
        Hole pit = marking == HOUSE      ? house_of(geometry, side)
                   : marking == MANDARIN ? hole_at(side, geometry.pits)
                                         : random_pit(random, geometry_front(geometry, side));
        bool may = marking == TUZDYK
                       ? tuzdyk_allowed(position, pit)
                       : (marking != CLOSED && marking != CHANGED_HANDS) || geometry.pits > 1;
        if (allowed >> marking & 1 && may && !position_markings(position, pit) &&
            random_below(random, 2))
            position_mark(position, pit_bit(pit), marking);
    }
}

void random_position(Random *random, const Rules *rules, int pits, unsigned stones,
                     Position *position) {
    Geometry geometry = rules_geometry(rules, pits + (rules->value[KEY_MANDARIN] > 0));
    position_init(position, geometry, 0, (Side)random_below(random, 2));
    position->truce = (uint8_t)random_below(random, rules->value[KEY_TRUCE] + 1U);
    FOR_EACH_SIDE (side) {
        position_add(position, store_of(side),
                     (int)random_below(random, rules->value[KEY_NAMUA] ? 3 : stones + 1));
        mark_at_random(random, rules, side, position);
    }
    Pits open =
        geometry_all(geometry) & ~(Pits)(position->marked[TUZDYK] | position->marked[CLOSED]);
    for (; stones > 0; stones--)
        position->stones[random_pit(random, open)]++;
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
