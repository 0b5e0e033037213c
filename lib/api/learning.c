/* The public functions for programs that learn: games as numbers, and random play. */
#include "api/api.h"
#include "base/chance.h"

/* How the moves of some rules are numbered. */
typedef struct Actions {
    Geometry geometry;
    int pits;   /* that a side may ever play from */
    int ways;   /* to play one; 0 if they are too many */
    bool swaps; /* there is one more action, for that */
} Actions;

_Static_assert(CHOICE_BACKWARDS == 1 && CHOICE_SAFARI == 2, "these choices count the ways");

static Actions actions_of(const Rules *rules, Geometry geometry) {
    const uint16_t *value = rules->value;
    int halves = value[KEY_ROUNDS] == ROUNDS_TAKE ? 2 : 1;
    int ways = value[KEY_REVERSE] || value[KEY_EXTRA]      ? 0
               : value[KEY_NYUMBA]                         ? 4
               : value[KEY_DIRECTION] != DIRECTION_FORWARD ? 2
                                                           : 1;
    return (Actions){geometry, halves * geometry_side_pits(geometry), ways, value[KEY_PIE] != NO};
}

static int action_count(Actions actions) {
    return actions.pits * actions.ways + actions.swaps;
}

static int action_of(Actions actions, Side mover, Move move) {
    if (actions.ways == 0 || move_is_swap(move))
        return action_count(actions) - 1;
    Hole pit = move_pit(move);
    int half = geometry_side_pits(actions.geometry);
    int place =
        (hole_side(pit) == mover ? half : 2 * half) - geometry_number(actions.geometry, pit);
    return place + actions.pits * (int)move_choices(move);
}

static Move move_of(Actions actions, Side mover, int action) {
    if (action == actions.pits * actions.ways)
        return move_swap();
    int half = geometry_side_pits(actions.geometry);
    int place = action % actions.pits;
    Hole pit =
        geometry_pit(actions.geometry, place < half ? mover : opponent(mover), half - place % half);
    return move_from(pit, (Choices)(action / actions.pits));
}

size_t mancala_game_mask(const MancalaGame *game, bool *legal, size_t room) {
    const Game *now = api_game(game);
    Actions actions = actions_of(now->rules, now->position.geometry);
    size_t count = (size_t)action_count(actions);
    if (count == 0 || count > room)
        return count;
    memset(legal, 0, count * sizeof *legal);
    FOR_EACH_MOVE (moves, now)
        legal[action_of(actions, now->position.turn, moves.move)] = true;
    return count;
}

int mancala_game_action(const MancalaGame *game, MancalaMove move) {
    const Game *now = api_game(game);
    Move inner;
    if (!mancala_game_is_legal(game, move) || !api_inner_move(now, move, &inner))
        return -1;
    return action_of(actions_of(now->rules, now->position.geometry), now->position.turn, inner);
}

MancalaMove mancala_game_action_move(const MancalaGame *game, int action) {
    const Game *now = api_game(game);
    Actions actions = actions_of(now->rules, now->position.geometry);
    Side mover = now->position.turn;
    if (action < 0 || action >= action_count(actions))
        return 0;
    return api_move(actions.geometry, mover, move_of(actions, mover, action));
}

/* What an observation holds under some rules. */
typedef struct Sight {
    Hole holes[2][ALL_HOLES]; /* in each side's order */
    int hole_count;
    unsigned markings;
    bool truce;
    bool swap;
    size_t length;
} Sight;

static Sight sight_of(const Rules *rules, Geometry geometry) {
    Sight sight = {.hole_count = geometry_hole_count(geometry),
                   .markings = rules_markings(rules),
                   .truce = rules->value[KEY_TRUCE] > 0,
                   .swap = rules->value[KEY_PIE] != NO};
    for (int i = 0; i < sight.hole_count; i++)
        sight.holes[BOTTOM][i] = sight.holes[TOP][(i + sight.hole_count / 2) % sight.hole_count] =
            geometry_hole(geometry, i);
    int planes = 1 + __builtin_popcount(sight.markings);
    sight.length = (size_t)planes * (size_t)sight.hole_count + sight.truce + sight.swap;
    return sight;
}

static void observe(const Sight *sight, const Game *game, Side side, short *values) {
    const Position *position = &game->position;
    const Hole *holes = sight->holes[side];
    for (int i = 0; i < sight->hole_count; i++)
        *values++ = position->stones[holes[i]];
    for (Marking marking = 0; sight->markings >> marking; marking++) {
        Marking seen = marking == CLAIMED_BY_BOTTOM ? claimed_by(side)
                       : marking == CLAIMED_BY_TOP  ? claimed_by(opponent(side))
                                                    : marking;
        for (int i = 0; sight->markings >> marking & 1 && i < sight->hole_count; i++)
            *values++ = position_is(position, holes[i], seen);
    }
    if (sight->truce)
        *values++ = position->truce;
    if (sight->swap)
        *values = (short)(game->stage == MAY_SWAP);
}

size_t mancala_game_observe(const MancalaGame *game, MancalaSide side, short *values, size_t room) {
    const Game *now = api_game(game);
    Sight sight = sight_of(now->rules, now->position.geometry);
    if (sight.length <= room)
        observe(&sight, now, side == MANCALA_TOP ? TOP : BOTTOM, values);
    return sight.length;
}

size_t mancala_record_observe(const MancalaRecord *record, short *values, size_t room) {
    if (record->fault.code)
        return 0;
    Sight sight = sight_of(&record->rules, record->start.geometry);
    Actions actions = actions_of(&record->rules, record->start.geometry);
    size_t count = record->length * (sight.length + 2);
    Game game;
    Event event;
    /* A repetition could only have ended the record's last move, so no history is needed. */
    game_start(&game, &record->rules, &record->start, NULL);
    for (uint32_t i = 0; count <= room && i < record->length; i++) {
        Move move = verdict_line(record, MAIN_LINE)[i];
        Side mover = game.position.turn;
        observe(&sight, &game, mover, values);
        values += sight.length;
        *values++ = (short)action_of(actions, mover, move);
        *values++ = (short)api_side(mover);
        game_play(&game, move, &event);
    }
    return count;
}

/* The moves are listed again only if the one that is drawn lies past those that were kept. */
static Move any_move(const Game *game, Chance *chance) {
    Move kept[MANCALA_MOST_MOVES];
    uint32_t drawn = chance_below(chance, (uint32_t)game_list_moves(game, kept, COUNT_OF(kept)));
    if (drawn < COUNT_OF(kept))
        return kept[drawn];
    Moves moves = game_moves(game);
    while (moves_next(&moves) && drawn > 0)
        drawn--;
    return moves.move;
}

bool mancala_game_play_random(MancalaGame *game, size_t most, unsigned long long seed) {
    const Game *now = api_game(game);
    Chance chance = {seed};
    for (; most > 0 && !now->ending && game->length < MAX_MOVES; most--) {
        Move move = any_move(now, &chance);
        if (mancala_game_play(game, api_move(now->position.geometry, now->position.turn, move)))
            return api_no_memory(NULL);
    }
    return true;
}
