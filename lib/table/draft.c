#include "table/draft.h"

#include "document/sink.h"

typedef struct Lists {
    const Names *names;
    const Kin *kin;
} Lists;

/* After a name come its aliases, and then the next of its kin; NO_NAME after the last. */
static uint32_t spelling_after(const Lists *lists, uint32_t spelling) {
    Alias given = lists->names->aliases[spelling];
    return given.next != NO_NAME ? given.next : lists->kin->lists[given.head].next;
}

static bool heads_list(const Lists *lists, uint32_t name) {
    return lists->names->aliases[name].head == name && lists->kin->lists[name].head == name &&
           spelling_after(lists, name) != NO_NAME;
}

static void write_yaml(const Lists *lists, Buffer *out) {
    const Names *names = lists->names;
    uint32_t name = 0;
    while (name < names->keys.count && !heads_list(lists, name))
        name++;
    /* An empty mapping would be {}, to which no line can be added. */
    if (name == names->keys.count)
        return;
    Sink sink;
    sink_open(&sink, SYNTAX_YAML, false, out);
    sink_begin(&sink, NODE_MAP, LAYOUT_BLOCK);
    for (; name < names->keys.count; name++) {
        if (!heads_list(lists, name))
            continue;
        sink_key(&sink, names_shown(names, name));
        sink_begin(&sink, NODE_LIST, LAYOUT_FLOW);
        for (uint32_t other = name; (other = spelling_after(lists, other)) != NO_NAME;)
            sink_text(&sink, names_shown(names, other));
        sink_end(&sink, NODE_LIST);
    }
    sink_end(&sink, NODE_MAP);
    sink_close(&sink);
}

static void write_rows(Grid *grid, void *context) {
    const Lists *lists = context;
    for (uint32_t name = 0; name < lists->names->keys.count; name++) {
        if (!heads_list(lists, name))
            continue;
        for (uint32_t other = name; (other = spelling_after(lists, other)) != NO_NAME;) {
            grid_text(grid, names_shown(lists->names, name));
            grid_text(grid, names_shown(lists->names, other));
            grid_end_row(grid);
        }
    }
}

void draft_write(const Names *names, const Kin *kin, Grid *grid) {
    Lists lists = {names, kin};
    if (grid->style == STYLE_TEXT) {
        write_yaml(&lists, &grid->out);
        return;
    }
    grid_column(grid, "player", ALIGN_LEFT);
    grid_column(grid, "alias", ALIGN_LEFT);
    grid_table(grid, write_rows, &lists);
}
