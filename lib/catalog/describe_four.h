/* The rules of a game on four rows, in plain words. */
#ifndef CATALOG_DESCRIBE_FOUR_H
#define CATALOG_DESCRIBE_FOUR_H

#include "catalog/leaflet.h"

void describe_four_rows(Leaflet *leaflet);

#endif
