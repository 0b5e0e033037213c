/* The cross table: a column for each opponent or, for a big field, for each round. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "table/standings.h"

/* A table of many columns must have something in one cell of SPARSEST, or else it would grow with
 * the square of the games. */
enum { BIGGEST_SMALL_FIELD = 16, MANY_COLUMNS = 50, SPARSEST = 4 };

typedef enum Shape { BY_OPPONENTS, BY_ROUNDS, AS_LIST } Shape;

/* A result in one player's row. */
typedef struct Mark {
    Entry entry;
    uint32_t row;
    uint32_t column; /* a round, or as `other` */
    uint32_t round;
    uint32_t other; /* the opponent's row; for a bye, that after the last */
    uint32_t order; /* in its cell and round */
} Mark;

typedef struct Cross {
    const Ranking *ranking;
    Mark *marks;
    size_t count;
    Shape shape;
    bool has_byes;
    uint32_t *columns; /* what each one is of, in rising order */
    uint32_t column_count;
    Buffer cell;
} Cross;

static int compare(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int in_reading_order(const void *one, const void *other) {
    const Mark *a = one;
    const Mark *b = other;
    return a->row != b->row         ? compare(a->row, b->row)
           : a->column != b->column ? compare(a->column, b->column)
           : a->round != b->round   ? compare(a->round, b->round)
           : a->order != b->order
               ? compare(a->order, b->order)
               : (a->entry.bout > b->entry.bout) - (a->entry.bout < b->entry.bout);
}

/* Two players' games that name no round are in the one after the last of either so far. `last` is
 * by rows, and `guessed` by meetings. */
static void add_marks(Cross *cross, const Bout *bout, uint32_t *last, uint32_t *guessed) {
    const Ranking *ranking = cross->ranking;
    bool bye = bout->manner == BYE;
    const uint32_t rows[] = {ranking->rows[bout->players[BOTTOM]],
                             bye ? ranking->count : ranking->rows[bout->players[TOP]]};
    uint32_t round = bout->round;
    uint32_t meeting;
    if (round == 0 &&
        tournament_met(ranking->tournament, bout->players[BOTTOM], bout->players[TOP], &meeting)) {
        if (bye || guessed[meeting] == 0)
            guessed[meeting] = last[rows[last[rows[TOP]] > last[rows[BOTTOM]]]] + 1;
        round = guessed[meeting];
    }
    for (Side side = BOTTOM; side <= (bye ? BOTTOM : TOP); side++) {
        cross->marks[cross->count++] = (Mark){.entry = {bout, side},
                                              .row = rows[side],
                                              .round = round,
                                              .other = rows[opponent(side)]};
        last[rows[side]] = round > last[rows[side]] ? round : last[rows[side]];
    }
    cross->has_byes |= bye;
}

static bool make_marks(Cross *cross) {
    const Tournament *tournament = cross->ranking->tournament;
    uint32_t *last = calloc((size_t)cross->ranking->count + 1, sizeof *last);
    uint32_t *guessed = calloc((size_t)tournament->meetings.keys.count + 1, sizeof *guessed);
    bool good = last && guessed;
    FOR_EACH_BOUT (bout, tournament)
        if (good && bout_counts(bout))
            add_marks(cross, bout, last, guessed);
    free(last);
    free(guessed);
    return good;
}

static int rising(const void *one, const void *other) {
    return compare(*(const uint32_t *)one, *(const uint32_t *)other);
}

static uint32_t list_rounds(Cross *cross) {
    uint32_t rounds = 0;
    for (size_t i = 0; i < cross->count; i++)
        cross->columns[i] = cross->marks[i].round;
    qsort(cross->columns, cross->count, sizeof *cross->columns, rising);
    for (size_t i = 0; i < cross->count; i++)
        if (rounds == 0 || cross->columns[i] != cross->columns[rounds - 1])
            cross->columns[rounds++] = cross->columns[i];
    return rounds;
}

/* The games against one opponent in a round stand together, where the first of them came. */
static void sort_marks(Cross *cross) {
    Mark *marks = cross->marks;
    for (size_t i = 0; i < cross->count; i++)
        marks[i].order = marks[i].other;
    qsort(marks, cross->count, sizeof *marks, in_reading_order);
    for (size_t i = 0; i < cross->count; i++) {
        bool follows = i > 0 && marks[i].row == marks[i - 1].row &&
                       marks[i].round == marks[i - 1].round && marks[i].other == marks[i - 1].other;
        marks[i].order = follows
                             ? marks[i - 1].order
                             : (uint32_t)(marks[i].entry.bout - cross->ranking->tournament->bouts);
    }
    qsort(marks, cross->count, sizeof *marks, in_reading_order);
}

/* Rounds are no gain where everyone has met everyone. */
static void choose_columns(Cross *cross) {
    uint32_t players = cross->ranking->count;
    uint32_t rounds = list_rounds(cross);
    cross->shape = players > BIGGEST_SMALL_FIELD && rounds < players - 1 ? BY_ROUNDS : BY_OPPONENTS;
    cross->column_count = cross->shape == BY_ROUNDS ? rounds : players + cross->has_byes;
    if (cross->column_count > MANY_COLUMNS &&
        (uint64_t)cross->column_count * players > SPARSEST * cross->count) {
        cross->shape = AS_LIST;
        cross->column_count = 1;
    }
    for (uint32_t i = 0; i < cross->column_count && cross->shape != BY_ROUNDS; i++)
        cross->columns[i] = i;
    for (Mark *mark = cross->marks; mark < cross->marks + cross->count; mark++)
        mark->column = cross->shape == BY_ROUNDS ? mark->round
                       : cross->shape == AS_LIST ? 0
                                                 : mark->other;
    sort_marks(cross);
}

static char letter_of(const Mark *mark) {
    static const char *const letters[] = {[PLAYED] = "WDL", [FORFEIT] = "XDF", [BYE] = "BHU"};
    return letters[mark->entry.bout->manner][entry_fortune(&mark->entry)];
}

/* Adds a result to the cell; in a page, as a link to its game. */
static void add_result(Cross *cross, const Grid *grid, uint32_t article, const char *text) {
    buffer_text(&cross->cell, cross->cell.length > 0 ? " " : "");
    if (grid->style == STYLE_HTML && article > 0)
        buffer_printf(&cross->cell, GAME_LINK, article, text);
    else
        buffer_text(&cross->cell, text);
}

/* "W12" is a win against the twelfth. The games are against one opponent. */
static void list_letters(Cross *cross, const Grid *grid, const Mark *first, const Mark *end) {
    bool each = grid->style == STYLE_HTML && end - first <= LISTED_GAMES;
    for (const char *letter = "WXDLFBHU"; *letter; letter++) {
        uint64_t games = 0;
        char text[48];
        (void)snprintf(text, sizeof text, strchr("BHU", *letter) ? "%c" : "%c%" PRIu32, *letter,
                       first->other + 1);
        for (const Mark *mark = first; mark < end; mark++)
            if (letter_of(mark) == *letter && each)
                add_result(cross, grid, mark->entry.bout->article, text);
            else if (letter_of(mark) == *letter)
                games += mark->entry.bout->count;
        if (games > 1)
            buffer_printf(&cross->cell, "%s%" PRIu64 "x%s", cross->cell.length > 0 ? " " : "",
                          games, text);
        else if (games == 1)
            add_result(cross, grid, 0, text);
    }
}

/* The points of each game, or their sum if the games are many. */
static void list_points(Cross *cross, const Grid *grid, const Mark *first, const Mark *end) {
    const Points *earns = cross->ranking->regulations->scoring.of;
    uint64_t games = 0;
    Points sum = 0;
    for (const Mark *mark = first; mark < end; mark++) {
        games += mark->entry.bout->count;
        sum += earns[entry_fortune(&mark->entry)] * (double)mark->entry.bout->count;
    }
    if (games > LISTED_GAMES) {
        buffer_printf(&cross->cell, "%s of %" PRIu64, points_text(sum).text, games);
        return;
    }
    for (const Mark *mark = first; mark < end; mark++) {
        const Bout *bout = mark->entry.bout;
        Points points = earns[entry_fortune(&mark->entry)];
        char text[sizeof(PointsText) + 1];
        (void)snprintf(text, sizeof text, "%s%s",
                       grid_is_for_people(grid) && points == ONE_POINT / 2.0
                           ? "\u00BD"
                           : points_text(points).text,
                       bout->manner == FORFEIT ? "F" : "");
        for (uint64_t game = 0; game < bout->count; game++)
            add_result(cross, grid, bout->article, text);
    }
}

static void write_cell(Cross *cross, Grid *grid, const Mark *first, const Mark *end) {
    buffer_clear(&cross->cell);
    for (const Mark *next = first; first < end; first = next) {
        while (next < end && next->other == first->other)
            next++;
        (cross->shape == BY_OPPONENTS ? list_points : list_letters)(cross, grid, first, next);
    }
    const char *text = buffer_string(&cross->cell);
    if (cross->cell.failed)
        grid->error = ENOMEM;
    else
        (grid->style == STYLE_HTML ? grid_markup : grid_text)(grid, text);
}

static void write_rows(Grid *grid, void *context) {
    Cross *cross = context;
    const Ranking *ranking = cross->ranking;
    const Mark *mark = cross->marks;
    const Mark *end = mark + cross->count;
    for (uint32_t row = 0; row < ranking->count && !grid->error; row++) {
        const Standing *standing = &ranking->standings[row];
        grid_number(grid, row + 1);
        grid_text(grid, tournament_name(ranking->tournament, standing->player));
        if (cross->shape == AS_LIST)
            grid_figure(grid, points_text(standing->points).text);
        for (uint32_t i = 0; i < cross->column_count; i++) {
            const Mark *first = mark;
            while (mark < end && mark->row == row && mark->column == cross->columns[i])
                mark++;
            if (mark > first)
                write_cell(cross, grid, first, mark);
            else if (i == row && cross->shape == BY_OPPONENTS && grid_is_for_people(grid))
                grid_text(grid, "x");
            else
                grid_skip(grid, 1);
        }
        if (cross->shape != AS_LIST)
            grid_figure(grid, points_text(standing->points).text);
        grid_end_row(grid);
    }
}

static void add_columns(const Cross *cross, Grid *grid) {
    bool by_rounds = cross->shape == BY_ROUNDS;
    grid_column(grid, grid->style == STYLE_HTML ? "no." : "place", ALIGN_RIGHT);
    grid_column(grid, "player", ALIGN_LEFT);
    for (uint32_t i = 0; i < cross->column_count && cross->shape != AS_LIST; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "%s%" PRIu32, by_rounds ? "round " : "",
                       cross->columns[i] + !by_rounds);
        grid_column(grid, !by_rounds && i == cross->ranking->count ? "byes" : name, ALIGN_RIGHT);
    }
    grid_column(grid, "points", ALIGN_RIGHT);
    if (cross->shape == AS_LIST)
        grid_column(grid, "results", ALIGN_LEFT);
}

void cross_write(const Ranking *ranking, Grid *grid) {
    /* Every player has a mark, so there are no more columns than marks, and one for byes. */
    size_t room = 2 * (size_t)ranking->tournament->count + 1;
    Cross cross = {.ranking = ranking,
                   .marks = calloc(room, sizeof *cross.marks),
                   .columns = calloc(room, sizeof *cross.columns)};
    if (cross.marks && cross.columns && make_marks(&cross)) {
        choose_columns(&cross);
        add_columns(&cross, grid);
        grid_table(grid, write_rows, &cross);
        if (grid->style == STYLE_HTML && cross.shape != BY_OPPONENTS)
            buffer_text(&grid->out, "<p>W, D and L are a win, a draw and a loss against the player "
                                    "of that number; X and F a forfeit won and lost; B, H and U a "
                                    "bye that counts as a win, a draw and a loss.</p>\n");
        else if (grid->style == STYLE_HTML && ranking->tournament->has_unplayed)
            buffer_text(&grid->out, "<p>F marks a forfeit.</p>\n");
    } else {
        grid->error = ENOMEM;
    }
    free(cross.marks);
    free(cross.columns);
    buffer_free(&cross.cell);
}
