#include "format/playstrategy.h"

#include "catalog/rules_text.h"

Rules playstrategy_rules(int pits) {
    Rules rules = {0};
    Fault fault;
    fault_clear(&fault);
    rules_parse(pits == 9   ? "togyzkumalak"
                : pits == 5 ? "bestemshe"
                            : "oware,repetition=both-rows",
                (Place){0}, &rules, &fault);
    return rules;
}

/* Without a start, only a file beyond f tells of a wider board. */
static int pits_of(const Record *record) {
    if (record->start.present)
        return record->start.position.pits;
    for (uint32_t i = 0; i < record->main.count; i++) {
        const Ply *move = &record->main.moves[i];
        if (move->number > 6 || (move->claims && (move->landing - 1) % MAX_PITS >= 6))
            return 9;
    }
    return 6;
}

void playstrategy_imply_rules(Reading *reading) {
    Record *record = &reading->record;
    if (!record->named.set && !reading->rules_asked)
        record->named = playstrategy_rules(pits_of(record));
}
