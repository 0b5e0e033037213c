/* The rules of a game on two rows, in plain words. */
#ifndef CATALOG_DESCRIBE_TWO_H
#define CATALOG_DESCRIBE_TWO_H

#include "catalog/leaflet.h"

void describe_two_rows(Leaflet *leaflet);

#endif
