#include "play/bout.h"

#include "base/bounds.h"
#include "play/screen.h"
#include "play/signals.h"
#include "play/talk.h"

#define TERMINATION "termination"

/* Returns whether the game goes on. */
static bool carry_out(Bout *bout, MancalaSide side, Reply reply) {
    switch (reply.act) {
    case ACT_NONE:
        return true;
    case ACT_MOVE:
        need_memory(!mancala_game_play(bout->board.game, reply.move));
        return true;
    case ACT_UNDO:
        for (size_t i = 0; i < reply.count; i++)
            need_memory(mancala_game_undo(bout->board.game));
        say("%zu move%s taken back.\n", reply.count, plural(reply.count));
        return true;
    case ACT_DRAW:
        bout->claim = MANCALA_DRAW;
        buffer_text(&bout->reason, "Draw agreed");
        return false;
    case ACT_LOSE:
        bout->claim = loss_for(side);
        buffer_printf(&bout->reason, "%s %s", side_title(side), reply.reason);
        return false;
    case ACT_FAIL:
        buffer_text(&bout->reason, reply.reason);
        bout->failed = true;
        break;
    case ACT_QUIT:
        break;
    }
    bout->quit = true;
    return false;
}

static void play_by_turns(Bout *bout, Player players[2], size_t last_ply) {
    const Board *board = &bout->board;
    Player *seated[2];
    Chance seeds = {bout->seed};
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        seated[side] = &players[bout->changed_sides ? other_side(side) : side];
        bout->board.human[side] = seated[side]->kind == KIND_HUMAN;
        player_new_game(seated[side], chance_next(&seeds));
    }
    bool watched = board_has_human(board);
    if (watched)
        screen_show(board);
    while (mancala_game_outcome(board->game) == MANCALA_UNFINISHED &&
           mancala_game_length(board->game) < last_ply) {
        MancalaSide side = mancala_game_turn(board->game);
        size_t ply = mancala_game_length(board->game) + 1;
        bool stops = signals_came() || (bout->goes_on && !bout->goes_on(bout->context, ply));
        Reply reply = stops ? (Reply){.act = ACT_QUIT} : player_choose(seated[side], board);
        if (!carry_out(bout, side, reply))
            return;
        if (watched && reply.act != ACT_NONE)
            screen_show(board);
    }
}

/* An old reason for stopping goes once play has gone on. */
static void tag_termination(Bout *bout, bool moved) {
    MancalaRecord *record = bout->board.record;
    size_t length = mancala_record_length(record);
    if (mancala_record_outcome(record) == MANCALA_UNFINISHED && !bout->quit)
        buffer_printf(&bout->reason, "Stopped at the limit, after %zu move%s", length,
                      plural(length));
    if (*whole_text(&bout->reason) && !bout->failed)
        set_tag(record, TERMINATION, whole_text(&bout->reason));
    else if (moved)
        set_tag(record, TERMINATION, NULL);
}

void bout_play(Bout *bout, Player players[2]) {
    MancalaRecord *record = bout->board.record;
    size_t recorded = mancala_record_length(record);
    size_t first_ply = mancala_game_length(bout->board.game);
    size_t most = MAX_MOVES - first_ply;
    if (bout->most_moves < most)
        most = bout->most_moves;
    /* The library plays two random players' game much faster in one go. */
    bool at_once = players[0].kind == KIND_RANDOM && players[1].kind == KIND_RANDOM;
    if (!at_once)
        play_by_turns(bout, players, first_ply + most);
    need_memory(mancala_record_set_game(record, bout->board.game, NULL));
    if (at_once)
        need_memory(mancala_record_play_random(record, most, bout->seed, NULL));
    if (bout->claim != MANCALA_UNFINISHED)
        need_memory(mancala_record_set_outcome(record, bout->claim, NULL));
    tag_termination(bout, mancala_record_length(record) != recorded);
}
