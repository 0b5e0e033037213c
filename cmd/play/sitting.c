#include "play/sitting.h"

#include <inttypes.h>
#include <unistd.h>

#include "play/keep.h"
#include "play/start.h"
#include "play/talk.h"

const char *sitting_usual_player(MancalaSide side) {
    return side == MANCALA_BOTTOM ? "human" : "computer";
}

void sitting_add_term(Buffer *terms, const char *option, const char *value) {
    bool plain = *value != '\0';
    for (const char *at = value; *at; at++)
        plain &= is_letter(*at) || is_digit(*at) || is_one_of(*at, ",.:=/-_");
    buffer_printf(terms, " --%s %s", option, plain ? "" : "'");
    for (const char *at = value; *at;) {
        size_t length = strcspn(at, "'");
        text_add_safe(terms, at, length);
        buffer_text(terms, at[length] ? "'\\''" : "");
        at += length + (at[length] != '\0');
    }
    buffer_text(terms, plain ? "" : "'");
}

static void advise(const Series *series, const char *terms) {
    Buffer sides = {0};
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        const Player *player = &series->players[side];
        if (side == MANCALA_TOP || player->kind != KIND_HUMAN)
            sitting_add_term(&sides, side_tag(side), player->who ? player->who : player->title);
    }
    say("The game is written so far. To go on with it: %s%s%s FILE > NEW-FILE\n", command_name(),
        whole_text(&sides), terms);
    buffer_free(&sides);
}

/* Where the command line is silent, whoever played a side goes on with it. */
static void seat_as_before(Series *series, const MancalaRecord *record) {
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        Player *player = &series->players[side];
        const char *name = record ? mancala_record_tag(record, side_tag(side)) : NULL;
        if (!player->who && name)
            player_become(player, name);
        else if (!player->who)
            player_parse(player, side_tag(side), sitting_usual_player(side));
    }
}

static void greet(const Series *series) {
    const Player *top = &series->players[MANCALA_TOP];
    if (top->kind == KIND_HUMAN && !top->who)
        say("The record has a person at the top; --top computer would take that side over.\n");
    if (series->played == 0)
        say("Type a move, or help.%s\n",
            isatty(STDOUT_FILENO) ? " Next time, add > game.yaml to keep the game in a file." : "");
}

/* Plays `game` on, and writes it in a copy of `source`. */
static MancalaOutcome play(Series *series, const MancalaRecord *source, MancalaGame *game,
                           const char *terms) {
    MancalaRecord *record = need(mancala_record_copy(source));
    Bout bout = {.board = {.game = game, .record = record}};
    series_seat(series, &bout, false);
    series_name_players(series, record, false);
    start_open(game, series->openings, &series->chance);
    bout_play(&bout, series->players);
    series_count(series, &bout);
    MancalaOutcome outcome = mancala_record_outcome(record);
    if (keep_surely(series->filter, record) && outcome == MANCALA_UNFINISHED)
        advise(series, terms);
    buffer_free(&bout.reason);
    mancala_record_free(record);
    mancala_game_free(game);
    return outcome;
}

/* The record's start, with the names of the people in it. */
static MancalaRecord *fresh_sheet(const Series *series, const MancalaRecord *record,
                                  const MancalaGame *start) {
    MancalaRecord *fresh = need(mancala_record_from_game(start));
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        const char *name = mancala_record_tag(record, side_tag(side));
        if (name && series->players[side].kind == KIND_HUMAN && !player_is_program(name))
            set_tag(fresh, side_tag(side), name);
    }
    return fresh;
}

static void play_from(Series *series, const MancalaRecord *record, const char *terms) {
    MancalaGame *game = need(mancala_game_from_record(record, 0));
    MancalaSide starter = mancala_game_turn(game);
    MancalaRecord *fresh = fresh_sheet(series, record, game);
    mancala_game_free(game);
    game = need(mancala_game_from_record(record, mancala_record_length(record)));
    MancalaOutcome outcome = play(series, record, game, terms);
    for (uint32_t number = 2; number <= series->games && !series->over; number++) {
        /* The loser starts the next game; after any other end, whoever did not start this one. */
        game = start_with_turn(fresh, outcome == loss_for(starter) ? starter : other_side(starter));
        starter = mancala_game_turn(game);
        series_say_score(series);
        say("\nGame %" PRIu32 " of %" PRIu32 ": %s starts.\n", number, series->games,
            side_title(starter));
        outcome = play(series, fresh, game, terms);
    }
    mancala_record_free(fresh);
}

void sitting_play(Series *series, const char *terms) {
    series_introduce(series);
    for (const MancalaRecord *record; (record = series_next_record(series));) {
        if (!series_takes_up(series, record)) {
            filter_write(series->filter, record);
            continue;
        }
        seat_as_before(series, record);
        if (!series_has(series, KIND_HUMAN))
            seat_as_before(series, NULL);
        series_name_again(series);
        greet(series);
        play_from(series, record, terms);
    }
}
