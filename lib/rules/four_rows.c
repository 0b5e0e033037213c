#include "rules/four_rows.h"

#include "rules/bao.h"
#include "rules/column.h"

/* A move under way, and its next handful. */
typedef struct Relay {
    const Play *play;
    Hand *hand;
    Choices wanted;
    Choices made; /* those of them that have arisen */
    Hole from;    /* NO_HOLE once the move has ended */
    int captured; /* the stones in the hand */
    int lifts;    /* and those that are to be lifted from `from` */
    bool won;
} Relay;

/* Drops stones round the mover's two rows, starting after `from`, and returns where the last fell.
 * Each pit gets one for every lap, and one more if it is among the `rest` that begin at `first`. */
static Hole sow_on(const Hand *hand, Hole from, int stones) {
    const Geometry geometry = hand->position->geometry;
    const int16_t lap = (int16_t)(2 * geometry.pits);
    const int16_t laps = (int16_t)(stones / lap);
    const int16_t rest = (int16_t)(stones % lap);
    int first = geometry_place(geometry, from) + (hand->step == FORWARDS ? 1 : -rest);
    first += (first < 0) * lap;
    int16_t *front = &hand->position->stones[hole_at(hand->mover, 0)];
    /* Whole rows, which compilers write at one stroke. */
#pragma GCC unroll 2
    for (int row = 0; row < 2; row++) {
        for (int16_t i = 0; i < (int16_t)MAX_PITS; i++) {
            int16_t ahead = (int16_t)(i + (int16_t)(row * geometry.pits - first));
            ahead = (int16_t)(ahead + (ahead < 0 ? lap : 0));
            int16_t gets = (int16_t)(laps + (ahead < rest));
            int16_t *pit = &front[row * BACK_ROWS + i];
            *pit = (int16_t)(*pit + (i < geometry.pits ? gets : 0));
        }
    }
    return geometry_ahead(geometry, from, hand->step * stones);
}

static void lift_next(Relay *relay, Hole pit) {
    relay->from = pit;
    relay->lifts = relay->hand->position->stones[pit];
}

static int take_pits(const Hand *hand, Pits pits) {
    Position *position = hand->position;
    int stones = 0;
    FOR_EACH_PIT (pit, pits) {
        stones += position->stones[pit];
        hand->event->taken[pit] = position->stones[pit];
        position->stones[pit] = 0;
    }
    hand->event->captured += stones;
    position_unmark(position, hand->event->in_namua ? pits : ~(Pits)0, HOUSE);
    return stones;
}

/* The further pits that the move names, as far as it may take them. */
static Pits choose_extra(Relay *relay, Pits column) {
    const Hand *hand = relay->hand;
    const uint16_t *keys = hand->rules->value;
    Side other = opponent(hand->mover);
    Offers *offers = &hand->event->offers;
    if (keys[KEY_EXTRA_IF] == EXTRA_IF_BOTH && count_pits(column) < 2)
        return 0;
    offers->pool =
        position_holding(hand->position, position_pits(hand->position, other) & ~column, 1);
    offers->extra =
        count_pits(offers->pool) < keys[KEY_EXTRA] ? count_pits(offers->pool) : keys[KEY_EXTRA];
    Pits chosen = 0;
    for (int nth = 0; nth < offers->extra; nth++) {
        int number = choices_taken(relay->wanted, nth);
        Hole pit = geometry_pit(hand->position->geometry, other, number);
        if (pit != NO_HOLE && offers->pool & pit_bit(pit) && choices_take(&relay->made, number))
            chosen |= pit_bit(pit);
    }
    return chosen;
}

static bool has_won(const Hand *hand) {
    const uint16_t *keys = hand->rules->value;
    const Position *position = hand->position;
    Side other = opponent(hand->mover);
    const int16_t *taken = hand->event->taken;
    hand->event->two_ends = keys[KEY_TWO_ENDS] &&
                            taken[bao_kichwa(position->geometry, other, FORWARDS)] &&
                            taken[bao_kichwa(position->geometry, other, BACKWARDS)];
    if (hand->event->two_ends ||
        (keys[KEY_END] == END_FRONT &&
         !position_holding(position, geometry_front(position->geometry, other), 1)))
        return true;
    return !bao_in_hand(hand->rules, position, other) &&
           !position_holding(position, position_pits(position, other),
                             keys[KEY_SINGLES] == SINGLES_NO ? 2 : 1);
}

/* Takes a column, and says where its stones go. */
static void capture(Relay *relay, Hole last, Pits column) {
    Hand *hand = relay->hand;
    const uint16_t *keys = hand->rules->value;
    Geometry geometry = hand->position->geometry;
    relay->captured = take_pits(hand, column | (keys[KEY_EXTRA] ? choose_extra(relay, column) : 0));
    relay->won = has_won(hand);
    switch (keys[KEY_RESOW]) {
    case RESOW_NO:
        position_add(hand->position, store_of(hand->mover), relay->captured);
        relay->from = NO_HOLE;
        break;
    case RESOW_ONWARD:
        relay->from = last;
        break;
    case RESOW_JOIN:
        lift_next(relay, last);
        break;
    case RESOW_KICHWA:
        hand->step = bao_kimbi_step(geometry, last) ? bao_kimbi_step(geometry, last) : hand->step;
        relay->from =
            geometry_next(geometry, bao_kichwa(geometry, hand->mover, hand->step), -hand->step);
        break;
    default:
        break;
    }
}

/* Whether a last stone that is not alone ends the move even so. */
static bool is_stopped(Relay *relay, Hole last) {
    const Position *position = relay->hand->position;
    Event *event = relay->hand->event;
    if (!event->in_namua || !bao_is_full_house(position, last))
        return position_is(position, last, TAKASIA);
    event->offers.safari = !event->takata;
    relay->made |= event->takata ? 0 : relay->wanted & CHOICE_SAFARI;
    return !(relay->made & CHOICE_SAFARI);
}

/* Does what the last stone of a handful does: the first step that applies, and no other. */
static void land(Relay *relay, Hole last) {
    const Hand *hand = relay->hand;
    int count = hand->position->stones[last];
    Pits column = relay->won || hand->event->takata
                      ? 0
                      : column_find(hand->rules, hand->position, last, count);
    relay->captured = relay->lifts = 0;
    if (column)
        capture(relay, last, column);
    else if (relay->won || count == 1 || is_stopped(relay, last))
        relay->from = NO_HOLE;
    else
        lift_next(relay, last);
}

/* Under reverse, the direction of a handful that has been lifted. */
static int choose_step(Relay *relay, int stones) {
    const Hand *hand = relay->hand;
    Offers *offers = &hand->event->offers;
    if (relay->won || offers->turns == MOST_TURNS ||
        !(hand->rules->reverse >> geometry_number(hand->position->geometry, relay->from) & 1) ||
        !column_foresee(hand->rules, hand->position, relay->from, stones, BACKWARDS))
        return FORWARDS;
    int nth = offers->turns++;
    offers->turn_at[nth] = relay->from;
    if (!(choices_turns(relay->wanted) >> nth & 1))
        return FORWARDS;
    relay->made |= choice_to_turn(nth);
    return BACKWARDS;
}

static void sow_handful(Relay *relay) {
    Hand *hand = relay->hand;
    Position *position = hand->position;
    const int stores[2] = {position_store(position, BOTTOM), position_store(position, TOP)};
    Handful handful = {relay->from, .sown = relay->captured + relay->lifts,
                       .captured = relay->captured > 0};
    position_add(position, relay->from, -relay->lifts);
    if (position->stones[relay->from] == 0 && relay->lifts)
        position_unmark(position, pit_bit(relay->from), HOUSE);
    if (hand->rules->value[KEY_REVERSE])
        hand->step = choose_step(relay, handful.sown);
    handful.step = hand->step;
    handful.last = hand->event->last = sow_on(hand, relay->from, handful.sown);
    hand->event->in_empty_pit = position->stones[handful.last] == 1;
    land(relay, handful.last);
    if (relay->play->visit)
        show_handful(relay->play, hand, handful, stores);
}

/* In namua a move begins with a stone from the hand, which captures or is lifted with the rest. */
static void put_in(Relay *relay) {
    const Hand *hand = relay->hand;
    Position *position = hand->position;
    Event *event = hand->event;
    Handful handful = {store_of(hand->mover), event->from, hand->step, .sown = 1};
    event->taxed = event->takata && bao_is_full_house(position, event->from);
    position_shift(position, handful.from, event->from, 1);
    const int stores[2] = {position_store(position, BOTTOM), position_store(position, TOP)};
    relay->lifts = event->taxed ? HOUSE_TAX : position->stones[event->from];
    if (!event->takata)
        land(relay, event->from);
    if (relay->play->visit)
        show_handful(relay->play, hand, handful, stores);
}

static FaultCode sow_handfuls(Relay *relay) {
    const Hand *hand = relay->hand;
    Event *event = hand->event;
    bool needs_empty = event->sown == 1 && hand->rules->value[KEY_SINGLES] == SINGLES_LAST_EMPTY;
    Earlier earlier;
    for (int handfuls = 0; relay->from != NO_HOLE; handfuls++) {
        unsigned state = (unsigned)(relay->captured << 16 | event->offers.turns << 8 |
                                    (hand->step == BACKWARDS) << 7 | relay->from);
        if (is_endless(&earlier, hand->position, state, handfuls))
            return FAULT_ENDLESS_RELAY;
        event->relays = handfuls + event->in_namua;
        sow_handful(relay);
        if (handfuls == 0 && needs_empty && !event->in_empty_pit)
            return forbid(event, BAN_SINGLE);
    }
    return FAULT_NONE;
}

/* The move must have made the choices that arose, and no others. */
static FaultCode check_choices(const Relay *relay) {
    Event *event = relay->hand->event;
    int extra = event->offers.extra;
    if (extra && (relay->made != relay->wanted || !choices_taken(relay->made, extra - 1)))
        return forbid(event, BAN_EXTRA);
    if (relay->made == relay->wanted)
        return FAULT_NONE;
    bool only_forwards = !event->may_turn && !relay->hand->rules->value[KEY_REVERSE];
    return forbid(event, only_forwards && relay->wanted & CHOICE_BACKWARDS ? BAN_BACKWARDS
                                                                           : BAN_NO_CHOICE);
}

FaultCode play_four_rows(const Play *play, Hand *hand) {
    const uint16_t *keys = play->rules->value;
    Position *position = hand->position;
    Event *event = hand->event;
    Relay relay = {play, hand, move_choices(event->move), .from = event->from,
                   .lifts = event->sown};
    if (event->sown == 0)
        return FAULT_EMPTY_PIT;
    event->may_turn = keys[KEY_DIRECTION] == DIRECTION_EITHER;
    event->backwards = event->may_turn && relay.wanted & CHOICE_BACKWARDS;
    relay.made = event->backwards ? CHOICE_BACKWARDS : 0;
    hand->step = event->backwards ? BACKWARDS : FORWARDS;
    FaultCode code = keys[KEY_TAKATA] ? bao_admit(play, event, hand->step)
                     : event->sown == 1 && !singles_allowed(play) ? forbid(event, BAN_SINGLE)
                                                                  : FAULT_NONE;
    if (!code && event->in_namua)
        put_in(&relay);
    if (code || (code = sow_handfuls(&relay)) || (code = check_choices(&relay)))
        return code;
    if (position->truce)
        position->truce--;
    position->marked[TAKASIA] = 0;
    if (keys[KEY_TAKASIA] && event->takata &&
        (event->takasia = bao_takasia(play->rules, position, hand->mover)) != NO_HOLE)
        position_mark(position, pit_bit(event->takasia), TAKASIA);
    return FAULT_NONE;
}

/* The next set of further pits, in the order of their numbers; the first if there is none yet. */
static bool next_extra(Geometry geometry, const Event *event, Choices *choices) {
    const Offers *offers = &event->offers;
    const int extra = offers->extra < MOST_TAKEN ? offers->extra : MOST_TAKEN;
    if (extra < 1)
        return false;
    int numbers[2 * MAX_PITS] = {0};
    int places[MOST_TAKEN] = {0, 1, 2};
    int count = 0;
    for (int number = 1; number <= geometry_side_pits(geometry); number++) {
        for (int nth = 0; nth < extra; nth++)
            places[nth] = choices_taken(*choices, nth) == number ? count : places[nth];
        if (offers->pool & pit_bit(geometry_pit(geometry, opponent(event->mover), number)))
            numbers[count++] = number;
    }
    if (*choices & CHOICE_TAKES) {
        int moved = extra - 1;
        while (moved >= 0 && places[moved] == count - extra + moved)
            moved--;
        if (moved < 0)
            return false;
        for (int nth = extra - 1; nth >= moved; nth--)
            places[nth] = places[moved] + 1 + nth - moved;
    }
    *choices &= CHOICE_BACKWARDS;
    for (int nth = 0; nth < extra; nth++)
        choices_take(choices, numbers[places[nth]]);
    return true;
}

/* The last choice that can be made otherwise is, and all after it go back to their first. */
static bool next_choices(Geometry geometry, const Event *event, Choices *choices) {
    if (next_extra(geometry, event, choices))
        return true;
    if (event->offers.safari && !(*choices & CHOICE_SAFARI)) {
        *choices |= CHOICE_SAFARI;
        return true;
    }
    for (int nth = event->offers.turns; nth-- > 0;) {
        *choices ^= choice_to_turn(nth);
        if (*choices & choice_to_turn(nth))
            return true;
    }
    *choices = CHOICE_BACKWARDS;
    return event->may_turn && !event->backwards;
}

bool choices_following(Geometry geometry, const Event *event, Move *following) {
    Choices choices = move_choices(event->move);
    bool more = next_choices(geometry, event, &choices);
    *following = move_from(event->from, choices);
    return more;
}
