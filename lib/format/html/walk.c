#include "format/html/walk.h"

#include "base/text.h"

static unsigned written_row(const Record *record) {
    return record->main.count > 0 ? record->main.moves[0].row : 0;
}

/* A record that numbers its moves is followed, and all that do so begin a row with Bottom. */
Side walk_leader(const Verdict *verdict) {
    return written_row(verdict->record) ? BOTTOM : rules_first(&verdict->rules);
}

Walk walk_game(const Verdict *verdict, KeySet *history) {
    unsigned written = written_row(verdict->record);
    Walk walk = {.verdict = verdict, .line = MAIN_LINE, .row = {written ? written : 1, NO_SIDE}};
    game_start(&walk.after, &verdict->rules, &verdict->start, history);
    walk.before = walk.after;
    return walk;
}

Walk walk_variation(const Walk *parent, uint32_t line) {
    Game branch = game_branch(&parent->before);
    return (Walk){parent->verdict, line, .before = branch, .after = branch,
                  .row = parent->row_before};
}

static void take(Walk *walk, const Ply *ply, Side mover) {
    Side leader = walk_leader(walk->verdict);
    walk->taken++;
    walk->follows_variation = walk->note.first_variation != 0;
    walk->note = record_note(walk->verdict->record, ply);
    walk->row_before = walk->row;
    walk->row.number += mover == leader && walk->row.last_mover == opponent(leader);
    walk->row.last_mover = mover;
}

bool walk_step(Walk *walk) {
    const Verdict *verdict = walk->verdict;
    const Line *line = record_view(verdict->record, walk->line);
    if (walk->taken == (walk->line == MAIN_LINE ? verdict->length : line->count)) {
        if (walk->line != MAIN_LINE)
            game_close_branch(&walk->before);
        return false;
    }
    if (walk->taken > 0)
        game_advance(&walk->before, &walk->after);
    Move move = verdict_line(verdict, walk->line)[walk->taken];
    take(walk, &line->moves[walk->taken], verdict_mover(walk->verdict, walk->line, walk->taken));
    game_preview(&walk->before, move, &walk->after, &walk->event);
    return true;
}

const Ply *walk_past_fault(Walk *walk) {
    const Verdict *verdict = walk->verdict;
    if (walk->taken == verdict->record->main.count)
        return NULL;
    const Ply *ply = &verdict->record->main.moves[walk->taken];
    Side due = walk->taken == verdict->length && !verdict->ending ? verdict->final.turn
               : walk->row.last_mover == NO_SIDE                  ? walk_leader(verdict)
                                                                  : opponent(walk->row.last_mover);
    take(walk, ply, ply->said_side == NO_SIDE ? due : ply->said_side);
    return ply;
}

bool walk_is_at_fault(const Walk *walk) {
    const Verdict *verdict = walk->verdict;
    if (walk->taken != verdict->length + 1)
        return false;
    for (uint32_t line = walk->note.first_variation; line;
         line = record_view(verdict->record, line)->next)
        if (!verdict_has_line(verdict, line))
            return false;
    return true;
}

void walk_spell(const Walk *walk, Dialect dialect, Buffer *out) {
    buffer_text(out, spell_event(dialect, &walk->event).text);
    if (dialect.notation == NOTATION_PAIRS && walk->event.made_tuzdyk)
        buffer_char(out, 'X');
}

void walk_spell_marks(const Walk *walk, Buffer *out) {
    static const char *const glyphs[] = {"!", "?", "!!", "??", "!?", "?!"}; /* PGN's $1 to $6 */
    const char *marks = record_text(walk->verdict->record, walk->note.marks);
    bool first = true;
    for (size_t length; (length = text_next_word(&marks)) > 0; marks += length, first = false) {
        bool has_glyph = length == 2 && marks[0] == '$' && is_one_of(marks[1], "123456");
        if (!first || !(has_glyph || is_one_of(*marks, "!?")))
            buffer_char(out, ' ');
        if (has_glyph)
            buffer_text(out, glyphs[marks[1] - '1']);
        else
            buffer_add(out, marks, length);
    }
}
