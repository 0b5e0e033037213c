#include "repair/mend.h"

/* One line being written anew, and what waits to be hung on its next move. */
typedef struct Mending {
    Record *mended;
    const Record *record;
    uint32_t line;
    Buffer comment;
    Buffer remarks; /* on the fixes */
    Note note;
} Mending;

static void take_comment(Mending *mending, const Ply *ply) {
    TextRef comment = record_note(mending->record, ply).comment;
    buffer_text(&mending->comment, comment && mending->comment.length ? " " : "");
    buffer_text(&mending->comment, record_text(mending->record, comment));
}

static void take_variations(Mending *mending, const Ply *ply) {
    Note note = record_note(mending->record, ply);
    if (!note.first_variation)
        return;
    if (mending->note.last_variation)
        record_line(mending->mended, mending->note.last_variation)->next = note.first_variation;
    else
        mending->note.first_variation = note.first_variation;
    mending->note.last_variation = note.last_variation;
}

/* `source` has the move's comment and marks, unless it is NULL. */
static void put(Mending *mending, Ply ply, const Ply *source) {
    Record *mended = mending->mended;
    Buffer *comment = &mending->comment;
    Note note = mending->note;
    if (source) {
        take_comment(mending, source);
        note.marks = record_note(mending->record, source).marks;
    }
    if (mending->remarks.length)
        buffer_printf(comment, comment->length ? " (%s)" : "%s", buffer_string(&mending->remarks));
    note.comment = record_add_text(mended, comment->data, comment->length);
    ply.note = ply.row = 0;
    Ply *added = record_add_ply(mended, mending->line, ply);
    bool annotated = note.comment || note.marks || note.first_variation;
    Note *kept = added && annotated ? record_annotate(mended, added) : NULL;
    if (kept)
        *kept = note;
    mending->note = (Note){0};
    comment->length = mending->remarks.length = 0;
}

/* Makes the fixes to the line of the first, and returns the fix after them. A comment goes
 * with its move, but a variation stays with its position. */
static const Fix *mend_line(Mending *mending, const Fix *fix, const Fix *end) {
    mending->line = fix->line;
    const Line *old = record_view(mending->record, fix->line);
    record_line(mending->mended, fix->line)->count = 0;
    mending->mended->move_total -= old->count;
    for (uint32_t at = 0;;) {
        bool changed = fix < end && fix->line == mending->line && fix->at == at;
        if (!changed && at == old->count)
            return fix;
        if (!changed) {
            take_variations(mending, &old->moves[at]);
            put(mending, old->moves[at], &old->moves[at]);
            at++;
            continue;
        }
        fix_remark(&mending->remarks, mending->record, fix);
        if (fix->kind == REPLACE || fix->kind == DELETE)
            take_variations(mending, &old->moves[at++]);
        if (fix->kind == DELETE)
            take_comment(mending, &old->moves[fix->at]);
        else if (fix->kind != RENUMBER)
            put(mending, fix->now, fix->kind == REPLACE ? &old->moves[fix->source] : NULL);
        fix++;
    }
}

bool mend_record(Record *mended, const Record *record, Repair repair) {
    if (!record_copy(mended, record))
        return false;
    Mending mending = {.mended = mended, .record = record};
    const Fix *end = repair.fixes + repair.count;
    for (const Fix *fix = repair.fixes; fix < end;)
        fix = mend_line(&mending, fix, end);
    bool failed = mending.comment.failed || mending.remarks.failed;
    buffer_free(&mending.comment);
    buffer_free(&mending.remarks);
    return !failed && mended->fault.code != FAULT_NO_MEMORY;
}
