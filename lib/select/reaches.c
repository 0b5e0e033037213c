#include "select/reaches.h"

#include "notation/positions.h"
#include "referee/scene.h"

/* Reads the position with each star as the digit `count`, and a star for the side as `side`. */
static bool parse_with(const char *text, char count, Side side, StatedPosition *stated,
                       Fault *fault) {
    Buffer filled = {0};
    for (const char *at = text; *at; at++) {
        bool post_side = at == text && is_one_of(at[1], "|;");
        bool fen_side = at[1] == '\0' && at > text && at[-1] == '-';
        buffer_char(&filled, (char)(*at != '*'  ? *at
                                    : post_side ? "BT"[side]
                                    : fen_side  ? "SN"[side]
                                                : count));
    }
    Scan scan = scan_string(buffer_string(&filled), (Place){0});
    bool parsed = !filled.failed && position_parse(scan, stated, fault);
    if (filled.failed)
        fault_no_memory(fault, (Place){0});
    buffer_free(&filled);
    return parsed;
}

/* Whatever differs between two readings of the stars is left open. */
bool pattern_parse(Pattern *pattern, const char *text, Fault *fault) {
    StatedPosition one;
    StatedPosition other;
    for (const char *star = text; (star = strchr(star, '*')); star++)
        if (is_alnum(star[1]) || star[1] == '*' || (star > text && is_alnum(star[-1])))
            return fault_set(fault, FAULT_SYNTAX, (Place){0},
                             "a * stands for a whole count, not for a part of one");
    if (!parse_with(text, '0', BOTTOM, &one, fault) || !parse_with(text, '1', TOP, &other, fault))
        return false;
    pattern->position = one.position;
    if (one.position.turn != other.position.turn)
        pattern->position.turn = NO_SIDE;
    for (int hole = 0; hole < ALL_HOLES; hole++)
        pattern->fixed[hole] = one.position.stones[hole] == other.position.stones[hole];
    return true;
}

unsigned watch_replay(const Watch *watch, const Verdict *verdict, KeySet *history) {
    unsigned reached = watch_matches(watch, &verdict->start);
    Replay replay;
    replay_start(&replay, verdict, history);
    do
        reached |= watch_matches(watch, &replay.game.position);
    while (replay_step(&replay));
    return reached;
}
