/* The public functions for repair. */
#include <stdlib.h>

#include "api/api.h"
#include "repair/diagnosis.h"
#include "repair/in_place.h"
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
    InPlace in_place;
    MancalaSplice splice; /* the last that was asked for */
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
    in_place_free(&mender->in_place);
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
    if (!in_place_make(&mender->in_place, &mender->reader->reader, chosen, &draft->verdict))
        return api_no_memory(why);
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

static bool is_mended(const MancalaMender *mender) {
    return mender->sound == &mender->mended.verdict;
}

const MancalaSplice *mancala_mender_splice(MancalaMender *mender, size_t index) {
    const InPlace *in_place = &mender->in_place;
    if (!is_mended(mender) || in_place->source != &mender->reader->reader ||
        index >= splices_count(&in_place->splices))
        return NULL;
    const Splice *splice = splices_get(&in_place->splices, index);
    Place from = scan_place_of(reader_text(in_place->source), splice->old.from);
    Place to = scan_place_of(reader_text(in_place->source), splice->old.to);
    mender->splice = (MancalaSplice){from.line, from.column, to.line, to.column,
                                     in_place->splices.texts.data + splice->text};
    return &mender->splice;
}

bool mancala_writer_pass_mended(MancalaWriter *writer, MancalaMender *mender, MancalaFault *why) {
    if (!mender->sound)
        return api_refuse(why, "no repair has been chosen");
    if (!is_mended(mender))
        return mancala_writer_pass(writer, mender->reader, why);
    InPlace *in_place = &mender->in_place;
    Reader *reader = &mender->reader->reader;
    if (splices_count(&in_place->splices) > 0)
        return api_pass_text(writer, in_place->source, in_place_text(in_place), &reader->above,
                             why);
    const Format *own = reader->reading.format;
    if (own == &format_csv) {
        Fault fault = {0};
        fault_set(&fault, FAULT_UNWRITABLE, reader->verdict.record->place,
                  "this repair cannot be made inside the table; --to writes the mended game");
        return api_fail(why, &fault);
    }
    buffer_clear(&reader->above);
    return api_write_as(writer, mender->sound, own && own->write_record ? own : &format_moves, why);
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
