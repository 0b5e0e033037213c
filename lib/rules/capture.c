#include "rules/capture.h"

static void take(Position *position, Hole pit, Event *event) {
    uint16_t stones = position->pit[pit.side][pit.index];
    uint16_t *store = &position->store[event->from.side];
    position->pit[pit.side][pit.index] = 0;
    *store = (uint16_t)(*store + stones);
    event->taken[pit.side][pit.index] = stones;
    event->captured += stones;
}

static void capture_opposite(const Rules *rules, Position *position, Event *event) {
    Hole last = event->last;
    Hole opposite = {opponent(last.side), position->pits - 1 - last.index};
    if (!event->in_empty_pit || (last.side != event->from.side && !rules->value[KEY_EITHER_SIDE]))
        return;
    if (position_count(position, opposite) == 0 && !rules->value[KEY_EMPTY_CAPTURE])
        return;
    take(position, opposite, event);
    if (rules->value[KEY_TAKES_LAST])
        take(position, last, event);
}

static void capture_twos_threes(const Rules *rules, Position *position, Event *event) {
    Side row = event->last.side;
    if (row == event->from.side)
        return;
    const uint16_t *pit = position->pit[row];
    int stones = 0;
    int before = event->last.index;
    for (; before >= 0 && (pit[before] == 2 || pit[before] == 3); before--)
        stones += pit[before];
    event->spared = rules->set->feeds && stones == position_row(position, row);
    for (int index = event->last.index; index > before && !event->spared; index--)
        take(position, (Hole){row, index}, event);
}

bool tuzdyk_allowed(const Position *position, Hole pit) {
    return pit.index != position->pits - 1 && pit.index != position->tuzdyk[opponent(pit.side)];
}

static void capture_even(Position *position, Event *event) {
    Hole last = event->last;
    unsigned count = position_count(position, last);
    if (last.side == event->from.side)
        return;
    event->made_tuzdyk =
        count == 3 && position->tuzdyk[last.side] == NO_PIT && tuzdyk_allowed(position, last);
    if (event->made_tuzdyk)
        position->tuzdyk[last.side] = (uint8_t)last.index;
    if (event->made_tuzdyk || count % 2 == 0)
        take(position, last, event);
}

void capture(const Rules *rules, Position *position, Event *event) {
    event->in_empty_pit = position_count(position, event->last) == 1;
    switch (rules->set->capture) {
    case CAPTURE_OPPOSITE:
        capture_opposite(rules, position, event);
        break;
    case CAPTURE_TWOS_THREES:
        capture_twos_threes(rules, position, event);
        break;
    case CAPTURE_EVEN:
        capture_even(position, event);
        break;
    case CAPTURE_FOURS:
        if (position_count(position, event->last) == 4)
            take(position, event->last, event);
        break;
    }
}
