#include "notation/telling.h"

#include "base/text.h"

static void tell_takings(Buffer *out, Dialect dialect, const Event *event) {
    Geometry geometry = dialect.geometry;
    int there = hole_is_store(event->last) ? 0 : event->taken[event->last];
    bool itself = event->in_empty_pit && there == 1;
    int sources = -itself;
    FOR_EACH_PIT (pit, geometry_all(geometry))
        sources += event->taken[pit] > 0;
    buffer_text(out, "takes");
    if (!itself && there == event->captured && !event->mandarins) {
        buffer_printf(out, " the %d there", event->captured);
        return;
    }
    int told = 0;
    FOR_EACH_SIDE (side) {
        for (int place = geometry_hole_count(geometry) / 2 - 1; place-- > 0;) {
            Hole pit =
                geometry_hole(geometry, geometry_ordinal(geometry, hole_at(side, 0)) + place);
            if (!event->taken[pit] || (itself && pit == event->last))
                continue;
            told++;
            buffer_printf(out, "%s %d from %s",
                          told == 1         ? ""
                          : told == sources ? " and"
                                            : ",",
                          event->taken[pit], spell_hole(dialect, pit).text);
            if (event->mandarins & pit_bit(pit))
                buffer_text(out, " (its mandarin included)");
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

const char *tell_direction(Dialect dialect, const Event *event) {
    if (dialect.notation != NOTATION_BAO)
        return event->backwards ? "backwards" : "forwards";
    bool left = bao_side_of(event) == BAO_LEFT;
    if (event->in_namua && !event->takata)
        return left ? "left kichwa" : "right kichwa";
    return left ? "left" : "right";
}

static void tell_on_four_rows(Buffer *out, Dialect dialect, const Event *event) {
    bool bao = dialect.notation == NOTATION_BAO;
    int handfuls = event->relays + !event->in_namua;
    if (event->takata || event->in_namua)
        buffer_printf(out, "is a %s in %s, ", event->takata ? "takata" : "capture",
                      event->in_namua ? "namua" : "mtaji");
    if (event->taxed)
        buffer_text(out, "lifts just two from the nyumba, ");
    if (bao || event->backwards)
        buffer_printf(out, "goes %s%s, ",
                      bao && event->in_namua && !event->takata ? "in by the " : "",
                      tell_direction(dialect, event));
    if (handfuls > 1)
        buffer_printf(out, "sows %d handfuls, ", handfuls);
    if (event->captured > 0) {
        tell_takings(out, dialect, event);
        buffer_text(out, ", ");
    }
    if (event->offers.safari && move_choices(event->move) & CHOICE_SAFARI)
        buffer_text(out, "goes on safari from the nyumba, ");
    bool stops = event->offers.safari && !(move_choices(event->move) & CHOICE_SAFARI);
    bool said_more = event->takata || event->in_namua || bao || event->backwards || handfuls > 1 ||
                     event->captured > 0;
    buffer_printf(out, "%s%s %s", said_more ? "and " : "",
                  stops ? "stops in the nyumba," : "ends in",
                  spell_hole(dialect, event->last).text);
    if (event->takasia != NO_HOLE)
        buffer_printf(out, "; %s is now under takasia", spell_hole(dialect, event->takasia).text);
}

void tell_event(Buffer *out, Dialect dialect, const Event *event) {
    const char *mover = spell_side(dialect, event->mover);
    const char *other = spell_side(dialect, opponent(event->mover));
    if (move_is_swap(event->move)) {
        buffer_text(out, "turns the board round");
        return;
    }
    if (dialect.geometry.shape == FOUR_ROWS) {
        tell_on_four_rows(out, dialect, event);
        return;
    }
    if (event->gave) {
        buffer_printf(out, "cannot feed %s, and so gives its %d to %s's store", other, event->sown,
                      other);
        return;
    }
    tell_landing(out, dialect, event);
    if (event->captured > 0) {
        buffer_text(out, " and ");
        tell_takings(out, dialect, event);
    }
    if (event->made_tuzdyk)
        buffer_printf(out, ", which becomes %s's tuzdyk", mover);
    if (event->made_claim)
        buffer_printf(out, ", which %s claims", mover);
    if (event->spared)
        buffer_printf(out, " and takes none, as that would leave %s no stones", other);
    if (event->again && !event->ending && !event->passed && !event->round.number)
        buffer_printf(out, ": %s moves again", mover);
    FOR_EACH_SIDE (side)
        if (event->in_passing[side] > 0)
            buffer_printf(out, "; %s gets %d on the way", side_name(side), event->in_passing[side]);
    if (event->forfeited > 0)
        buffer_printf(out, "; that takes all, so %s gets %s's last %d", other, mover,
                      event->forfeited);
    if (event->passed && !event->ending)
        buffer_printf(out, "; %s has no move, and passes", event->again ? mover : other);
    if (event->reseeded)
        buffer_printf(out, "; %s has no stones left, and pays for one in each pit", other);
}

typedef struct Teller {
    Buffer *out;
    Dialect dialect;
    int16_t taken[ALL_PITS]; /* by the handfuls before */
} Teller;

static void tell_handful(void *context, const Handful *handful) {
    Teller *teller = context;
    Buffer *out = teller->out;
    Dialect dialect = teller->dialect;
    Label last = spell_hole(dialect, handful->last);
    const char *stones = plural((size_t)handful->sown);
    if (hole_is_store(handful->from))
        buffer_printf(out, "\n  1 stone from the hand to %s", last.text);
    else if (handful->captured && handful->sown == 1)
        buffer_printf(out, "\n  1 captured stone, sown in %s", last.text);
    else if (handful->captured)
        buffer_printf(
            out, "\n  %d captured stones, sown from %s to %s", handful->sown,
            spell_hole(dialect, geometry_next(dialect.geometry, handful->from, handful->step)).text,
            last.text);
    else
        buffer_printf(out, "\n  %d stone%s from %s to %s", handful->sown, stones,
                      spell_hole(dialect, handful->from).text, last.text);
    if (dialect.geometry.shape != FOUR_ROWS) {
        FOR_EACH_SIDE (side)
            if (handful->gained[side] > 0)
                buffer_printf(out, "; %s gains %d", side_name(side), handful->gained[side]);
        return;
    }
    const char *lead = "; takes";
    FOR_EACH_PIT (pit, geometry_all(dialect.geometry)) {
        if (handful->taken[pit] == teller->taken[pit])
            continue;
        teller->taken[pit] = handful->taken[pit];
        buffer_printf(out, "%s %d from %s", lead, handful->taken[pit],
                      spell_hole(dialect, pit).text);
        lead = " and";
    }
}

void tell_handfuls(Buffer *out, Dialect dialect, const Game *before, Move move) {
    game_trace(before, move, tell_handful, &(Teller){out, dialect, {0}});
}
