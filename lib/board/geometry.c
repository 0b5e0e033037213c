#include "board/geometry.h"

#include <stdio.h>

const char *side_name(Side side) {
    return side == TOP ? "Top" : "Bottom";
}

/* The rows from the top, each as its first hole. Sowing goes leftwards along the even ones. */
static const Hole *drawn_rows(Geometry geometry) {
    static const Hole rows[] = {BACK_ROWS + MAX_PITS, MAX_PITS, 0, BACK_ROWS};
    return geometry.shape == FOUR_ROWS ? rows : rows + 1;
}

static int along_row(Geometry geometry, int row, int place) {
    return row % 2 ? place : geometry_width(geometry) - 1 - place;
}

Spot geometry_spot(Geometry geometry, Hole pit) {
    static const int rows[] = {2, 1, 3, 0};
    int row = rows[pit / MAX_PITS & 3] - (geometry.shape != FOUR_ROWS);
    return (Spot){row, along_row(geometry, row, hole_index(pit))};
}

Hole geometry_at(Geometry geometry, Spot spot) {
    return (Hole)(drawn_rows(geometry)[spot.row] + along_row(geometry, spot.row, spot.column));
}

int geometry_hole_count(Geometry geometry) {
    return geometry_rows(geometry) * geometry_width(geometry) + 2;
}

Hole geometry_hole(Geometry geometry, int ordinal) {
    int half = geometry_hole_count(geometry) / 2;
    int width = geometry_width(geometry);
    Side side = ordinal < half ? BOTTOM : TOP;
    int place = ordinal % half;
    return place == half - 1 ? store_of(side)
                             : (Hole)(place / width * BACK_ROWS + hole_at(side, place % width));
}

int geometry_ordinal(Geometry geometry, Hole hole) {
    int half = geometry_hole_count(geometry) / 2;
    int place = hole_is_store(hole) ? half - 1
                                    : hole_index(hole) + (hole_is_front(hole) ? 0 : geometry.pits);
    return half * (int)hole_side(hole) + place;
}

Label geometry_label(Geometry geometry, Hole hole) {
    Label label;
    const char *side = side_name(hole_side(hole));
    if (hole_is_store(hole))
        (void)snprintf(label.text, sizeof label.text, "%s's store", side);
    else
        (void)snprintf(label.text, sizeof label.text, "%c%d", *side,
                       geometry_number(geometry, hole));
    return label;
}
