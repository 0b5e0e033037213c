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

void screen_add_move(Buffer *out, const MancalaGame *game, MancalaMove move) {
    char *text = need(mancala_game_write_move(game, move, NULL, NULL));
    /* Those who number their pits write the landing too, but it is no part of the label. */
    if (is_digit(*text)) {
        free(text);
        text = need(mancala_game_write_move(game, move, "digits", NULL));
    }
    buffer_text(out, text);
    free(text);
}
