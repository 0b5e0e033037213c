#include "format/svg/board.h"

enum {
    PITCH = 72,
    RADIUS = 31,
    RIM = 8,
    WOOD_TOP = 20,
    WOOD_HEIGHT = SVG_BOARD_HEIGHT - 2 * WOOD_TOP,
    MIDDLE = SVG_BOARD_HEIGHT / 2,
    ROW_OFFSET = 38, /* from the middle to the centre of a pit */
    COUNT_OFFSET = 86,
    STONE_PITCH = 11,
};

int svg_board_width(int pits) {
    return 2 * RIM + PITCH * (pits + 2);
}

/* `rows` gives the stones in each row as digits. */
static void draw_stones(Buffer *out, int x, int y, const char *rows) {
    static const char *const colors[] = {"#f6efdc", "#8fd0e8", "#f2c14e", "#a5d98f", "#f0a3a3"};
    int row_count = (int)strlen(rows);
    for (int row = 0, drawn = 0; row < row_count; row++) {
        int stones = rows[row] - '0';
        for (int i = 0; i < stones; i++, drawn++)
            buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"5\" fill=\"%s\"/>",
                          x + (2 * i + 1 - stones) * (STONE_PITCH + 1) / 2,
                          y + (2 * row + 1 - row_count) * STONE_PITCH / 2,
                          colors[(size_t)(x / PITCH + y + 2 * drawn + row) % COUNT_OF(colors)]);
    }
    buffer_char(out, '\n');
}

static const char *pit_rows(unsigned count) {
    static const char *const layouts[] = {
        "",    "1",    "2",    "12",   "22",   "212",   "123",   "232",   "323",   "333",
        "343", "2333", "2343", "3343", "3443", "23433", "24433", "24443", "34443", "34543",
    };
    return layouts[count < COUNT_OF(layouts) ? count : COUNT_OF(layouts) - 1];
}

static Label store_rows(unsigned count) {
    enum { MOST_ROWS = 11 };
    Label rows = {{0}};
    for (int row = 0; row < MOST_ROWS && count > 0; row++) {
        unsigned stones = row % 2 ? 4 : 3;
        stones = stones < count ? stones : count;
        rows.text[row] = (char)('0' + stones);
        count -= stones;
    }
    return rows;
}

/* The roles differ in their line as well as in their colour. */
static const char *outline(Role role) {
    static const char *const outlines[] = {
        [ROLE_NONE] = "stroke=\"#a9763f\" stroke-width=\"2\"",
        [ROLE_PLAYED] = "stroke=\"#ffffff\" stroke-width=\"3.5\" stroke-dasharray=\"7 5\"",
        [ROLE_LAST] = "stroke=\"#ffffff\" stroke-width=\"4\"",
        [ROLE_CAPTURED] = "stroke=\"#b3261e\" stroke-width=\"4\"",
    };
    return outlines[role];
}

static void draw_count(Buffer *out, int x, int y, unsigned count) {
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"17\" font-weight=\"bold\">%u</text>\n",
                  x, y + 6, count);
}

/* A badge with the owner's initial, on the rim of the pit at x, y. */
static void draw_claim(Buffer *out, int x, int y, Side owner) {
    enum { TO_RIM = 24 };
    buffer_printf(
        out,
        "<g transform=\"translate(%d %d)\"><title>%s's</title><circle r=\"10\" fill=\"%s\" stroke=\"#ffffff\"/>"
        "<text y=\"5\" font-size=\"13\" font-weight=\"bold\" fill=\"#ffffff\">%c</text></g>\n",
        x + TO_RIM, y - TO_RIM, side_name(owner), owner == TOP ? "#24733b" : "#1a66ad",
        side_name(owner)[0]);
}

static void draw_pit(Buffer *out, const Scene *scene, Side side, int column) {
    const Position *position = scene->position;
    Hole pit = view_at(&scene->view, (Spot){side != view_upper(&scene->view), column});
    Role role = scene_role(scene, pit);
    int outward = side == view_upper(&scene->view) ? -1 : 1;
    int x = RIM + PITCH * (column + 1) + PITCH / 2;
    int y = MIDDLE + outward * ROW_OFFSET;
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#5b3a1e\" %s/>\n", x, y,
                  RADIUS + 1, outline(role));
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"13\" fill=\"#5f5548\">%s</text>\n", x,
                  MIDDLE + outward * (MIDDLE - 9) + 5, spell_pit(scene->view.dialect, pit).text);
    if (position_is(position, pit, TUZDYK)) {
        buffer_printf(
            out,
            "<path d=\"M%d %dl26 26m0-26l-26 26\" stroke=\"#f2c14e\" stroke-width=\"6\" stroke-linecap=\"round\"/>\n",
            x - 13, y - 13);
        buffer_printf(
            out, "<text x=\"%d\" y=\"%d\" font-size=\"13\" font-weight=\"bold\">tuzdyk</text>\n", x,
            MIDDLE + outward * COUNT_OFFSET + 5);
        return;
    }
    if (role == ROLE_CAPTURED && (unsigned)position->stones[pit] == 0)
        buffer_printf(
            out,
            "<text x=\"%d\" y=\"%d\" font-size=\"18\" font-weight=\"bold\" fill=\"#ffd9d4\">−%d</text>\n",
            x, y + 6, scene->event->taken[pit]);
    draw_stones(out, x, y, pit_rows((unsigned)position->stones[pit]));
    draw_count(out, x, MIDDLE + outward * COUNT_OFFSET, (unsigned)position->stones[pit]);
    if (position_owner(position, pit) != NO_SIDE)
        draw_claim(out, x, y, position_owner(position, pit));
}

static void draw_store(Buffer *out, const Scene *scene, Side side) {
    unsigned count = (unsigned)scene->position->stones[store_of(side)];
    int x = RIM + PITCH / 2 +
            (side == view_left(&scene->view) ? 0 : PITCH * (scene->position->geometry.pits + 1));
    int half = ROW_OFFSET + RADIUS + 1;
    buffer_printf(
        out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#5b3a1e\" %s/>\n",
        x - RADIUS, MIDDLE - half, 2 * RADIUS, 2 * half, RADIUS,
        outline(scene_role(scene, store_of(side))));
    draw_stones(out, x, MIDDLE, store_rows(count).text);
    draw_count(out, x,
               side == view_upper(&scene->view) ? MIDDLE - COUNT_OFFSET : MIDDLE + COUNT_OFFSET,
               count);
}

void svg_board(Buffer *out, const Scene *scene) {
    int pits = scene->position->geometry.pits;
    buffer_printf(
        out,
        "<rect y=\"%d\" width=\"%d\" height=\"%d\" rx=\"30\" fill=\"#dcb076\" stroke=\"#a9763f\" stroke-width=\"2\"/>\n",
        WOOD_TOP, svg_board_width(pits), WOOD_HEIGHT);
    FOR_EACH_SIDE (side) {
        draw_store(out, scene, side);
        for (int column = 0; column < pits; column++)
            draw_pit(out, scene, side, column);
    }
}
