#include "play/series.h"

#include <inttypes.h>

#include "play/signals.h"
#include "play/talk.h"

#define TAKEOVER "takeover"

const MancalaRecord *series_next_record(Series *series) {
    Inputs *inputs = &series->filter->inputs;
    const MancalaRecord *record = !series->start         ? filter_next_good(series->filter)
                                  : series->records == 0 ? series->start
                                                         : NULL;
    if (!record && series->records == 0 && inputs->status == 0) {
        say("%s: there is no record to play on from\n", command_name());
        inputs_raise_status(inputs, EXIT_BAD_RECORD);
    }
    series->records += record != NULL;
    return record;
}

bool series_takes_up(Series *series, const MancalaRecord *record) {
    bool finished = mancala_record_outcome(record) != MANCALA_UNFINISHED;
    if (finished && !series->over)
        inputs_note(&series->filter->inputs, mancala_record_line(record), 1,
                    "this game is over, and is written as it is");
    return !finished && !series->over;
}

void series_introduce(Series *series) {
    player_introduce(&series->players[0]);
    player_introduce(&series->players[1]);
    series_name_again(series);
}

void series_name_again(Series *series) {
    const Player *players = series->players;
    bool alike = strcmp(player_name(&players[0]), player_name(&players[1])) == 0;
    for (int i = 0; i < 2; i++) {
        buffer_clear(&series->names[i]);
        buffer_printf(&series->names[i], alike ? "%s (%d)" : "%s", player_name(&players[i]), i + 1);
    }
}

void series_seat(Series *series, Bout *bout, bool changed_sides) {
    bout->changed_sides = changed_sides;
    bout->most_moves = series->most_moves;
    bout->seed = chance_next(&series->players[changed_sides].chance);
}

/* The moves so far were not the new player's, so the record keeps whose they were. */
static void note_takeover(MancalaRecord *record, MancalaSide side) {
    const char *earlier = mancala_record_tag(record, TAKEOVER);
    Buffer text = {0};
    if (earlier)
        buffer_printf(&text, "%s; ", earlier);
    buffer_printf(&text, "%s was %s before move %zu", side_title(side),
                  mancala_record_tag(record, side_tag(side)), mancala_record_length(record) + 1);
    set_tag(record, TAKEOVER, whole_text(&text));
    buffer_free(&text);
}

void series_name_players(Series *series, MancalaRecord *record, bool changed_sides) {
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        MancalaSide seat = changed_sides ? other_side(side) : side;
        const Player *player = &series->players[seat];
        const char *before = player->name ? NULL : mancala_record_tag(record, side_tag(side));
        if (before && player->kind == KIND_HUMAN && !player_is_program(before))
            continue;
        if (before && !player_is_called(player, before))
            note_takeover(record, side);
        set_tag(record, side_tag(side), whole_text(&series->names[seat]));
    }
}

void series_count(Series *series, Bout *bout) {
    const char *reason = whole_text(&bout->reason);
    series->played++;
    if (bout->failed)
        say("%s: %s\n", command_name(), reason);
    else if (*reason && series_has(series, KIND_HUMAN))
        say("%s.\n", reason);
    else if (bout->claim != MANCALA_UNFINISHED)
        say("Game %" PRIu64 ": %s\n", series->played, reason);
    score_add(&series->score, mancala_record_outcome(bout->board.record),
              bout->changed_sides ? MANCALA_TOP : MANCALA_BOTTOM);
    series->over |= bout->quit || signals_came();
    inputs_raise_status(&series->filter->inputs, bout->failed ? EXIT_TROUBLE : 0);
}

void series_say_score(Series *series) {
    Buffer text = {0};
    const char *first = whole_text(&series->names[0]);
    score_write(&text, &series->score, first, whole_text(&series->names[1]));
    if (!series_has(series, KIND_HUMAN))
        score_write_details(&text, &series->score, first);
    say("%s", whole_text(&text));
    buffer_free(&text);
}

void series_free(Series *series) {
    for (int i = 0; i < 2; i++) {
        player_free(&series->players[i]);
        buffer_free(&series->names[i]);
    }
    mancala_record_free(series->start);
}
