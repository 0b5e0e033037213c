/* One move on a board of four rows, and the choices that arise in it. */
#ifndef RULES_FOUR_ROWS_H
#define RULES_FOUR_ROWS_H

#include "rules/play.h"

/* As play_two_rows. */
FaultCode play_four_rows(const Play *play, Hand *hand);

/* Given a move that has been tried, legal or not, the next way to choose from the same pit. False
 * after the last. */
bool choices_following(Geometry geometry, const Event *event, Move *following);

#endif
