#include "table/tabulation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "table/draft.h"

void tabulation_free(Tabulation *table) {
    opening_free(&table->after);
    free(table->player);
    grid_free(&table->grid);
    tournament_free(&table->tournament);
    bulletin_free(&table->bulletin);
    FOR_EACH_SIDE (side)
        openings_free(&table->openings[side]);
    plies_free(&table->plies);
}

/* Counts a game from one side. False if memory ran out. */
static bool count_opening(Tabulation *table, Openings *openings, const Verdict *verdict,
                          Side side) {
    Fortune fortune = game_fortune(verdict->outcome, side);
    if (table->kind == OF_TRUNKS)
        return openings_add(openings, verdict, fortune, table->depth, 0);
    uint32_t length = table->has_after ? opening_match(&table->after, verdict) : 0;
    return (table->has_after && length == 0) || length == verdict->length ||
           openings_add(openings, verdict, fortune, length, table->depth);
}

static bool count_openings(Tabulation *table, const Verdict *verdict) {
    Names *names = &table->tournament.known.names;
    uint32_t wanted;
    uint32_t player;
    if (!table->player)
        return count_opening(table, table->openings, verdict, verdict->start.turn);
    FOR_EACH_SIDE (side) {
        if (!names_add(names, table->player, &wanted) ||
            !names_add(names, game_player(verdict->record, side), &player) ||
            (player == wanted && !count_opening(table, &table->openings[side], verdict, side)))
            return false;
        table->found_player |= player == wanted;
    }
    return true;
}

/* A tournament keeps only what the table will ask of it. */
static void prepare(Tabulation *table) {
    Tournament *tournament = &table->tournament;
    bool page = table->grid.style == STYLE_HTML;
    tournament->keeps_each = page || tiebreaks_include(&table->regulations, PROGRESSIVE);
    tournament->compares_margins = tiebreaks_include(&table->regulations, STONES);
    tournament->known.keeps_teams = page || table->kind == OF_TEAMS;
    tournament->known.keeps_rules = table->kind == OF_RULES;
}

static void count_bout(Tabulation *table, const Verdict *verdict, Fault *fault) {
    Bout *bout = tournament_add(&table->tournament, verdict, fault);
    if (!bout)
        table->grid.error = ENOMEM;
    else if (table->grid.style == STYLE_HTML)
        bulletin_add(&table->bulletin, bout, verdict, &table->grid);
}

bool tabulation_add(Tabulation *table, const Verdict *verdict, Fault *fault) {
    Grid *grid = &table->grid;
    if (table->records++ == 0)
        prepare(table);
    if (grid->error || (verdict->fault.code && table->kind > OF_NAMES))
        return !grid->error;
    if (table->kind == OF_MOVES) {
        plies_write(&table->plies, grid, verdict, table->records);
        return grid_flush(grid);
    }
    if (table->kind <= OF_NAMES)
        count_bout(table, verdict, fault);
    else if (!count_openings(table, verdict))
        grid->error = ENOMEM;
    return !grid->error;
}

static void write_ranked(Tabulation *table) {
    Ranking ranking;
    if (!ranking_make(&ranking, &table->tournament, &table->regulations))
        table->grid.error = ENOMEM;
    else if (table->grid.style == STYLE_HTML)
        bulletin_finish(&table->bulletin, &ranking, &table->grid);
    else
        (table->kind == OF_CROSS ? cross_write : standings_write)(&ranking, &table->grid);
    ranking_free(&ranking);
}

/* The notes come last, where a long table does not push them out of sight. */
static void write_tournament(Tabulation *table, const Kin *kin) {
    const Tournament *tournament = &table->tournament;
    Grid *grid = &table->grid;
    uint64_t teamless = 0;
    uint32_t groups = 0;
    if (table->kind == OF_TEAMS)
        teamless = teams_write(tournament, &table->regulations.scoring, grid);
    else if (table->kind == OF_RATINGS)
        groups = ratings_write(tournament, grid);
    else if (table->kind == OF_RULES)
        variants_write(tournament, grid);
    else if (table->kind == OF_NAMES)
        draft_write(&tournament->known.names, kin, grid);
    else
        write_ranked(table);
    if (!grid_flush(grid) || table->kind == OF_NAMES)
        return;
    if (teamless > 0)
        note_tell(table->hearer,
                  "%" PRIu64 " result%s no team, as the tag WhiteTeam or BlackTeam gives one",
                  teamless, teamless == 1 ? " has" : "s have");
    if (groups > 1)
        note_tell(table->hearer,
                  "the players are in %" PRIu32 " groups that no game links, and a rating "
                  "means nothing outside its group",
                  groups);
    if (table->kind != OF_RULES && table->kind != OF_TEAMS)
        note_omissions(table->hearer, tournament);
    note_repeats(table->hearer, tournament);
    if (table->kind != OF_RULES)
        note_kin(table->hearer, tournament, kin);
}

static void finish_tournament(Tabulation *table) {
    Kin kin = {0};
    if (tournament_close(&table->tournament) && kin_find(&kin, &table->tournament))
        write_tournament(table, &kin);
    else
        table->grid.error = ENOMEM;
    kin_free(&kin);
}

static void finish_openings(Tabulation *table) {
    openings_write_trees(table->openings, table->player, &table->grid);
    if (grid_flush(&table->grid) && table->player && !table->found_player)
        note_tell(table->hearer, "no game names the player '%s'", quote_string(table->player).text);
}

bool tabulation_finish(Tabulation *table) {
    Grid *grid = &table->grid;
    if (grid->error || table->finished)
        return !grid->error;
    table->finished = true;
    if (table->kind == OF_MOVES)
        plies_finish(&table->plies, grid);
    else if (table->kind == OF_OPENINGS)
        finish_openings(table);
    else if (table->kind == OF_TRUNKS)
        openings_write_trunks(table->openings, grid);
    else
        finish_tournament(table);
    return grid_flush(grid);
}
