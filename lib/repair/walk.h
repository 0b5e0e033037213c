/* Plays through one line of a record in every way that a number of edits allows. */
#ifndef REPAIR_WALK_H
#define REPAIR_WALK_H

#include "repair/bounds.h"
#include "repair/fix.h"
#include "repair/rows.h"
#include "rules/game.h"

/* The most moves of a row that is inserted, deleted or exchanged. Extra turns make it over two. */
enum { LONGEST_ROW = 8 };

/* What the walks through all the lines of a record share. */
typedef struct Effort {
    uint64_t sowings;
    Halt halt;
} Effort;

/* How far one way through the line has come. */
typedef struct Way {
    Game game;
    uint32_t remembered; /* the positions of the game's history that are on this way */
    uint32_t at;         /* the next ply as written */
    uint32_t length;     /* the moves played */
    uint32_t fixes;
    unsigned edits_left;
    unsigned loans_left; /* moves that may yet be taken from the other sheet, for no edit */
    int rows_added;      /* since the last ply whose number was looked at */
    int64_t drift;       /* of that ply */
} Way;

typedef struct Walk Walk;

struct Walk {
    Effort *effort;
    Dialect dialect;
    uint32_t line_number;
    const Line *line;
    Slot *slots;
    bool numbered;
    bool moves_only;   /* no edit is made of a whole row */
    const Line *other; /* the other player's sheet, or NULL */
    Dialect other_dialect;

    /* The way being tried: each move, how many plies were behind after it, and the fixes, which
     * lack their `now`. */
    Move *moves;
    uint32_t *passed;
    Fix *fixes;

    /* Gets each way that comes to the end of the line, or of the game. */
    void (*arrive)(Walk *walk, const Way *way);
    void *context;
    bool stopped; /* by that function */
};

/* Sets up the line and the way. Close it even if this fails, for want of memory. */
bool walk_open(Walk *walk, const Record *record, uint32_t line, unsigned most_edits);
void walk_close(Walk *walk);

/* A way that starts from a game, whose history stays as it is below the present position. */
Way way_from(const Game *game, unsigned edits);

/* Takes the game's history back to where the way is. */
void way_resume(const Way *way);

/* Plays a move and counts the effort. False if it is illegal, or the search must stop. */
bool way_play(Walk *walk, Way *way, Move move, Event *event);

void walk_on(Walk *walk, Way way);

#endif
