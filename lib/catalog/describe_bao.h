/* What Bao's keys add to the description of a game on four rows. Each says nothing without them. */
#ifndef CATALOG_DESCRIBE_BAO_H
#define CATALOG_DESCRIBE_BAO_H

#include "catalog/leaflet.h"

/* Sentences: the kichwa, the house and the stones in hand. */
void describe_bao_board(Leaflet *leaflet);

/* Parts: namua and mtaji, and which takata may be played in each. */
void describe_bao_moves(Leaflet *leaflet);

/* Steps: where a last stone does not relay. */
void describe_bao_stops(Leaflet *leaflet);

/* A part: takasia. */
void describe_bao_bans(Leaflet *leaflet);

#endif
