#include "solve/inquiry.h"

#include <stdlib.h>

#include "solve/kalah.h"
#include "solve/prove.h"
#include "solve/search.h"

bool inquiry_ask(Crew *crew, Job *job, Question question, Move move, Bound *answer) {
    Game child = game_branch(question.game);
    Event event;
    game_play(&child, move, &event);
    bool same = child.position.turn == question.game->position.turn;
    bool answered =
        crew_ask(crew, job,
                 (Question){&child, question.depth - 1, same ? question.alpha : -question.beta,
                            same ? question.beta : -question.alpha},
                 answer);
    game_close_branch(&child);
    answer->value = same ? answer->value : -answer->value;
    return answered;
}

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static int without_win(int score) {
    return score >= WIN ? score - WIN : score <= -WIN ? score + WIN : score;
}

/* ---- Estimates ---- */

/* Finds the score if it is above `floor`, in a window that widens from round the last one. */
static bool estimate_move(const Inquiry *inquiry, Candidate *move, int depth, int floor) {
    Question question = {&inquiry->game, depth, floor, floor + 1};
    Bound bound = {move->score, false};
    if (floor > -BEYOND &&
        !inquiry_ask(inquiry->crew, search_estimate, question, move->move, &bound))
        return false;
    int width = STONE / 3 + STONE * inquiry->game.total / 400;
    question.alpha = clamp(bound.value - width, floor, BEYOND);
    question.beta = bound.value + width;
    while (bound.value > floor) {
        if (!inquiry_ask(inquiry->crew, search_estimate, question, move->move, &bound))
            return false;
        width = width < BEYOND / 3 ? 3 * width : BEYOND;
        if (bound.value <= question.alpha)
            question.alpha = clamp(bound.value - width, floor, BEYOND);
        else if (bound.value >= question.beta)
            question.beta = clamp(bound.value + width, floor, BEYOND);
        else
            break;
    }
    move->score = bound.value;
    move->at_most = bound.value <= floor;
    return true;
}

static int compare(int a, int b) {
    return (a > b) - (a < b);
}

/* Bounds say little, and so stay in the order that they had. */
static int by_estimate(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    int order =
        a->at_most || b->at_most ? compare(a->at_most, b->at_most) : compare(b->score, a->score);
    return order ? order : compare(a->order, b->order);
}

bool inquiry_estimate(Inquiry *inquiry, int depth) {
    Candidate *moves = inquiry->moves;
    int best = -BEYOND;
    int done = 0;
    for (; done < inquiry->count; done++) {
        Candidate *move = &moves[done];
        if (candidate_is_exact(move) && !inquiry->crew->winning) {
            move->score = STONE * move->lowest;
            move->at_most = false;
        } else if (!estimate_move(inquiry, move, depth, move->wanted ? -BEYOND : best)) {
            break;
        }
        move->order = done;
        best = move->score > best ? move->score : best;
    }
    qsort(moves, (size_t)done, sizeof *moves, by_estimate);
    return done == inquiry->count;
}

/* ---- Proofs ---- */

static bool ask_proof(Crew *crew, const Game *game, Move move, int depth, int beta, Bound *bound) {
    return inquiry_ask(crew, crew->kalah ? kalah_bound : prove_bound,
                       (Question){game, depth, beta - 1, beta}, move, bound);
}

/* The proven range of the best of some moves. */
static Candidate range_of(const Candidate *moves, int count) {
    Candidate range = *moves;
    for (int i = 1; i < count; i++) {
        range.lowest = moves[i].lowest > range.lowest ? moves[i].lowest : range.lowest;
        range.highest = moves[i].highest > range.highest ? moves[i].highest : range.highest;
    }
    return range;
}

/* Narrows that range from either side, starting at the estimate, until it is one value. */
static Proof pin_down(const Inquiry *inquiry, Candidate *moves, int count, int depth) {
    int guess = value_stones((Value){.score = without_win(moves->score)});
    for (;;) {
        Candidate range = range_of(moves, count);
        if (candidate_is_exact(&range))
            return PROOF_DONE;
        int beta = clamp(guess, range.lowest + 1, range.highest);
        bool open = false;
        bool reached = false;
        for (Candidate *move = moves; move < moves + count && !reached; move++) {
            Bound bound;
            if (move->highest < beta)
                continue;
            if (!ask_proof(inquiry->crew, &inquiry->game, move->move, depth, beta, &bound))
                return PROOF_CUT_SHORT;
            open |= !bound.proven;
            reached = bound.proven && bound.value >= beta;
            if (bound.proven)
                *(reached ? &move->lowest : &move->highest) = bound.value;
        }
        if (open && !reached)
            return PROOF_TOO_DEEP;
    }
}

Proof inquiry_prove(Inquiry *inquiry, int depth) {
    Proof proof = pin_down(inquiry, inquiry->moves, inquiry->count, depth);
    for (int i = 0; i < inquiry->count && proof != PROOF_CUT_SHORT; i++) {
        Proof its =
            inquiry->moves[i].wanted ? pin_down(inquiry, &inquiry->moves[i], 1, depth) : PROOF_DONE;
        proof = its == PROOF_DONE ? proof : its;
    }
    return proof;
}

/* Asks whether a move wins, or loses, as its estimate has it. False if there was no answer. */
static bool decide_move(const Inquiry *inquiry, Candidate *move, int depth) {
    int beta = move->score > 0;
    Bound bound;
    if (move->lowest >= beta || move->highest < beta)
        return true;
    if (!inquiry_ask(inquiry->crew, prove_bound, (Question){&inquiry->game, depth, beta - 1, beta},
                     move->move, &bound))
        return false;
    if (bound.proven && bound.value >= beta)
        move->lowest = bound.value;
    else if (bound.proven)
        move->highest = bound.value;
    return true;
}

void inquiry_decide(Inquiry *inquiry, int depth) {
    bool all_lose = true;
    for (Candidate *move = inquiry->moves; move < inquiry->moves + inquiry->count; move++) {
        if ((all_lose || move->wanted) && !decide_move(inquiry, move, depth))
            return;
        all_lose &= move->highest < 0;
    }
}

/* ---- Conclusions ---- */

static Value value_of(const Candidate *move) {
    bool exact = candidate_is_exact(move);
    return (Value){clamp(without_win(move->score), STONE * move->lowest, STONE * move->highest),
                   exact, move->at_most && !exact, move->lowest, move->highest};
}

static bool is_better(Value a, Value b) {
    if (a.at_most != b.at_most)
        return b.at_most;
    return a.score != b.score ? a.score > b.score : a.exact && !b.exact;
}

static int by_value(const void *first, const void *second) {
    const ValuedMove *a = first;
    const ValuedMove *b = second;
    int order = compare(is_better(b->value, a->value), is_better(a->value, b->value));
    return order ? order : compare(a->order, b->order);
}

/* Proofs may have overtaken the estimates since those were put in order. */
static const Candidate *best_of(const Inquiry *inquiry, Candidate range) {
    const Candidate *best = inquiry->moves;
    for (const Candidate *move = best; move < inquiry->moves + inquiry->count; move++) {
        if (move->lowest == range.highest)
            return move;
        Value value = value_of(move);
        if (!value.at_most && !inquiry->crew->winning && is_better(value, value_of(best)))
            best = move;
    }
    return best;
}

void inquiry_conclude(const Inquiry *inquiry, Analysis *analysis) {
    Candidate range = range_of(inquiry->moves, inquiry->count);
    const Candidate *best = best_of(inquiry, range);
    Value top = value_of(best);
    top.at_most = false;
    analysis->value =
        (Value){top.score, candidate_is_exact(&range), false, range.lowest, range.highest};
    analysis->moves[0] = (ValuedMove){best->move, top, 0};
    analysis->move_count = 1;
    for (const Candidate *move = inquiry->moves; move < inquiry->moves + inquiry->count; move++) {
        if (move == best)
            continue;
        Value value = value_of(move);
        if (!move->wanted)
            value = (Value){top.score, analysis->value.exact, true, move->lowest, move->highest};
        value.score = value.score < top.score ? value.score : top.score;
        analysis->moves[analysis->move_count] =
            (ValuedMove){move->move, value, analysis->move_count};
        analysis->move_count++;
    }
    qsort(analysis->moves + 1, (size_t)analysis->move_count - 1, sizeof *analysis->moves, by_value);
}

/* The move that the estimate expects, if the table still has it. */
static bool likely_move(Crew *crew, const Game *game, Move *move) {
    Game after;
    Event event;
    return search_hint(crew, game, move) && game_preview(game, *move, &after, &event) == FAULT_NONE;
}

/* A move that keeps the value. The table mostly knows one, so a little work is allowed for each
 * before more is spent on any. */
static bool proven_move(Crew *crew, const Game *game, int depth, int value, Move *move) {
    bool unsure = true;
    for (uint64_t work = 1024; unsure && !crew->stopped; work *= 8) {
        unsure = false;
        FOR_EACH_MOVE (legal, game) {
            Bound bound;
            crew->quota = crew_nodes(crew) + work;
            bool answered = ask_proof(crew, game, legal.move, depth, value, &bound);
            crew->quota = 0;
            *move = legal.move;
            if (answered && bound.proven && bound.value >= value)
                return true;
            unsure |= !answered;
        }
    }
    return false;
}

void inquiry_follow(const Inquiry *inquiry, int proof_depth, int most, ValuedMove first,
                    Sequel *line) {
    Game game = game_branch(&inquiry->game);
    Move move = first.move;
    bool exact = first.value.exact;
    int value = value_stones(first.value);
    line->length = 0;
    for (bool found = true; found;) {
        Event event;
        line->moves[line->length++] = move;
        game_play(&game, move, &event);
        int theirs = game.position.turn == inquiry->game.position.turn ? value : -value;
        found = !game.ending && line->length < most &&
                (exact ? proven_move(inquiry->crew, &game, proof_depth, theirs, &move)
                       : likely_move(inquiry->crew, &game, &move));
    }
    game_close_branch(&game);
}
