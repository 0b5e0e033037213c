/* Ratings, for each group of players who are linked by games. */
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "table/likelihood.h"
#include "table/standings.h"

typedef struct Rated {
    uint32_t player;
    uint32_t group;      /* as they were found */
    uint32_t group_size; /* in players */
    const char *key;
    uint64_t games;
    double rating;
    double error;
} Rated;

typedef struct Ratings {
    const Tournament *tournament;
    Rated *rated; /* group after group */
    uint32_t count;
    uint32_t groups;
    uint32_t *seats;    /* of each player in the group, plus one; 0 until the player is found */
    size_t *last_duels; /* the one in which each player was last the second */
    Duel *duels;        /* of one group */
    double *figures;    /* its ratings, and then its errors */
} Ratings;

/* A game that was not played, or that both lost, says nothing of who is stronger. */
static bool is_rated(const Bout *bout) {
    return bout->manner == PLAYED && bout->outcome != UNFINISHED && bout->outcome != BOTH_LOSE;
}

static void seat(Ratings *ratings, Field *field, uint32_t player) {
    ratings->rated[ratings->count + field->players] =
        (Rated){.player = player,
                .group = ratings->groups,
                .key = tournament_key(ratings->tournament, player)};
    ratings->seats[player] = ++field->players;
}

/* Seats a player's opponents, and adds the duels with those who are seated later. */
static void add_duels(Ratings *ratings, Field *field, uint32_t own) {
    Rated *rated = &ratings->rated[ratings->count + own];
    size_t first = field->duel_count;
    FOR_EACH_ENTRY (entry, ratings->tournament, rated->player) {
        uint32_t other = entry_opponent(entry);
        if (!is_rated(entry->bout))
            continue;
        rated->games += entry->bout->count;
        if (!ratings->seats[other])
            seat(ratings, field, other);
        if (ratings->seats[other] <= own)
            continue;
        if (ratings->last_duels[other] <= first) {
            field->duels[field->duel_count++] = (Duel){.players = {own, ratings->seats[other] - 1}};
            ratings->last_duels[other] = field->duel_count;
        }
        Duel *duel = &field->duels[ratings->last_duels[other] - 1];
        duel->games += (double)entry->bout->count;
        duel->points +=
            USUAL_SCORING.of[entry_fortune(entry)] / ONE_POINT * (double)entry->bout->count;
    }
}

/* Rates all who are linked to a player. False if memory ran out. */
static bool rate_group(Ratings *ratings, uint32_t player) {
    Field field = {.duels = ratings->duels};
    seat(ratings, &field, player);
    for (uint32_t own = 0; own < field.players; own++)
        add_duels(ratings, &field, own);
    if (field.players == 1)
        return true;
    if (!likelihood_fit(&field, ratings->figures, ratings->figures + field.players))
        return false;
    for (uint32_t own = 0; own < field.players; own++) {
        Rated *rated = &ratings->rated[ratings->count++];
        rated->group_size = field.players;
        rated->rating = round(ratings->figures[own]);
        rated->error = ratings->figures[field.players + own];
    }
    ratings->groups++;
    return true;
}

static int in_order(const void *one, const void *other) {
    const Rated *a = one;
    const Rated *b = other;
    return a->group_size != b->group_size ? (a->group_size > b->group_size ? -1 : 1)
           : a->group != b->group         ? (a->group < b->group ? -1 : 1)
           : a->rating != b->rating       ? (a->rating > b->rating ? -1 : 1)
                                          : strcmp(a->key, b->key);
}

static void write_rows(Grid *grid, void *context) {
    const Ratings *ratings = context;
    uint32_t group = 0;
    for (const Rated *own = ratings->rated; own < ratings->rated + ratings->count; own++) {
        group += own == ratings->rated || own->group != own[-1].group;
        grid_text(grid, tournament_name(ratings->tournament, own->player));
        grid_number(grid, own->games);
        grid_figure(grid, decimal_text(own->rating, 0).text);
        grid_figure(grid, decimal_text(own->error, 0).text);
        if (ratings->groups > 1)
            grid_number(grid, group);
        grid_end_row(grid);
    }
}

uint32_t ratings_write(const Tournament *tournament, Grid *grid) {
    size_t names = tournament_names(tournament);
    Ratings ratings = {.tournament = tournament,
                       .rated = calloc(names + 1, sizeof(Rated)),
                       .seats = calloc(names + 1, sizeof(uint32_t)),
                       .last_duels = calloc(names + 1, sizeof(size_t)),
                       .duels = calloc((size_t)tournament->pairs + 1, sizeof(Duel)),
                       .figures = calloc(2 * names + 1, sizeof(double))};
    bool good =
        ratings.rated && ratings.seats && ratings.last_duels && ratings.duels && ratings.figures;
    for (uint32_t player = 0; good && player < names; player++)
        good = ratings.seats[player] || rate_group(&ratings, player);
    if (good) {
        qsort(ratings.rated, ratings.count, sizeof(Rated), in_order);
        grid_column(grid, "player", ALIGN_LEFT);
        grid_column(grid, "games", ALIGN_RIGHT);
        grid_column(grid, "rating", ALIGN_RIGHT);
        grid_column(grid, "error", ALIGN_RIGHT);
        if (ratings.groups > 1)
            grid_column(grid, "group", ALIGN_RIGHT);
        grid_table(grid, write_rows, &ratings);
    } else {
        grid->error = ENOMEM;
    }
    free(ratings.rated);
    free(ratings.seats);
    free(ratings.last_duels);
    free(ratings.duels);
    free(ratings.figures);
    return ratings.groups;
}
