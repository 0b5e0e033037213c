#include "format/html/data.h"

#include "format/diagram/layout.h"
#include "format/html/heading.h"
#include "format/html/walk.h"
#include "notation/telling.h"

/* The two lowest bits of a hole's marks are one more than the side that holds it. */
enum { SHOWN_CLAIMED = 4, SHOWN_TUZDYK = 8 };

/* What the page shows of a position: each hole's count, the two scores, the side to move, and each
 * hole's marks. A move gives only the numbers that it changes, which keeps an archive small. */
typedef struct State {
    uint16_t number[2 * MOST_SPOTS + 3];
} State;

typedef struct Data {
    Writing *writing;
    Buffer *out;
    Buffer *text; /* what is to become a string or a sentence */
    Dialect dialect;
    Layout layout;
} Data;

static uint16_t marks_of(const Position *position, Hole hole) {
    Side owner = position_owner(position, hole);
    return position_is(position, hole, TUZDYK)
               ? (uint16_t)(SHOWN_TUZDYK + opponent(hole_side(hole)) + 1)
           : owner != NO_SIDE ? (uint16_t)(SHOWN_CLAIMED + owner + 1)
                              : 0;
}

static State state_of(const Layout *layout, const Position *position, Side turn) {
    State state = {{0}};
    uint16_t *scores = state.number + layout->count;
    for (int i = 0; i < layout->count; i++) {
        state.number[i] = (uint16_t)(unsigned)position->stones[layout->spots[i].hole];
        scores[3 + i] = marks_of(position, layout->spots[i].hole);
    }
    FOR_EACH_SIDE (side)
        scores[side] = (uint16_t)position_score(position, side);
    scores[2] = (uint16_t)turn;
    return state;
}

static State state_of_game(const Layout *layout, const Game *game) {
    return state_of(layout, &game->position, game->ending ? NO_SIDE : game->position.turn);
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
static void add_string(Buffer *out, const char *key, const char *text) {
    if (key)
        buffer_printf(out, "\"%s\":", key);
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

static void add_text(const Data *data, const char *key) {
    add_string(data->out, key, buffer_string(data->text));
    buffer_clear(data->text);
}

/* Sentences recur, so each is written once for a game, and told by its number. */
static void add_sentence(const Data *data, const char *text, size_t length) {
    uint32_t number = 0;
    keyset_add(&data->writing->names, text, length, &number);
    add_number(data->out, number);
}

static void add_hole(const Data *data, Hole hole) {
    add_number(data->out, (unsigned)layout_number(&data->layout, hole));
}

/* The new numbers in order, and -N for each run of N that stay as they are. */
static void add_changes(const Data *data, const State *from, const State *to) {
    Buffer *out = data->out;
    buffer_char(out, '[');
    for (int i = 0, next = 0; i < 2 * data->layout.count + 3; i++) {
        if (from->number[i] == to->number[i])
            continue;
        if (i > next) {
            buffer_char(out, '-');
            add_number(out, (unsigned)(i - next));
        }
        add_number(out, to->number[i]);
        next = i + 1;
    }
    close_with(out, "],");
}

/* Ends an object that was opened at `start`, or takes it back if nothing was put in it. */
static void close_extras(Buffer *out, size_t start) {
    if (out->length == start + 1)
        out->length = start;
    else
        close_with(out, "},");
}

typedef struct Relay {
    const Data *data;
    const Event *event;
    State state;
    const char *told; /* a line for each handful to come */
} Relay;

static void write_handful(void *context, const Handful *handful) {
    Relay *relay = context;
    const Data *data = relay->data;
    State state = state_of(&data->layout, handful->position, handful->position->turn);
    relay->told += strspn(relay->told, "\n ");
    size_t length = strcspn(relay->told, "\n");
    buffer_char(data->out, '[');
    add_changes(data, &relay->state, &state);
    add_sentence(data, relay->told, length);
    add_hole(data, handful->from);
    add_hole(data, handful->last);
    close_with(data->out, "],");
    relay->state = state;
    relay->told += length;
}

static void write_handfuls(const Data *data, const Walk *walk) {
    tell_handfuls(data->text, data->dialect, &walk->before, walk->event.move);
    buffer_text(data->out, "\"handfuls\":[");
    game_trace(&walk->before, walk->event.move, write_handful,
               &(Relay){data, &walk->event, state_of_game(&data->layout, &walk->before),
                        buffer_string(data->text)});
    close_with(data->out, "],");
    buffer_clear(data->text);
}

static void write_takings(const Data *data, const Event *event) {
    buffer_text(data->out, "\"taken\":[");
    for (int i = 0; i < data->layout.count; i++) {
        Hole hole = data->layout.spots[i].hole;
        if (!hole_is_store(hole) && event->taken[hole] > 0)
            buffer_printf(data->out, "[%d,%d],", i, event->taken[hole]);
    }
    close_with(data->out, "],");
}

static void write_line(const Data *data, Walk *walk);

static void write_variations(const Data *data, const Walk *walk) {
    buffer_text(data->out, "\"variations\":[");
    for (uint32_t line = walk->note.first_variation; line;
         line = record_view(walk->verdict->record, line)->next) {
        Walk branch = walk_variation(walk, line);
        buffer_printf(data->out, "{\"source\":%u,", line);
        write_line(data, &branch);
        close_with(data->out, "},");
    }
    close_with(data->out, "],");
}

/* What only some moves have. */
static void write_extras(const Data *data, const Walk *walk) {
    const Event *event = &walk->event;
    Buffer *out = data->out;
    size_t start = out->length;
    buffer_char(out, '{');
    if (event->captured)
        write_takings(data, event);
    if (event->backwards)
        buffer_text(out, "\"backwards\":true,");
    if (event->relays)
        write_handfuls(data, walk);
    walk_spell_marks(walk, data->text);
    if (data->text->length > 0)
        add_text(data, "marks");
    if (walk->note.comment)
        add_string(out, "comment", record_text(walk->verdict->record, walk->note.comment));
    if (walk->note.first_variation)
        write_variations(data, walk);
    close_extras(out, start);
}

static void write_move(const Data *data, const Walk *walk) {
    Buffer *out = data->out;
    const Event *event = &walk->event;
    State before = state_of_game(&data->layout, &walk->before);
    State after = state_of_game(&data->layout, &walk->after);
    buffer_char(out, '[');
    add_changes(data, &before, &after);

    tell_event(data->text, data->dialect, event);
    buffer_text(data->text, walk->after.ending ? ". " : ".");
    if (walk->after.ending)
        tell_ending(data->text, &walk->after);
    add_sentence(data, buffer_string(data->text), data->text->length);
    buffer_clear(data->text);
    if (move_is_swap(event->move)) {
        buffer_text(out, "-1,-1,");
    } else {
        add_hole(data, event->from);
        add_hole(data, event->last);
    }
    add_number(out, walk->row.number);
    walk_spell(walk, data->dialect, data->text);
    add_text(data, NULL);
    write_extras(data, walk);
    close_with(out, "],");
}

static void write_line(const Data *data, Walk *walk) {
    buffer_text(data->out, "\"moves\":[");
    while (walk_step(walk))
        write_move(data, walk);
    close_with(data->out, "],");
}

static void write_board(const Data *data) {
    const Layout *layout = &data->layout;
    buffer_printf(data->out, "\"board\":{\"rows\":%d,\"columns\":%d,\"upper\":%d,\"holes\":[",
                  layout->rows, layout->columns, view_upper(&data->writing->view));
    for (int i = 0; i < layout->count; i++) {
        const Seat *spot = &layout->spots[i];
        bool is_store = hole_is_store(spot->hole);
        buffer_printf(data->out, "[\"%s\",%d,%d,%d,%d,", is_store ? "store" : "pit",
                      hole_side(spot->hole), spot->row, spot->column, (i + 1) % layout->count);
        add_string(data->out, NULL, is_store ? "" : spell_pit(data->dialect, spot->hole).text);
        close_with(data->out, "],");
    }
    close_with(data->out, "]},");
}

/* `walk` has come to the end of the legal part. */
static void write_fault(Buffer *out, Walk *walk) {
    const Verdict *verdict = walk->verdict;
    bool is_move = false;
    buffer_printf(out, "\"fault\":{\"line\":%u,", verdict->fault.place.line);
    add_string(out, "message", verdict->fault.message);
    buffer_text(out, "\"moves\":[");
    for (const Ply *ply; (ply = walk_past_fault(walk));) {
        is_move |= walk_is_at_fault(walk);
        buffer_printf(out, "[%u,%d,", walk->row.number, walk->row.last_mover);
        add_string(out, NULL, record_spell(verdict->record, ply).text);
        add_string(out, NULL, record_text(verdict->record, walk->note.comment));
        close_with(out, "],");
    }
    close_with(out, is_move ? "],\"isMove\":true}," : "],\"isMove\":false},");
}

/* A tag that is not a per cent for each of the first positions is of another game, or a person's.
 */
static void write_chances(Buffer *out, const Verdict *verdict, const char *tag) {
    Scan scan = scan_string(tag, (Place){0});
    size_t start = out->length;
    unsigned percent;
    buffer_text(out, "\"chances\":[");
    for (uint32_t ply = 0; ply <= verdict->length && scan_number(&scan, &percent); ply++) {
        add_number(out, percent < 100 ? percent : 100);
        scan.at += strspn(scan.at, " \n");
    }
    close_with(out, "],");
    if (!scan_done(&scan))
        out->length = start;
}

static void write_task(const Data *data, const char *task, const Game *game) {
    buffer_text(data->out, "\"task\":{");
    add_string(data->out, "words", task);
    buffer_text(data->out, "\"holes\":[");
    FOR_EACH_MOVE (moves, game)
        if (!move_is_swap(moves.move))
            add_hole(data, move_pit(moves.move));
    close_with(data->out, "]},");
}

/* A game opens at the first moment that was asked for, or else at its fault or its start. */
static uint32_t opening_ply(const Writing *writing, const Verdict *verdict) {
    uint32_t ply = writing->at.count ? writing->at.plies[0] : verdict->fault.code ? UINT32_MAX : 0;
    return ply < verdict->length ? ply : verdict->length;
}

static void write_words(const Data *data, const Verdict *verdict) {
    const Record *record = verdict->record;
    const KeySet *sentences = &data->writing->names;
    Buffer *out = data->out;
    buffer_text(out, "\"players\":[");
    FOR_EACH_SIDE (side)
        add_string(out, NULL, heading_player(record, side));
    close_with(out, "],");
    add_string(out, "preface", record_text(record, record->comment));
    heading_status(data->text, verdict);
    add_text(data, "status");
    add_string(out, "afterword", record_text(record, record->end_comment));
    buffer_text(out, "\"sentences\":[");
    for (uint32_t i = 0; i < sentences->count; i++)
        add_string(out, NULL, keyset_key(sentences, i));
    close_with(out, "],");
}

void data_write(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    Data data = {writing, out, &writing->caption, writing->view.dialect, layout_of(&writing->view)};
    Walk walk = walk_game(verdict, &writing->history);
    State start = state_of_game(&data.layout, &walk.after);
    const char *chances = record_tag(verdict->record, CHANCES_TAG);
    keyset_truncate(&writing->names, 0);
    buffer_clear(data.text);
    buffer_char(out, '{');
    write_board(&data);
    buffer_printf(out, "\"leader\":%d,\"opening\":%u,\"start\":", walk_leader(verdict),
                  opening_ply(writing, verdict));
    add_changes(&data, &(State){{0}}, &start);
    if (puzzle_task(verdict))
        write_task(&data, puzzle_task(verdict), &walk.after);
    write_line(&data, &walk);
    if (verdict->fault.code)
        write_fault(out, &walk);
    if (chances)
        write_chances(out, verdict, chances);
    write_words(&data, verdict);
    close_with(out, "}");
}
