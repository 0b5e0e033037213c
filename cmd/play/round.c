#include "play/round.h"

#include "common/progress.h"
#include "play/screen.h"
#include "play/signals.h"
#include "play/talk.h"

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
        buffer_text(&round->termination, "Draw agreed");
        return false;
    case ACT_LOSE:
        round->claim = loss_for(side);
        buffer_printf(&round->termination, "%s %s", side_title(side), choice.reason);
        return false;
    case ACT_FAIL:
        say("%s: %s\n", command_name(), choice.reason);
        round->failed = true;
        break;
    case ACT_QUIT:
        break;
    }
    round->quit = true;
    return false;
}

static void show_progress(const Round *round) {
    if (!board_has_human(&round->board) && progress_due())
        round->show_progress(round->context, mancala_game_length(round->board.game) + 1);
}

static void play_by_turns(Round *round) {
    const Board *board = &round->board;
    bool watched = board_has_human(board);
    player_new_game(round->players[MANCALA_BOTTOM]);
    player_new_game(round->players[MANCALA_TOP]);
    if (watched)
        screen_show(board);
    while (mancala_game_outcome(board->game) == MANCALA_UNFINISHED &&
           mancala_game_length(board->game) < round->last_ply) {
        MancalaSide side = mancala_game_turn(board->game);
        Choice choice =
            signals_came() ? (Choice){.act = ACT_QUIT} : player_choose(round->players[side], board);
        if (!carry_out(round, side, choice))
            return;
        if (watched && choice.act != ACT_NONE)
            screen_show(board);
        show_progress(round);
    }
}

void round_play(Round *round) {
    Player *bottom = round->players[MANCALA_BOTTOM];
    MancalaRecord *record = round->board.record;
    /* The library plays two random players' game much faster in one go. */
    bool at_once = bottom->kind == KIND_RANDOM && round->players[MANCALA_TOP]->kind == KIND_RANDOM;
    show_progress(round);
    if (!at_once)
        play_by_turns(round);
    need_memory(mancala_record_set_game(record, round->board.game, NULL));
    if (at_once)
        need_memory(mancala_record_play_random(record,
                                               round->last_ply - mancala_record_length(record),
                                               chance_next(&bottom->chance), NULL));
    if (round->claim != MANCALA_UNFINISHED)
        need_memory(mancala_record_set_outcome(record, round->claim, NULL));
    if (mancala_record_outcome(record) == MANCALA_UNFINISHED && !round->quit)
        buffer_printf(&round->termination, "Stopped at the limit, after %zu move%s",
                      mancala_record_length(record), plural(mancala_record_length(record)));
    need_memory(!round->termination.failed);
}
