#include "format/html/data.h"

#include "format/diagram/layout.h"
#include "format/html/heading.h"
#include "format/html/walk.h"
#include "notation/telling.h"

/* What the page shows of a position: each hole's count, the two scores, the side to move, and each
 * hole's marks. A move gives only the numbers that it changes, which keeps an archive small. */
typedef struct State {
    uint16_t number[2 * ALL_HOLES + 3];
} State;

typedef struct Data {
    Writing *writing;
    Buffer *out;
    Buffer *text; /* what is to become a string or a sentence */
    Dialect dialect;
    int holes;
    bool keeps_score;
} Data;

/* The two lowest bits are one more than the side that holds it. The rest are MARKS of game.js. */
static uint16_t marks_of(const Position *position, Hole hole) {
    static const uint16_t bits[MARKINGS] = {
        [CLAIMED_BY_BOTTOM] = 4, [CLAIMED_BY_TOP] = 4, [TUZDYK] = 8,  [CHANGED_HANDS] = 16,
        [CLOSED] = 32,           [MANDARIN] = 64,      [HOUSE] = 128, [TAKASIA] = 256};
    Side holder = layout_holder(position, hole);
    unsigned marks = holder == NO_SIDE ? 0 : holder + 1;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        marks |= position_is(position, hole, marking) ? bits[marking] : 0;
    return (uint16_t)marks;
}

/* Where no store gathers what is won, the stones that a side still has stand for its score. */
static State state_of(const Data *data, const Position *position, Side turn) {
    State state = {{0}};
    int holes = data->holes;
    for (int i = 0; i < holes; i++)
        state.number[i] = (uint16_t)position->stones[geometry_hole(position->geometry, i)];
    FOR_EACH_SIDE (side)
        state.number[holes + (int)side] =
            (uint16_t)(position_score(position, side) +
                       (data->keeps_score ? 0 : position_row(position, side)));
    state.number[holes + 2] = (uint16_t)turn;
    for (Marking marking = 0; marking < MARKINGS; marking++)
        FOR_EACH_PIT (pit, position->marked[marking])
            state.number[holes + 3 + geometry_ordinal(position->geometry, pit)] =
                marks_of(position, pit);
    return state;
}

static State state_of_game(const Data *data, const Game *game) {
    return state_of(data, &game->position, game->ending ? NO_SIDE : game->position.turn);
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
    if (hole == NO_HOLE)
        buffer_text(data->out, "-1,");
    else
        add_number(data->out, (unsigned)geometry_ordinal(data->dialect.geometry, hole));
}

/* The new numbers in order, and -N for each run of N that stay as they are. */
static void add_changes(const Data *data, const State *from, const State *to) {
    Buffer *out = data->out;
    buffer_char(out, '[');
    for (int i = 0, next = 0; i < 2 * data->holes + 3; i++) {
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

static size_t open_extras(Buffer *out) {
    buffer_char(out, '{');
    return out->length - 1;
}

/* Ends the object that was opened at `start`, or takes it back if nothing was put in it. */
static void close_extras(Buffer *out, size_t start) {
    if (out->length == start + 1 && !out->failed)
        out->length = start;
    else
        close_with(out, "},");
}

/* What was taken between two counts of it, and which way the stones went. */
static void write_sowing(const Data *data, const int16_t *before, const int16_t *taken,
                         bool backwards) {
    bool any = false;
    FOR_EACH_PIT (pit, geometry_all(data->dialect.geometry)) {
        if (taken[pit] == before[pit])
            continue;
        buffer_text(data->out, any ? "[" : "\"taken\":[[");
        add_hole(data, pit);
        buffer_printf(data->out, "%d],", taken[pit] - before[pit]);
        any = true;
    }
    if (any)
        close_with(data->out, "],");
    if (backwards)
        buffer_text(data->out, "\"backwards\":true,");
}

typedef struct Relay {
    const Data *data;
    State state;
    const char *told; /* a line for each handful to come */
    int16_t taken[ALL_PITS];
} Relay;

static void write_handful(void *context, const Handful *handful) {
    Relay *relay = context;
    const Data *data = relay->data;
    State state = state_of(data, handful->position, handful->position->turn);
    relay->told += strspn(relay->told, "\n ");
    size_t length = strcspn(relay->told, "\n");
    buffer_char(data->out, '[');
    add_changes(data, &relay->state, &state);
    add_sentence(data, relay->told, length);
    add_hole(data, handful->captured ? NO_HOLE : handful->from);
    add_hole(data, handful->last);
    size_t extras = open_extras(data->out);
    write_sowing(data, relay->taken, handful->taken, handful->step == BACKWARDS);
    close_extras(data->out, extras);
    close_with(data->out, "],");
    relay->state = state;
    relay->told += length;
    memcpy(relay->taken, handful->taken, sizeof relay->taken);
}

static void write_handfuls(const Data *data, const Walk *walk) {
    tell_handfuls(data->text, data->dialect, &walk->before, walk->event.move);
    Relay relay = {data, state_of_game(data, &walk->before), buffer_string(data->text), {0}};
    buffer_text(data->out, "\"handfuls\":[");
    game_trace(&walk->before, walk->event.move, write_handful, &relay);
    close_with(data->out, "],");
    buffer_clear(data->text);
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

/* The board after such a move bears no trace of it, so only its handfuls show what it did. */
static bool refills(const Event *event) {
    return event->round.number > 0 && !event->ending;
}

/* What only some moves have. */
static void write_extras(const Data *data, const Walk *walk) {
    const Event *event = &walk->event;
    Buffer *out = data->out;
    size_t start = open_extras(out);
    if (!refills(event))
        write_sowing(data, (int16_t[ALL_PITS]){0}, event->taken, event->backwards);
    if (event->relays || refills(event))
        write_handfuls(data, walk);
    if (event->round.number) {
        tell_round(data->text, data->dialect, &walk->after);
        add_text(data, "round");
    }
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
    State before = state_of_game(data, &walk->before);
    State after = state_of_game(data, &walk->after);
    buffer_char(out, '[');
    add_changes(data, &before, &after);

    tell_event(data->text, data->dialect, event);
    buffer_text(data->text, walk->after.ending ? ". " : ".");
    if (walk->after.ending)
        tell_ending(data->text, &walk->after);
    add_sentence(data, buffer_string(data->text), data->text->length);
    buffer_clear(data->text);
    add_hole(data, move_is_swap(event->move) ? NO_HOLE : event->from);
    add_hole(data, move_is_swap(event->move) || refills(event) ? NO_HOLE : event->last);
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

/* The hole that sowing reaches next. Only on plain rows can that be a store. */
static Hole next_hole(Geometry geometry, Hole hole) {
    return geometry.shape == TWO_ROWS ? geometry_next_hole(geometry, hole, FORWARDS)
           : hole_is_store(hole)      ? hole
                                      : geometry_next(geometry, hole, FORWARDS);
}

static void write_board(const Data *data, const Verdict *verdict) {
    static const char *const kinds[] = {
        [KIND_PIT] = "pit", [KIND_SQUARE] = "square", [KIND_STORE] = "store", [KIND_HAND] = "hand"};
    const View *view = &data->writing->view;
    Geometry geometry = data->dialect.geometry;
    Buffer *out = data->out;
    buffer_printf(out, "\"board\":{\"rows\":%d,\"columns\":%d,\"upper\":%d,",
                  geometry_rows(geometry), layout_columns(geometry), view_upper(view));
    buffer_printf(out, "\"sides\":[\"%s\",\"%s\"],\"holes\":[", spell_side(data->dialect, BOTTOM),
                  spell_side(data->dialect, TOP));
    for (int i = 0; i < data->holes; i++) {
        Hole hole = geometry_hole(geometry, i);
        HoleKind kind = layout_kind(verdict, hole);
        Spot spot = layout_spot(view, hole);
        if (kind == KIND_UNUSED) {
            buffer_text(out, "null,");
            continue;
        }
        buffer_printf(out, "[\"%s\",%d,%d,%d,", kinds[kind], hole_side(hole), spot.row,
                      spot.column);
        add_hole(data, next_hole(geometry, hole));
        add_string(out, NULL, hole_is_store(hole) ? "" : spell_pit(data->dialect, hole).text);
        close_with(out, "],");
    }
    close_with(out, "]},");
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

static void write_task(const Data *data, const Verdict *verdict, const Game *game) {
    buffer_text(data->out, "\"task\":{");
    add_string(data->out, "words", puzzle_task(verdict));
    buffer_text(data->out, "\"moves\":[");
    FOR_EACH_MOVE (moves, game) {
        buffer_char(data->out, '[');
        add_hole(data, move_is_swap(moves.move) ? NO_HOLE : move_pit(moves.move));
        add_string(data->out, NULL, spell_legal(data->dialect, game, moves.move).text);
        close_with(data->out,
                   move_equal(moves.move, *verdict_line(verdict, MAIN_LINE)) ? ",true]," : "],");
    }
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
        add_string(out, NULL, heading_player(record, data->dialect, side));
    close_with(out, "],");
    add_string(out, "preface", record_text(record, record->comment));
    heading_status(data->text, data->dialect, verdict);
    add_text(data, "status");
    add_string(out, "afterword", record_text(record, record->end_comment));
    buffer_text(out, "\"sentences\":[");
    for (uint32_t i = 0; i < sentences->count; i++)
        add_string(out, NULL, keyset_key(sentences, i));
    close_with(out, "],");
}

void data_write(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    Data data = {writing,
                 out,
                 &writing->caption,
                 writing->view.dialect,
                 geometry_hole_count(verdict->start.geometry),
                 layout_kind(verdict, store_of(TOP)) == KIND_STORE};
    Walk walk = walk_game(verdict, &writing->history);
    State start = state_of_game(&data, &walk.after);
    const char *chances = record_tag(verdict->record, CHANCES_TAG);
    keyset_truncate(&writing->names, 0);
    buffer_clear(data.text);
    buffer_char(out, '{');
    write_board(&data, verdict);
    buffer_printf(out, "\"leader\":%d,\"opening\":%u,\"start\":", walk_leader(verdict),
                  opening_ply(writing, verdict));
    add_changes(&data, &(State){{0}}, &start);
    if (puzzle_task(verdict))
        write_task(&data, verdict, &walk.after);
    write_line(&data, &walk);
    if (verdict->fault.code)
        write_fault(out, &walk);
    if (chances)
        write_chances(out, verdict, chances);
    write_words(&data, verdict);
    close_with(out, "}");
}
