/* A move on four rows, asked for choice by choice once a person has named its pit. */
#ifndef PLAY_ASKING_H
#define PLAY_ASKING_H

#include "play/turn.h"
#include "play/typing.h"

/* The hole that a word names with nothing more, if a legal move starts there; else -1. */
int asking_find_pit(const MancalaGame *game, const char *word);

/* Returns 0 if the person thinks better of the pit. `whole`, unless 0, is the move that the word
 * spells by itself: in a list of moves, that is what is played. */
MancalaMove asking_for_choices(Typing *typing, const Board *board, int pit, MancalaMove whole);

#endif
