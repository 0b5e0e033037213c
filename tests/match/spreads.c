/* spreads GAMES KIND=RULES[+RULES]...
 *
 * Prints lib/coach/spreads.inc: for each kind of game, the numbers that turn a value into
 * chances with the least squared error. They come from GAMES of self-play, by the rules in turn; or
 * for RULES of "-", from the odd-numbered records on standard input. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "catalog/rules_text.h"
#include "coach/chances.h"
#include "mancala.h"
#include "referee/scene.h"
#include "solve/analyse.h"
#include "support/random.h"

enum { PLAYING_NODES = 600, RECORD_NODES = 5000, RECORD_STEP = 7 };
enum { LONGEST_GAME = 3000, OPENING_MOVES = 4, MOVES_PER_WHIM = 30 };

/* All for Bottom, and the lead as a share of the stones. */
typedef struct Point {
    double lead;
    double stage;
    double result;
} Point;

typedef struct Points {
    Point *each;
    uint32_t count;
    uint32_t capacity;
} Points;

static _Noreturn void fail(const char *message) {
    (void)fprintf(stderr, "spreads: %s\n", message);
    exit(2);
}

/* Notes the position unless its result is proven, and returns the best move. */
static Move look(Analyser *analyser, const Game *game, Points *points) {
    const Analysis *analysis = analyse(analyser, game, (Request){.aim = AIM_TO_PLAY});
    points->each = array_room(points->each, points->count, &points->capacity, sizeof(Point));
    if (!analysis || !points->each)
        fail("out of memory");
    double lead = (double)analysis->value.score / STONE / game->total;
    double chances = chances_of(game, analysis->value);
    if (chances > 0 && chances < 1 && !analysis->value.exact)
        points->each[points->count++] =
            (Point){game->position.turn == TOP ? -lead : lead, game_stage(game), 0};
    return analysis->moves->move;
}

/* Gives the points from `first` on their result, or drops them if there is none. */
static void close_game(Points *points, uint32_t first, Outcome outcome) {
    for (uint32_t i = first; i < points->count; i++)
        points->each[i].result = outcome == BOTTOM_WINS ? 1 : outcome == DRAWN ? 0.5 : 0;
    if (outcome != BOTTOM_WINS && outcome != TOP_WINS && outcome != DRAWN)
        points->count = first;
}

static void play_game(Analyser *analyser, const Rules *rules, Random *random, Points *points) {
    KeySet history = {0};
    Position start;
    Game game;
    uint32_t first = points->count;
    rules_start(rules, BOTTOM, &start);
    game_start(&game, rules, &start, &history);
    for (int ply = 0; !game.ending && ply < LONGEST_GAME; ply++) {
        bool whim = ply < OPENING_MOVES || !random_below(random, MOVES_PER_WHIM);
        Move move = whim ? random_move(random, &game) : look(analyser, &game, points);
        game_play(&game, move, &(Event){0});
    }
    close_game(points, first, game.ending ? outcome_of_winner(game.winner) : UNFINISHED);
    keyset_free(&history);
}

static void play_games(char *names, long games, Points *points) {
    Analyser analyser = {.budget = {.nodes = PLAYING_NODES, .memory = 1000000}};
    Random random = {1};
    long count = 1;
    for (const char *at = names; *at; at++)
        count += *at == '+';
    for (const char *name; (name = strtok_r(names, "+", &names));) {
        Rules rules;
        Fault fault = {0};
        if (!rules_parse(name, (Place){0}, &rules, &fault))
            fail(fault.message);
        for (long i = 0; i < games / count; i++)
            play_game(&analyser, &rules, &random, points);
    }
    analyser_free(&analyser);
}

static void read_games(Points *points) {
    Analyser analyser = {.budget = {.nodes = RECORD_NODES, .memory = 1000000}};
    MancalaReader *reader = mancala_reader_from_fd(STDIN_FILENO, NULL, NULL);
    const Verdict *verdict;
    for (bool odd = true; reader && (verdict = mancala_reader_next(reader)); odd = !odd) {
        Replay replay;
        uint32_t first = points->count;
        if (!odd || verdict->fault.code)
            continue;
        for (replay_start(&replay, verdict, NULL); replay_step(&replay);)
            if ((replay.ply < RECORD_STEP || replay.ply % RECORD_STEP == 0) && !replay.game.ending)
                look(&analyser, &replay.game, points);
        close_game(points, first, verdict->outcome);
    }
    mancala_reader_free(reader);
    analyser_free(&analyser);
}

/* With a small price on each difference of neighbours, for the stages that few games reach. */
static double cost_of(const Points *points, const Spreads *spreads) {
    const double price = 0.0003;
    double sum = 0;
    for (const Point *point = points->each; point < points->each + points->count; point++)
        sum += pow(chances_by_lead(spreads, point->stage, point->lead) - point->result, 2);
    sum /= points->count;
    for (int i = 1; i < STAGES; i++)
        sum += price * pow(log(spreads->at[i] / spreads->at[i - 1]), 2);
    return sum;
}

/* Goes downhill along each number in turn, by ever smaller steps. */
static Spreads fit(const Points *points) {
    Spreads spreads;
    for (int i = 0; i < STAGES; i++)
        spreads.at[i] = 0.1;
    double best = cost_of(points, &spreads);
    for (int step = 32; step > 0;) {
        double before = best;
        for (int way = 0; way < 2 * STAGES; way++) {
            Spreads tried = spreads;
            tried.at[way / 2] *= pow(1.01, way % 2 ? step : -step);
            double cost = cost_of(points, &tried);
            if (cost < best) {
                best = cost;
                spreads = tried;
            }
        }
        step /= best < before ? 1 : 2;
    }
    return spreads;
}

int main(int argc, char **argv) {
    long games = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    if (games < 1)
        fail("usage: spreads GAMES KIND=RULES[+RULES]...");
    puts("/* Written by `make spreads`. */");
    for (int i = 2; i < argc; i++) {
        Points points = {0};
        char *rules = NULL;
        const char *kind = strtok_r(argv[i], "=", &rules);
        if (strcmp(rules, "-") == 0)
            read_games(&points);
        else
            play_games(rules, games, &points);
        if (points.count == 0)
            fail("no game has a result");
        Spreads spreads = fit(&points);
        printf("[KIND_%s] = {{", kind);
        for (int stage = 0; stage < STAGES; stage++)
            printf("%.3f%s", spreads.at[stage], stage + 1 < STAGES ? ", " : "}},\n");
        (void)fflush(stdout);
        free(points.each);
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
