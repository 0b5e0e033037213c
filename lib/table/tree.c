/* Puts counted openings in order, and writes them. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "table/openings.h"

enum { BAR_WIDTH = 10 };

typedef struct Rank {
    uint64_t games;
    uint32_t row;
} Rank;

/* The commonest branch of a row, and the next commonest of its parent's; NO_ROW for none. */
typedef struct Links {
    uint32_t first;
    uint32_t next;
} Links;

typedef struct Outline {
    Openings *openings;
    Links *links;
    uint32_t first;   /* the branches of all trunks are in one list */
    const char *side; /* NULL if there is no such column */
} Outline;

static int commonest_first(const void *one, const void *other) {
    const Rank *a = one;
    const Rank *b = other;
    if (a->games != b->games)
        return a->games > b->games ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

/* NULL if memory ran out. */
static Rank *rank_rows(const Openings *openings) {
    Rank *ranks = calloc((size_t)openings->keys.count + 1, sizeof *ranks);
    if (!ranks)
        return NULL;
    for (uint32_t row = 0; row < openings->keys.count; row++)
        ranks[row] = (Rank){score_games(&openings->rows[row].score), row};
    qsort(ranks, openings->keys.count, sizeof *ranks, commonest_first);
    return ranks;
}

void openings_write_trunks(Openings *openings, Grid *grid) {
    Rank *ranks = rank_rows(openings);
    if (!ranks) {
        grid->error = ENOMEM;
        return;
    }
    buffer_text(&grid->out, "  games    wins   draws  losses  opening\n");
    for (uint32_t i = 0; i < openings->keys.count && grid_flush(grid); i++) {
        const OpeningRow *row = &openings->rows[ranks[i].row];
        const uint64_t *count = row->score.count;
        buffer_printf(&grid->out, "%7" PRIu64 " %7" PRIu64 " %7" PRIu64 " %7" PRIu64 "  %s\n",
                      ranks[i].games, count[WIN], count[DRAW], count[LOSS],
                      openings->names.data + row->name);
    }
    free(ranks);
}

static bool is_trunk(const Openings *openings, uint32_t row) {
    return openings->rows[row].parent == NO_ROW;
}

static void link_branches(Outline *outline, const Rank *ranks) {
    const Openings *openings = outline->openings;
    for (uint32_t row = 0; row < openings->keys.count; row++)
        outline->links[row] = (Links){NO_ROW, NO_ROW};
    for (uint32_t i = openings->keys.count; i-- > 0;) {
        uint32_t row = ranks[i].row;
        uint32_t parent = openings->rows[row].parent;
        if (parent == NO_ROW)
            continue;
        uint32_t *first =
            is_trunk(openings, parent) ? &outline->first : &outline->links[parent].first;
        outline->links[row].next = *first;
        *first = row;
    }
}

static uint32_t row_after(const Outline *outline, uint32_t row) {
    if (outline->links[row].first != NO_ROW)
        return outline->links[row].first;
    while (row != NO_ROW && outline->links[row].next == NO_ROW)
        row = outline->openings->rows[row].parent;
    return row == NO_ROW ? NO_ROW : outline->links[row].next;
}

/* Wins, draws, losses and unfinished games, from dark to light. */
static void write_bar(Grid *grid, const Score *score) {
    static const char *const shades[] = {"\u2588", "\u2592", "\u2591", "\u00B7"};
    char bar[BAR_WIDTH * sizeof "\u2588"];
    char *end = bar;
    uint64_t games = score_games(score);
    uint64_t sum = 0;
    uint64_t drawn = 0;
    *end = '\0';
    for (Fortune fortune = WIN; fortune <= UNDECIDED; fortune++)
        for (sum += score->count[fortune]; (2 * drawn + 1) * games <= sum * 2 * BAR_WIDTH; drawn++)
            end = stpcpy(end, shades[fortune]);
    grid_text(grid, bar);
}

static void write_tree(Grid *grid, const Outline *outline) {
    Openings *openings = outline->openings;
    Buffer *name = &openings->scratch;
    for (uint32_t at = outline->first; at != NO_ROW && !grid->error; at = row_after(outline, at)) {
        const OpeningRow *row = &openings->rows[at];
        bool first = is_trunk(openings, row->parent);
        name->length = first ? 0 : row->prefix;
        buffer_text(name, first ? openings->names.data + openings->rows[row->parent].name : "");
        buffer_text(name, openings->names.data + row->name);
        grid_text(grid, buffer_string(name));
        score_write(grid, &row->score);
        if (outline->side)
            grid_text(grid, outline->side);
        if (grid->style == STYLE_TEXT)
            write_bar(grid, &row->score);
        if (name->failed)
            grid->error = ENOMEM;
        grid_end_row(grid);
    }
}

static void write_rows(Grid *grid, void *context) {
    const Outline *outlines = context;
    FOR_EACH_SIDE (side)
        write_tree(grid, &outlines[side]);
}

void openings_write_trees(Openings openings[2], bool by_sides, Grid *grid) {
    static const char *const sides[] = {[BOTTOM] = "bottom", [TOP] = "top"};
    Outline outlines[2];
    FOR_EACH_SIDE (side) {
        Rank *ranks = rank_rows(&openings[side]);
        Links *links = calloc((size_t)openings[side].keys.count + 1, sizeof *links);
        outlines[side] = (Outline){&openings[side], links, NO_ROW, by_sides ? sides[side] : NULL};
        if (ranks && links)
            link_branches(&outlines[side], ranks);
        else
            grid->error = ENOMEM;
        free(ranks);
    }
    grid_column(grid, "opening", ALIGN_LEFT);
    score_add_columns(grid);
    if (by_sides)
        grid_column(grid, "side", ALIGN_LEFT);
    if (grid->style == STYLE_TEXT)
        grid_column(grid, "", ALIGN_LEFT);
    grid_table(grid, write_rows, outlines);
    FOR_EACH_SIDE (side)
        free(outlines[side].links);
}
