/* One SVG picture: each scene on a card of its own colour, so that it reads on any page. */
#include "format/diagram/drawing.h"
#include "format/svg/board.h"
#include "format/svg/markup.h"
#include "notation/remark.h"

enum {
    MARGIN = 16,
    GAP = 12,
    LINE_HEIGHT = 21,
    LETTER_WIDTH = 9, /* a generous average, as the viewer chooses the font */
    NARROWEST = 420,
    SHEET_WIDTH = 2000,
};

/* The bytes of a line that fit in `width`, up to a space if `at_word` and there is one. */
static size_t fitting(const char *text, size_t length, int width, bool at_word) {
    const char *at = text;
    const char *space = NULL;
    for (const char *next = at; next < text + length; at = next) {
        space = *at == ' ' && at > text + 2 ? at : space;
        width -= utf8_next(&next, text + length) >= 0x1100 ? 2 * LETTER_WIDTH : LETTER_WIDTH;
        if (width < 0)
            return (size_t)((at_word && space ? space : at) - text);
    }
    return length;
}

static void draw_player(Buffer *out, const Scene *scene, Side side, int y, int width) {
    const char *player = record_tag(scene->verdict->record, side == TOP ? "top" : "bottom");
    bool left = side == view_left(&scene->view);
    bool to_move = scene->outcome == UNFINISHED && scene->position->turn == side;
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\"%s>%s%s",
                  left ? MARGIN : MARGIN + width, y, left ? "start" : "end",
                  to_move ? " font-weight=\"bold\"" : "", to_move ? "▸ " : "",
                  spell_side(scene->view.dialect, side));
    if (player && *player) {
        size_t length = fitting(player, strlen(player), (width - 12 * LETTER_WIDTH) * 4 / 5, false);
        buffer_text(out, ": ");
        markup_add(out, player, length);
        buffer_text(out, player[length] ? "…" : "");
    }
    buffer_text(out, "</text>\n");
}

/* Returns the baseline after the last line. */
static int draw_caption(Buffer *out, const char *text, int y, int width) {
    for (bool first = true; *text; y += LINE_HEIGHT) {
        size_t length = fitting(text, strcspn(text, "\n"), first ? width : width * 9 / 8, true);
        buffer_printf(out, "<text x=\"%d\" y=\"%d\"%s>", MARGIN, y,
                      first ? " font-weight=\"bold\"" : " font-size=\"14\"");
        markup_add(out, text, length);
        buffer_text(out, "</text>\n");
        text += length;
        first &= *text != '\n';
        text += is_space(*text);
    }
    return y;
}

static void describe(Writing *writing, const Scene *scene, Buffer *out) {
    const char *event = record_tag(scene->verdict->record, "event");
    Buffer remark = {0};
    Buffer *diagram = &writing->scratch;
    buffer_text(out, "<title>");
    if (event && *event) {
        markup_text(out, event);
        buffer_text(out, ": ");
    }
    remark_write_status(out, scene);
    buffer_text(out, "</title>\n<desc>\n");
    remark_write(&remark, scene);
    buffer_clear(diagram);
    shorthand_write(diagram, scene->position, buffer_string(&remark));
    markup_add(out, diagram->data, diagram->length);
    buffer_text(out, "</desc>\n");
    out->failed |= remark.failed || diagram->failed;
    buffer_free(&remark);
}

static void write_svg(Writing *writing, const Scene *scene) {
    Buffer *out = &writing->out;
    int board_width = svg_board_width(scene);
    int width = board_width > NARROWEST ? board_width : NARROWEST;
    int card_width = width + 2 * MARGIN;
    if (writing->sheet.x > 0 && writing->sheet.x + card_width > SHEET_WIDTH) {
        writing->sheet.y += writing->sheet.row_height + GAP;
        writing->sheet.x = writing->sheet.row_height = 0;
    }

    Buffer *caption = &writing->scratch;
    int board_top = MARGIN + LINE_HEIGHT;
    int below = board_top + svg_board_height(scene) + LINE_HEIGHT - 4;
    /* The frame opens the first group, as only it knows whether that is the only one. */
    if (writing->count > 0)
        buffer_printf(out, "<g transform=\"translate(%ld %ld)\">\n", writing->sheet.x,
                      writing->sheet.y);
    describe(writing, scene, writing->count > 0 ? out : &writing->sheet.first);
    out->failed |= writing->sheet.first.failed;
    buffer_clear(caption);
    int height = draw_caption(caption, buffer_string(&writing->caption),
                              below + LINE_HEIGHT + GAP / 2, width) -
                 LINE_HEIGHT + MARGIN;
    buffer_printf(
        out,
        "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#fbf7ee\" stroke=\"#c9bda6\"/>\n",
        card_width - 2, height - 2);
    draw_player(out, scene, view_upper(&scene->view), board_top - 7, width);
    buffer_printf(out, "<g transform=\"translate(%d %d)\" text-anchor=\"middle\">\n",
                  (card_width - board_width) / 2, board_top);
    svg_board(out, scene);
    buffer_text(out, "</g>\n");
    draw_player(out, scene, opponent(view_upper(&scene->view)), below, width);
    buffer_add(out, caption->data, caption->length);
    buffer_text(out, "</g>\n");

    if (writing->sheet.x + card_width > writing->sheet.width)
        writing->sheet.width = writing->sheet.x + card_width;
    if (height > writing->sheet.row_height)
        writing->sheet.row_height = height;
    writing->sheet.x += card_width + GAP;
}

static void frame_svg(Writing *writing, Buffer *before, Buffer *after) {
    long width = writing->count ? writing->sheet.width : 1;
    long height = writing->count ? writing->sheet.y + writing->sheet.row_height : 1;
    const char *first = buffer_string(&writing->sheet.first);
    buffer_printf(
        before,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ld\" height=\"%ld\" viewBox=\"0 0 %ld %ld\" "
        "role=\"img\" font-family=\"sans-serif\" font-size=\"15\" fill=\"#2b2118\">\n",
        width, height, width, height);
    if (writing->count == 1)
        buffer_printf(before, "%s<g>\n", first);
    else
        buffer_printf(before, "<title>%llu mancala boards</title>\n%s%s",
                      (unsigned long long)writing->count, writing->count ? "<g>\n" : "", first);
    buffer_text(after, "</svg>\n");
}

const Format format_svg = {"svg",
                           "a picture, or a sheet of them",
                           .write_scene = write_svg,
                           .frame = frame_svg,
                           .is_drawing = true,
                           .shows_move = true};
