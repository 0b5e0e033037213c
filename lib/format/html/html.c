/* One page: each game as an article, and in that the data from which the script shows it. */
#include "format/html/html.h"

#include "format/html/article.h"
#include "format/html/data.h"
#include "format/html/heading.h"
#include "format/svg/markup.h"

#define TITLE_MARK "@TITLE@"
#define CUT_MARK "@CUT@\n"

static const unsigned char page[] = {
#include "page.inc"
    0};

static void write_html(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    if (writing->count == 0) {
        buffer_clear(&writing->sheet.first);
        heading_title(&writing->sheet.first, writing->view.dialect, verdict);
        out->failed |= writing->sheet.first.failed;
    }
    buffer_printf(out, "<article id=\"game=%llu\"%s>\n", (unsigned long long)writing->count + 1,
                  puzzle_task(verdict) ? " class=\"task\"" : "");
    writing->sheet.puzzles += puzzle_task(verdict) != NULL;
    article_write(writing, verdict);
    buffer_text(out, "<script type=\"application/json\">");
    data_write(writing, verdict);
    buffer_text(out, "</script>\n</article>\n");
}

/* Returns what follows the part. */
static const char *add_part(Buffer *out, const char *text, const char *title) {
    const char *cut = strstr(text, CUT_MARK);
    const char *mark = strstr(text, TITLE_MARK);
    buffer_span(out, text, mark);
    markup_text(out, title);
    mark += strlen(TITLE_MARK);
    buffer_span(out, mark, cut);
    return cut + strlen(CUT_MARK);
}

void html_frame(const char *title, Buffer *head, Buffer *middle, Buffer *tail) {
    buffer_text(tail, add_part(middle, add_part(head, (const char *)page, title), title));
}

static void frame_html(Writing *writing, Buffer *before, Buffer *after) {
    Buffer *title = &writing->sheet.first;
    if (writing->count != 1) {
        buffer_clear(title);
        buffer_printf(title, "%llu mancala %s", (unsigned long long)writing->count,
                      writing->count > 0 && writing->sheet.puzzles == writing->count ? "puzzles"
                                                                                     : "games");
    }
    html_frame(buffer_string(title), before, before, after);
    before->failed |= title->failed;
}

const Format format_html = {"html",
                            "a page that steps through the games",
                            .write_record = write_html,
                            .frame = frame_html,
                            .keeps_notes = true,
                            .is_drawing = true,
                            .shows_move = true};
