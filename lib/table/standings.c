#include "table/standings.h"

static void write_rows(Grid *grid, void *context) {
    const Ranking *ranking = context;
    const Regulations *regulations = ranking->regulations;
    for (const Standing *own = ranking->standings; own < ranking->standings + ranking->count;
         own++) {
        if (grid_is_for_people(grid))
            grid_number(grid, own->place);
        grid_text(grid, tournament_name(ranking->tournament, own->player));
        score_write(grid, &own->score);
        grid_figure(grid, points_text(own->points).text);
        for (int i = 0; i < regulations->count; i++)
            if (regulations->order[i] != WINS)
                grid_figure(grid, points_text(own->tiebreaks[regulations->order[i]]).text);
        if (!grid_is_for_people(grid))
            grid_number(grid, own->place);
        grid_end_row(grid);
    }
}

/* Programs may count on the places of the other columns, and the wins have theirs already. */
void standings_write(const Ranking *ranking, Grid *grid) {
    const Regulations *regulations = ranking->regulations;
    Ranking rows = *ranking;
    if (grid_is_for_people(grid))
        grid_column(grid, "place", ALIGN_RIGHT);
    grid_column(grid, "player", ALIGN_LEFT);
    score_add_columns(grid);
    grid_column(grid, "points", ALIGN_RIGHT);
    for (int i = 0; i < regulations->count; i++)
        if (regulations->order[i] != WINS)
            grid_column(grid, tiebreak_name(regulations->order[i]), ALIGN_RIGHT);
    if (!grid_is_for_people(grid))
        grid_column(grid, "place", ALIGN_RIGHT);
    grid_table(grid, write_rows, &rows);
}
