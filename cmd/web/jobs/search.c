/* The jobs that search: for the best moves, for a move to play, and through a whole game. */
#include <stdlib.h>

#include "web/jobs/records.h"

/* In megabytes: what a phone can spare. */
#define SEARCH_MEMORY "16"

enum { LINE_SHOWN = 8 };

typedef struct Search {
    MancalaReader *reader;
    const MancalaRecord *record;
    MancalaGame *game;
    MancalaEngine *engine;
} Search;

static Search begin_search(void) {
    Search search = {.reader = read_text(given_text("text")),
                     .engine = allocated(mancala_engine_new())};
    search.record = given_record(search.reader);
    search.game = given_game(search.record);
    require(mancala_engine_set(search.engine, "memory", SEARCH_MEMORY, why) &&
            mancala_engine_set(search.engine, "threads", "1", why));
    for (Setting setting = {0}; next_setting("engine.", &setting);)
        require(mancala_engine_set(search.engine, setting.option, setting.value, why));
    return search;
}

static void end_search(Search *search) {
    mancala_engine_free(search->engine);
    mancala_game_free(search->game);
    mancala_reader_free(search->reader);
}

static void put_line(const Search *search, const MancalaAnalysis *analysis, size_t place) {
    MancalaGame *game = allocated(mancala_game_copy(search->game));
    MancalaMove move;
    open_list("line");
    for (size_t ply = 1;
         ply <= LINE_SHOWN && (move = mancala_analysis_move_line(analysis, place, ply)) &&
         mancala_game_is_legal(game, move);
         ply++) {
        put_owned(NULL, mancala_record_name_move(search->record, game, move, why));
        mancala_game_play(game, move);
    }
    close_list();
    mancala_game_free(game);
}

JOB(analyse) {
    Search search = begin_search();
    const MancalaAnalysis *analysis = mancala_engine_analyse(search.engine, search.game);
    size_t shown = given_number("engine.lines");
    MancalaValue *values = allocated(calloc(shown, sizeof *values));
    size_t count = mancala_analysis_list_moves(allocated((void *)analysis), values, shown);
    double chances = mancala_analysis_chances(analysis, 0);
    put_fraction("chances", mancala_game_turn(search.game) == MANCALA_TOP ? 1 - chances : chances);
    put_number("depth", mancala_analysis_depth(analysis));
    open_list("moves");
    for (size_t place = 0; place < count && place < shown; place++) {
        open_object(NULL);
        put_number("move", values[place].move);
        put_number("stones", values[place].stones);
        put_flag("exact", values[place].exact);
        put_fraction("chances", mancala_analysis_chances(analysis, place));
        put_line(&search, analysis, place);
        close_object();
    }
    close_list();
    free(values);
    end_search(&search);
}

JOB(choose) {
    Search search = begin_search();
    const MancalaAnalysis *analysis = mancala_engine_choose(search.engine, search.game);
    put_number("move", mancala_analysis_value(allocated((void *)analysis)).move);
    end_search(&search);
}

static bool tell_progress(void *unused, size_t ply, size_t length) {
    (void)unused;
    put_number("done", ply);
    put_number("total", length);
    send_progress();
    return true;
}

JOB(annotate) {
    Search search = begin_search();
    mancala_engine_on_ply(search.engine, tell_progress, NULL);
    MancalaRecord *record = mancala_engine_annotate(search.engine, search.record, false, why);
    require(record);
    put_owned("record", mancala_record_write(record, "json"));
    mancala_record_free(record);
    end_search(&search);
}

/* The answer's file has a line of JSON for each. */
JOB(puzzles) {
    Search search = begin_search();
    MancalaWriter *writer = given_writer(write_file, NULL);
    size_t length = mancala_record_length(search.record);
    require(mancala_writer_set(writer, "to", "json", why));
    for (size_t ply = 1; ply <= length; ply++) {
        MancalaRecord *puzzle;
        require(mancala_engine_puzzle(search.engine, search.record, ply, &puzzle, why));
        require(!puzzle || mancala_writer_put(writer, puzzle, why));
        mancala_record_free(puzzle);
        tell_progress(NULL, ply, length);
    }
    mancala_writer_free(writer);
    end_search(&search);
}
