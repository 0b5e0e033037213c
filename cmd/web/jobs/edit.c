/* The jobs that make a record, and change one at move `ply` of its `line`. */
#include <stdlib.h>

#include "web/jobs/rewrite.h"

JOB(create) {
    static const char *const sides[] = {"bottom", "top"};
    MancalaGame *game = allocated(mancala_game_new(given("rules")));
    MancalaRecord *record = allocated(mancala_record_from_game(game));
    MancalaSide first = mancala_game_turn(game);
    require(mancala_record_set_tag(record, sides[first], given("first"), why) &&
            mancala_record_set_tag(record, sides[1 - first], given("second"), why));
    put_written(record);
    mancala_record_free(record);
    mancala_game_free(game);
}

/* A game that has a result is not played on: what might have followed is a variation. */
static bool play(MancalaRecord *record, size_t line, size_t ply, MancalaMove move) {
    if (ply < mancala_line_length(record, line))
        return mancala_line_add_variation(record, line, ply + 1, &move, 1, why);
    if (line != MANCALA_MAIN_LINE || ply == 0 ||
        mancala_record_outcome(record) == MANCALA_UNFINISHED)
        return mancala_line_extend(record, line, move, why);
    MancalaMove moves[] = {mancala_line_move(record, line, ply, NULL), move};
    return mancala_line_add_variation(record, line, ply, moves, COUNT_OF(moves), why);
}

/* What could be played instead of the move stays, and takes its place. */
static bool cut(MancalaRecord *record, size_t line, size_t ply) {
    size_t other = mancala_line_variation(record, line, ply, 0);
    return other
               ? mancala_line_promote(record, other, why) && mancala_line_cut(record, other, 0, why)
               : mancala_line_cut(record, line, ply - 1, why);
}

static bool set_result(MancalaRecord *record, const char *result) {
    static const char *const outcomes[] = {OUTCOMES};
    size_t outcome = 0;
    while (outcome < COUNT_OF(outcomes) && strcmp(outcomes[outcome], result) != 0)
        outcome++;
    return mancala_record_set_outcome(record, (MancalaOutcome)outcome, why);
}

static const char *unless_empty(const char *text) {
    return *text ? text : NULL;
}

static bool change(MancalaRecord *record, size_t line, size_t ply) {
    if (given("play"))
        return play(record, line, ply, (MancalaMove)given_number("play"));
    if (given("cut"))
        return cut(record, line, ply);
    if (given("promote"))
        return mancala_line_promote(record, line, why);
    if (given("comment"))
        return mancala_line_set_comment(record, line, ply, unless_empty(given("comment")), why);
    if (given("marks"))
        return mancala_line_set_marks(record, line, ply, unless_empty(given("marks")), why);
    if (given("tag"))
        return mancala_record_set_tag(record, given("tag"), unless_empty(given("value")), why);
    return set_result(record, given("result"));
}

/* The chances that an annotation gave are those of its own moves. */
static void drop_stale_chances(MancalaRecord *record, const MancalaRecord *before) {
    for (size_t ply = 1; ply <= mancala_record_length(before); ply++) {
        if (mancala_record_move(record, ply, NULL) != mancala_record_move(before, ply, NULL)) {
            require(mancala_record_set_tag(record, "chances", NULL, why));
            return;
        }
    }
}

static MancalaRecord *changed(const MancalaRecord *before) {
    MancalaRecord *record = allocated(mancala_record_copy(before));
    require(change(record, given_number("line"), given_number("ply")));
    drop_stale_chances(record, before);
    return record;
}

static MancalaRecord *from_json(Text json) {
    MancalaReader *reader =
        allocated(mancala_reader_from_memory(json.bytes, json.length, "json", NULL));
    MancalaRecord *record = allocated(mancala_record_copy(next_record(reader)));
    mancala_reader_free(reader);
    return record;
}

JOB(edit) {
    MancalaReader *reader = read_text(given_text("text"));
    const MancalaRecord *before = given_record(reader);
    MancalaRecord *record = given("replace") ? from_json(given_text("replace")) : changed(before);
    put_rewritten(reader, record);
    mancala_record_free(record);
    mancala_reader_free(reader);
}
