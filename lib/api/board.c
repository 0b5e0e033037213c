/* The public functions for looking at a game's board. */
#include <stdio.h>

#include "api/api.h"

_Static_assert((int)MANCALA_MOST_HOLES == (int)ALL_HOLES, "a handful has room for every hole");

static Side inner_side(MancalaSide side) {
    return side == MANCALA_TOP ? TOP : BOTTOM;
}

int mancala_game_pits(const MancalaGame *game) {
    return game->start.geometry.pits;
}

int mancala_game_rows(const MancalaGame *game) {
    return geometry_rows(game->start.geometry);
}

int mancala_game_holes(const MancalaGame *game) {
    return geometry_hole_count(game->start.geometry);
}

static unsigned public_marks(const Position *position, Hole hole) {
    static const unsigned marks[MARKINGS] = {[CLAIMED_BY_BOTTOM] = MANCALA_CLAIMED_BY_BOTTOM,
                                             [CLAIMED_BY_TOP] = MANCALA_CLAIMED_BY_TOP,
                                             [TUZDYK] = MANCALA_TUZDYK,
                                             [CLOSED] = MANCALA_CLOSED,
                                             [CHANGED_HANDS] = MANCALA_CHANGED_HANDS,
                                             [MANDARIN] = MANCALA_MANDARIN,
                                             [HOUSE] = MANCALA_HOUSE,
                                             [TAKASIA] = MANCALA_TAKASIA};
    unsigned found = 0;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        found |= position_is(position, hole, marking) ? marks[marking] : 0;
    return found;
}

bool mancala_game_hole(const MancalaGame *game, int index, MancalaHole *hole) {
    const Position *position = &game->game.position;
    Geometry geometry = position->geometry;
    if (index < 0 || index >= geometry_hole_count(geometry))
        return api_refuse(NULL, "the board has no such hole");
    Hole inner = geometry_hole(geometry, index);
    *hole = (MancalaHole){MANCALA_STORE,
                          position->stones[inner],
                          public_marks(position, inner),
                          (int)api_side(hole_side(inner)),
                          0,
                          -1,
                          -1,
                          ""};
    if (hole_is_store(inner))
        return true;
    Spot spot = geometry_spot(geometry, inner);
    Dialect dialect = {habit_notation(&game->rules, geometry), .geometry = geometry};
    hole->kind = geometry_squares(geometry) & pit_bit(inner) ? MANCALA_SQUARE : MANCALA_PIT;
    hole->side = hole->kind == MANCALA_SQUARE ? -1 : (int)api_side(position_side(position, inner));
    hole->number = geometry_number(geometry, inner);
    hole->row = spot.row;
    hole->column = spot.column;
    (void)snprintf(hole->label, sizeof hole->label, "%.7s", spell_pit(dialect, inner).text);
    return true;
}

static Hole hole_of(const MancalaGame *game, MancalaSide side, int pit) {
    return pit == 0  ? store_of(inner_side(side))
           : pit < 0 ? NO_HOLE
                     : geometry_pit(game->start.geometry, inner_side(side), pit);
}

int mancala_game_stones(const MancalaGame *game, MancalaSide side, int pit) {
    Hole hole = hole_of(game, side, pit);
    return hole == NO_HOLE ? -1 : game->game.position.stones[hole];
}

int mancala_game_tuzdyk(const MancalaGame *game, MancalaSide side) {
    Hole pit = position_tuzdyk(&game->game.position, inner_side(side));
    return pit == NO_HOLE ? 0 : geometry_number(game->start.geometry, pit);
}

int mancala_game_owner(const MancalaGame *game, MancalaSide side, int pit) {
    Side owner = position_owner(&game->game.position, hole_of(game, side, pit));
    return owner == NO_SIDE ? -1 : (int)api_side(owner);
}

int mancala_game_score(const MancalaGame *game, MancalaSide side) {
    return position_score(&game->game.position, inner_side(side));
}

MancalaSide mancala_game_turn(const MancalaGame *game) {
    return api_side(game->game.position.turn);
}

MancalaOutcome mancala_game_outcome(const MancalaGame *game) {
    return game->game.ending ? api_outcome(outcome_of_winner(game->game.winner))
                             : MANCALA_UNFINISHED;
}
