/* The points that each team's players earned. */
#include <errno.h>
#include <stdlib.h>

#include "table/standings.h"

typedef struct Team {
    const char *name;
    const char *key;
    uint64_t games;
    Points points;
} Team;

typedef struct Teams {
    Team *teams;
    uint32_t count;
    uint64_t teamless;
} Teams;

/* Pairing programs name no team beside a bye, so a player who only ever has one is given it. */
static uint32_t usual_team(const Tournament *tournament, uint32_t player) {
    uint32_t usual = NO_NAME;
    FOR_EACH_ENTRY (entry, tournament, player) {
        uint32_t team = entry->bout->teams[entry->side];
        if (!names_agree(team, usual))
            return NO_NAME;
        usual = team == NO_NAME ? usual : team;
    }
    return usual;
}

static void add_up(const Tournament *tournament, const Scoring *scoring, const uint32_t *usual,
                   Teams *all) {
    Team *teams = all->teams;
    FOR_EACH_BOUT (bout, tournament) {
        FOR_EACH_SIDE (side) {
            uint32_t player = bout->players[side];
            uint32_t team = bout->teams[side] == NO_NAME && player != NO_NAME ? usual[player]
                                                                              : bout->teams[side];
            bool earns = bout->outcome != UNFINISHED && (side == BOTTOM || bout->manner != BYE);
            all->teamless += earns && team == NO_NAME ? bout->count : 0;
            if (!earns || team == NO_NAME)
                continue;
            teams[team].name = tournament_name(tournament, team);
            teams[team].key = tournament_key(tournament, team);
            teams[team].games += bout->count;
            teams[team].points += scoring->of[bout_fortune(bout, side)] * (double)bout->count;
        }
    }
}

static int best_first(const void *one, const void *other) {
    const Team *a = one;
    const Team *b = other;
    return a->points != b->points ? (a->points < b->points) - (a->points > b->points)
                                  : strcmp(a->key, b->key);
}

static void write_rows(Grid *grid, void *context) {
    const Teams *all = context;
    for (const Team *team = all->teams; team < all->teams + all->count; team++) {
        grid_text(grid, team->name);
        grid_number(grid, team->games);
        grid_figure(grid, points_text(team->points).text);
        grid_end_row(grid);
    }
}

uint64_t teams_write(const Tournament *tournament, const Scoring *scoring, Grid *grid) {
    uint32_t names = tournament_names(tournament);
    Teams all = {.teams = calloc((size_t)names + 1, sizeof *all.teams)};
    uint32_t *usual = calloc((size_t)names + 1, sizeof *usual);
    if (all.teams && usual) {
        for (uint32_t name = 0; name < names; name++)
            usual[name] = usual_team(tournament, name);
        add_up(tournament, scoring, usual, &all);
        for (uint32_t name = 0; name < names; name++)
            if (all.teams[name].games > 0)
                all.teams[all.count++] = all.teams[name];
        qsort(all.teams, all.count, sizeof *all.teams, best_first);
        grid_column(grid, "team", ALIGN_LEFT);
        grid_column(grid, "games", ALIGN_RIGHT);
        grid_column(grid, "points", ALIGN_RIGHT);
        grid_table(grid, write_rows, &all);
    } else {
        grid->error = ENOMEM;
    }
    free(all.teams);
    free(usual);
    return all.teamless;
}
