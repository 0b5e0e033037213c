#include "format/diagram/layout.h"

Layout layout_of(const View *view) {
    int pits = view->dialect.geometry.pits;
    Layout layout = {.rows = 2, .columns = pits};
    FOR_EACH_SIDE (side)
        for (int index = 0; index <= pits; index++)
            layout.spots[layout.count++] = (Seat){
                index == pits ? store_of(side) : hole_at(side, index), side != view_upper(view),
                side == view_left(view) ? pits - 1 - index : index};
    return layout;
}

int layout_number(const Layout *layout, Hole hole) {
    int number = 0;
    while (layout->spots[number].hole != hole)
        number++;
    return number;
}
