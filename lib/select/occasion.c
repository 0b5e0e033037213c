#include "select/occasion.h"

#include <stdlib.h>

#include "base/text.h"
#include "select/facts.h"

RoundTag round_tag_of(const char *text) {
    RoundTag round = {.words = strcspn(text, "0123456789")};
    char *end;
    unsigned long number = strtoul(text + round.words, &end, 10);
    if (number < INT32_MAX)
        round.number = (uint32_t)number;
    else
        round.words = (size_t)(end - text);
    round.board = end;
    return round;
}

static bool is_lone_result(const Record *record) {
    Outcome outcome = record->result.outcome;
    return outcome != NO_OUTCOME && outcome != UNFINISHED && !record->start.present &&
           !record->player_unknown && !record->fault.code &&
           !game_player(record, BOTTOM) != !game_player(record, TOP);
}

Manner game_manner(const Record *record) {
    if (record->main.count > 0)
        return PLAYED;
    const char *unplayed = record_tag(record, "unplayed");
    if (!unplayed)
        return is_lone_result(record) ? BYE : PLAYED;
    size_t length = strlen(unplayed);
    return text_is(unplayed, length, "bye")       ? BYE
           : text_is(unplayed, length, "forfeit") ? FORFEIT
                                                  : PLAYED;
}

/* Whether the letters and digits of a tag's name are `word` and a name of the side, in any order.
 */
static bool names_side_and(const char *name, const char *word, Side side) {
    static const char *const sides[] = {
        [BOTTOM] = "bottom|white|south|p1|player1|1|w", [TOP] = "top|black|north|p2|player2|2|b"};
    char letters[24];
    size_t length = 0;
    for (; *name && length < sizeof letters - 1; name++)
        if (is_alnum(*name))
            letters[length++] = to_lower(*name);
    letters[length] = '\0';
    char *found = strstr(letters, word);
    if (!found)
        return false;
    memmove(found, found + strlen(word), strlen(found + strlen(word)) + 1);
    return text_choice(letters, sides[side]) >= 0;
}

const char *game_team(const Record *record, Side side) {
    static const char *const words[] = {"team", "club"};
    for (size_t word = 0; word < COUNT_OF(words); word++)
        for (uint32_t i = 0; i < record->tag_names.count; i++)
            if (names_side_and(keyset_key(&record->tag_names, i), words[word], side))
                return record_text(record, record->tag_values[i]);
    return NULL;
}
