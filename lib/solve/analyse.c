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
    LEAST_DECISION_NODES = 64,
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
    buffer_free(&analyser->candidates);
    buffer_free(&analyser->values);
    buffer_free(&analyser->lines);
}

/* ---- Making ready ---- */

static int threads_of(const Budget *budget) {
    return budget->threads > 1 ? budget->threads : 1;
}

/* Where a proof is sought and in reach, the coarser weights order the moves better for their cost.
 */
static const Weights *choose_weights(const Analyser *analyser, const Game *game) {
    const Position *position = &game->position;
    Rules round = one_round(game->rules);
    int left = position_row(position, BOTTOM) + position_row(position, TOP);
    if (analyser->weights)
        return analyser->weights;
    if (analyser->budget.exact && (round.value[KEY_STORES] || 3 * left < game->total))
        return weights_for(&round);
    return weights_for_board(&round, position->geometry.pits, game->total);
}

static bool prepare_terrain(Analyser *analyser, const Game *game) {
    const Weights *weights = choose_weights(analyser, game);
    if (analyser->terrain && analyser->terrain->weights == weights &&
        terrain_fits(analyser->terrain, game))
        return true;
    analyser->remembers = false;
    if (!analyser->terrain && !(analyser->terrain = malloc(sizeof(Terrain))))
        return false;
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
    /* Stones in hand, or borrowed, come onto the board later. */
    bool may_grow = game->rules->value[KEY_NAMUA] || game->rules->value[KEY_MANDARIN];
    return (size_t)within(bytes, stones < 24 && !may_grow ? 1 << stones : 0, LEAST_BYTES);
}

static bool prepare_tables(Analyser *analyser, const Game *game) {
    const Budget *budget = &analyser->budget;
    Crew *crew = &analyser->crew;
    /* Kalah's own search knows no depth, and no pit that a round has closed. */
    bool kalah = !analyser->plain && !budget->depth && kalah_applies(game) &&
                 !position_any_markings(&game->position);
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
    copy->rules = &analyser->terrain->rules;
    copy->history = game->history ? &analyser->history : NULL;
    keyset_truncate(&analyser->history, 0);
    for (uint32_t i = 0; game->history && i < game->history->count; i++)
        keyset_add(copy->history, keyset_key(game->history, i), sizeof(PastPosition), NULL);
    return !keyset_failed(&analyser->history);
}

static bool prepare(Analyser *analyser, const Game *game, Aim aim, Game *copy) {
    const Budget *budget = &analyser->budget;
    Crew *crew = &analyser->crew;
    bool selective = !budget->every_line && (budget->seconds > 0 || !budget->depth);
    analyser->remembers &= aim == AIM_TO_PLAY && crew->selective == selective;
    crew->selective = selective;
    crew->winning = aim == AIM_TO_PLAY;
    crew->tick = NULL;
    bool ready = prepare_terrain(analyser, game) && copy_game(analyser, game, copy) &&
                 prepare_tables(analyser, copy) &&
                 crew_prepare(crew, threads_of(budget), analyser->terrain,
                              analyser->history.count + MAX_LINE);
    analyser->remembers = ready && aim == AIM_TO_PLAY;
    return ready;
}

typedef struct Course {
    Analyser *analyser;
    Request request;
    Inquiry inquiry;
    Candidate *spare_candidates;
    Analysis spare;
    double started;
    int proof_depth;
    bool proven;
} Course;

static void add_candidate(Course *course, Move move) {
    const Request *request = &course->request;
    Analyser *analyser = course->analyser;
    Candidate candidate = {.move = move,
                           .wanted = (request->aim == AIM_EVERY_MOVE && !analyser->budget.exact) ||
                                     request->lines > 1 ||
                                     (request->wanted && move_equal(*request->wanted, move)),
                           .lowest = -analyser->terrain->most,
                           .highest = analyser->terrain->most};
    buffer_add(&analyser->candidates, (const char *)&candidate, sizeof candidate);
    course->inquiry.count++;
}

/* Room for two lists of that size, which keeps the first. */
static void *twice(Buffer *buffer, int count, size_t size) {
    buffer_room(buffer, 2 * (size_t)count * size - buffer->length);
    bool failed = buffer->failed;
    buffer->failed = false;
    buffer_clear(buffer);
    return failed ? NULL : buffer->data;
}

static bool list_candidates(Course *course) {
    const Request *request = &course->request;
    Analyser *analyser = course->analyser;
    Analysis *analysis = &analyser->analysis;
    for (int i = 0; i < request->among_count; i++)
        add_candidate(course, request->among[i]);
    if (!request->among)
        FOR_EACH_MOVE (legal, &course->inquiry.game)
            add_candidate(course, legal.move);
    int count = course->inquiry.count;
    int lines = request->lines < 1 ? 1 : request->lines < count ? request->lines : count;
    course->inquiry.moves = twice(&analyser->candidates, count, sizeof(Candidate));
    analysis->moves = twice(&analyser->values, count, sizeof(ValuedMove));
    analysis->lines = twice(&analyser->lines, lines, sizeof(Sequel));
    if (!course->inquiry.moves || !analysis->moves || !analysis->lines)
        return false;
    course->spare_candidates = course->inquiry.moves + count;
    course->spare = (Analysis){
        .moves = analysis->moves + count, .line_count = lines, .lines = analysis->lines + lines};
    return true;
}

/* ---- Searching ---- */

static bool tell_progress(void *context) {
    Analyser *analyser = context;
    analyser->analysis.nodes = crew_nodes(&analyser->crew);
    return !analyser->progress || analyser->progress(analyser->context, &analyser->analysis);
}

/* A search that has been stopped can prove no more, so it keeps the line that a move had. */
static void follow(const Course *course, int depth, ValuedMove move, const Sequel *old,
                   int old_count, Sequel *line) {
    const Crew *crew = course->inquiry.crew;
    int most = crew->winning ? PLAYED_LINE : MAX_LINE;
    for (int i = 0; crew->stopped && i < old_count; i++) {
        if (move_equal(old[i].moves[0], move.move) &&
            analysis_find(&course->analyser->analysis, move.move)->value.exact ==
                move.value.exact) {
            *line = old[i];
            return;
        }
    }
    inquiry_follow(&course->inquiry, course->proof_depth,
                   move.value.exact || most < depth ? most : depth, move, line);
}

static void conclude(Course *course, int depth) {
    Analysis *analysis = &course->analyser->analysis;
    const Move *wanted = course->request.wanted;
    /* It is made aside, as progress may be told meanwhile. */
    Analysis next = *analysis;
    next.depth = depth;
    next.moves = course->spare.moves;
    next.lines = course->spare.lines;
    next.line_count = course->spare.line_count;
    inquiry_conclude(&course->inquiry, &next);
    for (int i = 0; i < next.line_count; i++)
        follow(course, depth, next.moves[i], analysis->lines, analysis->line_count, &next.lines[i]);
    if (wanted)
        follow(course, depth, *analysis_find(&next, *wanted), &analysis->wanted,
               analysis->wanted.length > 0, &next.wanted);
    course->spare.moves = analysis->moves;
    course->spare.lines = analysis->lines;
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
static void try_proof(Course *course, int depth, uint64_t nodes, uint64_t endings) {
    const Crew *crew = course->inquiry.crew;
    bool near = endings * 64 > nodes || (crew->kalah && kalah_is_near(&course->inquiry.game));
    if (!crew->selective) {
        course->proof_depth = depth;
        if (endings && !crew->winning)
            prove(course, 0, course->proof_depth);
    } else if (near || (endings && !crew->winning)) {
        nodes = !near ? nodes / 8 : crew->winning ? nodes / 4 : nodes * 3;
        prove(course, nodes + LEAST_PROOF_NODES, last_depth(&course->analyser->budget));
    }
}

/* A result may be proven long before its margin is. */
static void try_decision(Course *course, int depth, uint64_t nodes) {
    Crew *crew = course->inquiry.crew;
    if (course->proven || crew->winning || course->analyser->budget.exact)
        return;
    crew->quota = crew_nodes(crew) + nodes / 24 + LEAST_DECISION_NODES;
    inquiry_decide(&course->inquiry, depth);
    crew->quota = 0;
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
    inquiry_decide(&course->inquiry, 1);
    conclude(course, 1);
    crew->aftermath = crew->terrain->aftermath;
    crew->deadline = seconds > 0 ? course->started + seconds : 0;
    crew->last_node = (uint64_t)course->analyser->budget.nodes;
    crew->tick = tell_progress;
    crew->context = course->analyser;
}

/* An estimate that is cut short is of use only for its best move. */
static bool estimate(Course *course, int depth) {
    Inquiry *inquiry = &course->inquiry;
    size_t size = (size_t)inquiry->count * sizeof(Candidate);
    memcpy(course->spare_candidates, inquiry->moves, size);
    bool complete = inquiry_estimate(inquiry, depth);
    if (!complete && (!inquiry->crew->winning || course->request.lines > 1))
        memcpy(inquiry->moves, course->spare_candidates, size);
    return complete;
}

static void deepen(Course *course) {
    Analyser *analyser = course->analyser;
    Crew *crew = &analyser->crew;
    int last = last_depth(&analyser->budget);
    for (int depth = 0;
         depth < last && !course->proven && !crew->stopped && !has_guessed_enough(course);) {
        uint64_t nodes = crew_nodes(crew);
        depth += 1 + depth / 32;
        depth = depth < last ? depth : last;
        crew->workers->endings = 0;
        if (!estimate(course, depth))
            break;
        nodes = crew_nodes(crew) - nodes;
        try_proof(course, depth, nodes, crew->workers->endings);
        try_decision(course, depth, nodes);
        conclude(course, depth);
        crew->stopped = crew->stopped || !tell_progress(analyser);
    }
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
        conclude(course, analysis->depth);
    if (may_give_up && !analysis->value.exact &&
        (!crew->stopped || clock_seconds() > crew->deadline))
        analysis->doubt = rules->value[KEY_REPETITION]
                              ? GIVEN_UP("and the value depends on the path")
                              : GIVEN_UP("for ever");
}

const Analysis *analyse(Analyser *analyser, const Game *game, Request request) {
    Course course = {
        analyser, request, {.crew = &analyser->crew}, .started = clock_seconds(), .proof_depth = 1};
    Analysis *analysis = &analyser->analysis;
    int margin = game_margin(game);
    if (!prepare(analyser, game, request.aim, &course.inquiry.game))
        return NULL;
    *analysis =
        (Analysis){.game = *game, .value = {STONE * margin, game->ending, false, margin, margin}};
    analysis->game.rules = &analyser->terrain->given;
    analysis->game.history = NULL;
    if (game->ending)
        return analysis;
    if (!list_candidates(&course))
        return NULL;
    search(&course);
    analysis->nodes = crew_nodes(&analyser->crew);
    return keyset_failed(&analyser->history) || analyser->crew.failed ? NULL : analysis;
}
