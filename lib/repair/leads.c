#include "repair/leads.h"

static bool has(Stretch stretch, char sign) {
    return memchr(stretch.from, sign, stretch_length(stretch));
}

static RowHabit find_habit(const TypedMove *typed, uint32_t count, uint32_t slips) {
    uint32_t rows = 0;
    uint32_t pairs = 0;
    uint32_t longer = 0;
    for (uint32_t i = count, length = 1; i-- > 0; length++) {
        if (!typed[i].opens_row)
            continue;
        rows++;
        pairs += length == 2;
        longer += length > 2;
        length = 0;
    }
    if (!stretch_length(typed->number))
        return pairs > 1 && rows - pairs <= slips + 1 ? ROW_A_PAIR : NO_ROWS;
    return longer > slips ? ROW_A_ROUND : pairs + longer > 0 || rows < 2 ? ROW_A_PAIR : ROW_A_MOVE;
}

Leads leads_start(const TypedMove *typed, const Line *old, uint32_t slips, const Verdict *mended,
                  uint32_t line) {
    Leads leads = {typed, old->count, mended, line, .habit = find_habit(typed, old->count, slips)};
    leads.late = stretch_length(typed->number) && strncmp(typed->number.to, "..", 2) == 0;
    leads.number = line == MAIN_LINE && !mended->record->start.present ? 0 : old->moves->row - 1;
    /* The earliest that stay on their line, if any do. */
    for (uint32_t i = old->count; i-- > 1;) {
        const TypedMove **model = typed[i].opens_row && leads.habit ? &leads.row : &leads.within;
        if (!*model || !has(typed[i].lead, '\n') || has((*model)->lead, '\n'))
            *model = &typed[i];
    }
    return leads;
}

static bool opens_row(const Leads *leads, uint32_t index) {
    if (index == 0 || leads->habit != ROW_A_ROUND)
        return index == 0 || leads->habit == ROW_A_MOVE ||
               (leads->habit == ROW_A_PAIR && index % 2 == leads->late);
    Side first = verdict_mover(leads->mended, leads->line, 0) ^ leads->late;
    return verdict_mover(leads->mended, leads->line, index) == first &&
           verdict_mover(leads->mended, leads->line, index - 1) != first;
}

static bool serves(const Leads *leads, const TypedMove *typed, bool opens) {
    return typed && typed != leads->typed && (!leads->habit || typed->opens_row == opens);
}

void leads_add(Leads *leads, const TypedMove *own, Buffer *out) {
    uint32_t index = leads->index++;
    bool opens = opens_row(leads, index);
    const TypedMove *in_place = index < leads->count ? &leads->typed[index] : NULL;
    const TypedMove *model = index == 0                                       ? leads->typed
                             : serves(leads, own, opens)                      ? own
                             : leads->habit && serves(leads, in_place, opens) ? in_place
                             : opens                                          ? leads->row
                                                                              : leads->within;
    leads->number += opens;
    if (!model) {
        buffer_printf(out, opens ? " %u. " : " ", leads->number);
    } else if (!stretch_length(model->number)) {
        buffer_add(out, model->lead.from, stretch_length(model->lead));
    } else {
        buffer_span(out, model->lead.from, model->number.from);
        buffer_number(out, leads->number, 0, ' ');
        buffer_span(out, model->number.to, model->lead.to);
    }
}
