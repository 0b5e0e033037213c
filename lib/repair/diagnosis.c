#include "repair/diagnosis.h"

#include "catalog/rules_text.h"
#include "repair/collate.h"

static bool fault_is_in_play(const Verdict *verdict) {
    FaultCode code = verdict->fault.code;
    return !verdict->record->fault.code && verdict->has_start &&
           (code == FAULT_SYNTAX || (code >= FAULT_NO_SUCH_PIT && code <= FAULT_UNKNOWN_MOVE));
}

static bool can_be_collated(const Verdict *verdict) {
    return verdict->record->main.count > 0 && (!verdict->fault.code || fault_is_in_play(verdict));
}

/* False if the other sheet is past mending, and so has nothing to say. */
static bool search_both(Diagnosis *diagnosis, const Verdict *other, unsigned most_edits) {
    const Verdict *verdict = diagnosis->verdict;
    Findings *found = &diagnosis->found;
    Findings theirs = {0};
    Halt halt = search_repairs(other, verdict->record, most_edits, &theirs);
    bool speaks = !halt && theirs.repairs.count > 0;
    if (speaks)
        diagnosis->halt = search_repairs(verdict, other->record, most_edits, found);
    if (halt == OUT_OF_MEMORY || (found->repairs.count > 0 &&
                                  !collate(verdict, found, other, &theirs, &diagnosis->difference)))
        diagnosis->halt = OUT_OF_MEMORY;
    findings_free(&theirs);
    if (!verdict->fault.code)
        findings_free(found);
    return speaks || diagnosis->halt;
}

bool diagnose(Diagnosis *diagnosis, const Verdict *verdict, const Rules *other_rules,
              const Verdict *other_sheet, unsigned most_edits) {
    diagnosis_free(diagnosis);
    diagnosis->verdict = verdict;
    diagnosis->searched = other_sheet && can_be_collated(verdict) && can_be_collated(other_sheet) &&
                          (!other_rules || !other_sheet->fault.code) &&
                          search_both(diagnosis, other_sheet, most_edits);
    if (!diagnosis->searched && other_rules) {
        diagnosis->other_rules = *other_rules;
    } else if (!diagnosis->searched && fault_is_in_play(verdict)) {
        diagnosis->searched = true;
        diagnosis->halt = search_repairs(verdict, NULL, most_edits, &diagnosis->found);
    }
    return diagnosis->halt != OUT_OF_MEMORY;
}

void diagnosis_free(Diagnosis *diagnosis) {
    findings_free(&diagnosis->found);
    *diagnosis = (Diagnosis){0};
}

bool diagnosis_is_sure(const Diagnosis *diagnosis) {
    return diagnosis->found.repairs.count == 1 && !diagnosis->found.rivals && !diagnosis->halt &&
           !diagnosis->difference.code;
}

static void tell_search(const Diagnosis *diagnosis, Buffer *out) {
    const Findings *found = &diagnosis->found;
    uint32_t count = found->repairs.count;
    if (diagnosis->halt == OVER_SOWINGS)
        buffer_printf(out, "gave up at the bound of %d million sowings, having found ",
                      MOST_SOWINGS / 1000000);
    if (count == 0)
        buffer_printf(out, "no repair of up to %u edit%s", found->edits, plural(found->edits));
    else if (found->edits == 0)
        buffer_printf(out, "%u repair%s from the other sheet", count, plural(count));
    else
        buffer_printf(out, "%s%u repair%s of %u edit%s",
                      diagnosis->halt == OVER_REPAIRS ? "gave up after " : "", count, plural(count),
                      found->edits, plural(found->edits));
    if (!diagnosis->halt)
        buffer_text(out, count > 1 ? " fit" : " fits");
    if (diagnosis->difference.code)
        buffer_printf(out, "; but %s", diagnosis->difference.message);
    if (found->rivals & RIVAL_RESULT)
        buffer_text(out, "; the result may be what is wrong, and that is never changed");
    if (found->rivals & RIVAL_CUT)
        buffer_text(out, "; the last moves may be too many, and those are never cut off");
    if (found->rivals & RIVAL_SLIP)
        buffer_text(out, "; the rest of the record does not bear it out, as one more slip could "
                         "explain it as well");
}

static void tell_legal_part(const Verdict *verdict, Buffer *out) {
    if (!verdict->has_start || verdict->record->main.count == 0)
        return;
    if (verdict->length == verdict->record->main.count)
        buffer_text(out, "; the main line's moves are sound");
    else if (verdict->length == 0)
        buffer_text(out, "; the game fails at its first move");
    else
        buffer_printf(out, "; the game is sound as far as move %u", verdict->length);
}

void diagnosis_summarise(const Diagnosis *diagnosis, Buffer *out) {
    const Verdict *verdict = diagnosis->verdict;
    if (!verdict->fault.code) {
        buffer_text(out, diagnosis->difference.code ? diagnosis->difference.message
                                                    : "the record is valid");
        return;
    }
    buffer_text(out, diagnosis_is_sure(diagnosis) ? "repaired: " : "not repaired: ");
    if (diagnosis->other_rules.set) {
        buffer_printf(out, "this record is legal under --rules %s",
                      rules_text(&diagnosis->other_rules).text);
        return;
    }
    if (diagnosis->searched)
        tell_search(diagnosis, out);
    else
        buffer_text(out, "no edit of the moves can cure this");
    if (diagnosis->found.repairs.count == 0)
        tell_legal_part(verdict, out);
}
