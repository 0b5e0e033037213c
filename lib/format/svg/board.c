#include "format/svg/board.h"

#include "format/diagram/layout.h"

enum {
    PITCH = 72,
    RADIUS = 32,
    RIM = 8,
    LABEL_ROOM = 20,   /* outside the wood */
    ROW_OFFSET = 38,   /* from the middle to the centre of the nearest pit */
    ROW_PITCH = 96,    /* and from that to the one behind it */
    COUNT_OFFSET = 48, /* from the centre of a pit */
    WOOD_OFFSET = 66,
    STONE_PITCH = 11,
};

#define WOOD "#dcb076"
#define EDGE "#a9763f"
#define WELL "#5b3a1e"
#define RED "#8f1d16"

/* From the middle to the centre of a row's pits, upwards if it is below 0. */
static int row_offset(int rows, int row) {
    return row < rows / 2 ? -row_offset(rows, rows - 1 - row)
                          : ROW_OFFSET + ROW_PITCH * (row - rows / 2);
}

int svg_board_width(const Scene *scene) {
    return 2 * RIM + PITCH * (layout_columns(scene->position->geometry) +
                              2 * layout_has_stores(scene->verdict));
}

/* Only two rows have their labels outside the wood. */
static int label_room(const Scene *scene) {
    return geometry_rows(scene->position->geometry) == 2 ? LABEL_ROOM : LABEL_ROOM / 4;
}

int svg_board_height(const Scene *scene) {
    int rows = geometry_rows(scene->position->geometry);
    return 2 * (row_offset(rows, rows - 1) + WOOD_OFFSET + label_room(scene));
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

static const char *pit_rows(int count) {
    static const char *const layouts[] = {
        "",    "1",    "2",    "12",   "22",   "212",   "123",   "232",   "323",   "333",
        "343", "2333", "2343", "3343", "3443", "23433", "24433", "24443", "34443", "34543",
    };
    return layouts[(size_t)count < COUNT_OF(layouts) ? (size_t)count : COUNT_OF(layouts) - 1];
}

static Label store_rows(int count, int most_rows) {
    Label rows = {{0}};
    for (int row = 0; row < most_rows && count > 0; row++) {
        int stones = row % 2 ? 4 : 3;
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

/* A hole in the picture. */
typedef struct Well {
    Hole hole;
    HoleKind kind;
    int x, y;
    int half;    /* of its height */
    int outward; /* 1 if its count lies below it, or -1 */
} Well;

static Well well_of(const Scene *scene, Hole hole) {
    Spot spot = layout_spot(&scene->view, hole);
    int offset = row_offset(geometry_rows(scene->position->geometry), spot.row);
    HoleKind kind = layout_kind(scene->verdict, hole);
    return (Well){hole,
                  kind,
                  RIM + PITCH / 2 + PITCH * (spot.column + layout_has_stores(scene->verdict)),
                  svg_board_height(scene) / 2 + (kind == KIND_PIT ? offset : 0),
                  RADIUS + (kind == KIND_PIT ? 0 : ROW_OFFSET),
                  offset < 0 ? -1 : 1};
}

static const char *side_color(Side side) {
    return side == TOP ? "#24733b" : "#1a66ad";
}

static void draw_hollow(Buffer *out, const Scene *scene, const Well *well) {
    const Position *position = scene->position;
    Side holder = layout_holder(position, well->hole);
    bool is_closed = position_is(position, well->hole, CLOSED);
    bool is_house = position_is(position, well->hole, HOUSE);
    const char *fill = is_closed                          ? WOOD
                       : position->stones[well->hole] < 0 ? RED
                       : holder == NO_SIDE                ? WELL
                       : holder == TOP                    ? "#1f5a33"
                                                          : "#17456f";
    buffer_printf(out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\" %s%s\n",
                  well->x - RADIUS, well->y - well->half, 2 * RADIUS, 2 * well->half,
                  is_house || well->kind == KIND_SQUARE ? RADIUS / 4 : RADIUS, fill,
                  outline(scene_role(scene, well->hole)),
                  is_house ? "><title>the house</title></rect>" : "/>");
    if (is_closed || position_is(position, well->hole, TAKASIA))
        buffer_printf(out,
                      "<path d=\"M%d %dm-28 4l32-32m-25 49l42-42m-25 49l32-32\" stroke=\"%s\" "
                      "stroke-width=\"6\"><title>%s</title></path>\n",
                      well->x, well->y, is_closed ? EDGE : "#d93025",
                      is_closed ? "closed" : "under takasia");
}

static void draw_contents(Buffer *out, const Scene *scene, const Well *well) {
    enum { STORE_ROWS = 11, MANDARIN_ROOM = 22 };
    const Position *position = scene->position;
    int count = position->stones[well->hole];
    if (position_is(position, well->hole, TUZDYK)) {
        buffer_printf(
            out,
            "<path d=\"M%d %dl26 26m0-26l-26 26\" stroke=\"#f2c14e\" stroke-width=\"6\" stroke-linecap=\"round\"/>\n",
            well->x - 13, well->y - 13);
    } else if (position_is(position, well->hole, MANDARIN)) {
        buffer_printf(out,
                      "<circle cx=\"%d\" cy=\"%d\" r=\"16\" fill=\"#e8503a\" stroke=\"#ffe2a8\" "
                      "stroke-width=\"2\"><title>a mandarin</title></circle>\n",
                      well->x, well->y - 2 * MANDARIN_ROOM);
        draw_stones(out, well->x, well->y + MANDARIN_ROOM, store_rows(count, STORE_ROWS - 4).text);
    } else if (count == 0 && scene_role(scene, well->hole) == ROLE_CAPTURED) {
        buffer_printf(
            out,
            "<text x=\"%d\" y=\"%d\" font-size=\"18\" font-weight=\"bold\" fill=\"#ffd9d4\">−%d</text>\n",
            well->x, well->y + 6, scene->event->taken[well->hole]);
    } else if (count > 0) {
        draw_stones(out, well->x, well->y,
                    well->kind == KIND_PIT ? pit_rows(count) : store_rows(count, STORE_ROWS).text);
    }
}

static void draw_small(Buffer *out, int x, int y, const char *text) {
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"13\" fill=\"#4a4036\">%s</text>\n", x,
                  y + 5, text);
}

/* Between rows there is one line for both the label and the count. */
static void draw_legend(Buffer *out, const Scene *scene, const Well *well) {
    enum { BESIDE = 15, BEYOND = 29 };
    const Position *position = scene->position;
    int y = well->y + well->outward * (well->half - RADIUS + COUNT_OFFSET);
    int shift = well->kind == KIND_PIT && geometry_rows(position->geometry) > 2 ? BESIDE : 0;
    if (!hole_is_store(well->hole))
        draw_small(out, well->x - shift, y + (shift ? 0 : well->outward * BEYOND),
                   spell_pit(scene->view.dialect, well->hole).text);
    else if (well->kind == KIND_HAND)
        draw_small(out, well->x, y + well->outward * LABEL_ROOM, "in hand");
    if (position_is(position, well->hole, TUZDYK) || position_is(position, well->hole, CLOSED))
        draw_small(out, well->x, y,
                   position_is(position, well->hole, CLOSED) ? "closed" : "tuzdyk");
    else
        buffer_printf(out,
                      "<text x=\"%d\" y=\"%d\" font-size=\"17\" font-weight=\"bold\">%d</text>\n",
                      well->x + shift, y + 6, position->stones[well->hole]);
}

/* A badge with the holder's initial, on the rim of a pit. */
static void draw_holder(Buffer *out, const Well *well, Side holder) {
    enum { TO_RIM = 24 };
    buffer_printf(
        out,
        "<g transform=\"translate(%d %d)\"><title>%s's</title><circle r=\"10\" fill=\"%s\" stroke=\"#ffffff\"/>"
        "<text y=\"5\" font-size=\"13\" font-weight=\"bold\" fill=\"#ffffff\">%c</text></g>\n",
        well->x + TO_RIM, well->y - TO_RIM, side_name(holder), side_color(holder),
        side_name(holder)[0]);
}

void svg_board(Buffer *out, const Scene *scene) {
    Geometry geometry = scene->position->geometry;
    int width = svg_board_width(scene);
    int height = svg_board_height(scene);
    buffer_printf(out,
                  "<rect y=\"%d\" width=\"%d\" height=\"%d\" rx=\"30\" fill=\"" WOOD
                  "\" stroke=\"" EDGE "\" stroke-width=\"2\"/>\n",
                  label_room(scene), width, height - 2 * label_room(scene));
    if (geometry_rows(geometry) > 2)
        buffer_printf(out, "<path d=\"M0 %dh%d\" stroke=\"" EDGE "\" stroke-width=\"2\"/>\n",
                      height / 2, width);
    for (int i = 0; i < geometry_hole_count(geometry); i++) {
        Well well = well_of(scene, geometry_hole(geometry, i));
        Side holder = layout_holder(scene->position, well.hole);
        if (well.kind == KIND_UNUSED)
            continue;
        draw_hollow(out, scene, &well);
        draw_contents(out, scene, &well);
        draw_legend(out, scene, &well);
        if (holder != NO_SIDE)
            draw_holder(out, &well, holder);
    }
}
