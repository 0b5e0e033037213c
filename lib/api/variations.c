/* The public functions that add, lengthen, cut and promote the lines of a record. */
#include <stdlib.h>

#include "api/api.h"

/* Looks for move `index` of line `wanted`, at or below `line`, which `game` is at the start of.
 * Returns how deep it lies, with the game before it; or -1. */
static int seek(const Verdict *verdict, uint32_t line, uint32_t wanted, uint32_t index,
                Game *game) {
    const Line *moves = record_view(verdict->record, line);
    uint32_t count = line == MAIN_LINE ? verdict->length : moves->count;
    for (uint32_t i = 0; i < count; i++) {
        if (line == wanted && i == index)
            return 0;
        Event event;
        for (uint32_t inner = record_note(verdict->record, &moves->moves[i]).first_variation;
             inner && line != wanted; inner = record_view(verdict->record, inner)->next) {
            Game branch = *game;
            int depth = seek(verdict, inner, wanted, index, &branch);
            if (depth >= 0) {
                *game = branch;
                return depth + 1;
            }
        }
        game_play(game, verdict_line(verdict, line)[i], &event);
    }
    return line == wanted && index == count ? 0 : -1;
}

/* Adds the moves as far as the first that is illegal, for the referee to find. The game only has to
 * say whose they are, so it needs no history. */
static bool add_moves(Record *record, uint32_t line, Game *game, const MancalaMove *moves,
                      size_t count) {
    Dialect dialect = record_dialect(record, game->position.geometry);
    for (size_t i = 0; i < count; i++) {
        Move move;
        Event event;
        if (!api_inner_move(game, moves[i], &move))
            return fault_set(&record->fault, FAULT_NO_SUCH_PIT, (Place){0},
                             "%d is no move on this board", moves[i]);
        if (!record_add_ply(record, line, ply_of_move(dialect, move, record->place)))
            return false;
        if (game_play(game, move, &event) != FAULT_NONE)
            break;
    }
    return true;
}

static bool check_line(const MancalaRecord *record, size_t line, MancalaFault *why) {
    if (record->fault.code)
        return api_refuse(why, "the record is faulty");
    return line == MANCALA_MAIN_LINE || api_ply(record, line, 1) ||
           api_refuse(why, "there is no line %zu", line);
}

/* The game before move `index` of a line, and how deep that line lies. */
static int game_before(const Verdict *verdict, size_t line, size_t index, Game *game) {
    game_start(game, &verdict->rules, &verdict->start, NULL);
    return seek(verdict, MAIN_LINE, (uint32_t)line, (uint32_t)index, game);
}

/* Judges a changed record. If it is not good, `why` has its fault, which is then forgotten. */
static bool is_still_good(Draft *draft, MancalaFault *why) {
    if (draft_judge(draft))
        return true;
    api_fail(why, &draft->verdict.fault);
    fault_clear(&draft->record.fault);
    return false;
}

size_t mancala_line_add_variation(MancalaRecord *record, size_t line, size_t ply,
                                  const MancalaMove *moves, size_t count, MancalaFault *why) {
    Draft *draft = draft_of(record);
    Game game;
    if (!api_ply(record, line, ply))
        return api_refuse(why, "line %zu has no move %zu", line, ply);
    if (record->fault.code || count == 0)
        return api_refuse(why, count ? "the record is faulty" : "a variation needs a move");
    int depth = game_before(record, line, ply - 1, &game);
    if (depth < 0 || depth == MAX_NESTING)
        return api_refuse(why, OVER_NESTING);
    Ply *found = &record_line(&draft->record, (uint32_t)line)->moves[ply - 1];
    Note before = record_note(&draft->record, found);
    uint32_t added = record_add_variation(&draft->record, found);
    if (added)
        add_moves(&draft->record, added, &game, moves, count);
    if (is_still_good(draft, why))
        return added;
    if (added)
        record_drop_variation(&draft->record, found, before);
    draft_judge(draft);
    return 0;
}

/* A change is made to a copy, which takes the record's place only if it is good. */
static Draft *begin_change(const MancalaRecord *record, size_t line, MancalaFault *why) {
    if (!check_line(record, line, why))
        return NULL;
    MancalaRecord *copy = mancala_record_copy(record);
    return copy || api_no_memory(why) ? draft_of(copy) : NULL;
}

static bool end_change(MancalaRecord *record, Draft *copy, MancalaFault *why) {
    bool good = is_still_good(copy, why);
    if (good) {
        Draft old = *draft_of(record);
        *draft_of(record) = *copy;
        record->record = &draft_of(record)->record;
        *copy = old;
    }
    mancala_record_free(&copy->verdict);
    return good;
}

static void drop_claims(Record *record, size_t changed_line) {
    if (changed_line == MAIN_LINE) {
        record->final.present = false;
        record->result = (Result){0};
    }
}

bool mancala_line_extend(MancalaRecord *record, size_t line, MancalaMove move, MancalaFault *why) {
    Draft *copy = begin_change(record, line, why);
    Game game;
    if (!copy)
        return false;
    game_before(record, line, mancala_line_length(record, line), &game);
    add_moves(&copy->record, (uint32_t)line, &game, &move, 1);
    drop_claims(&copy->record, line);
    return end_change(record, copy, why);
}

/* The move that a variation hangs on. */
typedef struct Hook {
    uint32_t line, index;
} Hook;

/* Takes a variation off its move, whose other variations close up. */
static Hook unhook(Record *record, uint32_t variation) {
    for (Hook hook = {0};; hook = (Hook){hook.line + 1, 0}) {
        const Line *line = record_view(record, hook.line);
        for (; hook.index < line->count; hook.index++) {
            if (!line->moves[hook.index].note)
                continue;
            Note *note = &record->notes[line->moves[hook.index].note - 1];
            uint32_t *link = &note->first_variation;
            uint32_t before = 0;
            while (*link && *link != variation)
                link = &record_line(record, before = *link)->next;
            if (!*link)
                continue;
            *link = record_line(record, variation)->next;
            record_line(record, variation)->next = 0;
            note->last_variation = *link ? note->last_variation : before;
            return hook;
        }
    }
}

static void shorten(Record *record, uint32_t number, uint32_t length) {
    Line *line = record_line(record, number);
    for (; line->count > length; line->count--, record->move_total--)
        for (uint32_t inner = record_note(record, &line->moves[line->count - 1]).first_variation;
             inner; inner = record_view(record, inner)->next)
            shorten(record, inner, 0);
}

bool mancala_line_cut(MancalaRecord *record, size_t line, size_t length, MancalaFault *why) {
    if (length >= mancala_line_length(record, line))
        return check_line(record, line, why);
    Draft *copy = begin_change(record, line, why);
    if (!copy)
        return false;
    if (length == 0 && line != MAIN_LINE)
        unhook(&copy->record, (uint32_t)line);
    /* The first move may have been all that said who began. */
    copy->record.turn = record->start.turn;
    shorten(&copy->record, (uint32_t)line, (uint32_t)length);
    drop_claims(&copy->record, line);
    return end_change(record, copy, why);
}

static int depth_below(const Record *record, uint32_t number) {
    const Line *line = record_view(record, number);
    int deepest = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        for (uint32_t inner = record_note(record, &line->moves[i]).first_variation; inner;
             inner = record_view(record, inner)->next) {
            int depth = 1 + depth_below(record, inner);
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return deepest;
}

/* Gives `to` the variation, then those of `from`, and then its own. */
static void rehang(Record *record, uint32_t variation, Note *from, Note *to) {
    uint32_t last = from->first_variation ? from->last_variation : variation;
    record_line(record, variation)->next = from->first_variation;
    record_line(record, last)->next = to->first_variation;
    to->last_variation = to->first_variation ? to->last_variation : last;
    to->first_variation = variation;
    from->first_variation = from->last_variation = 0;
}

/* Changes the moves of a variation for those of its parent from `index` on. */
static bool swap_tails(Line *parent, uint32_t index, Line *variation) {
    uint32_t tail = parent->count - index;
    Ply *demoted = malloc(tail * sizeof *demoted);
    if (!demoted || !record_reserve(parent, index + variation->count)) {
        free(demoted);
        return false;
    }
    memcpy(demoted, parent->moves + index, tail * sizeof *demoted);
    memcpy(parent->moves + index, variation->moves, variation->count * sizeof *demoted);
    parent->count = index + variation->count;
    free(variation->moves);
    *variation = (Line){demoted, tail, tail, 0};
    return true;
}

static void promote(Record *record, uint32_t number) {
    Hook hook = unhook(record, number);
    Line *parent = record_line(record, hook.line);
    Line *variation = record_line(record, number);
    Note *note = record_annotate(record, variation->moves);
    if (!note || !swap_tails(parent, hook.index, variation)) {
        fault_no_memory(&record->fault, (Place){0});
        return;
    }
    rehang(record, number, &record->notes[variation->moves->note - 1], note);
    drop_claims(record, hook.line);
    if (depth_below(record, MAIN_LINE) > MAX_NESTING)
        fault_set(&record->fault, FAULT_LIMIT, (Place){0}, OVER_NESTING);
}

bool mancala_line_promote(MancalaRecord *record, size_t variation, MancalaFault *why) {
    if (variation == MANCALA_MAIN_LINE)
        return api_refuse(why, "the main line is no variation");
    Draft *copy = begin_change(record, variation, why);
    if (!copy)
        return false;
    promote(&copy->record, (uint32_t)variation);
    return end_change(record, copy, why);
}
