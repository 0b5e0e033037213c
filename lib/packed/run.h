/* Runs of moves on a packed board, for the referee and for random games.
 *
 * A run looks for the end no further than the stones show it. A player whose next move proves legal
 * was not stuck, so only its last move has to be concluded, which the plain engine does. */
#ifndef PACKED_RUN_H
#define PACKED_RUN_H

#include "base/chance.h"
#include "board/pattern.h"
#include "packed/packed.h"
#include "record/record.h"

enum { TRAIL_BOARDS = 512, TRAIL_SLOT_BITS = 12 };

/* All zeros is one whose packing is yet to be given its rules. */
typedef struct Runner {
    Packing packing;

    Dialect dialect;
    /* By the side and number that it writes, and the turn; a back pit where there is none. */
    Hole pits[NO_SIDE + 1][UINT8_MAX + 1][2];
    uint8_t landings[ALL_HOLES];

    /* The last start with each side to move, and the game that it made; none if that has no rules.
     */
    Position starts[2];
    Game started[2];

    /* The boards of a run; and by their hash, when one last stood on any trail. */
    Packed trail[TRAIL_BOARDS];
    uint16_t latest[1 << TRAIL_SLOT_BITS];
    uint16_t clock;
} Runner;

void runner_take(Runner *runner, const Rules *rules);

/* As game_start, by the runner's rules, but quicker for a start that it has just seen. */
void runner_start(Runner *runner, Game *game, const Rules *rules, const Position *start,
                  KeySet *history);

/* Written moves, and room for what they prove to be. */
typedef struct Run {
    const Record *record;
    const Ply *plies;
    uint32_t count;
    const Watch *watch; /* or NULL */
    Move *moves;
    char *movers;
} Run;

/* Plays for as long as each move is surely legal and rightly described, and returns how many that
 * was. So it never has to judge. It stops after a board that the watch may be for. Once all have
 * been played, the game's history is of no more use. */
uint32_t runner_judge(Runner *runner, Game *game, const Run *run);

/* A move for the side to move, legal or not, each as likely. The packing must fit the game. */
Move runner_throw(const Runner *runner, Side turn, Chance *chance);

/* Plays up to `most` throws, passing over those that are illegal, and returns how many. It leaves
 * the chance as it was after the last. */
uint32_t runner_play_random(Runner *runner, Game *game, Chance *chance, Move *moves, uint32_t most);

#endif
