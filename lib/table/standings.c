#include "table/standings.h"

static void write_rows(Sheet *sheet, void *context) {
    const Tournament *tournament = context;
    for (uint32_t place = 0; place < tournament->standing_count; place++) {
        const Standing *standing = &tournament->standings[place];
        sheet_text(sheet, tournament_name(tournament, standing->player));
        score_write(sheet, &standing->score);
        sheet_figure(sheet, points_text(standing->points).text);
        sheet_figure(sheet, points_text(standing->buchholz).text);
        sheet_figure(sheet, points_text(standing->sonneborn_berger).text);
        sheet_end_row(sheet);
    }
}

void standings_write(Tournament *tournament, Sheet *sheet) {
    sheet_column(sheet, "player", ALIGN_LEFT);
    score_add_columns(sheet);
    sheet_column(sheet, "points", ALIGN_RIGHT);
    sheet_column(sheet, "buchholz", ALIGN_RIGHT);
    sheet_column(sheet, "sonneborn-berger", ALIGN_RIGHT);
    sheet_table(sheet, write_rows, tournament);
}
