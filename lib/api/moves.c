/* The public functions for listing moves and looking into them. */
#include <errno.h>
#include <stdio.h>

#include "api/api.h"
#include "notation/telling.h"
#include "packed/packed.h"

/* The bits of a MancalaMove: its pit's number, whether that is in the other half, and then the
 * choices, which go round MANCALA_BACKWARDS and MANCALA_SWAP. */
enum {
    NUMBER_BITS = 6,
    OTHER_HALF = 1 << NUMBER_BITS,
    LOW_SHIFT = 7,
    LOW_BITS = 9,
    HIGH_SHIFT = 18
};

MancalaMove api_move(Geometry geometry, Side mover, Move move) {
    Hole pit = move_pit(move);
    if (move_is_swap(move))
        return MANCALA_SWAP;
    Choices rest = move_choices(move) >> 1;
    return geometry_number(geometry, pit) | (hole_side(pit) != mover ? OTHER_HALF : 0) |
           (move_choices(move) & CHOICE_BACKWARDS ? MANCALA_BACKWARDS : 0) |
           (int)((rest & ((1U << LOW_BITS) - 1)) << LOW_SHIFT | rest >> LOW_BITS << HIGH_SHIFT);
}

bool api_inner_move(const Game *game, MancalaMove move, Move *inner) {
    const Position *position = &game->position;
    unsigned bits = (unsigned)move;
    Side side = position->turn ^ (bits & OTHER_HALF ? 1 : 0);
    Hole pit = geometry_pit(position->geometry, side, move & (OTHER_HALF - 1));
    Choices rest = (bits >> LOW_SHIFT & ((1U << LOW_BITS) - 1)) | bits >> HIGH_SHIFT << LOW_BITS;
    *inner = move == MANCALA_SWAP
                 ? move_swap()
                 : move_from(pit, rest << 1 | (bits & MANCALA_BACKWARDS ? CHOICE_BACKWARDS : 0));
    if (bits & MANCALA_SWAP || pit == NO_HOLE)
        return move == MANCALA_SWAP;
    return (side == position->turn || position_is(position, pit, CHANGED_HANDS)) &&
           (position->geometry.shape == FOUR_ROWS ? rest >> (CHOICE_BITS - 1) : rest) == 0;
}

size_t mancala_game_list_moves(const MancalaGame *game, MancalaMove *moves, size_t room) {
    const Position *position = &game->game.position;
    size_t count = 0;
    uint32_t pits = packed_plain_moves(game->packing, &game->game) >> hole_at(position->turn, 0);
    if (pits && room >= position->geometry.pits) {
        /* No branch, as the empty pits cannot be predicted. */
        for (int number = position->geometry.pits; pits; number--, pits >>= 1) {
            moves[count] = number;
            count += pits & 1;
        }
        return count;
    }
    FOR_EACH_MOVE (legal, &game->game)
        if (count++ < room)
            moves[count - 1] = api_move(position->geometry, position->turn, legal.move);
    return count;
}

size_t mancala_game_moves(const MancalaGame *game, MancalaMove moves[MANCALA_MOST_MOVES]) {
    size_t count = mancala_game_list_moves(game, moves, MANCALA_MOST_MOVES);
    if (count <= MANCALA_MOST_MOVES)
        return count;
    errno = ERANGE;
    return 0;
}

static bool preview(const MancalaGame *game, MancalaMove move, Event *event) {
    Move inner;
    Game after;
    return api_inner_move(&game->game, move, &inner) &&
           game_preview(&game->game, inner, &after, event) == FAULT_NONE;
}

bool mancala_game_is_legal(const MancalaGame *game, MancalaMove move) {
    Event event;
    return preview(game, move, &event);
}

int mancala_game_move_hole(const MancalaGame *game, MancalaMove move) {
    Move inner;
    if (!api_inner_move(&game->game, move, &inner) || move_is_swap(inner))
        return -1;
    return geometry_ordinal(game->start.geometry, move_pit(inner));
}

static MancalaChoice choice_of(MancalaChoiceKind kind, Dialect dialect, Hole hole,
                               const char *text) {
    MancalaChoice choice = {kind, geometry_ordinal(dialect.geometry, hole), ""};
    (void)snprintf(choice.text, sizeof choice.text, "%s%.8s", text,
                   kind == MANCALA_TAKE_PIT ? spell_pit(dialect, hole).text : "");
    return choice;
}

MancalaChoice mancala_game_move_choice(const MancalaGame *game, MancalaMove move, size_t index) {
    static const MancalaChoiceKind ways[] = {MANCALA_GO_FORWARDS, MANCALA_GO_BACKWARDS};
    Geometry geometry = game->start.geometry;
    Dialect dialect = {habit_notation(&game->rules, geometry), .geometry = geometry};
    const MancalaChoice none = {MANCALA_NO_CHOICE, -1, ""};
    Event event;
    if (!preview(game, move, &event))
        return none;
    const Offers *offers = &event.offers;
    Choices choices = move_choices(event.move);
    if (event.may_turn && index-- == 0)
        return choice_of(ways[event.backwards], dialect, event.from,
                         tell_direction(dialect, &event));
    if (index < (size_t)offers->turns) {
        bool turns = choices_turns(choices) >> index & 1;
        return choice_of(ways[turns], dialect, offers->turn_at[index],
                         turns ? "backwards" : "forwards");
    }
    if (offers->safari && index == 0)
        return choice_of(choices & CHOICE_SAFARI ? MANCALA_SAFARI : MANCALA_STOP_IN_HOUSE, dialect,
                         house_of(geometry, event.mover),
                         choices & CHOICE_SAFARI ? "safari" : "stop");
    if (index < (size_t)offers->extra)
        return choice_of(
            MANCALA_TAKE_PIT, dialect,
            geometry_pit(geometry, opponent(event.mover), choices_taken(choices, (int)index)),
            "take ");
    return none;
}

typedef struct Handfuls {
    MancalaHandful *list;
    size_t room;
    size_t count;
} Handfuls;

static void list_handful(void *context, const Handful *handful) {
    Handfuls *handfuls = context;
    Geometry geometry = handful->position->geometry;
    if (handfuls->count++ >= handfuls->room)
        return;
    MancalaHandful *listed = &handfuls->list[handfuls->count - 1];
    *listed = (MancalaHandful){geometry_ordinal(geometry, handful->from),
                               geometry_ordinal(geometry, handful->last),
                               handful->sown,
                               handful->step == BACKWARDS,
                               {0}};
    for (int i = 0; i < geometry_hole_count(geometry); i++)
        listed->after[i] = handful->position->stones[geometry_hole(geometry, i)];
}

size_t mancala_game_handfuls(const MancalaGame *game, MancalaMove move, MancalaHandful *handfuls,
                             size_t room) {
    Event event;
    Handfuls listed = {handfuls, room, 0};
    if (!preview(game, move, &event))
        return api_refuse(NULL, "the move is not legal");
    game_trace(&game->game, event.move, list_handful, &listed);
    return listed.count;
}
