#include "repair/walk.h"

#include <stdlib.h>

#include "referee/claims.h"

bool walk_open(Walk *walk, const Record *record, uint32_t line, unsigned most_edits) {
    walk->line_number = line;
    walk->line = record_view(record, line);
    size_t longest = walk->line->count + (size_t)most_edits * LONGEST_ROW + 1;
    walk->slots = rows_survey(record, walk->line, &walk->numbered);
    walk->moves = malloc(longest * sizeof *walk->moves);
    walk->passed = malloc(longest * sizeof *walk->passed);
    walk->fixes =
        malloc(((size_t)most_edits * 2 * LONGEST_ROW + MOST_LOANS + 1) * sizeof *walk->fixes);
    walk->effort->sowings += walk->line->count;
    return walk->slots && walk->moves && walk->passed && walk->fixes;
}

void walk_close(Walk *walk) {
    free(walk->slots);
    free(walk->moves);
    free(walk->passed);
    free(walk->fixes);
}

Way way_from(const Game *game, unsigned edits) {
    Game branch = game_branch(game);
    return (Way){.game = branch, .remembered = branch.parent_history, .edits_left = edits};
}

void way_resume(const Way *way) {
    if (way->game.history)
        keyset_truncate(way->game.history, way->remembered);
}

static bool advance(Walk *walk, Way *way, FaultCode code, const Game *after, const Event *event) {
    Effort *effort = walk->effort;
    effort->sowings += 1 + (unsigned)event->relays;
    if (effort->sowings > MOST_SOWINGS && !effort->halt)
        effort->halt = OVER_SOWINGS;
    if (code != FAULT_NONE || effort->halt)
        return false;
    game_advance(&way->game, after);
    way->remembered = after->history ? after->history->count : 0;
    walk->moves[way->length] = event->move;
    walk->passed[way->length++] = way->at;
    return true;
}

bool way_play(Walk *walk, Way *way, Move move, Event *event) {
    Game after;
    event->relays = 0;
    way_resume(way);
    return advance(walk, way, game_preview(&way->game, move, &after, event), &after, event);
}

/* Plays the next of the legal moves of `way` in its copy. False after the last, or at a halt. */
static bool play_next(Walk *walk, const Way *way, Moves *moves, Way *copy) {
    Game after;
    Event event;
    way_resume(way);
    return game_next(&way->game, moves, &after, &event) &&
           advance(walk, copy, FAULT_NONE, &after, &event);
}

/* Plays a ply as it is written, in the place of the next. */
static bool play_ply(Walk *walk, Way *way, Dialect dialect, const Ply *ply) {
    Game after;
    Event event;
    event.relays = 0;
    way_resume(way);
    way->at++;
    return advance(walk, way, claims_move(dialect, &way->game, ply, &after, &event), &after,
                   &event);
}

static bool play_written(Walk *walk, Way *way, uint32_t source) {
    return play_ply(walk, way, walk->dialect, &walk->line->moves[source]);
}

static Fix *note_fix(Walk *walk, Way *way, FixKind kind) {
    Fix *fix = &walk->fixes[way->fixes++];
    *fix = (Fix){kind, walk->line_number, way->at, way->at, way->length, {.row = 0}};
    return fix;
}

static Way edited(const Way *way) {
    Way next = *way;
    next.edits_left--;
    return next;
}

/* Another move, or the same without its claims. */
static void try_replacing(Walk *walk, const Way *way) {
    Way kept = *way;
    bool sound = play_written(walk, &kept, way->at);
    Move written = sound ? walk->moves[way->length] : (Move){0};
    for (Moves moves = game_moves(&way->game);;) {
        Way next = edited(way);
        note_fix(walk, &next, REPLACE);
        next.at++;
        if (!play_next(walk, way, &moves, &next))
            return;
        if (!sound || !move_equal(moves.move, written))
            walk_on(walk, next);
    }
}

/* After a gap in the other sheet, its moves are as good as random, and some of those would fit. */
static bool other_is_in_step(const Walk *walk, const Way *way) {
    enum { LOOKED_AT = 6, MOST_UNLIKE = 2 };
    unsigned unlike = 0;
    for (uint32_t i = way->length < LOOKED_AT ? 0 : way->length - LOOKED_AT; i < way->length; i++) {
        const Ply *theirs = &walk->other->moves[i];
        unlike += theirs->form < FORM_UNKNOWN &&
                  theirs->number !=
                      ply_of_move(walk->other_dialect, walk->moves[i], theirs->place).number;
    }
    return unlike <= MOST_UNLIKE;
}

/* What the other sheet has at this move, unless the two agree. */
static void try_borrowing(Walk *walk, const Way *way) {
    if (way->length >= walk->other->count || !other_is_in_step(walk, way))
        return;
    Way kept = *way;
    bool sound = play_written(walk, &kept, way->at);
    Move written = sound ? walk->moves[way->length] : (Move){0};
    Way next = *way;
    next.loans_left--;
    note_fix(walk, &next, REPLACE);
    if (play_ply(walk, &next, walk->other_dialect, &walk->other->moves[way->length]) &&
        !(sound && move_equal(walk->moves[way->length], written)))
        walk_on(walk, next);
}

/* Moves that are being inserted as one edit. */
typedef struct Insertion {
    unsigned length;
    unsigned longest;
    unsigned turns;       /* that they complete */
    uint64_t *tries_left; /* for the moves after the first */
} Insertion;

/* One move, or a row: two moves, or a turn of each side. */
static void insert_more(Walk *walk, const Way *way, Insertion so_far) {
    for (Moves moves = game_moves(&way->game);;) {
        Way next = *way;
        note_fix(walk, &next, INSERT);
        if ((so_far.length > 0 && *so_far.tries_left == 0) || !play_next(walk, way, &moves, &next))
            return;
        Insertion now = so_far;
        *now.tries_left -= now.length++ > 0;
        now.turns += next.game.position.turn != way->game.position.turn;
        if (now.length <= 2 || now.turns == 2 || next.game.ending)
            walk_on(walk, next);
        if (now.length < now.longest && now.turns < 2)
            insert_more(walk, &next, now);
    }
}

static void try_inserting(Walk *walk, const Way *way) {
    bool between_rows = walk->slots[way->at].row_length || way->at == walk->line->count;
    unsigned longest = !between_rows || walk->moves_only ? 1 : walk->numbered ? LONGEST_ROW : 2;
    Way next = edited(way);
    next.rows_added += between_rows;
    uint64_t tries = walk->slots[way->at].drift != way->drift ? UINT64_MAX : MOST_ROWS_GUESSED;
    insert_more(walk, &next, (Insertion){.longest = longest, .tries_left = &tries});
}

static void try_deleting(Walk *walk, const Way *way, uint32_t count) {
    if (way->at + count >= walk->line->count)
        return;
    Way next = edited(way);
    next.rows_added -= count == walk->slots[way->at].row_length;
    for (; count > 0; count--, next.at++)
        note_fix(walk, &next, DELETE);
    walk_on(walk, next);
}

/* A typist who numbers the rows afresh may copy one twice, but does not make one up. So to drop
 * any other row from an unbroken count takes a second edit, which renumbers the rest. */
static void try_deleting_row(Walk *walk, const Way *way) {
    const Slot *slot = &walk->slots[way->at];
    const Ply *plies = &walk->line->moves[way->at];
    uint32_t row = slot->row_length;
    bool doubled = slot[row].row_length == row && plies_alike(plies, plies + row, row);
    Way next = *way;
    if (walk->numbered && slot[row].drift == way->drift && !doubled)
        next.edits_left--;
    if (next.edits_left > 0)
        try_deleting(walk, &next, row);
}

/* The next `first` plies change places with the `second` after them. */
static void try_exchanging(Walk *walk, const Way *way, uint32_t first, uint32_t second) {
    uint32_t count = first + second;
    if (second == 0 || second > LONGEST_ROW || way->at + count > walk->line->count)
        return;
    Way next = edited(way);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t source = way->at + (first + i) % count;
        note_fix(walk, &next, REPLACE)->source = source;
        if (!play_written(walk, &next, source))
            return;
    }
    walk_on(walk, next);
}

/* The edits that may also account for a number that skips or repeats. */
static void try_shifting(Walk *walk, const Way *way) {
    const Slot *slot = &walk->slots[way->at];
    uint32_t row = slot->row_length;
    try_inserting(walk, way);
    if (walk->moves_only || row < 2 || row > LONGEST_ROW || slot[row].unread != slot->unread)
        return;
    try_deleting_row(walk, way);
    try_exchanging(walk, way, row, slot[row].row_length);
}

/* Numbers that were closed up over a row cost nothing here: a writer counts afresh. */
static bool accept_number(Walk *walk, Way *way) {
    const Slot *slot = &walk->slots[way->at];
    int64_t skip = slot->drift - way->drift;
    if (skip != 0 && skip != way->rows_added && !(slot->recovers && way->drift == slot[-1].drift)) {
        if (way->edits_left == 0)
            return false;
        way->edits_left--;
        int64_t row = slot->row - skip + way->rows_added;
        note_fix(walk, way, RENUMBER)->now.row = row > 0 ? (uint32_t)row : 1;
    }
    way->drift = slot->drift;
    way->rows_added = 0;
    return true;
}

/* Each unread move will take an edit or a loan, so only the rest can be spent elsewhere. */
static bool can_spare_edit(const Way *way, const Slot *from) {
    return way->edits_left > 0 && way->edits_left + way->loans_left > from->unread;
}

void walk_on(Walk *walk, Way way) {
    do {
        const Slot *slot = &walk->slots[way.at];
        if (way.edits_left + way.loans_left < slot->unread || walk->effort->halt || walk->stopped)
            return;
        if (way.at == walk->line->count || way.game.ending)
            walk->arrive(walk, &way);
        if (way.game.ending)
            return;
        if (can_spare_edit(&way, slot))
            try_shifting(walk, &way);
        if (way.at == walk->line->count)
            return;
        /* A ?? says that a move was played; what is garbled may be no move at all. */
        if (can_spare_edit(&way, slot + 1) && walk->line->moves[way.at].form != FORM_UNKNOWN)
            try_deleting(walk, &way, 1);
        if (!accept_number(walk, &way))
            return;
        if (way.loans_left > 0)
            try_borrowing(walk, &way);
        if (can_spare_edit(&way, slot + 1))
            try_replacing(walk, &way);
        if (can_spare_edit(&way, slot))
            try_exchanging(walk, &way, 1, 1);
    } while (play_written(walk, &way, way.at));
}
