/* A compact boxed board for terminals. */
#include "format/diagram/drawing.h"
#include "format/diagram/layout.h"
#include "notation/cells.h"

/* Each role has brackets as well as a colour, so that nothing is told by colour alone. */
static const struct {
    const char *open;
    const char *close;
    const char *color;
} marks[] = {
    [ROLE_NONE] = {" ", " ", NULL},
    [ROLE_PLAYED] = {"(", ")", "\033[1;36m"},
    [ROLE_LAST] = {"[", "]", "\033[1;32m"},
    [ROLE_CAPTURED] = {"«", "»", "\033[1;31m"},
};

typedef struct Box {
    Buffer *out;
    const Scene *scene;
    int rows;
    int first, last; /* the columns that are drawn, any stores included */
    int width;       /* of a count; a cell is two more */
    bool color;
} Box;

static void write_hole(const Box *box, Hole hole) {
    Role role = scene_role(box->scene, hole);
    bool colored = box->color && marks[role].color;
    buffer_text(box->out, colored ? marks[role].color : "");
    buffer_text(box->out, marks[role].open);
    count_write(box->out, box->scene->position, hole, box->width, ' ');
    buffer_text(box->out, marks[role].close);
    buffer_text(box->out, colored ? "\033[0m" : "");
}

static void write_labels(const Box *box, int row) {
    const Scene *scene = box->scene;
    const char *player = NULL;
    for (int column = box->first; column <= box->last; column++) {
        Hole hole = layout_at(&scene->view, (Spot){row, column});
        Label label = {""};
        if (hole != NO_HOLE && !hole_is_store(hole)) {
            label = spell_pit(scene->view.dialect, hole);
            player = record_tag(scene->verdict->record, hole_side(hole) == TOP ? "top" : "bottom");
        } else if (hole != NO_HOLE && layout_kind(scene->verdict, hole) == KIND_HAND) {
            label = (Label){"hand"};
        }
        buffer_printf(box->out, "%*s", box->width + (column > box->first ? 3 : 2), label.text);
    }
    if (player && (row == 0 || row == box->rows - 1)) {
        while (box->out->length > 0 && box->out->data[box->out->length - 1] == ' ')
            box->out->length--;
        buffer_text(box->out, "   ");
        text_add_safe(box->out, player, strlen(player));
    }
    buffer_end_line(box->out);
}

static void write_border(const Box *box, const char *left, const char *joint, const char *right) {
    for (int column = box->first; column <= box->last; column++) {
        buffer_text(box->out, column == box->first ? left : joint);
        buffer_repeat(box->out, "─", box->width + 2);
    }
    buffer_text(box->out, right);
}

static void write_row(const Box *box, int row) {
    for (int column = box->first; column <= box->last; column++) {
        buffer_text(box->out, "│");
        if (layout_end(&box->scene->view, column) == NO_HOLE)
            write_hole(box, layout_at(&box->scene->view, (Spot){row, column}));
        else
            buffer_repeat(box->out, " ", box->width + 2);
    }
    buffer_text(box->out, "│\n");
}

/* The middle one holds the counts of the ends, and is doubled where it is not the only one. */
static void write_divider(const Box *box, bool is_middle) {
    static const char *const pieces[2][5] = {{"│", "├", "┤", "┼", "─"}, {"│", "╞", "╡", "╪", "═"}};
    const char *const *piece = pieces[is_middle && box->rows > 2];
    bool was_pit = false;
    for (int column = box->first; column <= box->last; column++) {
        Hole end = layout_end(&box->scene->view, column);
        buffer_text(box->out, piece[2 * was_pit + (end == NO_HOLE)]);
        was_pit = end == NO_HOLE;
        if (!was_pit && is_middle)
            write_hole(box, end);
        else
            buffer_repeat(box->out, was_pit ? piece[4] : " ", box->width + 2);
    }
    buffer_printf(box->out, "%s\n", piece[was_pit ? 2 : 0]);
}

static void write_unicode(Writing *writing, const Scene *scene) {
    Geometry geometry = scene->position->geometry;
    int stores = layout_has_stores(scene->verdict);
    Box box = {&writing->out,
               scene,
               geometry_rows(geometry),
               -stores,
               layout_columns(geometry) - 1 + stores,
               drawing_count_width(scene->position),
               writing->color};
    drawing_begin(writing);
    for (int row = 0; row < box.rows / 2; row++)
        write_labels(&box, row);
    write_border(&box, "╭", "┬", "╮\n");
    for (int row = 0; row < box.rows; row++) {
        if (row > 0)
            write_divider(&box, row == box.rows / 2);
        write_row(&box, row);
    }
    write_border(&box, "╰", "┴", "╯\n");
    for (int row = box.rows / 2; row < box.rows; row++)
        write_labels(&box, row);
    drawing_add_lines(box.out, buffer_string(&writing->caption), 0);
}

const Format format_unicode = {"unicode", "a boxed board for terminals",
                               .write_scene = write_unicode, .is_drawing = true,
                               .shows_move = true};
