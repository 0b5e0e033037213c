#include "referee/hint.h"

#include <stdio.h>

#include "catalog/rules_text.h"

enum {
    /* Starts with more stones a pit than this are tried only if a final position suggests them. */
    MOST_STONES_TRIED = 12,
    /* Among many rules, some fit a short record by chance. So the more are tried, the more moves
     * it takes to believe one. */
    MOVES_FOR_MANY = 8,
    MOVES_FOR_ALL = 12,
    /* The search through all games and keys is slow, and a file has few kinds of game. */
    MOST_WIDE_SEARCHES = 1000,
};

typedef struct Trial {
    Referee *referee;
    const Record *record;
    const Rules *tried;
    Rules *found;
    uint32_t evidence;
    unsigned highest;  /* of the pits that are played */
    unsigned widest;   /* the most pits a side that are likely */
    bool needs_ending; /* the fault is in the result, and any result fits a game that goes on */
} Trial;

/* The record's moves, with a landing as two more, and a final position as any number. */
static uint32_t weigh(const Record *record) {
    uint32_t count = record->main.count;
    if (record->final.present)
        return MAX_MOVES;
    return count && record->main.moves->claims & CLAIMS_LANDING ? 3 * count : count;
}

static unsigned highest_pit(const Line *line) {
    unsigned highest = 0;
    for (uint32_t i = 0; i < line->count; i++)
        highest = line->moves[i].number > highest ? line->moves[i].number : highest;
    return highest;
}

/* A game of any length comes to use the whole row, or nearly. */
static unsigned widest_likely(const Record *record, unsigned highest) {
    return record->start.present || record->main.count < MOVES_FOR_ALL ? MAX_PITS : highest + 1;
}

/* Spares the play of a whole game that ends in a pit which the board does not have. */
static bool lacks_pit(const Trial *trial) {
    const Record *record = trial->record;
    return record->notation == NOTATION_POST && !record->start.present &&
           (int)trial->highest > geometry_side_pits(rules_board(trial->found));
}

static bool serves(const Trial *trial) {
    return !lacks_pit(trial) && referee_accepts(trial->referee, trial->record, trial->found) &&
           (trial->referee->trial.ending || !trial->needs_ending);
}

/* Where the sides simply take turns and a move is one handful, any pit with stones is legal, and a
 * fuller board lets nearly any slip through. Such rules have to end the game, or meet its claims.
 */
static bool is_borne_out(const Trial *trial) {
    const Record *record = trial->record;
    const uint16_t *keys = trial->found->value;
    return trial->referee->trial.ending || weigh(record) > record->main.count || keys[KEY_STORES] ||
           keys[KEY_RELAY];
}

static bool try_key(const Trial *trial, RuleKey key, unsigned value) {
    const Rules *named = &trial->record->named;
    if (value == trial->tried->value[key] || !key_applies(trial->tried->value, key) ||
        (named->set && rules_state(named, key)))
        return false;
    *trial->found = *trial->tried;
    rules_put(trial->found, key, value);
    rules_tidy(trial->found);
    return serves(trial);
}

/* The house rules that are met most often, each turned on or off. */
static bool try_common_keys(const Trial *trial) {
    static const RuleKey keys[] = {KEY_TAKES_LAST, KEY_EITHER_SIDE, KEY_EMPTY_CAPTURE, KEY_MAJORITY,
                                   KEY_REPETITION, KEY_END,         KEY_SWEEP};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (try_key(trial, keys[i], !trial->tried->value[keys[i]]))
            return true;
    return false;
}

/* A swap, or a move backwards, asks for its key in so many words. */
static bool try_asked_key(const Trial *trial, uint32_t at_fault) {
    const Line *line = &trial->record->main;
    unsigned form = at_fault < line->count ? line->moves[at_fault].form : FORM_SOW;
    return (form == FORM_SWAP && try_key(trial, KEY_PIE, YES)) ||
           (form == FORM_CHOSEN && try_key(trial, KEY_DIRECTION, DIRECTION_EITHER));
}

static bool try_all_keys(const Trial *trial) {
    for (RuleKey key = KEY_DIRECTION; key < KEY_COUNT; key++)
        for (unsigned value = 0; rule_keys[key].words[value]; value++)
            if (try_key(trial, key, value) && is_borne_out(trial))
                return true;
    return false;
}

/* With `proof`, rules that fit must be borne out too. */
static bool try_sets(const Trial *trial, Popularity popularity, bool proof) {
    for (size_t i = 0; !trial->record->named.set && i < rule_set_count; i++) {
        if (rule_sets[i].popularity != popularity ||
            rule_sets[i].rules.value[KEY_PITS] > trial->widest)
            continue;
        *trial->found = rules_of(&rule_sets[i]);
        if (!rules_equal(trial->found, trial->tried) && serves(trial) &&
            (!proof || is_borne_out(trial)))
            return true;
    }
    return false;
}

/* Tries the sizes nearest the usual one first. */
static bool try_sizes(const Trial *trial, RuleKey key, unsigned most) {
    unsigned usual = trial->tried->value[key];
    for (unsigned step = 1; step < most; step++)
        if ((usual + step <= most && try_key(trial, key, usual + step) && is_borne_out(trial)) ||
            (step < usual && try_key(trial, key, usual - step) && is_borne_out(trial)))
            return true;
    return false;
}

static bool try_boards(const Trial *trial) {
    const Record *record = trial->record;
    if (record->start.present)
        return try_key(trial, KEY_PITS, record->start.position.geometry.pits);
    if (record->final.present) {
        const Position *final = &record->final.position;
        unsigned stones = (unsigned)position_total(final) / (2U * final->geometry.pits);
        return try_key(trial, KEY_PITS, final->geometry.pits) ||
               (stones > 0 && try_key(trial, KEY_STONES, stones));
    }
    return trial->evidence >= MOVES_FOR_MANY &&
           (try_sizes(trial, KEY_STONES, MOST_STONES_TRIED) ||
            try_sizes(trial, KEY_PITS, trial->widest < MAX_PITS ? trial->widest : MAX_PITS));
}

static bool try_recent(const Trial *trial, const Hints *hints) {
    const Rules *named = &trial->record->named;
    if (!hints->recent.set || (named->set && named->set != hints->recent.set))
        return false;
    *trial->found = rules_settle(named, &hints->recent, trial->record->fallback);
    return serves(trial) && is_borne_out(trial);
}

static bool search_widely(const Trial *trial, Hints *hints) {
    if (trial->evidence < MOVES_FOR_MANY)
        return false;
    if (hints->wide_searches == MOST_WIDE_SEARCHES)
        return try_recent(trial, hints);
    hints->wide_searches++;
    bool found =
        try_sets(trial, REGIONAL, true) ||
        (trial->evidence >= MOVES_FOR_ALL && (try_sets(trial, RARE, true) || try_all_keys(trial)));
    if (found)
        hints->recent = *trial->found;
    return found;
}

/* Whether the record is good once its rules have the keys that their name once stood for. */
static bool try_former(Referee *referee, const Verdict *verdict, Rules *found) {
    const RuleSet *set = verdict->rules.set;
    if (!set->former)
        return false;
    RulesText text;
    Rules former;
    (void)snprintf(text.text, sizeof text.text, "%s,%s", set->name, set->former);
    *found = verdict->rules;
    if (rules_parse(text.text, (Place){0}, &former, &(Fault){0}))
        rules_adopt(found, &former);
    return referee_accepts(referee, verdict->record, found);
}

static bool rules_may_cure(const Verdict *verdict) {
    FaultCode code = verdict->fault.code;
    return !verdict->record->fault.code && code >= FAULT_BAD_POSITION && code <= FAULT_WRONG_RESULT;
}

void hint_tell_former(Referee *referee, Verdict *verdict) {
    const RuleSet *set = verdict->rules.set;
    Rules rules;
    if (rules_may_cure(verdict) && try_former(referee, verdict, &rules))
        fault_append(&verdict->fault,
                     "; it is valid by %s as release 1.1 had it, and mancala-convert -r %s,%s "
                     "rewrites it so",
                     set->name, set->name, set->former);
}

bool hint_find(Referee *referee, Hints *hints, const Verdict *verdict, Rules *found) {
    const Record *record = verdict->record;
    FaultCode code = verdict->fault.code;
    if (!rules_may_cure(verdict))
        return false;
    if (try_former(referee, verdict, found))
        return true;
    unsigned highest = highest_pit(&record->main);
    Trial trial = {referee,
                   record,
                   &verdict->rules,
                   found,
                   weigh(record),
                   highest,
                   widest_likely(record, highest),
                   code == FAULT_WRONG_RESULT};
    /* A format made for one game is good evidence of it, so its house rules come first, and
     * another game needs evidence of its own. */
    bool implied = record->fallback != SAUYET && verdict->rules.set == &rule_sets[record->fallback];
    return (implied && try_common_keys(&trial)) ||
           ((!implied || trial.evidence >= MOVES_FOR_MANY) &&
            try_sets(&trial, WORLDWIDE, implied)) ||
           (!implied && try_common_keys(&trial)) || try_asked_key(&trial, verdict->length) ||
           try_boards(&trial) || search_widely(&trial, hints);
}

/* How far some rules took a record: a step for its start, each move, its claims and its ending. */
static uint32_t progress(const Verdict *verdict, bool good, bool needs_ending) {
    return verdict->has_start + verdict->length + good +
           (good && (verdict->ending || !needs_ending));
}

void hint_which_rules(Referee *referee, Verdict *verdict, bool needs_ending, Buffer *out) {
    const Record *record = verdict->record;
    bool good = !verdict->fault.code || verdict->fault.code == FAULT_UNFINISHED;
    uint32_t furthest = progress(verdict, good, needs_ending);
    Rules best = {0};
    for (size_t i = 0; i < rule_set_count && !record->fault.code; i++) {
        Rules rules = rules_of(&rule_sets[i]);
        rules_adopt(&rules, &verdict->rules);
        good = referee_accepts(referee, record, &rules);
        if (good && (referee->trial.ending || !needs_ending))
            buffer_printf(out, "%s%s", out->length ? " " : "", rules_text(&rules).text);
        uint32_t reached = progress(&referee->trial, good, needs_ending);
        if (reached > furthest)
            best = rules;
        furthest = reached > furthest ? reached : furthest;
    }
    if (best.set && !referee_judge(referee, record, &best, verdict))
        fault_append(&verdict->fault, "; that is by %s, and no rules get further",
                     rules_text(&best).text);
}
