/* One page: each game as a bulletin, and beside it the data from which the script shows it. */
#include "format/html/bulletin.h"
#include "format/html/data.h"

#define TITLE_MARK "@TITLE@"
#define GAMES_MARK "<!-- games -->\n"

static const unsigned char page[] = {
#include "page.inc"
    0};

static void write_html(Writing *writing, const Verdict *verdict) {
    if (writing->count == 0) {
        buffer_clear(&writing->sheet.first);
        bulletin_title(&writing->sheet.first, verdict->record);
        writing->out.failed |= writing->sheet.first.failed;
    }
    buffer_text(&writing->out, "<article>\n");
    bulletin_write(writing, verdict);
    data_write(writing, verdict);
    buffer_text(&writing->out, "</article>\n");
}

static void add_title(const Writing *writing, Buffer *out) {
    if (writing->count == 1)
        buffer_add(out, writing->sheet.first.data, writing->sheet.first.length);
    else
        buffer_printf(out, "%llu mancala games", (unsigned long long)writing->count);
}

static void frame_html(Writing *writing, Buffer *before, Buffer *after) {
    const char *text = (const char *)page;
    const char *games = strstr(text, GAMES_MARK);
    for (const char *mark; (mark = strstr(text, TITLE_MARK)); text = mark + strlen(TITLE_MARK)) {
        buffer_add(before, text, (size_t)(mark - text));
        add_title(writing, before);
    }
    buffer_add(before, text, (size_t)(games - text));
    buffer_text(after, games + strlen(GAMES_MARK));
}

const Format format_html = {"html",
                            "a page that steps through the games",
                            .write_record = write_html,
                            .frame = frame_html,
                            .keeps_notes = true,
                            .is_drawing = true,
                            .shows_move = true};
