#include "play/round.h"

#include "base/bounds.h"
#include "play/screen.h"
#include "play/signals.h"
#include "play/talk.h"

#define TERMINATION "termination"

/* Returns whether the game goes on. */
static bool carry_out(Round *round, MancalaSide side, Choice choice) {
    switch (choice.act) {
    case ACT_NONE:
        return true;
    case ACT_MOVE:
        need_memory(!mancala_game_play(round->board.game, choice.move));
        return true;
    case ACT_UNDO:
        for (size_t i = 0; i < choice.count; i++)
            need_memory(mancala_game_undo(round->board.game));
        say("%zu move%s taken back.\n", choice.count, plural(choice.count));
        return true;
    case ACT_DRAW:
        round->claim = MANCALA_DRAW;
        buffer_text(&round->reason, "Draw agreed");
        return false;
    case ACT_LOSE:
        round->claim = loss_for(side);
        buffer_printf(&round->reason, "%s %s", side_title(side), choice.reason);
        return false;
    case ACT_FAIL:
        buffer_text(&round->reason, choice.reason);
        round->failed = true;
        break;
    case ACT_QUIT:
        break;
    }
    round->quit = true;
    return false;
}

static void play_by_turns(Round *round, Player players[2], size_t last_ply) {
    const Board *board = &round->board;
    Player *seated[2];
    Chance seeds = {round->seed};
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        seated[side] = &players[round->changed_sides ? other_side(side) : side];
        round->board.human[side] = seated[side]->kind == KIND_HUMAN;
        player_new_game(seated[side], chance_next(&seeds));
    }
    bool watched = board_has_human(board);
    if (watched)
        screen_show(board);
    while (mancala_game_outcome(board->game) == MANCALA_UNFINISHED &&
           mancala_game_length(board->game) < last_ply) {
        MancalaSide side = mancala_game_turn(board->game);
        size_t ply = mancala_game_length(board->game) + 1;
        bool stops = signals_came() || (round->goes_on && !round->goes_on(round->context, ply));
        Choice choice = stops ? (Choice){.act = ACT_QUIT} : player_choose(seated[side], board);
        if (!carry_out(round, side, choice))
            return;
        if (watched && choice.act != ACT_NONE)
            screen_show(board);
    }
}

/* An old reason for stopping goes once play has gone on. */
static void tag_termination(Round *round, bool moved) {
    MancalaRecord *record = round->board.record;
    size_t length = mancala_record_length(record);
    if (mancala_record_outcome(record) == MANCALA_UNFINISHED && !round->quit)
        buffer_printf(&round->reason, "Stopped at the limit, after %zu move%s", length,
                      plural(length));
    if (*whole_text(&round->reason) && !round->failed)
        set_tag(record, TERMINATION, whole_text(&round->reason));
    else if (moved)
        set_tag(record, TERMINATION, NULL);
}

void round_play(Round *round, Player players[2]) {
    MancalaRecord *record = round->board.record;
    size_t recorded = mancala_record_length(record);
    size_t first_ply = mancala_game_length(round->board.game);
    size_t most = MAX_MOVES - first_ply;
    if (round->most_moves < most)
        most = round->most_moves;
    /* The library plays two random players' game much faster in one go. */
    bool at_once = players[0].kind == KIND_RANDOM && players[1].kind == KIND_RANDOM;
    if (!at_once)
        play_by_turns(round, players, first_ply + most);
    need_memory(mancala_record_set_game(record, round->board.game, NULL));
    if (at_once)
        need_memory(mancala_record_play_random(record, most, round->seed, NULL));
    if (round->claim != MANCALA_UNFINISHED)
        need_memory(mancala_record_set_outcome(record, round->claim, NULL));
    tag_termination(round, mancala_record_length(record) != recorded);
}
