/* Where a picture puts the holes of a board, so that pits which face each other share a column. */
#ifndef FORMAT_DIAGRAM_LAYOUT_H
#define FORMAT_DIAGRAM_LAYOUT_H

#include "referee/scene.h"

/* A store holds what was won, or else the stones in hand, or is not used by the rules at all. */
typedef enum HoleKind { KIND_PIT, KIND_SQUARE, KIND_STORE, KIND_HAND, KIND_UNUSED } HoleKind;

HoleKind layout_kind(const Verdict *verdict, Hole hole);

static inline bool layout_has_stores(const Verdict *verdict) {
    return layout_kind(verdict, store_of(TOP)) != KIND_UNUSED;
}

/* A square has a column to itself. */
int layout_columns(Geometry geometry);

/* A store lies beyond an end of its owner's outer row, in column -1 or after the last. */
Spot layout_spot(const View *view, Hole hole);

/* NO_HOLE above or below a square or a store. */
Hole layout_at(const View *view, Spot spot);

/* The store or square that has a column to itself, or NO_HOLE. */
Hole layout_end(const View *view, int column);

/* The side whose colour a pit takes, as it has claimed or won it; else NO_SIDE. */
Side layout_holder(const Position *position, Hole hole);

#endif
