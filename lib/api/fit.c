/* The public functions for fitting rules to records. */
#include "fit/fit.h"

#include <stdlib.h>

#include "api/api.h"
#include "catalog/rules_text.h"

struct MancalaFitter {
    Record *records;
    uint32_t count;
    uint32_t capacity;
    Fitting fitting;
    Buffer doubt;
    /* The last fit that was asked for, and its text. */
    MancalaFit fit;
    RulesText rules;
};

MancalaFitter *mancala_fitter_new(void) {
    return calloc(1, sizeof(MancalaFitter));
}

void mancala_fitter_free(MancalaFitter *fitter) {
    if (!fitter)
        return;
    for (uint32_t i = 0; i < fitter->count; i++)
        record_free(&fitter->records[i]);
    free(fitter->records);
    buffer_free(&fitter->doubt);
    free(fitter);
}

static void forget(MancalaFitter *fitter) {
    fitter->fitting.count = 0;
    buffer_free(&fitter->doubt);
}

bool mancala_fitter_add(MancalaFitter *fitter, const MancalaRecord *record, MancalaFault *why) {
    Record *grown = array_room(fitter->records, fitter->count, &fitter->capacity, sizeof *grown);
    if (!grown)
        return api_no_memory(why);
    forget(fitter);
    fitter->records = grown;
    grown[fitter->count] = (Record){0};
    if (!record_copy(&grown[fitter->count], record->record))
        return api_no_memory(why);
    fitter->count++;
    return true;
}

bool mancala_fitter_search(MancalaFitter *fitter, MancalaFault *why) {
    forget(fitter);
    bool sound = fit_rules(fitter->records, fitter->count, &fitter->fitting);
    fitting_tell_doubt(&fitter->fitting, &fitter->doubt);
    buffer_string(&fitter->doubt);
    if (sound && !fitter->doubt.failed)
        return true;
    forget(fitter);
    return api_no_memory(why);
}

const MancalaFit *mancala_fitter_fit(MancalaFitter *fitter, size_t index) {
    if (index >= fitter->fitting.count)
        return NULL;
    const Contender *fit = &fitter->fitting.best[index];
    fitter->rules = rules_text(&fit->rules);
    fitter->fit = (MancalaFit){fitter->rules.text, fitter->count, fit->merit.explained,
                               fit->merit.ended, fit->changes};
    return &fitter->fit;
}

const char *mancala_fitter_doubt(const MancalaFitter *fitter) {
    return fitter->doubt.length ? fitter->doubt.data : NULL;
}
