#include "table/plies.h"

#include <errno.h>

#include "notation/positions.h"
#include "rules/game.h"

enum { RECORD, PLY, RULES, POSITION, SIDE, LEGAL, MOVE, RESULT };

typedef struct Rows {
    Plies *plies;
    const Verdict *verdict;
    uint64_t record;
} Rows;

void plies_free(Plies *plies) {
    buffer_free(&plies->cell);
}

/* A later game may be on any board, so there is a column for every pit that a board can have. */
static void add_columns(Sheet *sheet) {
    static const char *const words[] = {"rules", "position", "side", "legal", "move", "result"};
    sheet_column(sheet, "record", ALIGN_RIGHT);
    sheet_column(sheet, "ply", ALIGN_RIGHT);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        sheet_column(sheet, words[i], ALIGN_LEFT);
    if (sheet_is_aligned(sheet))
        return;
    sheet_column(sheet, "bottom_store", ALIGN_RIGHT);
    sheet_column(sheet, "top_store", ALIGN_RIGHT);
    FOR_EACH_SIDE (side)
        for (int pit = 1; pit <= MAX_PITS; pit++)
            sheet_column(sheet, spell_number(NOTATION_POST, side, pit).text, ALIGN_RIGHT);
}

static void write_word(Sheet *sheet, const char *word) {
    sheet_plain(sheet, word, strlen(word));
}

/* Writes what has gathered in the cell, and empties it. */
static void write_cell(Sheet *sheet, Buffer *cell) {
    if (cell->failed)
        sheet->error = ENOMEM;
    sheet_plain(sheet, cell->data, cell->length);
    cell->length = 0;
}

static void list_moves(Buffer *out, Dialect dialect, const Game *game) {
    Move moves[MAX_CHOICES];
    for (int i = 0, count = game_moves(game, moves, NULL); i < count; i++) {
        if (i > 0)
            buffer_char(out, ' ');
        buffer_text(out, spell_move(dialect, moves[i]).text);
    }
}

static void write_counts(Sheet *sheet, const Position *position) {
    FOR_EACH_SIDE (side)
        sheet_number(sheet, position->store[side]);
    FOR_EACH_SIDE (side) {
        for (int index = position->pits; index-- > 0;)
            sheet_number(sheet, position->pit[side][index]);
        sheet_skip(sheet, MAX_PITS - position->pits);
    }
}

static void write_rows(Sheet *sheet, void *context) {
    const Rows *rows = context;
    const Verdict *verdict = rows->verdict;
    Plies *plies = rows->plies;
    Dialect dialect = verdict_dialect(verdict, NOTATION_POST);
    Game game;
    Event event;
    game_start(&game, &verdict->rules, &verdict->start, NULL);
    for (uint32_t i = 0; i < verdict->length && !sheet->error; i++) {
        Move move = verdict_line(verdict, MAIN_LINE)[i];
        sheet_number(sheet, rows->record);
        sheet_number(sheet, i + 1);
        sheet_plain(sheet, plies->rules_text.text, plies->rules_length);
        position_write(&plies->cell, &game.position, SPELT_POST);
        write_cell(sheet, &plies->cell);
        write_word(sheet, move_side(move) == TOP ? "top" : "bottom");
        list_moves(&plies->cell, dialect, &game);
        write_cell(sheet, &plies->cell);
        write_word(sheet, spell_move(dialect, move).text);
        write_word(sheet, outcome_word(verdict->outcome));
        if (!sheet_is_aligned(sheet))
            write_counts(sheet, &game.position);
        sheet_end_row(sheet);
        game_play(&game, move, &event);
    }
}

/* One game stands for all those of its rules, with room for what it may not have shown. */
static void make_room(Sheet *sheet, Rows *rows) {
    enum { THREE_DIGITS = 100 };
    const Position *start = &rows->verdict->start;
    Position fullest = *start;
    Buffer *cell = &rows->plies->cell;
    int total = position_total(start);
    fullest.store[BOTTOM] = (uint16_t)total;
    fullest.store[TOP] = (uint16_t)(total > THREE_DIGITS ? total - THREE_DIGITS : 0);
    position_write(cell, &fullest, SPELT_POST);
    sheet_widen(sheet, POSITION, cell->length);
    cell->length = 0;
    sheet_widen(sheet, SIDE, strlen("bottom"));
    sheet_widen(sheet, RESULT, strlen(outcome_word(UNFINISHED)));
    sheet_measure(sheet, write_rows, rows);
}

void plies_write(Plies *plies, Sheet *sheet, const Verdict *verdict, uint64_t record) {
    Rows rows = {plies, verdict, record};
    if (verdict->length == 0)
        return;
    if (!plies->begun)
        add_columns(sheet);
    if (!rules_equal(&plies->rules, &verdict->rules)) {
        plies->rules = verdict->rules;
        plies->rules_text = rules_text(&verdict->rules);
        plies->rules_length = strlen(plies->rules_text.text);
        if (sheet_is_aligned(sheet))
            make_room(sheet, &rows);
    }
    if (!plies->begun)
        sheet_heading(sheet);
    plies->begun = true;
    write_rows(sheet, &rows);
}

void plies_finish(Plies *plies, Sheet *sheet) {
    if (plies->begun)
        return;
    add_columns(sheet);
    sheet_heading(sheet);
}
