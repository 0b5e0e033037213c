#include "play/screen.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "common/output.h"
#include "play/talk.h"

/* A longer relay, told in full, would push the board off the screen. */
enum { MOST_HANDFULS_TOLD = 4 };

static bool collect(void *context, const char *bytes, size_t length) {
    Buffer *picture = context;
    buffer_add(picture, bytes, length);
    return !picture->failed;
}

static void set(MancalaWriter *writer, const char *option, const char *value) {
    need_memory(mancala_writer_set(writer, option, value, NULL));
}

/* `caption` is the writer's option for the words under the board; NULL for a line or two. */
static void draw(const Board *board, const char *caption) {
    Buffer picture = {0};
    Buffer ply = {0};
    MancalaRecord *record = need(mancala_record_from_game(board->game));
    MancalaWriter *writer = need(mancala_writer_new(collect, &picture));
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        const char *name = mancala_record_tag(board->record, side_tag(side));
        need_memory(mancala_record_set_tag(record, side_tag(side), name, NULL));
    }
    buffer_printf(&ply, "%zu", mancala_game_length(board->game));
    set(writer, "to", "unicode");
    set(writer, "color", output_wants_color(STDERR_FILENO) ? "always" : "never");
    set(writer, "at", whole_text(&ply));
    if (caption)
        set(writer, caption, NULL);
    if (!board->human[MANCALA_BOTTOM])
        set(writer, "flip", NULL);
    need_memory(mancala_writer_show(writer, record, NULL) && mancala_writer_finish(writer, NULL));
    say("\n%s", whole_text(&picture));
    mancala_writer_free(writer);
    mancala_record_free(record);
    buffer_free(&ply);
    buffer_free(&picture);
}

void screen_show(const Board *board) {
    int handfuls = mancala_game_last(board->game, MANCALA_HANDFULS);
    bool over = mancala_game_outcome(board->game) != MANCALA_UNFINISHED;
    draw(board, over || (handfuls >= 0 && handfuls <= MOST_HANDFULS_TOLD) ? "explain" : NULL);
}

void screen_guide(const Board *board) {
    draw(board, "guide");
}

static MancalaHandful *list_handfuls(const MancalaGame *game, MancalaMove move, size_t *count) {
    *count = mancala_game_handfuls(game, move, NULL, 0);
    MancalaHandful *handfuls = need(calloc(*count + 1, sizeof *handfuls));
    mancala_game_handfuls(game, move, handfuls, *count);
    return handfuls;
}

/* As the board is drawn, with Top's view turned round. */
static void show_counts(const MancalaGame *game, const MancalaHandful *handful, bool flipped) {
    int width = mancala_game_pits(game);
    int cells = mancala_game_rows(game) * width;
    int holes[MANCALA_MOST_HOLES] = {0};
    for (int index = 0; index < mancala_game_holes(game); index++) {
        MancalaHole hole = hole_of(game, index);
        int cell = hole.row * width + hole.column;
        if (hole.kind != MANCALA_STORE)
            holes[flipped ? cells - 1 - cell : cell] = index;
    }
    for (int cell = 0; cell < cells; cell++)
        say(holes[cell] == handful->last ? "[%2d]%s" : " %2d %s", handful->after[holes[cell]],
            (cell + 1) % width ? "" : "\n");
}

void screen_show_until_parting(const Board *board, MancalaMove one, MancalaMove other) {
    size_t counts[2];
    MancalaHandful *first = list_handfuls(board->game, one, &counts[0]);
    MancalaHandful *second = list_handfuls(board->game, other, &counts[1]);
    size_t shared = 0;
    while (shared < counts[0] && shared < counts[1] &&
           first[shared].backwards == second[shared].backwards &&
           first[shared].last == second[shared].last)
        shared++;
    if (shared > 0) {
        say("After %zu handful%s:\n", shared, plural(shared));
        show_counts(board->game, &first[shared - 1], !board->human[MANCALA_BOTTOM]);
    }
    free(first);
    free(second);
}

void screen_add_move(Buffer *out, const MancalaGame *game, MancalaMove move) {
    char *text = need(mancala_game_write_move(game, move, NULL, NULL));
    /* Those who number their pits write the landing too, but it is no part of the label. */
    if (is_digit(*text) && mancala_game_rows(game) == 2) {
        free(text);
        text = need(mancala_game_write_move(game, move, "digits", NULL));
    }
    buffer_text(out, text);
    free(text);
}
