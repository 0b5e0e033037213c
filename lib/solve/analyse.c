/* Iterative deepening. After each depth, a proof gets as much work as it seems to deserve. */
#include "solve/analyse.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "solve/inquiry.h"
#include "solve/kalah_board.h"

enum {
    BYTES_PER_SECOND = 40 << 20,
    LEAST_BYTES = 256 << 10,
    LEAST_PROOF_NODES = 2000,
    GUESSING_NODES = 1500000, /* before a search to the end, to tell it what to try first */
    PATIENCE = 4,             /* the seconds for a proof that may have no end */
    PLAYED_LINE = 12,
};

#define GIVEN_UP(why)                                                                              \
    "no proof was found, as stones can circle " why                                                \
    "; this is an estimate, and --time tries for longer"

void analyser_free(Analyser *analyser) {
    kalah_free(analyser->crew.kalah);
    block_free(&analyser->crew.table.block);
    crew_free(&analyser->crew);
    keyset_free(&analyser->history);
    free(analyser->terrain);
}

/* ---- Making ready ---- */

static int threads_of(const Budget *budget) {
    return budget->threads > 1 ? budget->threads : 1;
}

static bool prepare_terrain(Analyser *analyser, const Game *game) {
    Terrain *terrain = analyser->terrain;
    analyser->remembers &= analyser->began == game->began;
    analyser->began = game->began;
    if (terrain && rules_equal(&terrain->rules, game->rules) && terrain->total == game->total &&
        terrain->evaluator.setting.pits == game->position.geometry.pits)
        return true;
    analyser->remembers = false;
    if (!terrain && !(analyser->terrain = malloc(sizeof *terrain)))
        return false;
    const Weights *weights = analyser->weights ? analyser->weights : weights_for(game->rules);
    terrain_init(analyser->terrain, game, weights, analyser->plain);
    return true;
}

/* `bytes`, or as many as `amount` can fill if that is a limit and they are fewer. */
static double within(double bytes, double amount, double bytes_for_each) {
    double filled = LEAST_BYTES + amount * bytes_for_each;
    return amount > 0 && filled < bytes ? filled : bytes;
}

/* The memory that a search can fill. */
static size_t bytes_needed(const Budget *budget, const Game *game) {
    int stones = position_row(&game->position, BOTTOM) + position_row(&game->position, TOP);
    double bytes = (double)budget->memory;
    bytes = within(bytes, budget->seconds, (double)BYTES_PER_SECOND * threads_of(budget));
    bytes = within(bytes, budget->nodes, 8);
    bytes =
        within(bytes, budget->depth && budget->depth < 45 ? 1 << budget->depth * 2 / 3 : 0, 4096);
    return (size_t)within(bytes, stones < 24 ? 1 << stones : 0, LEAST_BYTES);
}

static bool prepare_tables(Analyser *analyser, const Game *game) {
    const Budget *budget = &analyser->budget;
    Crew *crew = &analyser->crew;
    /* Kalah's own search knows no depth. */
    bool kalah = !analyser->plain && !budget->depth && kalah_applies(game);
    size_t bytes = kalah ? budget->memory / 8 : budget->memory;
    if (bytes != analyser->table_bytes || (crew->kalah && !kalah)) {
        kalah_free(crew->kalah);
        crew->kalah = NULL;
        block_free(&crew->table.block);
        crew->table = (Table){0};
        analyser->table_bytes = block_open(&crew->table.block, bytes) ? bytes : 0;
    }
    size_t needed = bytes_needed(budget, game);
    if (!analyser->table_bytes || (kalah && !kalah_begin(&crew->kalah, game, budget->memory - bytes,
                                                         needed, !analyser->remembers)))
        return false;
    table_begin(&crew->table,
                budget->exact && kalah ? (size_t)within((double)needed, GUESSING_NODES, 4) : needed,
                !analyser->remembers);
    return true;
}

/* The game as a copy of our own, in which moves can be tried. */
static bool copy_game(Analyser *analyser, const Game *game, Game *copy) {
    *copy = *game;
    copy->history = game->history ? &analyser->history : NULL;
    keyset_truncate(&analyser->history, 0);
    for (uint32_t i = 0; game->history && i < game->history->count; i++)
        keyset_add(copy->history, keyset_key(game->history, i), sizeof(Position), NULL);
    return !keyset_failed(&analyser->history);
}

static bool prepare(Analyser *analyser, const Game *game, Aim aim) {
    const Budget *budget = &analyser->budget;
    Crew *crew = &analyser->crew;
    bool selective = budget->seconds > 0 || !budget->depth;
    analyser->remembers &= aim == AIM_TO_PLAY && crew->selective == selective;
    crew->selective = selective;
    crew->winning = aim == AIM_TO_PLAY;
    crew->tick = NULL;
    bool ready = prepare_terrain(analyser, game) && prepare_tables(analyser, game) &&
                 crew_prepare(crew, threads_of(budget), analyser->terrain,
                              analyser->history.count + MAX_LINE);
    analyser->remembers = ready && aim == AIM_TO_PLAY;
    return ready;
}

static void list_candidates(Inquiry *inquiry, bool all_wanted, const Move *wanted) {
    Move moves[MAX_CHOICES];
    int total = inquiry->game.total;
    inquiry->count = (int)game_list_moves(&inquiry->game, moves, MAX_CHOICES);
    for (int i = 0; i < inquiry->count; i++)
        inquiry->moves[i] =
            (Candidate){.move = moves[i],
                        .wanted = all_wanted || (wanted && move_equal(*wanted, moves[i])),
                        .lowest = -total,
                        .highest = total};
}

/* ---- Searching ---- */

typedef struct Course {
    Analyser *analyser;
    Inquiry inquiry;
    double started;
    int proof_depth;
    bool proven;
} Course;

static bool tell_progress(void *context) {
    Analyser *analyser = context;
    analyser->analysis.nodes = crew_nodes(&analyser->crew);
    return !analyser->progress || analyser->progress(analyser->context, &analyser->analysis);
}

static void conclude(Course *course) {
    Analysis *analysis = &course->analyser->analysis;
    Crew *crew = course->inquiry.crew;
    /* The line is made aside, as progress may be told meanwhile. */
    Analysis next = *analysis;
    inquiry_conclude(&course->inquiry, &next);
    if (!crew->stopped || !move_equal(next.moves[0].move, analysis->line[0]) ||
        next.value.exact != analysis->value.exact)
        inquiry_follow(&course->inquiry, course->proof_depth,
                       crew->winning ? PLAYED_LINE : MAX_LINE, &next);
    *analysis = next;
}

static int last_depth(const Budget *budget) {
    return budget->depth ? budget->depth : MAX_DEPTH;
}

/* Goes ever deeper, for so many nodes, or without a limit if that is 0. */
static void prove(Course *course, uint64_t nodes, int most_depth) {
    Crew *crew = course->inquiry.crew;
    crew->quota = nodes ? crew_nodes(crew) + nodes : 0;
    Proof proof;
    while ((proof = inquiry_prove(&course->inquiry, course->proof_depth)) == PROOF_TOO_DEEP &&
           course->proof_depth < most_depth) {
        int deeper = course->proof_depth + 2 + course->proof_depth / 4;
        course->proof_depth = deeper < most_depth ? deeper : most_depth;
    }
    course->proven = proof == PROOF_DONE;
    crew->quota = 0;
}

/* A proof is likely to be near when many of the lines of an estimate reach the end. */
static void try_proof(Course *course, uint64_t nodes, uint64_t endings) {
    const Crew *crew = course->inquiry.crew;
    bool near = endings * 64 > nodes || (crew->kalah && kalah_is_near(&course->inquiry.game));
    if (!crew->selective) {
        course->proof_depth = course->analyser->analysis.depth;
        if (endings && !crew->winning)
            prove(course, 0, course->proof_depth);
    } else if (near || (endings && !crew->winning)) {
        nodes = !near ? nodes / 8 : crew->winning ? nodes / 4 : nodes * 3;
        prove(course, nodes + LEAST_PROOF_NODES, last_depth(&course->analyser->budget));
    }
}

static bool has_guessed_enough(const Course *course) {
    const Budget *budget = &course->analyser->budget;
    return budget->exact && !budget->depth && crew_nodes(course->inquiry.crew) > GUESSING_NODES &&
           (isinf(budget->seconds) || clock_seconds() - course->started > budget->seconds / 50);
}

/* Where every lap feeds a store, a game cannot go on for long. */
static bool can_circle(const Rules *rules) {
    const uint16_t *keys = rules->value;
    return !keys[KEY_STORES] || keys[KEY_DIRECTION] || keys[KEY_RELAY] == RELAY_NEXT;
}

/* A first look at the moves, which takes no time, so that the rest can be stopped at any moment. */
static void glance(Course *course, double seconds) {
    Crew *crew = course->inquiry.crew;
    crew->aftermath = 0;
    inquiry_estimate(&course->inquiry, 1);
    conclude(course);
    crew->aftermath = crew->terrain->aftermath;
    crew->deadline = seconds > 0 ? course->started + seconds : 0;
    crew->last_node = (uint64_t)course->analyser->budget.nodes;
    crew->tick = tell_progress;
    crew->context = course->analyser;
}

static void deepen(Course *course) {
    Analyser *analyser = course->analyser;
    Analysis *analysis = &analyser->analysis;
    Crew *crew = &analyser->crew;
    int last = last_depth(&analyser->budget);
    while (analysis->depth < last && !course->proven && !crew->stopped &&
           !has_guessed_enough(course)) {
        int depth = analysis->depth + 1 + analysis->depth / 32;
        uint64_t nodes = crew_nodes(crew);
        Inquiry deeper = course->inquiry;
        depth = depth < last ? depth : last;
        crew->workers->endings = 0;
        bool complete = inquiry_estimate(&deeper, depth);
        if (complete || crew->winning)
            course->inquiry = deeper;
        if (!complete)
            break;
        analysis->depth = depth;
        try_proof(course, crew_nodes(crew) - nodes, crew->workers->endings);
        conclude(course);
        crew->stopped = crew->stopped || !tell_progress(analyser);
    }
    analysis->depth = analysis->depth ? analysis->depth : 1;
}

static void search(Course *course) {
    const Budget *budget = &course->analyser->budget;
    Analysis *analysis = &course->analyser->analysis;
    const Rules *rules = analysis->game.rules;
    Crew *crew = course->inquiry.crew;
    bool unlimited = budget->seconds <= 0 && !budget->depth && !budget->nodes;
    bool may_give_up = budget->exact && unlimited && can_circle(rules);
    glance(course, may_give_up ? PATIENCE : budget->seconds);
    deepen(course);
    if (!course->proven && !budget->depth && !crew->stopped)
        prove(course, 0, MAX_DEPTH);
    if (crew->selective)
        conclude(course);
    if (may_give_up && !analysis->value.exact &&
        (!crew->stopped || clock_seconds() > crew->deadline))
        analysis->doubt = rules->value[KEY_REPETITION]
                              ? GIVEN_UP("and the value depends on the path")
                              : GIVEN_UP("for ever");
}

const Analysis *analyse(Analyser *analyser, const Game *game, Aim aim, const Move *wanted) {
    Course course = {analyser, {.crew = &analyser->crew}, clock_seconds(), 1, false};
    Analysis *analysis = &analyser->analysis;
    if (!copy_game(analyser, game, &course.inquiry.game) || !prepare(analyser, game, aim))
        return NULL;
    *analysis =
        (Analysis){.game = *game, .value = {STONE * game_margin(game), game->ending, false}};
    analysis->game.rules = &analyser->terrain->rules;
    analysis->game.history = NULL;
    if (game->ending)
        return analysis;
    list_candidates(&course.inquiry, aim == AIM_EVERY_MOVE && !analyser->budget.exact, wanted);
    search(&course);
    analysis->nodes = crew_nodes(&analyser->crew);
    return keyset_failed(&analyser->history) ? NULL : analysis;
}
