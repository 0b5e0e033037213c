#include "format/html/data.h"

#include "format/html/walk.h"
#include "notation/telling.h"

enum { MOST_HOLES = 2 * (MAX_PITS + 1) };
enum { HELD_BY_NOBODY, HELD_BY_BOTTOM, HELD_BY_TOP, HELD_AS_TUZDYK };

/* What the page shows of a position: each hole's count, how each is held, the two scores, and the
 * side to move. A move gives only the numbers that it changes, which keeps an archive small. */
typedef struct State {
    unsigned number[2 * MOST_HOLES + 3];
} State;

static unsigned hole_count(int pits) {
    return 2 * (unsigned)(pits + 1);
}

static unsigned hole_number(int pits, Hole hole) {
    return (unsigned)((pits + 1) * (int)hole.side + (hole.index == STORE ? pits : hole.index));
}

static Hole numbered_hole(int pits, unsigned number) {
    int index = (int)number % (pits + 1);
    return (Hole){(int)number > pits ? TOP : BOTTOM, index == pits ? STORE : index};
}

static State state_of(const Position *position, Side turn) {
    State state = {{0}};
    unsigned holes = hole_count(position->pits);
    for (unsigned i = 0; i < holes; i++) {
        Hole hole = numbered_hole(position->pits, i);
        Side owner = position_owner(position, hole);
        state.number[i] = position_count(position, hole);
        state.number[holes + i] = position_is_tuzdyk(position, hole) ? HELD_AS_TUZDYK
                                  : owner == NO_SIDE                 ? HELD_BY_NOBODY
                                                                     : HELD_BY_BOTTOM + owner;
    }
    FOR_EACH_SIDE (side)
        state.number[2 * holes + side] = (unsigned)position_score(position, side);
    state.number[2 * holes + 2] = turn;
    return state;
}

static State state_of_game(const Game *game) {
    return state_of(&game->position, game->ending ? NO_SIDE : game->position.turn);
}

/* Every item is followed by a comma, which a closing bracket replaces. */
static void add_number(Buffer *out, unsigned number) {
    buffer_number(out, number, 1, ' ');
    buffer_char(out, ',');
}

static void close_with(Buffer *out, const char *bracket) {
    out->length -= out->length > 0 && out->data[out->length - 1] == ',';
    buffer_text(out, bracket);
}

/* Without a <, nothing in a string can end the script element or start a comment in it. */
static void add_string(Buffer *out, const char *text) {
    buffer_char(out, '"');
    while (*text) {
        size_t run = strcspn(text, "\"\\<");
        text_add_safe(out, text, run);
        text += run;
        if (*text)
            buffer_printf(out, "\\u%04X", (unsigned)*text++);
    }
    buffer_text(out, "\",");
}

/* Sentences recur, so each is written once for a game, and told by its number. */
static void add_sentence(Writing *writing, const char *text, size_t length) {
    uint32_t number = 0;
    keyset_add(&writing->names, text, length, &number);
    add_number(&writing->out, number);
}

/* The new numbers in order, and -N for each run of N that stay as they are. */
static void add_changes(Buffer *out, const State *from, const State *to) {
    buffer_char(out, '[');
    for (unsigned i = 0, next = 0; i < COUNT_OF(to->number); i++) {
        if (from->number[i] == to->number[i])
            continue;
        if (i > next) {
            buffer_char(out, '-');
            add_number(out, i - next);
        }
        add_number(out, to->number[i]);
        next = i + 1;
    }
    close_with(out, "],");
}

/* Hands out the caption for new text, once a failure to write the last has been noted. */
static Buffer *fresh_caption(Writing *writing) {
    writing->out.failed |= writing->caption.failed;
    buffer_clear(&writing->caption);
    return &writing->caption;
}

typedef struct Relay {
    Writing *writing;
    State state;
    const char *told; /* a line for each handful to come */
} Relay;

static void write_handful(void *context, const Handful *handful) {
    Relay *relay = context;
    Buffer *out = &relay->writing->out;
    const Position *position = handful->position;
    State state = state_of(position, position->turn);
    relay->told += strspn(relay->told, "\n ");
    size_t length = strcspn(relay->told, "\n");
    buffer_char(out, '[');
    add_changes(out, &relay->state, &state);
    add_sentence(relay->writing, relay->told, length);
    add_number(out, hole_number(position->pits, handful->from));
    add_number(out, hole_number(position->pits, handful->last));
    close_with(out, "],");
    relay->state = state;
    relay->told += length;
}

static void write_handfuls(Writing *writing, const Walk *walk) {
    Buffer *told = fresh_caption(writing);
    tell_handfuls(told, writing->view.dialect, &walk->before, walk->event.move);
    buffer_text(&writing->out, "\"handfuls\":[");
    game_trace(&walk->before, walk->event.move, write_handful,
               &(Relay){writing, state_of_game(&walk->before), buffer_string(told)});
    close_with(&writing->out, "],");
}

static void write_takings(Buffer *out, int pits, const Event *event) {
    buffer_text(out, "\"taken\":[");
    FOR_EACH_SIDE (side) {
        for (Hole pit = {side, 0}; pit.index < pits; pit.index++) {
            if (event->taken[side][pit.index] > 0) {
                buffer_char(out, '[');
                add_number(out, hole_number(pits, pit));
                add_number(out, event->taken[side][pit.index]);
                close_with(out, "],");
            }
        }
    }
    close_with(out, "],");
}

static void write_line(Writing *writing, Walk *walk);

/* What only some moves have. */
static void write_extras(Writing *writing, const Walk *walk) {
    const Record *record = walk->verdict->record;
    const Event *event = &walk->event;
    Buffer *out = &writing->out;
    if (!event->captured && !event->relays && !walk->note.comment && !walk->note.first_variation)
        return;
    buffer_char(out, '{');
    if (event->captured)
        write_takings(out, walk->before.position.pits, event);
    if (event->relays)
        write_handfuls(writing, walk);
    if (walk->note.comment) {
        buffer_text(out, "\"comment\":");
        add_string(out, record_text(record, walk->note.comment));
    }
    if (walk->note.first_variation) {
        buffer_text(out, "\"variations\":[");
        for (uint32_t line = walk->note.first_variation; line;
             line = record_view(record, line)->next) {
            Walk branch = walk_variation(walk, line);
            write_line(writing, &branch);
        }
        close_with(out, "],");
    }
    close_with(out, "},");
}

static void write_move(Writing *writing, const Walk *walk) {
    Buffer *out = &writing->out;
    const Event *event = &walk->event;
    Dialect dialect = writing->view.dialect;
    State before = state_of_game(&walk->before);
    State after = state_of_game(&walk->after);
    buffer_char(out, '[');
    add_changes(out, &before, &after);

    Buffer *text = fresh_caption(writing);
    tell_event(text, dialect, event);
    if (walk->after.ending) {
        buffer_text(text, ". ");
        tell_ending(text, &walk->after);
    } else {
        buffer_char(text, '.');
    }
    add_sentence(writing, buffer_string(text), text->length);
    if (move_is_swap(event->move)) {
        buffer_text(out, "-1,-1,");
    } else {
        add_number(out, hole_number(dialect.pits, event->from));
        add_number(out, hole_number(dialect.pits, event->last));
    }
    add_number(out, walk->row.number);
    walk_spell(walk, dialect, fresh_caption(writing));
    add_string(out, buffer_string(&writing->caption));
    write_extras(writing, walk);
    close_with(out, "],");
}

static void write_line(Writing *writing, Walk *walk) {
    buffer_char(&writing->out, '[');
    while (walk_step(walk))
        write_move(writing, walk);
    close_with(&writing->out, "],");
}

static void write_layout(Buffer *out, const View *view) {
    int pits = view->dialect.pits;
    buffer_printf(out, "\"upper\":%d,\"left\":%d,\"rows\":[", view_upper(view), view_left(view));
    FOR_EACH_SIDE (side) {
        buffer_char(out, '[');
        for (int column = 0; column < pits; column++)
            add_number(out, hole_number(pits, view_pit(view, side, column)));
        close_with(out, "],");
    }
    close_with(out, "],\"labels\":[");
    for (unsigned i = 0; i < hole_count(pits); i++) {
        Hole hole = numbered_hole(pits, i);
        add_string(out, hole.index == STORE ? "" : spell_pit(view->dialect, hole).text);
    }
    close_with(out, "],");
}

/* A game opens at the first moment that was asked for, or else at its fault or its start. */
static uint32_t opening_ply(const Writing *writing, const Verdict *verdict) {
    uint32_t ply = writing->at.count ? writing->at.plies[0] : verdict->fault.code ? UINT32_MAX : 0;
    return ply < verdict->length ? ply : verdict->length;
}

void data_write(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    Walk walk = walk_game(verdict, &writing->history);
    State start = state_of_game(&walk.after);
    keyset_truncate(&writing->names, 0);
    buffer_text(out, "<script type=\"application/json\">{");
    write_layout(out, &writing->view);
    buffer_printf(out, "\"leader\":%d,\"opening\":%u,\"start\":", walk_leader(verdict),
                  opening_ply(writing, verdict));
    add_changes(out, &(State){{0}}, &start);
    buffer_text(out, "\"moves\":");
    write_line(writing, &walk);
    buffer_text(out, "\"sentences\":[");
    for (uint32_t i = 0; i < writing->names.count; i++)
        add_string(out, keyset_key(&writing->names, i));
    close_with(out, "]}</script>\n");
}
