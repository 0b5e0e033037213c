#include "solve/lasting.h"

/* What each is worth, besides the stones themselves. */
enum {
    FRONT_PIT = 50,    /* one with stones, where an empty front row loses */
    PLAYABLE_PIT = 25, /* one with two or more, where a lone stone may not be played */
    OWNED_HOUSE = 300,
};

static int standing(const Game *game, Side side) {
    const uint16_t *keys = game->rules->value;
    const Position *position = &game->position;
    int score = STONE * (position_row(position, side) +
                         (keys[KEY_NAMUA] ? position_store(position, side) : 0));
    Pits front = geometry_front(position->geometry, side);
    if (keys[KEY_END] == END_FRONT)
        score += FRONT_PIT * count_pits(position_holding(position, front, 1));
    if (keys[KEY_SINGLES] == SINGLES_NO)
        score +=
            PLAYABLE_PIT * count_pits(position_holding(position, position_pits(position, side), 2));
    if (position->marked[HOUSE] & front && position_store(position, side) > 0)
        score += OWNED_HOUSE;
    return score;
}

int lasting_estimate(const Game *game) {
    Side turn = game->position.turn;
    int lead = standing(game, turn) - standing(game, opponent(turn));
    int most = STONE * (game->total - 1);
    if (game->position.geometry.shape != FOUR_ROWS)
        lead /= game->rules->value[KEY_GOAL] == GOAL_CLEAR ? -2 : 2;
    return lead > most ? most : lead < -most ? -most : lead;
}
