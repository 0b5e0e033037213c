/* What a record's tags say of its place in a tournament. */
#ifndef SELECT_OCCASION_H
#define SELECT_OCCASION_H

#include "record/record.h"

/* Whether a tag has a value. PGN fills one that has none with a dash or question marks. */
static inline bool tag_has_value(const char *value) {
    return value && value[strspn(value, "?-. ")] != '\0';
}

/* "Final 2.1" is round 2, with six bytes of words before its number and the board ".1" after. */
typedef struct RoundTag {
    size_t words;
    uint32_t number; /* 0 if there is none */
    const char *board;
} RoundTag;

RoundTag round_tag_of(const char *text);

typedef enum Manner { PLAYED, FORFEIT, BYE } Manner;

/* By the tag `unplayed`. A result with no moves and only one player is a bye too. */
Manner game_manner(const Record *record);

/* The tag WhiteTeam, "South club", team_1 or their like; NULL if there is none. */
const char *game_team(const Record *record, Side side);

#endif
