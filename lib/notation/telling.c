#include "notation/telling.h"

#include "base/text.h"

static void tell_takings(Buffer *out, Dialect dialect, const Event *event) {
    Geometry geometry = dialect.geometry;
    int there = hole_is_store(event->last) ? 0 : event->taken[event->last];
    bool itself = event->in_empty_pit && there == 1;
    int sources = -itself;
    FOR_EACH_PIT (pit, geometry_all(geometry))
        sources += event->taken[pit] > 0;
    buffer_text(out, " and takes");
    if (!itself && there == event->captured) {
        buffer_printf(out, " the %d there", event->captured);
        return;
    }
    int told = 0;
    FOR_EACH_SIDE (side) {
        for (int place = geometry_hole_count(geometry) / 2 - 1; place-- > 0;) {
            Hole pit = geometry_hole(geometry, geometry_ordinal(geometry, hole_at(side, 0)) + place);
            if (!event->taken[pit] || (itself && pit == event->last))
                continue;
            told++;
            buffer_printf(out, "%s %d from %s", told == 1 ? "" : told == sources ? " and" : ",",
                          event->taken[pit], spell_hole(dialect, pit).text);
        }
    }
    if (itself)
        buffer_text(out, sources ? ", and the last stone too" : " the last stone");
}

static void tell_landing(Buffer *out, Dialect dialect, const Event *event) {
    Label last = spell_hole(dialect, event->last);
    if (event->backwards)
        buffer_text(out, "goes backwards, ");
    if (event->relays == 1)
        buffer_text(out, "is relayed once, then ");
    else if (event->relays > 1)
        buffer_printf(out, "is relayed %d times, then ", event->relays);
    if (event->last == store_of(event->mover))
        buffer_text(out, "ends in the store");
    else if (event->captured == 0 && !event->spared)
        buffer_printf(out, "ends in %s", last.text);
    else
        buffer_printf(out, "lands in %s%s",
                      event->in_empty_pit && !strchr(last.text, ' ') ? "the empty " : "",
                      last.text);
}

void tell_event(Buffer *out, Dialect dialect, const Event *event) {
    const char *mover = side_name(event->mover);
    const char *other = side_name(opponent(event->mover));
    if (move_is_swap(event->move)) {
        buffer_text(out, "turns the board round");
        return;
    }
    tell_landing(out, dialect, event);
    if (event->captured > 0)
        tell_takings(out, dialect, event);
    if (event->made_tuzdyk)
        buffer_printf(out, ", which becomes %s's tuzdyk", mover);
    if (event->made_claim)
        buffer_printf(out, ", which %s claims", mover);
    if (event->spared)
        buffer_printf(out, " and takes none, as that would leave %s no stones", other);
    if (event->again && !event->ending && !event->passed)
        buffer_printf(out, ": %s moves again", mover);
    FOR_EACH_SIDE (side)
        if (event->in_passing[side] > 0)
            buffer_printf(out, "; %s gets %d on the way", side_name(side), event->in_passing[side]);
    if (event->forfeited > 0)
        buffer_printf(out, "; that takes all, so %s gets %s's last %d", other, mover,
                      event->forfeited);
    if (event->passed && !event->ending)
        buffer_printf(out, "; %s has no move, and passes", event->again ? mover : other);
}

typedef struct Teller {
    Buffer *out;
    Dialect dialect;
} Teller;

static void tell_handful(void *context, const Handful *handful) {
    const Teller *teller = context;
    buffer_printf(teller->out, "\n  %d stone%s from %s to %s", handful->sown,
                  plural((size_t)handful->sown), spell_hole(teller->dialect, handful->from).text,
                  spell_hole(teller->dialect, handful->last).text);
    FOR_EACH_SIDE (side)
        if (handful->gained[side] > 0)
            buffer_printf(teller->out, "; %s gains %d", side_name(side), handful->gained[side]);
}

void tell_handfuls(Buffer *out, Dialect dialect, const Game *before, Move move) {
    game_trace(before, move, tell_handful, &(Teller){out, dialect});
}

void tell_ending(Buffer *out, const Game *game) {
    const Position *position = &game->position;
    buffer_text(out, "The game is over: ");
    if (game->ending == ENDED_BY_MAJORITY) {
        Side ahead =
            position_score(position, TOP) - game->swept[TOP] > game->total / 2 ? TOP : BOTTOM;
        buffer_printf(out, "%s has more than half of the stones.", side_name(ahead));
    } else if (game->ending == ENDED_BY_REPETITION) {
        buffer_text(out, "the position has been repeated.");
    } else if (game->ending == ENDED_BY_FEW) {
        buffer_text(out, "too few stones are left.");
    } else if (game->bare_rows == (1U << BOTTOM | 1U << TOP)) {
        buffer_text(out, "both rows are empty.");
    } else if (game->ending == ENDED_BY_EMPTY_ROW) {
        buffer_printf(out, "%s's row is empty.",
                      side_name(game->bare_rows & 1U << TOP ? TOP : BOTTOM));
    } else if (game->bare_rows && game->rules->value[KEY_FEED] == FEED_MUST) {
        buffer_printf(out, "%s cannot be fed.", side_name(opponent(position->turn)));
    } else {
        buffer_printf(out, "%s has no legal move.", side_name(position->turn));
    }
    FOR_EACH_SIDE (side)
        if (game->swept[side] > 0)
            buffer_printf(out, "\n%s sweeps up the last %d.", side_name(side), game->swept[side]);
}
