#include "packed/packed.h"

#include "packed/move.h"

#define DEFINE_SOW(name, must, may)                                                                \
    static Played sow_##name(const Packing *packing, const Packed *from, Move move, Packed *to) {  \
        Parts parts = (must) | (packing->parts & (may));                                           \
        Played played = packed_move(parts, packing, from, from->turn, move, to, &(Hole){0});       \
        bool unfit = played == PLAYED_LOUD && changes_ring(parts, packing, from, to);              \
        return unfit ? PLAYED_UNSURE : played;                                                     \
    }
FOR_EACH_STYLE(DEFINE_SOW)

Played packed_sow(const Packing *packing, const Packed *before, Move move, Packed *after) {
#define SOW(name, must, may) sow_##name,
    static __typeof__(packed_sow) *const styles[] = {FOR_EACH_STYLE(SOW)};
    return styles[packing->style](packing, before, move, after);
}

/* Whether the side to move can: PLAYED_ILLEGAL if not, or PLAYED_UNSURE. */
static Played try_moves(const Packing *packing, const Packed *board) {
    uint32_t pits = packed_pits(packing, board);
    bool feeds =
        packing->rules.value[KEY_FEED] && !(board->filled & packing->row[opponent(board->turn)]);
    if (pits && !packing->choosy && !feeds)
        return PLAYED_QUIET;
    /* The last pits of a row are the likeliest to feed. */
    while (pits) {
        Hole pit = (Hole)(BACK_ROWS - 1 - __builtin_clz(pits));
        pits ^= 1U << pit;
        for (Choices choices = 0; choices <= (packing->either_way >> pit & 1); choices++) {
            Packed after;
            Played played = packed_sow(packing, board, move_from(pit, choices), &after);
            if (played != PLAYED_ILLEGAL)
                return played;
        }
    }
    return PLAYED_ILLEGAL;
}

/* Ends the game with the usual sweep, if it `sweeps`. False if the rules ask for more than that. */
static bool finish(const Packing *packing, Packed *board, bool sweeps) {
    const uint16_t *keys = packing->rules.value;
    if (keys[KEY_GOAL] | keys[KEY_TARGET] | keys[KEY_ROUNDS] | keys[KEY_MANDARIN] |
        keys[KEY_FEW_SWEEP])
        return false;
    board->over = true;
    if (!sweeps || keys[KEY_SWEEP] == SWEEP_NONE)
        return true;
    int bottom = packed_sum(board, board->filled & packing->row[BOTTOM]);
    int top = packed_left(packing, board) - bottom;
    bool crosses = keys[KEY_SWEEP] == SWEEP_EMPTY && (!bottom || !top);
    board->score[crosses] = (int16_t)(board->score[crosses] + bottom);
    board->score[!crosses] = (int16_t)(board->score[!crosses] + top);
    return true;
}

/* Passes the turn or ends the game, if need be. False if that is for the plain engine. */
static bool settle(const Packing *packing, Packed *board) {
    if (ends_by_stones(packing->parts, packing, board)) {
        bool sweeps = packing->rules.value[KEY_MAJORITY] == MAJORITY_SWEEP;
        return finish(packing, board, sweeps || !ends_by_stones(HAS_GOAL, packing, board));
    }
    Played tried = try_moves(packing, board);
    if (tried == PLAYED_ILLEGAL && packing->parts & HAS_END_BOTH) {
        board->turn ^= 1;
        board->is_extra = false;
        tried = try_moves(packing, board);
        board->turn ^= tried == PLAYED_ILLEGAL;
    }
    return tried == PLAYED_ILLEGAL ? finish(packing, board, true) : tried != PLAYED_UNSURE;
}

Played packed_next(const Packing *packing, const Packed *before, Move move, Packed *after) {
    Played played = packed_sow(packing, before, move, after);
    after->over = false;
    if (played >= PLAYED_ILLEGAL || is_calm(packing->parts, packing, after))
        return played;
    return settle(packing, after) ? played : PLAYED_UNSURE;
}

uint32_t packed_plain_moves(const Packing *packing, const Game *game) {
    if (packing->parts & HAS_DIRECTIONS || packing->survey.changed_hands || game->ending ||
        !packing_fits(packing, game))
        return 0;
    const Position *position = &game->position;
    uint32_t filled = heaps_filled(heaps_of(position)) & ~(uint32_t)position_claims(position);
    uint32_t pits = filled & packing->row[position->turn];
    if (!packing->choosy && filled & packing->row[opponent(position->turn)])
        return pits;
    Packed board = packed_of(game);
    FOR_EACH_PIT (pit, pits) {
        Played played = packed_sow(packing, &board, move_from(pit, 0), &(Packed){0});
        if (played == PLAYED_UNSURE)
            return 0;
        pits ^= (uint32_t)(played == PLAYED_ILLEGAL) << pit;
    }
    return pits;
}

bool packed_play_game(Packing *packing, Game *game, Move move) {
    if (game->ending || move_pit(move) >= BACK_ROWS || !packing_fit(packing, game))
        return false;
    Packed before = packed_of(game);
    Packed after;
    if (!(packed_pits(packing, &before) >> move_pit(move) & 1) ||
        packed_sow(packing, &before, move, &after) >= PLAYED_ILLEGAL)
        return false;
    packed_to_game(&after, game);
    bool goes_on = is_calm(packing->parts, packing, &after) ||
                   (!ends_by_stones(packing->parts, packing, &after) &&
                    try_moves(packing, &after) < PLAYED_ILLEGAL);
    if (!game->history && !goes_on)
        game_conclude(game, before.turn, before.turn, after.is_extra);
    bool gained = memcmp(before.score, after.score, sizeof after.score) != 0;
    if (!game->history || (goes_on && game_remember(game, &game->position, gained) == KEY_ADDED))
        return true;
    packed_to_game(&before, game);
    return false;
}
