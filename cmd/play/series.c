#include "play/series.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/bounds.h"
#include "common/progress.h"
#include "play/keep.h"
#include "play/round.h"
#include "play/signals.h"
#include "play/start.h"
#include "play/talk.h"

#define TERMINATION "termination"

enum { GAMES_A_SHEET = 10000 };

static bool has(const Series *series, Kind kind) {
    return series->players[0].kind == kind || series->players[1].kind == kind;
}

/* Two players of one name are told apart by the sides at which they began. */
static const char *score_name(Buffer *out, const Series *series, MancalaSide side) {
    const char *name = player_name(&series->players[side]);
    buffer_text(out, name);
    if (strcmp(name, player_name(&series->players[other_side(side)])) == 0)
        buffer_printf(out, " (%s)", side_tag(side));
    return whole_text(out);
}

void series_say_score(const Series *series) {
    Buffer names[2] = {{0}, {0}};
    Buffer points = {0};
    Buffer share = {0};
    const char *first = score_name(&names[0], series, MANCALA_BOTTOM);
    score_write(&points, &series->score, first, score_name(&names[1], series, MANCALA_TOP));
    say("Score: %s\n", whole_text(&points));
    if (!has(series, KIND_HUMAN) && score_write_share(&share, &series->score))
        say("%s scores %s\n", first, whole_text(&share));
    buffer_free(&share);
    buffer_free(&points);
    buffer_free(&names[0]);
    buffer_free(&names[1]);
}

static void show_progress(const void *context, size_t ply) {
    const Series *series = context;
    Buffer share = {0};
    bool scored = score_write_share(&share, &series->score);
    progress_show("game %" PRIu32 " of %" PRIu32 ", move %zu%s%s", series->number, series->games,
                  ply, scored ? ": " : "", whole_text(&share));
    buffer_free(&share);
}

static void set_tag(MancalaRecord *record, const char *name, const char *value) {
    const char *before = mancala_record_tag(record, name);
    if (before && value ? strcmp(before, value) != 0 : before != value)
        need_memory(mancala_record_set_tag(record, name, value, NULL));
}

/* A record that is taken up keeps its names, unless the players change sides. */
static void name_players(const Series *series, const Round *round, const MancalaRecord *source) {
    bool change_sides = series->games > 1 && !board_has_human(&round->board);
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        const Player *player = round->players[side];
        if (player->name || change_sides || !mancala_record_tag(source, side_tag(side)))
            set_tag(round->board.record, side_tag(side), player_name(player));
    }
}

static void greet(const Series *series) {
    if (series->played > 0)
        return;
    say("Type a move, or help.%s\n",
        isatty(STDOUT_FILENO) ? " Next time, add > game.yaml to keep the game in a file." : "");
}

/* An old reason for stopping goes once play has gone on. */
static void tell_termination(const Series *series, Round *round, const MancalaRecord *source) {
    if (round->termination.length == 0) {
        bool moved = mancala_record_length(round->board.record) != mancala_record_length(source);
        set_tag(round->board.record, TERMINATION,
                moved ? NULL : mancala_record_tag(source, TERMINATION));
        return;
    }
    const char *reason = whole_text(&round->termination);
    set_tag(round->board.record, TERMINATION, reason);
    if (board_has_human(&round->board))
        say("%s.\n", reason);
    else if (round->claim != MANCALA_UNFINISHED)
        say("Game %" PRIu64 ": %s\n", series->played + 1, reason);
}

/* Plays `game` on, and writes it in `record`, which began as a copy of `source`. Returns whether
 * its result is a claim. */
static bool play(Series *series, const MancalaRecord *source, MancalaRecord *record,
                 MancalaGame *game, bool changed_sides) {
    size_t last_ply = mancala_game_length(game) + series->most_moves;
    Round round = {.board = {.game = game, .record = record},
                   .last_ply = last_ply < MAX_MOVES ? last_ply : MAX_MOVES,
                   .show_progress = show_progress,
                   .context = series};
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        round.players[side] = &series->players[changed_sides ? other_side(side) : side];
        round.board.human[side] = round.players[side]->kind == KIND_HUMAN;
    }
    if (board_has_human(&round.board)) {
        name_players(series, &round, source);
        greet(series);
    }
    round_play(&round);
    /* An engine has told its name by now. */
    name_players(series, &round, source);
    tell_termination(series, &round, source);
    if (board_has_human(&round.board))
        keep_surely(series->filter, record);
    else
        filter_write(series->filter, record);
    if (has(series, KIND_COMPUTER) || has(series, KIND_ENGINE))
        output_flush();

    score_add(&series->score, mancala_record_outcome(record),
              changed_sides ? MANCALA_TOP : MANCALA_BOTTOM);
    series->played++;
    series->over = round.quit || signals_came();
    inputs_raise_status(&series->filter->inputs, round.failed ? EXIT_TROUBLE : 0);
    buffer_free(&round.termination);
    return round.claim != MANCALA_UNFINISHED;
}

/* The loser starts the next game; after any other end, whoever did not start this one. */
static MancalaSide next_starter(MancalaSide starter, MancalaOutcome outcome) {
    return outcome == loss_for(starter) ? starter : other_side(starter);
}

static void play_with_human(Series *series, const MancalaRecord *record) {
    MancalaGame *game = need(mancala_game_from_record(record, 0));
    MancalaSide starter = mancala_game_turn(game);
    MancalaRecord *fresh = need(mancala_record_from_game(game));
    mancala_game_free(game);
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++)
        set_tag(fresh, side_tag(side), mancala_record_tag(record, side_tag(side)));
    for (uint32_t number = 1; number <= series->games && !series->over; number++) {
        if (number == 1) {
            game = need(mancala_game_from_record(record, mancala_record_length(record)));
        } else {
            game = start_with_turn(fresh, starter);
            starter = mancala_game_turn(game);
            series_say_score(series);
            say("\nGame %" PRIu32 " of %" PRIu32 ": %s starts.\n", number, series->games,
                side_title(starter));
        }
        start_open(game, series->openings, &series->chance);
        const MancalaRecord *source = number == 1 ? record : fresh;
        MancalaRecord *sheet = need(mancala_record_copy(source));
        play(series, source, sheet, game, false);
        starter = next_starter(starter, mancala_record_outcome(sheet));
        mancala_record_free(sheet);
        mancala_game_free(game);
    }
    mancala_record_free(fresh);
}

/* A new record costs more than a random game, so each seating has one that is written over. It is
 * renewed after a claim, and now and then, as it keeps the memory of old tags. */
static void play_match(Series *series, const MancalaRecord *record) {
    MancalaGame *start = need(mancala_game_from_record(record, mancala_record_length(record)));
    MancalaRecord *sheets[2] = {NULL, NULL};
    Chance opening = {0};
    for (uint32_t done = 0; done < series->games && !series->over; done++) {
        MancalaGame *game = need(mancala_game_copy(start));
        /* The second game of a pair draws the same numbers as the first. */
        if (done % 2 == 0)
            opening.state = chance_next(&series->chance);
        start_open(game, series->openings, &(Chance){opening.state});
        series->number = done + 1;
        MancalaRecord **sheet = &sheets[done % 2];
        if (!*sheet)
            *sheet = need(mancala_record_copy(record));
        if (play(series, record, *sheet, game, done % 2 == 1) ||
            (done / 2 + 1) % GAMES_A_SHEET == 0) {
            mancala_record_free(*sheet);
            *sheet = NULL;
        }
        mancala_game_free(game);
    }
    mancala_record_free(sheets[0]);
    mancala_record_free(sheets[1]);
    mancala_game_free(start);
}

void series_play(Series *series, const MancalaRecord *record) {
    bool finished = mancala_record_outcome(record) != MANCALA_UNFINISHED;
    if (finished && !series->over)
        inputs_note(&series->filter->inputs, mancala_record_line(record), 1,
                    "this game is over, and is written as it is");
    if (finished || series->over)
        filter_write(series->filter, record);
    else if (has(series, KIND_HUMAN))
        play_with_human(series, record);
    else
        play_match(series, record);
}
