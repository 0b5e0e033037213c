#include "table/standings.h"

static void write_rows(Grid *grid, void *context) {
    const Tournament *tournament = context;
    for (uint32_t place = 0; place < tournament->standing_count; place++) {
        const Standing *standing = &tournament->standings[place];
        grid_text(grid, tournament_name(tournament, standing->player));
        score_write(grid, &standing->score);
        grid_figure(grid, points_text(standing->points).text);
        grid_figure(grid, points_text(standing->buchholz).text);
        grid_figure(grid, points_text(standing->sonneborn_berger).text);
        grid_end_row(grid);
    }
}

void standings_write(Tournament *tournament, Grid *grid) {
    grid_column(grid, "player", ALIGN_LEFT);
    score_add_columns(grid);
    grid_column(grid, "points", ALIGN_RIGHT);
    grid_column(grid, "buchholz", ALIGN_RIGHT);
    grid_column(grid, "sonneborn-berger", ALIGN_RIGHT);
    grid_table(grid, write_rows, tournament);
}
