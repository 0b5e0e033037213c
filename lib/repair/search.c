#include "repair/search.h"

#include <stdlib.h>

#include "referee/claims.h"
#include "repair/odds.h"
#include "repair/walk.h"

enum { MOVES_HASHED_A_SOWING = 64 };

/* A repair is borne out if it is so many times as likely as all those of one more edit together. */
enum { BORNE_OUT_BY = 64 };

typedef struct Search {
    const Verdict *verdict;
    const Record *record;
    const Record *other;
    Effort effort;
    KeySet history;
} Search;

/* One set of moves for a line: the plainest way to it, with each way to mend its variations. */
typedef struct Candidate {
    Repairs repairs;
    uint32_t fixes; /* in the line itself */
} Candidate;

/* The search of one line. Variations are searched apart, since nothing depends on them. */
typedef struct LineSearch {
    Search *search;
    Findings *found;
    const Game *before; /* NULL for the main line */
    Way start;
    Candidate *candidates; /* one for each of the games found */
    uint32_t capacity;
    double room_for_doubt; /* the odds that rivals of the one repair may yet add up to */
} LineSearch;

static void search_line(Search *search, uint32_t line, const Game *before, unsigned most_edits,
                        Findings *found);

static void halt(Search *search, Halt why) {
    if (!search->effort.halt || why == OUT_OF_MEMORY)
        search->effort.halt = why;
}

static void add_repair(Search *search, Repairs *repairs, Repair first, Repair second) {
    if (repairs->count == MOST_REPAIRS)
        halt(search, OVER_REPAIRS);
    else if (!repairs_add(repairs, first, second))
        halt(search, OUT_OF_MEMORY);
}

/* Extends each repair of `whole` by each of the variation's. False if it cannot be mended. */
static bool mend_variation(Search *search, uint32_t line, const Game *before, unsigned most_edits,
                           Findings *whole) {
    Findings part = {0};
    search_line(search, line, before, most_edits - whole->edits, &part);
    bool explained = part.repairs.count > 0 || part.rivals;
    if (part.edits > 0) {
        Repairs both = {0};
        for (uint32_t i = 0; i < whole->repairs.count * part.repairs.count; i++)
            add_repair(search, &both, repairs_get(&whole->repairs, i / part.repairs.count),
                       repairs_get(&part.repairs, i % part.repairs.count));
        repairs_free(&whole->repairs);
        whole->repairs = both;
        whole->edits += part.edits;
        whole->rivals |= part.rivals;
    }
    findings_free(&part);
    return explained;
}

/* The new move makes the claims that the old one made, where there is anything to claim. */
static Ply replacement(Dialect dialect, const Ply *old, const Event *event) {
    Ply ply = ply_of_event(dialect, event, old->place);
    int gain = event->gained;
    if (event->made_tuzdyk)
        ply.claims |= old->claims & CLAIMS_TUZDYK;
    if (gain > 0)
        ply.claims |= old->claims & (CLAIMS_STORE | CLAIMS_GAIN);
    ply.amount = (uint16_t)(ply.claims & CLAIMS_STORE ? event->store_after : gain);
    return ply;
}

/* Plays the way again, to spell its fixes and, unless `variations` is NULL, to mend those that hang
 * on it. That leaves the history as it was. */
static bool retrace(Walk *walk, const Way *end, Findings *variations) {
    const LineSearch *line = walk->context;
    const Record *record = line->search->record;
    const Ply *plies = walk->line->moves;
    Fix *fix = walk->fixes;
    bool sound = true;
    for (Way way = line->start; way.length < end->length;) {
        uint32_t index = way.length;
        for (; way.at < walk->passed[index]; way.at++)
            for (uint32_t branch = record_note(record, &plies[way.at]).first_variation;
                 branch && sound && variations; branch = record_view(record, branch)->next) {
                way_resume(&way);
                sound =
                    mend_variation(line->search, branch, &way.game, end->edits_left, variations);
            }
        Event event;
        if (!way_play(walk, &way, walk->moves[index], &event))
            return false;
        for (; fix < walk->fixes + end->fixes && fix->index == index; fix++)
            if (fix->kind == REPLACE)
                fix->now = replacement(walk->dialect, &plies[fix->source], &event);
            else if (fix->kind == INSERT)
                fix->now = ply_of_event(walk->dialect, &event, fix_place(record, fix));
    }
    return sound;
}

/* Deleting one of two like moves or rows at the end is cutting, too. */
static bool only_shortens(const Walk *walk, const Way *way) {
    const Ply *plies = walk->line->moves;
    if (way->length >= walk->line->count || way->fixes == 0)
        return false;
    for (uint32_t i = 0; i < way->fixes; i++)
        if (walk->fixes[i].kind == INSERT || walk->fixes[i].kind == REPLACE)
            return false;
    for (uint32_t i = 0; i < way->length; i++)
        if (!plies_alike(&plies[walk->passed[i] - 1], &plies[i], 1))
            return false;
    return true;
}

/* Once it has been retraced. */
static Repair repair_of(const Walk *walk, const Way *way) {
    const LineSearch *line = walk->context;
    Repair repair = {.fixes = walk->fixes, .count = way->fixes};
    repair.odds = odds_of_repair(line->search->record, repair, way->game.ending);
    return repair;
}

/* Makes room for a candidate with these moves, or returns NULL. */
static Candidate *add_candidate(LineSearch *line, const Move *moves, size_t size) {
    uint32_t count = line->found->games.count;
    if (count == MOST_REPAIRS) {
        halt(line->search, OVER_REPAIRS);
        return NULL;
    }
    Candidate *grown = array_room(line->candidates, count, &line->capacity, sizeof *grown);
    line->candidates = grown ? grown : line->candidates;
    if (!grown || keyset_add(&line->found->games, moves, size, NULL) == KEY_NO_MEMORY) {
        halt(line->search, OUT_OF_MEMORY);
        return NULL;
    }
    grown[count] = (Candidate){0};
    return &grown[count];
}

static void keep_way(Walk *walk, const Way *way) {
    LineSearch *line = walk->context;
    Search *search = line->search;
    size_t size = way->length * sizeof(Move);
    uint32_t number;
    search->effort.sowings += way->length / MOVES_HASHED_A_SOWING;
    Candidate *kept = keyset_find(&line->found->games, walk->moves, size, &number)
                          ? &line->candidates[number]
                          : NULL;
    if (kept && kept->fixes <= way->fixes)
        return;
    Findings variations = {0};
    add_repair(search, &variations.repairs, NO_REPAIR, NO_REPAIR);
    if (retrace(walk, way, &variations) &&
        (kept || (kept = add_candidate(line, walk->moves, size)))) {
        line->found->rivals |= variations.rivals;
        repairs_free(&kept->repairs);
        kept->fixes = way->fixes;
        Repair own = repair_of(walk, way);
        own.game = (uint32_t)(kept - line->candidates);
        for (uint32_t i = 0; i < variations.repairs.count; i++)
            add_repair(search, &kept->repairs, own, repairs_get(&variations.repairs, i));
        search->effort.sowings += kept->repairs.fixes.length / sizeof(Fix);
    }
    repairs_free(&variations.repairs);
}

static void gather_candidates(LineSearch *line) {
    for (uint32_t i = 0; i < line->found->games.count; i++) {
        Repairs *repairs = &line->candidates[i].repairs;
        for (uint32_t j = 0; j < repairs->count; j++)
            add_repair(line->search, &line->found->repairs, repairs_get(repairs, j), NO_REPAIR);
        repairs_free(repairs);
    }
    free(line->candidates);
    repairs_sort(&line->found->repairs);
}

/* FAULT_NONE if the record's claims of the end hold after this way, or else the fault. */
static FaultCode check_end(const Search *search, const Way *way) {
    const Record *record = search->record;
    /* Any result goes with an unfinished game, so to undo the ending would only evade it. */
    if (search->verdict->fault.code == FAULT_WRONG_RESULT && !way->game.ending)
        return FAULT_UNFINISHED;
    if (claims_end(record, &way->game, NULL))
        return FAULT_NONE;
    Record without_result = {.final = record->final};
    return claims_end(&without_result, &way->game, NULL) ? FAULT_WRONG_RESULT : FAULT_WRONG_FINAL;
}

static void arrive(Walk *walk, const Way *way) {
    LineSearch *line = walk->context;
    uint32_t unplayed = walk->line->count - way->at;
    if (unplayed > 2 * way->edits_left)
        return;
    FaultCode code = walk->line_number == MAIN_LINE ? check_end(line->search, way) : FAULT_NONE;
    if (code == FAULT_WRONG_RESULT && !unplayed && way->edits_left > 0)
        line->found->rivals |= RIVAL_RESULT;
    else if (code == FAULT_NONE && (unplayed || only_shortens(walk, way)))
        line->found->rivals |= RIVAL_CUT;
    else if (code == FAULT_NONE)
        keep_way(walk, way);
}

/* Gets the ways that take one edit more than the repair does. */
static void weigh_rival(Walk *walk, const Way *way) {
    LineSearch *line = walk->context;
    uint32_t known;
    if (way->at < walk->line->count ||
        (walk->line_number == MAIN_LINE && check_end(line->search, way) != FAULT_NONE) ||
        keyset_find(&line->found->games, walk->moves, way->length * sizeof(Move), &known) ||
        !retrace(walk, way, NULL))
        return;
    line->room_for_doubt -= odds_of_rival(line->search->record, repair_of(walk, way),
                                          repairs_get(&line->found->repairs, 0));
    if (line->room_for_doubt < 0) {
        line->found->rivals |= RIVAL_SLIP;
        walk->stopped = true;
    }
}

static void walk_from(Walk *walk, const Game *game, unsigned edits, unsigned loans) {
    LineSearch *line = walk->context;
    line->start = way_from(game, edits);
    line->start.loans_left = loans;
    walk_on(walk, line->start);
    way_resume(&line->start);
    if (keyset_failed(&line->search->history))
        halt(line->search, OUT_OF_MEMORY);
}

/* Where only the first move says who begins, that may be the slip. */
static void walk_line(Walk *walk, unsigned edits, unsigned loans) {
    const LineSearch *line = walk->context;
    Search *search = line->search;
    const Verdict *verdict = search->verdict;
    const Record *record = search->record;
    if (line->before) {
        walk_from(walk, line->before, edits, loans);
        return;
    }
    bool names_sides = strcmp(spell_pit(walk->dialect, hole_at(BOTTOM, 0)).text,
                              spell_pit(walk->dialect, hole_at(TOP, 0)).text) != 0;
    bool stated = record->turn != NO_SIDE ||
                  (record->start.present && record->start.position.turn != NO_SIDE);
    Game game;
    game_start(&game, &verdict->rules, &verdict->start, &search->history);
    walk_from(walk, &game, edits, loans);
    Record other = {.start = record->start, .turn = opponent(verdict->start.turn)};
    Position start;
    if (names_sides && !stated && claims_start(&other, &verdict->rules, &start, NULL)) {
        game_start(&game, &verdict->rules, &start, &search->history);
        walk_from(walk, &game, edits, loans);
    }
}

/* Whether a slip could hardly hide in the line, as it has landings, captures, a final position or
 * another sheet to answer to. Few moves name pits that they take, but those say twice as much. */
static bool is_pinned(const Search *search, const Walk *walk) {
    uint32_t claims = 0;
    for (const Ply *ply = walk->line->moves; ply < walk->line->moves + walk->line->count; ply++)
        claims += ply->choices & CHOICE_TAKES ? 2 : (ply->claims & CLAIMS_LANDING) != 0;
    return 2 * claims >= walk->line->count - walk->slots->unread || walk->other ||
           (walk->line_number == MAIN_LINE && search->record->final.present);
}

/* In any other line, that one repair alone fits may be chance: two slips often pass for one. */
static void test_repair(LineSearch *line, Walk *walk) {
    const Findings *found = line->found;
    if (found->repairs.count != 1 || found->rivals || is_pinned(line->search, walk))
        return;
    Repair repair = repairs_get(&found->repairs, 0);
    if (repair.count == 0 || repair.fixes->line != walk->line_number)
        return;
    line->room_for_doubt = repair.odds / BORNE_OUT_BY;
    walk->arrive = weigh_rival;
    /* Rows are most of the work and little of the doubt, unless the repair is of one. */
    walk->moves_only = repair.count == found->edits;
    walk_line(walk, found->edits + 1, 0);
}

static bool is_settled(const LineSearch *line) {
    return line->found->games.count || line->found->rivals || line->search->effort.halt;
}

/* `before` is NULL for the main line. */
static void search_line(Search *search, uint32_t line, const Game *before, unsigned most_edits,
                        Findings *found) {
    LineSearch context = {.search = search, .found = found, .before = before};
    Walk walk = {.effort = &search->effort,
                 .dialect = record_dialect(search->record, search->verdict->start.geometry),
                 .arrive = arrive,
                 .context = &context};
    if (!walk_open(&walk, search->record, line, most_edits + 1))
        halt(search, OUT_OF_MEMORY);
    /* With more loans than this, one game could be made of another. */
    unsigned most_loans = 0;
    if (search->other && !before) {
        walk.other = &search->other->main;
        walk.other_dialect = record_dialect(search->other, search->verdict->start.geometry);
        most_loans = walk.line->count / 4 < MOST_LOANS ? walk.line->count / 4 + 1 : MOST_LOANS;
    }
    for (unsigned edits = 0; edits <= most_edits && !is_settled(&context); edits++) {
        found->edits = edits;
        for (unsigned loans = 0; loans <= most_loans && !is_settled(&context); loans++)
            walk_line(&walk, edits, loans);
    }
    gather_candidates(&context);
    if (!search->effort.halt)
        test_repair(&context, &walk);
    walk_close(&walk);
}

void findings_free(Findings *found) {
    repairs_free(&found->repairs);
    keyset_free(&found->games);
    *found = (Findings){0};
}

Halt search_repairs(const Verdict *verdict, const Record *other, unsigned most_edits,
                    Findings *found) {
    Search search = {.verdict = verdict, .record = verdict->record, .other = other};
    search_line(&search, MAIN_LINE, NULL, most_edits, found);
    keyset_free(&search.history);
    return search.effort.halt;
}
