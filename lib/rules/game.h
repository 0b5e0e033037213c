/* A game in play: which moves are legal, what they do, and when it ends. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "base/keyset.h"
#include "rules/legal.h"

/* How far the game is from the one moment at which the pie rule allows a swap. */
typedef enum Stage { FIRST_TURN, MAY_SWAP, UNDER_WAY } Stage;

typedef struct Game {
    Position position;
    const Rules *rules;
    KeySet *history; /* the positions that could still repeat; NULL if that does not matter */
    int total;       /* the stones in play, with the worth of the mandarins */
    int swept[2];    /* the stones each side swept up at the end */
    RoundEnd round;  /* the last that has ended */
    Ending ending;
    uint32_t parent_history;
    uint8_t winner;    /* once it has ended; NO_SIDE for a draw */
    uint8_t bare_rows; /* and a bit for each side whose row was then empty */
    uint8_t began;
    uint8_t stage;
    bool is_extra; /* the move to come was earned by the last */
    bool reseeded; /* the side to move has just filled its empty row */
    bool hasty;  /* it takes on trust that the side to move can, which its owner must then see to */
    bool branch; /* a side line, which leaves the history of its parent alone */
} Game;

/* The rules and the history must outlive the game. A start may be over already, or pass the turn.
 * If memory runs out, here or in any move, keyset_failed says so of the history. */
void game_start(Game *game, const Rules *rules, const Position *start, KeySet *history);

/* Plays a move. An illegal one changes nothing, and the code and `event->ban` say why. */
FaultCode game_play(Game *game, Move move, Event *event);

/* The same in two steps: the game as it would be after a legal move, and then going on to that. */
FaultCode game_preview(const Game *game, Move move, Game *after, Event *event);
void game_advance(Game *game, const Game *after);

/* The legal moves, for moves_next or game_next. The game must stay as it is meanwhile. */
Moves game_moves(const Game *game);

/* Each is then `moves.move`. */
#define FOR_EACH_MOVE(moves, game)                                                                 \
    for (Moves moves = game_moves(game); moves_next(&(moves));) /* NOLINT */

/* Goes to the next of them, and previews it. */
bool game_next(const Game *game, Moves *moves, Game *after, Event *event);

/* Lists as many as there is room for, and returns how many there are. */
size_t game_list_moves(const Game *game, Move *moves, size_t room);

/* Shows each handful of a legal move, without playing it. */
void game_trace(const Game *game, Move move, HandfulVisitor *visit, void *context);

/* For a fast path that has moved the stones itself: gives the turn on, and looks for the end.
 * `taker` is as in an event. */
void game_conclude(Game *game, Side mover, Side taker, bool again);

/* A position in the history, where one of another round is another position. It is kept short: only
 * boards of two rows have a history, and their other marks last for a round. */
typedef struct PastPosition {
    int16_t pits[BACK_ROWS];
    int16_t stores[2];
    uint32_t marked[TUZDYK + 1];
    uint32_t turn;
    uint32_t round;
} PastPosition;

/* Finds the position that has this number in the history. False if it is of an earlier round. */
bool game_recall(const Game *game, uint32_t number, Position *position);

/* Notes a position that the game has reached. `gained` says that a store grew on the way. */
KeyStatus game_remember(const Game *game, const Position *position, bool gained);

/* A copy in which to try other moves. Close it before the parent plays on. */
Game game_branch(const Game *parent);
void game_close_branch(const Game *branch);

#endif
