#include "solve/inquiry.h"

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

static void move_up(Candidate *moves, int from, int to) {
    Candidate move = moves[from];
    memmove(&moves[to + 1], &moves[to], (size_t)(from - to) * sizeof *moves);
    moves[to] = move;
}

bool inquiry_estimate(Inquiry *inquiry, int depth) {
    Candidate *moves = inquiry->moves;
    for (int i = 0; i < inquiry->count; i++) {
        Candidate *move = &moves[i];
        if (candidate_is_exact(move) && !inquiry->crew->winning) {
            move->score = STONE * move->lowest;
            move->at_most = false;
        } else if (!estimate_move(inquiry, move, depth,
                                  i == 0 || move->wanted ? -BEYOND : moves->score)) {
            return false;
        }
        int place = i;
        while (place > 0 && !move->at_most &&
               (moves[place - 1].at_most || move->score > moves[place - 1].score))
            place--;
        move_up(moves, i, place);
    }
    return true;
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

/* ---- Conclusions ---- */

static Value value_of(const Candidate *move) {
    bool exact = candidate_is_exact(move);
    return (Value){clamp(without_win(move->score), STONE * move->lowest, STONE * move->highest),
                   exact, move->at_most && !exact};
}

static bool is_better(Value a, Value b) {
    if (a.at_most != b.at_most)
        return b.at_most;
    return a.score != b.score ? a.score > b.score : a.exact && !b.exact;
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
    analysis->value = (Value){top.score, candidate_is_exact(&range), false};
    analysis->moves[0] = (ValuedMove){best->move, top};
    analysis->move_count = 1;
    for (const Candidate *move = inquiry->moves; move < inquiry->moves + inquiry->count; move++) {
        if (move == best)
            continue;
        Value value = value_of(move);
        if (!move->wanted)
            value = (Value){top.score, analysis->value.exact, true};
        value.score = value.score < top.score ? value.score : top.score;
        int place = analysis->move_count++;
        for (; place > 1 && is_better(value, analysis->moves[place - 1].value); place--)
            analysis->moves[place] = analysis->moves[place - 1];
        analysis->moves[place] = (ValuedMove){move->move, value};
    }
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
    Move moves[MAX_CHOICES];
    int count = (int)game_list_moves(game, moves, MAX_CHOICES);
    bool unsure = true;
    for (uint64_t work = 1024; unsure && !crew->stopped; work *= 8) {
        unsure = false;
        for (int i = count; i-- > 0;) {
            Bound bound;
            crew->quota = crew_nodes(crew) + work;
            bool answered = ask_proof(crew, game, moves[i], depth, value, &bound);
            crew->quota = 0;
            *move = moves[i];
            if (answered && bound.proven && bound.value >= value)
                return true;
            unsure |= !answered;
        }
    }
    return false;
}

void inquiry_follow(const Inquiry *inquiry, int proof_depth, int most, Analysis *analysis) {
    Game game = game_branch(&inquiry->game);
    Move move = analysis->moves[0].move;
    bool exact = analysis->value.exact;
    int value = value_stones(analysis->value);
    most = exact || most < analysis->depth ? most : analysis->depth;
    analysis->line_length = 0;
    for (bool found = true; found;) {
        Event event;
        analysis->line[analysis->line_length++] = move;
        game_play(&game, move, &event);
        int theirs = game.position.turn == inquiry->game.position.turn ? value : -value;
        found = !game.ending && analysis->line_length < most &&
                (exact ? proven_move(inquiry->crew, &game, proof_depth, theirs, &move)
                       : likely_move(inquiry->crew, &game, &move));
    }
    game_close_branch(&game);
}
