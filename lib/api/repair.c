/* The public functions for repair. */
#include <stdlib.h>

#include "api/api.h"
#include "repair/diagnosis.h"
#include "repair/mend.h"
#include "repair/pile.h"

enum { USUAL_EDITS = 2 };

struct MancalaMender {
    unsigned most_edits;
    MancalaReader *reader; /* of the record that was searched */
    Pile pile;
    uint32_t sheet; /* the one of those that goes with the record, or 0 */
    Verdict other;  /* on that sheet */
    Diagnosis diagnosis;
    Draft mended;
    const Verdict *sound; /* the record, if it is valid or was mended */
    Buffer summary;
    /* The last change that was asked for, and its texts. */
    MancalaChange change;
    Quote was;
    Quote now;
    Phrase message;
};

MancalaMender *mancala_mender_new(void) {
    MancalaMender *mender = calloc(1, sizeof *mender);
    if (mender)
        mender->most_edits = USUAL_EDITS;
    return mender;
}

void mancala_mender_free(MancalaMender *mender) {
    if (!mender)
        return;
    pile_free(&mender->pile);
    verdict_free(&mender->other);
    diagnosis_free(&mender->diagnosis);
    record_free(&mender->mended.record);
    referee_free(&mender->mended.referee);
    verdict_free(&mender->mended.verdict);
    buffer_free(&mender->summary);
    free(mender);
}

bool mancala_mender_set(MancalaMender *mender, const char *option, const char *value,
                        MancalaFault *why) {
    Scan scan = scan_string(value ? value : "", (Place){0});
    unsigned edits;
    if (api_choice(option, "edits", why) < 0)
        return false;
    if (!scan_number(&scan, &edits) || !scan_done(&scan) || edits > MOST_EDITS)
        return api_refuse(why, "it takes a whole number from 0 to %d, not '%s'", MOST_EDITS,
                          quote_string(value ? value : "").text);
    mender->most_edits = edits;
    return true;
}

bool mancala_mender_add_sheet(MancalaMender *mender, const MancalaRecord *record,
                              MancalaFault *why) {
    return pile_add(&mender->pile, record->record) || api_no_memory(why);
}

/* The referee has the last word on what the search found. */
bool mancala_mender_choose(MancalaMender *mender, size_t repair, MancalaFault *why) {
    if (repair >= mancala_mender_count(mender))
        return api_refuse(why, "there is no such repair");
    const Verdict *verdict = mender->diagnosis.verdict;
    Draft *draft = &mender->mended;
    Repair chosen = repairs_get(&mender->diagnosis.found.repairs, (uint32_t)repair);
    mender->sound = NULL;
    if (!mend_record(&draft->record, verdict->record, chosen))
        return api_no_memory(why);
    draft->verdict.rules = verdict->rules;
    if (!draft_judge(draft))
        return api_fail(why, &draft->verdict.fault);
    mender->sound = &draft->verdict;
    return true;
}

/* It is a record of the same game, so the same rules judge it. */
static bool judge_other_sheet(MancalaMender *mender, const Verdict *verdict) {
    if (!pile_take(&mender->pile, verdict->record, &mender->sheet))
        return false;
    if (mender->sheet)
        referee_judge(&mender->mended.referee, &mender->pile.sheets[mender->sheet - 1].record,
                      &verdict->rules, &mender->other);
    return !mender->sheet || mender->other.fault.code != FAULT_NO_MEMORY;
}

static bool examine(MancalaMender *mender, Reader *reader, MancalaFault *why) {
    const Verdict *verdict = &reader->verdict;
    Rules rules;
    bool explained = reader_hint(reader, &rules);
    bool failed = reader->referee.failed || verdict->fault.code == FAULT_NO_MEMORY;
    reader->referee.failed = false;
    if (failed || !judge_other_sheet(mender, verdict) ||
        !diagnose(&mender->diagnosis, verdict, explained ? &rules : NULL,
                  mender->sheet ? &mender->other : NULL, mender->most_edits))
        return api_no_memory(why);
    diagnosis_summarise(&mender->diagnosis, &mender->summary);
    buffer_string(&mender->summary);
    if (mender->summary.failed)
        return api_no_memory(why);
    mender->sound = mancala_mender_fault(mender) ? NULL : verdict;
    return !diagnosis_is_sure(&mender->diagnosis) || mancala_mender_choose(mender, 0, why);
}

static void forget(MancalaMender *mender) {
    diagnosis_free(&mender->diagnosis);
    buffer_clear(&mender->summary);
    mender->sound = NULL;
    mender->sheet = 0;
}

bool mancala_mender_search(MancalaMender *mender, MancalaReader *reader, MancalaFault *why) {
    forget(mender);
    if (!reader->has_record)
        return api_refuse(why, "the reader has no record");
    mender->reader = reader;
    if (examine(mender, &reader->reader, why))
        return true;
    forget(mender);
    return false;
}

size_t mancala_mender_sheet(const MancalaMender *mender) {
    return mender->sheet;
}

const MancalaFault *mancala_mender_fault(const MancalaMender *mender) {
    const Diagnosis *diagnosis = &mender->diagnosis;
    if (diagnosis->verdict && diagnosis->verdict->fault.code)
        return &diagnosis->verdict->fault;
    return diagnosis->difference.code ? &diagnosis->difference : NULL;
}

const MancalaSplice *mancala_mender_splice(MancalaMender *mender, size_t index) {
    (void)mender;
    (void)index;
    return NULL;
}

bool mancala_writer_pass_mended(MancalaWriter *writer, MancalaMender *mender, MancalaFault *why) {
    if (!mender->sound)
        return api_refuse(why, "no repair has been chosen");
    const char *own = mancala_reader_format(mender->reader);
    return mancala_writer_set(writer, "to",
                              own && mancala_format_traits(own) & MANCALA_WRITES ? own : "moves",
                              why) &&
           mancala_writer_put(writer, mender->sound, why);
}

const MancalaRecord *mancala_mender_record(const MancalaMender *mender) {
    return mender->sound;
}

const char *mancala_mender_summary(const MancalaMender *mender) {
    return mender->summary.length ? mender->summary.data : "";
}

size_t mancala_mender_count(const MancalaMender *mender) {
    return mender->diagnosis.found.repairs.count;
}

const MancalaChange *mancala_mender_change(MancalaMender *mender, size_t repair, size_t index) {
    if (repair >= mancala_mender_count(mender))
        return NULL;
    Repair found = repairs_get(&mender->diagnosis.found.repairs, (uint32_t)repair);
    if (index >= found.count)
        return NULL;
    const Record *record = mender->diagnosis.verdict->record;
    const Fix *fix = &found.fixes[index];
    Place place = fix_place(record, fix);
    mender->was = fix_was(record, fix);
    mender->now = fix_now(record, fix);
    mender->message = fix_describe(record, fix);
    mender->change = (MancalaChange){
        .variation = fix->line,
        .ply = fix->index + 1,
        .was = fix->kind == INSERT ? NULL : mender->was.text,
        .now = fix->kind == DELETE ? NULL : mender->now.text,
        .message = mender->message.text,
        .line = place.line,
        .column = place.column,
    };
    return &mender->change;
}
