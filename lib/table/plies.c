#include "table/plies.h"

#include <errno.h>

#include "notation/positions.h"
#include "rules/game.h"
#include "table/points.h"

enum { RECORD, PLY, RULES, POSITION, SIDE, LEGAL, MOVE, RESULT };

typedef struct Rows {
    Plies *plies;
    const Verdict *verdict;
    uint64_t record;
} Rows;

void plies_free(Plies *plies) {
    buffer_free(&plies->cell);
}

/* Pits from one number to another, on either side. */
typedef struct Span {
    int from;
    int to;
} Span;

/* A later game may be on any board, so there is a column for every pit that a board can have: those
 * of two rows, the squares, and the rest of four rows. */
static const Span spans[] = {{1, MAX_PITS}, {0, 0}, {MAX_PITS + 1, 2 * MAX_PITS}};

static void add_columns(Grid *grid) {
    static const char *const words[] = {"rules", "position", "side", "legal", "move", "result"};
    grid_column(grid, "record", ALIGN_RIGHT);
    grid_column(grid, "ply", ALIGN_RIGHT);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        grid_column(grid, words[i], ALIGN_LEFT);
    if (grid_is_aligned(grid))
        return;
    grid_column(grid, "bottom_store", ALIGN_RIGHT);
    grid_column(grid, "top_store", ALIGN_RIGHT);
    for (const Span *span = spans; span < spans + COUNT_OF(spans); span++)
        FOR_EACH_SIDE (side)
            for (int pit = span->from; pit <= span->to; pit++)
                grid_column(grid, spell_number(NOTATION_POST, side, pit).text, ALIGN_RIGHT);
}

static void write_word(Grid *grid, const char *word) {
    grid_plain(grid, word, strlen(word));
}

/* Writes what has gathered in the cell, and empties it. */
static void write_cell(Grid *grid, Buffer *cell) {
    if (cell->failed)
        grid->error = ENOMEM;
    grid_plain(grid, cell->data, cell->length);
    cell->length = 0;
}

static void list_moves(Buffer *out, Dialect dialect, const Game *game) {
    FOR_EACH_MOVE (moves, game) {
        if (out->length > 0)
            buffer_char(out, ' ');
        buffer_text(out, spell_move(dialect, moves.move).text);
    }
}

static void write_span(Grid *grid, const Position *position, Side side, Span span) {
    Geometry geometry = position->geometry;
    int last = span.to > 0 ? geometry_side_pits(geometry) : geometry_squares(geometry) ? 0 : -1;
    int number = span.from;
    for (; number <= span.to && number <= last; number++)
        grid_number(grid,
                    (uint64_t)position->stones[number > 0 ? geometry_pit(geometry, side, number)
                                                          : hole_at(side, geometry.pits)]);
    grid_skip(grid, (uint32_t)(span.to + 1 - number));
}

static void write_counts(Grid *grid, const Position *position) {
    FOR_EACH_SIDE (side) {
        int store = position_store(position, side);
        if (store < 0)
            grid_figure(grid, decimal_text(store, 0).text);
        else
            grid_number(grid, (uint64_t)store);
    }
    for (const Span *span = spans; span < spans + COUNT_OF(spans); span++)
        FOR_EACH_SIDE (side)
            write_span(grid, position, side, *span);
}

static void write_rows(Grid *grid, void *context) {
    const Rows *rows = context;
    const Verdict *verdict = rows->verdict;
    Plies *plies = rows->plies;
    Dialect dialect = verdict_dialect(verdict, NOTATION_POST);
    Game game;
    Event event;
    game_start(&game, &verdict->rules, &verdict->start, NULL);
    for (uint32_t i = 0; i < verdict->length && !grid->error; i++) {
        Move move = verdict_line(verdict, MAIN_LINE)[i];
        grid_number(grid, rows->record);
        grid_number(grid, i + 1);
        grid_plain(grid, plies->rules_text.text, plies->rules_length);
        position_write(&plies->cell, &game.position, SPELT_POST);
        write_cell(grid, &plies->cell);
        write_word(grid, game.position.turn == TOP ? "top" : "bottom");
        list_moves(&plies->cell, dialect, &game);
        write_cell(grid, &plies->cell);
        write_word(grid, spell_move(dialect, move).text);
        write_word(grid, outcome_word(verdict->outcome));
        if (!grid_is_aligned(grid))
            write_counts(grid, &game.position);
        grid_end_row(grid);
        game_play(&game, move, &event);
    }
}

/* One game stands for all those of its rules, with room for what it may not have shown. */
static void make_room(Grid *grid, Rows *rows) {
    enum { THREE_DIGITS = 100 };
    const Position *start = &rows->verdict->start;
    Position fullest = *start;
    Buffer *cell = &rows->plies->cell;
    int total = position_total(start);
    fullest.stones[store_of(BOTTOM)] = (int16_t)total;
    fullest.stones[store_of(TOP)] = (int16_t)(total > THREE_DIGITS ? total - THREE_DIGITS : 0);
    position_write(cell, &fullest, SPELT_POST);
    grid_widen(grid, POSITION, cell->length);
    cell->length = 0;
    grid_widen(grid, SIDE, strlen("bottom"));
    grid_widen(grid, RESULT, strlen(outcome_word(UNFINISHED)));
    grid_measure(grid, write_rows, rows);
}

void plies_write(Plies *plies, Grid *grid, const Verdict *verdict, uint64_t record) {
    Rows rows = {plies, verdict, record};
    if (verdict->length == 0)
        return;
    if (!plies->begun)
        add_columns(grid);
    if (!rules_equal(&plies->rules, &verdict->rules)) {
        plies->rules = verdict->rules;
        plies->rules_text = rules_text(&verdict->rules);
        plies->rules_length = strlen(plies->rules_text.text);
        if (grid_is_aligned(grid))
            make_room(grid, &rows);
    }
    if (!plies->begun)
        grid_heading(grid);
    plies->begun = true;
    write_rows(grid, &rows);
}

void plies_finish(Plies *plies, Grid *grid) {
    if (plies->begun)
        return;
    add_columns(grid);
    grid_heading(grid);
}
