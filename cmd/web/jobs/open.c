/* The jobs for the board: all about one record, and the legal moves at one moment of it. */
#include <stdio.h>
#include <stdlib.h>

#include "web/jobs/records.h"

static void put_plies(const MancalaRecord *record, size_t line) {
    size_t length = mancala_line_length(record, line);
    char key[24];
    (void)snprintf(key, sizeof key, "%zu", line);
    open_list(key);
    for (size_t ply = 1; ply <= length; ply++) {
        size_t text_line;
        size_t text_column;
        mancala_line_place(record, line, ply, &text_line, &text_column);
        open_object(NULL);
        put_number("move", mancala_line_move(record, line, ply, NULL));
        put_number("line", text_line);
        put_number("column", text_column);
        close_object();
    }
    close_list();
    for (size_t ply = 1; ply <= length; ply++)
        for (size_t i = 0, inner; (inner = mancala_line_variation(record, line, ply, i)); i++)
            put_plies(record, inner);
}

static void put_own_text(MancalaReader *reader) {
    Buffer text = {0};
    MancalaWriter *writer = given_writer(write_buffer, &text);
    put_text("text", mancala_writer_pass(writer, reader, why) ? text_of(&text).bytes : "");
    mancala_writer_free(writer);
    buffer_free(&text);
}

JOB(open) {
    static const char *const outcomes[] = {OUTCOMES};
    static const char *const tags[] = {CHIEF_TAGS};
    MancalaReader *reader = read_text(given_text("text"));
    const MancalaRecord *record = given_record(reader);
    char *view = mancala_record_page_data(record, why);
    if (view)
        put_json("view", view);
    free(view);
    put_owned("rules", mancala_record_rules(record));
    put_text("outcome", outcomes[mancala_record_outcome(record)]);
    open_object("plies");
    put_plies(record, MANCALA_MAIN_LINE);
    close_object();
    open_object("tags");
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        put_text(tags[i], mancala_record_tag(record, tags[i]));
    close_object();
    put_own_text(reader);
    put_text("hint", mancala_reader_hint(reader));
    mancala_reader_free(reader);
}

static void put_move(const MancalaRecord *record, MancalaGame *game, MancalaMove move) {
    open_object(NULL);
    put_number("move", move);
    put_owned("name", mancala_record_name_move(record, game, move, why));
    put_number("hole", mancala_game_move_hole(game, move));
    open_list("choices");
    MancalaChoice choice;
    for (size_t i = 0; (choice = mancala_game_move_choice(game, move, i)).kind; i++) {
        open_object(NULL);
        put_text("word", choice.text);
        put_number("hole", choice.kind == MANCALA_TAKE_PIT ? choice.hole : -1);
        close_object();
    }
    close_list();
    const char *code = mancala_game_play(game, move);
    if (code)
        refuse(code);
    put_number("landing", mancala_game_last(game, MANCALA_LANDING_HOLE));
    mancala_game_undo(game);
    close_object();
}

JOB(moves) {
    MancalaReader *reader = read_text(given_text("text"));
    const MancalaRecord *record = given_record(reader);
    MancalaGame *game = given_game(record);
    size_t count = mancala_game_list_moves(game, NULL, 0);
    MancalaMove *moves = allocated(calloc(count + 1, sizeof *moves));
    mancala_game_list_moves(game, moves, count);
    open_list("moves");
    for (size_t i = 0; i < count; i++)
        put_move(record, game, moves[i]);
    close_list();
    free(moves);
    mancala_game_free(game);
    mancala_reader_free(reader);
}
