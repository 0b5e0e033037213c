#include "format/playstrategy.h"

#include "catalog/rules_text.h"

const PlayStrategyGame playstrategy_games[] = {
    {6, "Oware", "oware,repetition=both-rows"},
    {9, "Togyzqumalaq", "togyzkumalak"},
    {5, "Bestemshe", "bestemshe"},
};

Rules playstrategy_rules(int pits) {
    const PlayStrategyGame *game = playstrategy_games;
    for (size_t i = 0; i < COUNT_OF(playstrategy_games); i++)
        game = playstrategy_games[i].pits == pits ? &playstrategy_games[i] : game;
    Rules rules = {0};
    Fault fault;
    fault_clear(&fault);
    rules_parse(game->rules, (Place){0}, &rules, &fault);
    return rules;
}

/* Without a start, only a file beyond f tells of a wider board. */
static int pits_of(const Record *record) {
    if (record->start.present)
        return record->start.position.geometry.pits;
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
