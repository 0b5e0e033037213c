/* The cross table: a column for each opponent or, for a big field, for each round. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "table/standings.h"

enum { BIGGEST_SMALL_FIELD = 16 };

/* A pairing as one of its players has it. */
typedef struct Entry {
    uint32_t place;
    uint32_t column; /* a round, or the opponent's place */
    uint32_t pairing;
    uint32_t round;
    int seat;
} Entry;

typedef struct Cross {
    const Tournament *tournament;
    Entry *entries;
    size_t count;
    bool by_rounds;
    uint32_t *columns; /* what each one is of, in rising order */
    uint32_t column_count;
    Buffer cell;
} Cross;

static int compare(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int in_reading_order(const void *one, const void *other) {
    const Entry *a = one;
    const Entry *b = other;
    return a->place != b->place     ? compare(a->place, b->place)
           : a->column != b->column ? compare(a->column, b->column)
           : a->round != b->round   ? compare(a->round, b->round)
                                    : compare(a->pairing, b->pairing);
}

/* A pairing that names no round is in the one after the last of either player's so far. */
static bool make_entries(Cross *cross) {
    const Tournament *tournament = cross->tournament;
    uint32_t *last = calloc((size_t)tournament->standing_count + 1, sizeof *last);
    if (!last)
        return false;
    for (uint32_t i = 0; i < tournament->pairing_keys.count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        const uint32_t places[] = {tournament->places[pairing->players[0]],
                                   tournament->places[pairing->players[1]]};
        uint32_t latest = last[places[last[places[1]] > last[places[0]]]];
        uint32_t round = pairing->round ? pairing->round : latest + 1;
        for (int seat = 0; seat < 2; seat++) {
            cross->entries[cross->count++] = (Entry){places[seat], places[!seat], i, round, seat};
            last[places[seat]] = round > last[places[seat]] ? round : last[places[seat]];
        }
    }
    free(last);
    return true;
}

static int rising(const void *one, const void *other) {
    return compare(*(const uint32_t *)one, *(const uint32_t *)other);
}

/* Rounds are no gain where everyone has met everyone. */
static void choose_columns(Cross *cross) {
    uint32_t players = cross->tournament->standing_count;
    uint32_t rounds = 0;
    for (size_t i = 0; i < cross->count; i++)
        cross->columns[i] = cross->entries[i].round;
    qsort(cross->columns, cross->count, sizeof *cross->columns, rising);
    for (size_t i = 0; i < cross->count; i++)
        if (rounds == 0 || cross->columns[i] != cross->columns[rounds - 1])
            cross->columns[rounds++] = cross->columns[i];
    cross->by_rounds = players > BIGGEST_SMALL_FIELD && rounds < players - 1;
    cross->column_count = cross->by_rounds ? rounds : players;
    for (size_t i = 0; i < cross->count && cross->by_rounds; i++)
        cross->entries[i].column = cross->entries[i].round;
    for (uint32_t place = 0; place < players && !cross->by_rounds; place++)
        cross->columns[place] = place;
    qsort(cross->entries, cross->count, sizeof *cross->entries, in_reading_order);
}

static const Pairing *pairing_of(const Cross *cross, const Entry *entry) {
    return &cross->tournament->pairings[entry->pairing];
}

/* "W12" is a win against the twelfth. */
static void list_round(Cross *cross, const Entry *entry) {
    const Pairing *pairing = pairing_of(cross, entry);
    const Score *score = &pairing->scores[entry->seat];
    uint32_t other = cross->tournament->places[pairing->players[!entry->seat]] + 1;
    for (Fortune fortune = WIN; fortune <= LOSS; fortune++) {
        if (score->count[fortune] > 1)
            buffer_printf(&cross->cell, " %" PRIu64 "x", score->count[fortune]);
        if (score->count[fortune] > 0)
            buffer_printf(&cross->cell, "%s%c%" PRIu32, score->count[fortune] > 1 ? "" : " ",
                          "WDL"[fortune], other);
    }
}

/* The points of each game, or their sum if the games are many. */
static void list_points(Cross *cross, const Entry *first, const Entry *end, bool for_people) {
    const Scoring *scoring = &cross->tournament->scoring;
    uint64_t games = 0;
    Points sum = 0;
    for (const Entry *entry = first; entry < end; entry++) {
        const Score *score = &pairing_of(cross, entry)->scores[entry->seat];
        games += score_games(score);
        sum += score_points(score, scoring);
    }
    if (games > LISTED_GAMES) {
        buffer_printf(&cross->cell, " %s of %" PRIu64, points_text(sum).text, games);
        return;
    }
    for (const Entry *entry = first; entry < end; entry++) {
        const Pairing *pairing = pairing_of(cross, entry);
        for (uint64_t game = 0; game < score_games(&pairing->scores[0]); game++) {
            Points points = scoring->of[pairing->listed[game][entry->seat]];
            PointsText text = points_text(points);
            buffer_printf(&cross->cell, " %s",
                          for_people && points == ONE_POINT / 2.0 ? "\u00BD" : text.text);
        }
    }
}

static void write_cell(Cross *cross, Grid *grid, const Entry *first, const Entry *end) {
    buffer_clear(&cross->cell);
    for (const Entry *entry = first; entry < end && cross->by_rounds; entry++)
        list_round(cross, entry);
    if (!cross->by_rounds)
        list_points(cross, first, end, grid_is_aligned(grid));
    const char *text = buffer_string(&cross->cell);
    if (cross->cell.failed)
        grid->error = ENOMEM;
    else
        grid_text(grid, text + 1);
}

static void write_rows(Grid *grid, void *context) {
    Cross *cross = context;
    const Tournament *tournament = cross->tournament;
    const Entry *entry = cross->entries;
    const Entry *end = entry + cross->count;
    for (uint32_t place = 0; place < tournament->standing_count && !grid->error; place++) {
        const Standing *standing = &tournament->standings[place];
        grid_number(grid, place + 1);
        grid_text(grid, tournament_name(tournament, standing->player));
        for (uint32_t i = 0; i < cross->column_count; i++) {
            const Entry *first = entry;
            while (entry < end && entry->place == place && entry->column == cross->columns[i])
                entry++;
            if (entry > first)
                write_cell(cross, grid, first, entry);
            else if (i == place && !cross->by_rounds && grid_is_aligned(grid))
                grid_text(grid, "x");
            else
                grid_skip(grid, 1);
        }
        grid_figure(grid, points_text(standing->points).text);
        grid_end_row(grid);
    }
}

static void add_columns(const Cross *cross, Grid *grid) {
    grid_column(grid, "place", ALIGN_RIGHT);
    grid_column(grid, "player", ALIGN_LEFT);
    for (uint32_t i = 0; i < cross->column_count; i++) {
        Label name;
        (void)snprintf(name.text, sizeof name.text, "%s%" PRIu32, cross->by_rounds ? "round " : "",
                       cross->columns[i] + !cross->by_rounds);
        grid_column(grid, name.text, ALIGN_RIGHT);
    }
    grid_column(grid, "points", ALIGN_RIGHT);
}

void cross_write(Tournament *tournament, Grid *grid) {
    /* Every player has a pairing, so there are no more columns than entries. */
    size_t room = 2 * (size_t)tournament->pairing_keys.count + 1;
    Cross cross = {.tournament = tournament,
                   .entries = calloc(room, sizeof *cross.entries),
                   .columns = calloc(room, sizeof *cross.columns)};
    if (cross.entries && cross.columns && make_entries(&cross)) {
        choose_columns(&cross);
        add_columns(&cross, grid);
        grid_table(grid, write_rows, &cross);
    } else {
        grid->error = ENOMEM;
    }
    free(cross.entries);
    free(cross.columns);
    buffer_free(&cross.cell);
}
