/* A compact boxed board for terminals. */
#include "format/diagram/drawing.h"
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
    int pits;
    int width; /* of a count; a cell is two more */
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

static void write_labels(const Box *box, Side side) {
    const View *view = &box->scene->view;
    const char *player = record_tag(box->scene->verdict->record, side == TOP ? "top" : "bottom");
    buffer_repeat(box->out, " ", box->width + 2);
    for (int column = 0; column < box->pits; column++)
        buffer_printf(
            box->out, "%*s", box->width + 3,
            spell_pit(view->dialect, view_at(view, (Spot){side != view_upper(view), column})).text);
    if (player) {
        buffer_text(box->out, "   ");
        text_add_safe(box->out, player, strlen(player));
    }
    buffer_end_line(box->out);
}

static void write_rule(const Box *box, int cells, const char *left, const char *joint,
                       const char *right) {
    for (int cell = 0; cell < cells; cell++) {
        buffer_text(box->out, cell == 0 ? left : joint);
        buffer_repeat(box->out, "─", box->width + 2);
    }
    buffer_text(box->out, right);
}

static void write_row(const Box *box, Side side) {
    buffer_printf(box->out, "│%*s│", box->width + 2, "");
    for (int column = 0; column < box->pits; column++) {
        write_hole(
            box, view_at(&box->scene->view, (Spot){side != view_upper(&box->scene->view), column}));
        buffer_text(box->out, "│");
    }
    buffer_printf(box->out, "%*s│\n", box->width + 2, "");
}

static void write_unicode(Writing *writing, const Scene *scene) {
    Buffer *out = &writing->out;
    Box box = {out, scene, scene->position->geometry.pits, drawing_count_width(scene->position),
               writing->color};
    Side upper = view_upper(&scene->view);
    Side left = view_left(&scene->view);
    drawing_begin(writing);
    write_labels(&box, upper);
    write_rule(&box, box.pits + 2, "╭", "┬", "╮\n");
    write_row(&box, upper);
    buffer_text(out, "│");
    write_hole(&box, store_of(left));
    write_rule(&box, box.pits, "├", "┼", "┤");
    write_hole(&box, store_of(opponent(left)));
    buffer_text(out, "│\n");
    write_row(&box, opponent(upper));
    write_rule(&box, box.pits + 2, "╰", "┴", "╯\n");
    write_labels(&box, opponent(upper));
    drawing_add_lines(out, buffer_string(&writing->caption), 0);
}

const Format format_unicode = {"unicode", "a boxed board for terminals",
                               .write_scene = write_unicode, .is_drawing = true,
                               .shows_move = true};
