#include "solve/terrain.h"

/* At the end of a round, what is left always goes to the owners of the pits. */
Rules one_round(const Rules *rules) {
    Rules round = *rules;
    uint16_t *keys = round.value;
    if (keys[KEY_ROUNDS] && keys[KEY_SWEEP] == SWEEP_NONE)
        keys[KEY_SWEEP] = SWEEP_OWNER;
    if (keys[KEY_ROUNDS] && keys[KEY_MAJORITY])
        keys[KEY_MAJORITY] = MAJORITY_SWEEP;
    keys[KEY_ROUNDS] = keys[KEY_LOST_PITS] = keys[KEY_OPENER] = 0;
    return round;
}

static int aftermath_of(const Rules *rules, Geometry geometry) {
    /* Where moves relay, nearly all capture something, and there is no quiet to wait for. */
    bool never_quiet = rules->value[KEY_RELAY] || rules->value[KEY_GOAL];
    int choices = geometry.pits * (rules->value[KEY_DIRECTION] == DIRECTION_EITHER ? 2 : 1);
    return never_quiet ? 0 : choices > 9 ? MOST_AFTERMATH / 4 : MOST_AFTERMATH;
}

void terrain_init(Terrain *terrain, const Game *game, const Weights *weights, bool plain) {
    const Rules *rules = &terrain->rules;
    const uint16_t *keys = rules->value;
    Geometry geometry = game->position.geometry;
    terrain->weights = weights;
    terrain->given = *game->rules;
    terrain->rules = one_round(game->rules);
    terrain->model = *game;
    terrain->model.rules = rules;
    terrain->model.history = NULL;
    terrain->model.stage = UNDER_WAY;
    terrain->model.ending = NOT_OVER;
    terrain->most = keys[KEY_MANDARIN] && keys[KEY_BORROW] == BORROW_YES ? MAX_STONES : game->total;
    terrain->aftermath = aftermath_of(rules, geometry);
    terrain->fits_bytes = geometry.shape != FOUR_ROWS && game->total <= PACKED_STONES;
    terrain->packing = (Packing){0};
    terrain->quick = !plain && terrain->fits_bytes && packing_take(&terrain->packing, rules) &&
                     packing_fit(&terrain->packing, &terrain->model);
    terrain->is_simple = keys[KEY_GOAL] == GOAL_MOST && keys[KEY_CLAIM] != CLAIM_WEG &&
                         !keys[KEY_MANDARIN] && !keys[KEY_TARGET];
    if (keys[KEY_GOAL] == GOAL_MOST)
        evaluator_init(&terrain->evaluator, rules, geometry.pits, game->total, weights);
}

bool terrain_fits(const Terrain *terrain, const Game *game) {
    const Game *model = &terrain->model;
    const uint32_t *marked = game->position.marked;
    return rules_equal(&terrain->given, game->rules) && model->total == game->total &&
           model->began == game->began &&
           model->position.geometry.pits == game->position.geometry.pits &&
           model->position.marked[CLOSED] == marked[CLOSED] &&
           model->position.marked[CHANGED_HANDS] == marked[CHANGED_HANDS];
}

int game_margin(const Game *game) {
    Side turn = game->position.turn;
    if (game->ending && game->winner == NO_SIDE)
        return 0;
    if (game->rules->value[KEY_GOAL] == GOAL_MOST)
        return position_score(&game->position, turn) -
               position_score(&game->position, opponent(turn));
    return !game->ending ? 0 : game->winner == turn ? game->total : -game->total;
}
