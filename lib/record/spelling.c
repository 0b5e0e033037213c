#include "record/spelling.h"

Label notation_of_event(Notation notation, int pits, const Event *event) {
    return notation_spell(notation, event->from.side,
                          notation_number(notation, pits, event->from.index),
                          notation_landing(event->last));
}
