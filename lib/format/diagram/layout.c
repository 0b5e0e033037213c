#include "format/diagram/layout.h"

HoleKind layout_kind(const Verdict *verdict, Hole hole) {
    if (!hole_is_store(hole))
        return geometry_squares(verdict->start.geometry) & pit_bit(hole) ? KIND_SQUARE : KIND_PIT;
    const uint16_t *keys = verdict->rules.value;
    return keys[KEY_NAMUA] ? KIND_HAND : keys[KEY_RESOW] ? KIND_UNUSED : KIND_STORE;
}

int layout_columns(Geometry geometry) {
    return geometry.pits + count_pits(geometry_squares(geometry));
}

Spot layout_spot(const View *view, Hole hole) {
    Geometry geometry = view->dialect.geometry;
    int last_row = geometry_rows(geometry) - 1;
    int last_column = layout_columns(geometry) - 1;
    bool is_top = hole_side(hole) == TOP;
    Spot spot = is_top ? (Spot){0, -1} : (Spot){last_row, last_column + 1};
    if (!hole_is_store(hole)) {
        spot = geometry_spot(geometry, hole);
        spot.column += is_top ? 0 : last_column + 1 - geometry_width(geometry);
    }
    return (Spot){view->flipped ? last_row - spot.row : spot.row,
                  view_left(view) == BOTTOM ? last_column - spot.column : spot.column};
}

Hole layout_at(const View *view, Spot spot) {
    Geometry geometry = view->dialect.geometry;
    Side upper = view_upper(view);
    Side side = spot.row < geometry_rows(geometry) / 2 ? upper : opponent(upper);
    Spot store = layout_spot(view, store_of(side));
    if (store.row == spot.row && store.column == spot.column)
        return store_of(side);
    /* A side's square is beside its store, so its row is short at the other end. */
    if (side != view_left(view))
        spot.column -= layout_columns(geometry) - geometry_width(geometry);
    return spot.column >= 0 && spot.column < geometry_width(geometry) ? view_at(view, spot)
                                                                      : NO_HOLE;
}

Hole layout_end(const View *view, int column) {
    Hole upper = layout_at(view, (Spot){0, column});
    Hole lower = layout_at(view, (Spot){geometry_rows(view->dialect.geometry) - 1, column});
    return upper == NO_HOLE ? lower : lower == NO_HOLE ? upper : NO_HOLE;
}

Side layout_holder(const Position *position, Hole hole) {
    Side claimer = position_owner(position, hole);
    bool won = position_is(position, hole, TUZDYK) || position_is(position, hole, CHANGED_HANDS);
    return claimer == NO_SIDE && won ? opponent(hole_side(hole)) : claimer;
}
