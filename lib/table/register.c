#include "table/register.h"

#include "base/text.h"
#include "catalog/rules_text.h"

void register_free(Register *known) {
    names_free(&known->names);
    names_free(&known->labels);
    keyset_free(&known->rules);
    keyset_free(&known->moves);
    buffer_free(&known->scratch);
}

static bool read_round(Register *known, const char *text, Bout *bout) {
    bout->stage = bout->board = NO_NAME;
    if (!tag_has_value(text))
        return true;
    RoundTag round = round_tag_of(text);
    buffer_clear(&known->scratch);
    buffer_add(&known->scratch, text, round.number > 0 ? round.words : strlen(text));
    bout->round = round.number;
    if (!names_add(&known->labels, buffer_string(&known->scratch), &bout->stage) ||
        !names_add(&known->labels, round.board, &bout->board))
        return false;
    if (bout->round > 0 && bout->stage != NO_NAME &&
        text_choice(keyset_key(&known->labels.keys, bout->stage),
                    "round|rd|rd.|r|r.|#|тур|раунд") >= 0)
        bout->stage = NO_NAME;
    return true;
}

/* A record that contradicts itself claims no result. */
static Outcome claimed_outcome(const Record *record) {
    const Result *result = &record->result;
    if (result->outcome == NO_OUTCOME || record->fault.code == FAULT_WRONG_RESULT)
        return UNFINISHED;
    return result->scored && !result->score[BOTTOM] && !result->score[TOP] ? BOTH_LOSE
                                                                           : result->outcome;
}

static void read_result(const Register *known, const Verdict *verdict, Bout *bout) {
    const Result *result = &verdict->record->result;
    bout->outcome = !bout->faulty           ? verdict->outcome
                    : known->trusts_results ? claimed_outcome(verdict->record)
                                            : UNFINISHED;
    bout->first = bout->faulty ? BOTTOM : (Side)verdict->start.turn;
    bout->plies = bout->faulty ? 0 : verdict->length;
    bout->has_margin = result->scored && bout->outcome != UNFINISHED;
    if (bout->has_margin)
        bout->margin = (int64_t)result->score[BOTTOM] - (int64_t)result->score[TOP];
    else if (bout->plies > 0 && verdict->rules.value[KEY_GOAL] == GOAL_MOST)
        bout->margin =
            position_score(&verdict->final, BOTTOM) - position_score(&verdict->final, TOP);
}

static bool is_somebody(const Register *known, uint32_t name) {
    return name != NO_NAME && strcmp(keyset_key(&known->names.keys, name), "bye") != 0;
}

static void seat_bye(const Register *known, Bout *bout) {
    Side side = is_somebody(known, bout->players[BOTTOM]) ? BOTTOM : TOP;
    if (side == TOP && (bout->outcome == BOTTOM_WINS || bout->outcome == TOP_WINS))
        bout->outcome = bout->outcome == TOP_WINS ? BOTTOM_WINS : TOP_WINS;
    bout->players[BOTTOM] = is_somebody(known, bout->players[side]) ? bout->players[side] : NO_NAME;
    bout->teams[BOTTOM] = bout->teams[side];
    bout->players[TOP] = bout->teams[TOP] = NO_NAME;
}

static bool read_rules(Register *known, const Rules *rules, uint32_t *number) {
    if (!rules_equal(&known->last_rules, rules)) {
        RulesText text = rules_text(rules);
        if (keyset_add(&known->rules, text.text, strlen(text.text), &known->last_rules_number) ==
            KEY_NO_MEMORY)
            return false;
        known->last_rules = *rules;
    }
    *number = known->last_rules_number;
    return true;
}

static bool read_moves(Register *known, const Verdict *verdict, uint32_t *number) {
    Buffer *key = &known->scratch;
    game_identity(verdict, verdict->length, key);
    return !key->failed &&
           keyset_add(&known->moves, key->data, key->length, number) != KEY_NO_MEMORY;
}

bool register_read(Register *known, const Verdict *verdict, Bout *bout) {
    const Record *record = verdict->record;
    *bout = (Bout){.rules = NO_NAME,
                   .moves = NO_NAME,
                   .manner = game_manner(record),
                   .faulty = verdict->fault.code,
                   .count = 1,
                   .earlier = NO_BOUT};
    FOR_EACH_SIDE (side)
        if (!names_add(&known->names, game_player(record, side), &bout->players[side]) ||
            !names_add(&known->names, known->keeps_teams ? game_team(record, side) : NULL,
                       &bout->teams[side]))
            return false;
    read_result(known, verdict, bout);
    if (bout->manner != PLAYED)
        bout->margin = bout->has_margin = false;
    if (bout->manner == BYE)
        seat_bye(known, bout);
    if (!read_round(known, game_tag(record, "round"), bout) || known->scratch.failed ||
        !names_add(&known->labels, game_tag(record, "event"), &bout->event))
        return false;
    bool has_moves = bout->plies > 0 && bout_has_round(bout) && bout_is_paired(bout);
    return (!has_moves || read_moves(known, verdict, &bout->moves)) &&
           (!known->keeps_rules || !verdict->rules.set ||
            read_rules(known, &verdict->rules, &bout->rules));
}
