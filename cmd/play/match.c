#include "play/match.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/progress.h"
#include "play/jobs.h"
#include "play/start.h"
#include "play/talk.h"

/* Each job may run so many handfuls ahead of a long game. A random game takes less time than
 * handing it over does, so those go many to a handful. */
enum { HANDFULS_AHEAD = 8, RANDOM_HANDFUL = 64 };

/* A game to be played; or, if its board has no game, a record to be written as it is. */
typedef struct Fixture {
    Bout bout;
    uint32_t number; /* among the games of its record, from 1 */
    Chance opening;
    uint64_t source; /* which record that is */
} Fixture;

typedef struct Match {
    Series *series;
    Sprt *sprt;
    Jobs jobs;
    Player (*players)[2]; /* for each job but the first, which has those of the series */
    atomic_bool called_off;

    Fixture *fixtures; /* a ring of those that are dealt and not yet written */
    uint32_t size;
    uint64_t dealt;
    uint64_t written;

    const MancalaRecord *record; /* that games are being dealt from */
    MancalaGame *start;
    uint32_t left; /* of those games */
    Chance opening;
    bool exhausted;
    int half_points; /* of the first player, in the pair so far */
} Match;

static void show_progress(const Match *match, size_t ply) {
    Buffer text = {0};
    buffer_printf(&text, "game %" PRIu32, match->fixtures[match->written % match->size].number);
    if (!match->sprt)
        buffer_printf(&text, " of %" PRIu32, match->series->games);
    if (ply > 0)
        buffer_printf(&text, ", move %zu", ply);
    score_write_share(&text, ": ", &match->series->score);
    if (match->sprt)
        buffer_printf(&text, ", LLR %.2f", match->sprt->log_ratio);
    progress_show("%s", whole_text(&text));
    buffer_free(&text);
}

static bool goes_on(void *context, size_t ply) {
    Match *match = context;
    if (match->jobs.count == 1 && progress_due())
        show_progress(match, ply);
    return !match->called_off;
}

static void play(void *context, uint32_t job, uint64_t task) {
    Match *match = context;
    Fixture *fixture = &match->fixtures[task % match->size];
    if (!fixture->bout.board.game)
        return;
    start_open(fixture->bout.board.game, match->series->openings, &fixture->opening);
    bout_play(&fixture->bout, job == 0 ? match->series->players : match->players[job]);
}

static void clear(Fixture *fixture) {
    mancala_record_free(fixture->bout.board.record);
    mancala_game_free(fixture->bout.board.game);
    buffer_free(&fixture->bout.reason);
    *fixture = (Fixture){0};
}

/* A new record costs more than a random game, so the last one in this place is written over, if it
 * has nothing but its moves to set it apart. */
static MancalaRecord *take_sheet(Match *match, Fixture *fixture, bool changed_sides) {
    Bout *last = &fixture->bout;
    MancalaRecord *sheet = last->board.record;
    if (fixture->source == match->series->records && last->changed_sides == changed_sides &&
        last->reason.length == 0) {
        last->board.record = NULL;
        return sheet;
    }
    sheet = need(mancala_record_copy(match->record));
    series_name_players(match->series, sheet, changed_sides);
    return sheet;
}

static void deal_game(Match *match, Fixture *fixture) {
    Series *series = match->series;
    uint32_t number = series->games - --match->left;
    bool changed_sides = number % 2 == 0;
    /* The second game of a pair draws the same numbers as the first. */
    if (!changed_sides)
        match->opening.state = chance_next(&series->chance);
    Board board = {.record = take_sheet(match, fixture, changed_sides),
                   .game = need(mancala_game_copy(match->start))};
    clear(fixture);
    *fixture = (Fixture){
        {board, .goes_on = goes_on, .context = match}, number, match->opening, series->records};
    series_seat(series, &fixture->bout, changed_sides);
}

static bool is_decided(const Match *match) {
    return match->sprt && match->sprt->decision != UNDECIDED;
}

/* False once there is nothing more to deal. */
static bool deal(Match *match, Fixture *fixture) {
    Series *series = match->series;
    if (match->left == 0 || series->over) {
        match->exhausted |= is_decided(match);
        if (match->exhausted || !(match->record = series_next_record(series))) {
            match->exhausted = true;
            return false;
        }
        if (!series_takes_up(series, match->record)) {
            clear(fixture);
            fixture->bout.board.record = need(mancala_record_copy(match->record));
            return true;
        }
        mancala_game_free(match->start);
        match->start =
            need(mancala_game_from_record(match->record, mancala_record_length(match->record)));
        match->left = series->games;
    }
    deal_game(match, fixture);
    return true;
}

/* For the test, a game that is stopped at the limit is a draw. */
static void add_to_test(Match *match, const Bout *bout) {
    MancalaSide side = bout->changed_sides ? MANCALA_TOP : MANCALA_BOTTOM;
    MancalaOutcome outcome = mancala_record_outcome(bout->board.record);
    int half_points = outcome == loss_for(side) ? 0 : outcome == loss_for(other_side(side)) ? 2 : 1;
    if (bout->changed_sides && !match->series->over)
        sprt_add_pair(match->sprt, match->half_points + half_points);
    match->half_points = half_points;
    match->series->over |= is_decided(match);
}

static void write_fixture(Match *match, Fixture *fixture) {
    Series *series = match->series;
    Bout *bout = &fixture->bout;
    /* Other jobs will have been dealt games that one job would never have come to. The first game
     * of a record stands for that record, which must not be lost. */
    if (is_decided(match) || (series->over && bout->quit && fixture->number > 1))
        return;
    if (bout->board.game)
        series_count(series, bout);
    filter_write(series->filter, bout->board.record);
    if (series_has(series, KIND_COMPUTER) || series_has(series, KIND_ENGINE))
        output_flush();
    if (bout->board.game && match->sprt)
        add_to_test(match, bout);
    if (series->over)
        match->called_off = true;
    if (progress_due())
        show_progress(match, 0);
}

static void run(Match *match) {
    Jobs *jobs = &match->jobs;
    uint64_t ahead = jobs->count == 1 ? 1 : match->size;
    for (;;) {
        while (match->dealt - match->written < ahead &&
               deal(match, &match->fixtures[match->dealt % match->size]))
            if (++match->dealt % jobs->handful == 0)
                jobs_offer(jobs, match->dealt);
        jobs_offer(jobs, match->dealt);
        if (match->written == match->dealt)
            return;
        for (uint64_t done = jobs_await(jobs, match->written); match->written < done;
             match->written++)
            write_fixture(match, &match->fixtures[match->written % match->size]);
    }
}

void match_play(Series *series, uint32_t jobs, Sprt *sprt) {
    bool is_random = !series_has(series, KIND_COMPUTER) && !series_has(series, KIND_ENGINE);
    Match match = {.series = series, .sprt = sprt};
    match.jobs = (Jobs){play, &match, jobs, .handful = is_random ? RANDOM_HANDFUL : 1};
    /* It is even, so that a place keeps to one seating. */
    match.size = jobs == 1 ? 2 : HANDFULS_AHEAD * jobs * match.jobs.handful;
    match.fixtures = need(calloc(match.size, sizeof *match.fixtures));
    match.players = need(calloc(jobs, sizeof *match.players));
    for (uint32_t job = 1; job < jobs; job++)
        memcpy(match.players[job], series->players, sizeof series->players);
    series_introduce(series);
    jobs_start(&match.jobs);
    run(&match);
    jobs_end(&match.jobs);
    for (uint32_t job = 1; job < jobs; job++) {
        player_free(&match.players[job][0]);
        player_free(&match.players[job][1]);
    }
    for (uint32_t i = 0; i < match.size; i++)
        clear(&match.fixtures[i]);
    mancala_game_free(match.start);
    free(match.players);
    free(match.fixtures);
}
