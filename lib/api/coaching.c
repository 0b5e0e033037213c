/* The public functions for annotating, puzzles and books. */
#include <stdlib.h>

#include "api/engine.h"
#include "coach/puzzle.h"
#include "coach/remarks.h"

MancalaBook *mancala_book_new(void) {
    return calloc(1, sizeof(MancalaBook));
}

bool mancala_book_add(MancalaBook *book, const MancalaRecord *record, MancalaFault *why) {
    return record->fault.code || book_add(book, record) || api_no_memory(why);
}

void mancala_book_free(MancalaBook *book) {
    if (book)
        book_free(book);
    free(book);
}

void mancala_engine_use_book(MancalaEngine *engine, const MancalaBook *book) {
    engine->coach.book = book;
}

void mancala_engine_on_ply(MancalaEngine *engine, MancalaPlyProgress *progress, void *context) {
    engine->coach.goes_on = progress;
    engine->coach.context = context;
}

/* Judges a record that the coach has written in. */
static bool judge_again(Draft *draft, MancalaFault *why) {
    if (draft->record.fault.code)
        return api_fail(why, &draft->record.fault);
    return draft_judge(draft) || api_fail(why, &draft->verdict.fault);
}

MancalaRecord *mancala_engine_annotate(MancalaEngine *engine, const MancalaRecord *record,
                                       bool each, MancalaFault *why) {
    if (record->fault.code) {
        api_fail(why, &record->fault);
        return NULL;
    }
    MancalaRecord *copy = mancala_record_copy(record);
    if (!copy) {
        api_no_memory(why);
        return NULL;
    }
    Draft *draft = draft_of(copy);
    engine->coach.each = each;
    remarks_remove(&draft->record);
    if (judge_again(draft, why)) {
        annotate(&engine->coach, &draft->record, copy);
        if (judge_again(draft, why))
            return copy;
    }
    mancala_record_free(copy);
    return NULL;
}

bool mancala_engine_puzzle(MancalaEngine *engine, const MancalaRecord *record, size_t ply,
                           MancalaRecord **puzzle, MancalaFault *why) {
    *puzzle = NULL;
    if (record->fault.code)
        return api_fail(why, &record->fault);
    if (ply < 1 || ply > record->length)
        return api_refuse(why, "the record has no move %zu", ply);
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        return api_no_memory(why);
    record_clear(&draft->record);
    bool found = puzzle_make(&engine->coach, record, (uint32_t)ply, &draft->record);
    draft->verdict.rules = draft->record.named;
    bool sound = (!found && !draft->record.fault.code) || judge_again(draft, why);
    if (found && sound)
        *puzzle = &draft->verdict;
    else
        mancala_record_free(&draft->verdict);
    return sound;
}
