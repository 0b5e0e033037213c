#include "coach/voice.h"

enum { LONGEST_NAME = 40 };

static bool is_short_name(const char *name) {
    return name && *name && strcmp(name, "?") != 0 && strlen(name) <= LONGEST_NAME;
}

Voice voice_of(const Verdict *verdict) {
    Notation habit = habit_notation(&verdict->rules, verdict->start.geometry);
    Voice voice = {verdict_dialect(verdict, habit),
                   {"South", "North"},
                   {record_tag(verdict->record, "bottom"), record_tag(verdict->record, "top")}};
    bool are_named = is_short_name(voice.names[BOTTOM]) && is_short_name(voice.names[TOP]) &&
                     strcmp(voice.names[BOTTOM], voice.names[TOP]) != 0;
    FOR_EACH_SIDE (side) {
        if (habit == NOTATION_POST)
            voice.sides[side] = spell_side(voice.dialect, side);
        else if (habit == NOTATION_PAIRS)
            voice.sides[side] = side == BOTTOM ? "White" : "Black";
        voice.names[side] = are_named ? voice.names[side] : voice.sides[side];
    }
    return voice;
}
