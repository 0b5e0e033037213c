#include "coach/reason.h"

#include "base/text.h"
#include "coach/chances.h"
#include "coach/tale.h"

/* How far ahead a single capture or claim may lie, and still be the point of a move. */
enum { NEAR_MOVES = 6, LEAST_WAITING_MOVES = 3 };

/* With less than this share of the stones in play, it matters who must feed first. */
static const double endgame_stage = 0.35;

typedef struct Case {
    const Voice *voice;
    const Analysis *analysis;
    Buffer *out;
    Side mover;
    Side other;
    Value played;
    Tale worse;
    Tale better;
    int loss;    /* in stones, and at least 1 */
    int horizon; /* the fewest moves in which the stones won make up most of that; or 0 */
} Case;

static const char *name(const Case *c, Side side) {
    return c->voice->names[side];
}

static Label move_at(const Case *c, const Tale *tale, int index) {
    return spell_legal(c->voice->dialect, index ? &tale->games[index - 1] : &c->analysis->game,
                       tale->events[index].move);
}

static void tell_moves(const Case *c, const Tale *tale, int first, int last) {
    for (int i = first; i <= last; i++)
        buffer_printf(c->out, "%s%s", i > first ? " " : "", move_at(c, tale, i).text);
}

static int shared_moves(const Case *c) {
    int worse = c->worse.end.ending ? TOLD_MOVES : c->worse.told;
    int better = c->better.end.ending ? TOLD_MOVES : c->better.told;
    return worse < better ? worse : better;
}

static int shortfall(const Case *c, int moves) {
    return tale_balance(&c->better, moves) - tale_balance(&c->worse, moves);
}

/* Stones that are won back at once explain nothing. */
static int find_horizon(const Case *c) {
    int most = shared_moves(c);
    for (int moves = 1; moves <= most; moves++) {
        bool lasts = true;
        for (int later = moves; later <= moves + 2 && later <= most; later++)
            lasts &= 5 * shortfall(c, later) >= 2 * c->loss;
        if (lasts)
            return moves;
    }
    return 0;
}

/* ---- What one move does ---- */

static void tell_claim(const Case *c, const Event *event) {
    Label pit = spell_pit(c->voice->dialect, event->last);
    if (event->made_tuzdyk)
        buffer_printf(c->out, "makes a tuzdyk of %s's pit %s", name(c, opponent(event->mover)),
                      pit.text);
    else
        buffer_printf(c->out, "claims pit %s", pit.text);
}

static void tell_deed(const Case *c, const Event *event) {
    if (event->made_tuzdyk || event->made_claim)
        tell_claim(c, event);
    else
        buffer_printf(c->out, "captures %d%s", event->captured,
                      event->mandarins                            ? ", with a mandarin"
                      : move_choices(event->move) & CHOICE_SAFARI ? " on a safari"
                                                                  : "");
}

/* "87, which captures 12", or "87 45 36, where 36 captures 12". */
static void tell_way_to(const Case *c, const Tale *tale, int first, int index) {
    tell_moves(c, tale, first, index);
    Label last = move_at(c, tale, index);
    bool recurs = false;
    for (int i = first; i < index; i++)
        recurs |= strcmp(move_at(c, tale, i).text, last.text) == 0;
    if (index == first)
        buffer_text(c->out, ", which ");
    else
        buffer_printf(c->out, ", where %s%s ", recurs ? "the last " : "", last.text);
    tell_deed(c, &tale->events[index]);
}

/* ---- How a line ends ---- */

static void tell_when(const Case *c, const Tale *tale, int first) {
    int moves = (tale->length - first + 1) / 2;
    if (moves > 1)
        buffer_printf(c->out, " in about %d moves", moves);
}

static void tell_end(const Case *c, const Tale *tale) {
    const Game *end = &tale->end;
    Side winner = end->winner;
    Side stuck = end->bare_rows == 1U << TOP      ? TOP
                 : end->bare_rows == 1U << BOTTOM ? BOTTOM
                                                  : end->position.turn;
    if (end->rules->value[KEY_GOAL] == GOAL_MOST)
        buffer_printf(c->out, ", %d-%d", position_score(&end->position, winner == TOP),
                      position_score(&end->position, winner != TOP));
    if (end->ending == ENDED_BY_EMPTY_FRONT)
        buffer_printf(c->out, ", as %s's front row is emptied", name(c, opponent(winner)));
    else if (end->ending == ENDED_BY_TWO_ENDS)
        buffer_text(c->out, ", by capturing at both ends");
    else if ((end->ending == ENDED_BY_EMPTY_ROW || end->ending == ENDED_BY_NO_MOVE) &&
             (stuck != winner || end->rules->value[KEY_GOAL] == GOAL_CLEAR))
        buffer_printf(c->out, ", as %s runs out of moves", name(c, stuck));
}

/* ---- The worse move: each says what it allows, if it can ---- */

static bool tell_lost_ending(const Case *c) {
    const Tale *tale = &c->worse;
    if (!tale->end.ending || tale->end.winner == c->mover ||
        (c->better.end.ending && c->better.end.winner == tale->end.winner))
        return false;
    if (tale->end.winner == NO_SIDE)
        buffer_text(c->out, "It leads to a draw");
    else
        buffer_printf(c->out, "It lets %s win", name(c, c->other));
    if (tale->length == 2 && tale->told == 2)
        buffer_printf(c->out, " with %s", move_at(c, tale, 1).text);
    else if (tale->length == 1)
        buffer_text(c->out, " at once");
    tell_when(c, tale, 1);
    tell_end(c, tale);
    return true;
}

/* A line stops with its round, so only its last move can end one. */
static const RoundEnd *round_ended(const Tale *tale) {
    const RoundEnd *round = &tale->events[tale->told - 1].round;
    return round->number && tale->told <= NEAR_MOVES ? round : NULL;
}

static void tell_round(const Case *c, const Tale *tale) {
    const int *score = round_ended(tale)->score;
    buffer_text(c->out, "ends the round");
    tell_when(c, tale, 0);
    buffer_printf(c->out, " with %d stones for %s, against %d", score[c->mover], name(c, c->mover),
                  score[c->other]);
}

static bool tell_round_ended(const Case *c) {
    if (!round_ended(&c->worse))
        return false;
    buffer_text(c->out, "It ");
    tell_round(c, &c->worse);
    return true;
}

static bool tell_claim_allowed(const Case *c) {
    int index = tale_claim(&c->worse, c->other, NEAR_MOVES);
    int anyway = tale_claim(&c->better, c->other, NEAR_MOVES + 2);
    if (index < 0 || (anyway >= 0 && c->better.events[anyway].last == c->worse.events[index].last))
        return false;
    buffer_text(c->out, "It allows ");
    tell_way_to(c, &c->worse, 1, index);
    return true;
}

/* The capture by which a side does better in one line than in the other, or -1. */
static int telling_capture(const Case *c, const Tale *tale, const Tale *instead, Side side) {
    int moves = c->horizon < NEAR_MOVES ? c->horizon + 1 : NEAR_MOVES;
    int index = c->horizon ? tale_best_capture(tale, side, moves) : -1;
    int more = tale_gain(tale, side, moves) - tale_gain(instead, side, moves);
    return index >= 0 && 4 * more >= c->loss && 3 * tale->events[index].captured >= more ? index
                                                                                         : -1;
}

static bool tell_capture_allowed(const Case *c) {
    int index = telling_capture(c, &c->worse, &c->better, c->other);
    if (index < 0)
        return false;
    buffer_text(c->out, "It allows ");
    tell_way_to(c, &c->worse, 1, index);
    return true;
}

static bool tell_tuzdyk_spent(const Case *c) {
    if (!c->worse.told || !c->worse.events->made_tuzdyk)
        return false;
    buffer_printf(c->out, "It spends the one tuzdyk on %s's pit %s", name(c, c->other),
                  spell_pit(c->voice->dialect, c->worse.events->last).text);
    return true;
}

static bool tell_house_lost(const Case *c) {
    const Game *game = &c->analysis->game;
    int index = tale_house_lost(&c->worse, game, c->mover, NEAR_MOVES);
    if (index < 0 || tale_house_lost(&c->better, game, c->mover, NEAR_MOVES) >= 0)
        return false;
    buffer_text(c->out, index ? "It loses the nyumba after " : "It gives up the nyumba");
    tell_moves(c, &c->worse, 1, index);
    return true;
}

static bool tell_takasia_allowed(const Case *c) {
    const Event *reply = &c->worse.events[1];
    if (c->worse.told < 2 || reply->takasia == NO_HOLE)
        return false;
    buffer_printf(c->out, "It allows %s, a takasia of %s", move_at(c, &c->worse, 1).text,
                  spell_pit(c->voice->dialect, reply->takasia).text);
    return true;
}

static int turn_length(const Tale *tale, int first) {
    int count = first < tale->told;
    while (first + count < tale->told && tale->events[first + count - 1].again)
        count++;
    return count;
}

static bool tell_run_allowed(const Case *c) {
    int first = turn_length(&c->worse, 0);
    int run = turn_length(&c->worse, first);
    if (run < 2 || run <= turn_length(&c->better, turn_length(&c->better, 0)))
        return false;
    buffer_printf(c->out, "It gives %s %d moves in a row, ", name(c, c->other), run);
    tell_moves(c, &c->worse, first, first + run - 1);
    return true;
}

/* ---- The better move: each goes on from "Better is", and returns how many moves it told ---- */

static int tell_won_ending(const Case *c) {
    const Tale *tale = &c->better;
    if (!tale->end.ending || tale->end.winner == c->other ||
        (c->worse.end.ending && c->worse.end.winner == tale->end.winner))
        return 0;
    buffer_printf(c->out, "%s, which %s%s", move_at(c, tale, 0).text,
                  tale->end.winner == NO_SIDE ? "draws" : "wins",
                  tale->length == 1 ? " at once" : "");
    tell_when(c, tale, 0);
    tell_end(c, tale);
    return tale->told;
}

static int tell_round_missed(const Case *c) {
    if (!round_ended(&c->better))
        return 0;
    buffer_printf(c->out, "%s, which ", move_at(c, &c->better, 0).text);
    tell_round(c, &c->better);
    return c->better.told;
}

static int tell_deed_missed(const Case *c) {
    int index = tale_claim(&c->better, c->mover, NEAR_MOVES);
    int anyway = tale_claim(&c->worse, c->mover, NEAR_MOVES + 2);
    if (index < 0 || (anyway >= 0 && c->worse.events[anyway].last == c->better.events[index].last))
        index = telling_capture(c, &c->better, &c->worse, c->mover);
    if (index >= 0)
        tell_way_to(c, &c->better, 0, index);
    return index + 1;
}

static int tell_run_missed(const Case *c) {
    int run = turn_length(&c->better, 0);
    if (run <= turn_length(&c->worse, 0))
        return 0;
    buffer_printf(c->out, "%s, which moves again: ", move_at(c, &c->better, 0).text);
    tell_moves(c, &c->better, 1, run - 1);
    return run;
}

/* A capture is compulsory in Bao, so a takata shows that there was none. */
static int tell_takata_forced(const Case *c) {
    if (c->worse.told < 2 || c->better.told < 2 || c->worse.events[1].takata ||
        !c->better.events[1].takata)
        return 0;
    buffer_printf(c->out, "%s, after which %s has no capture and must play takata",
                  move_at(c, &c->better, 0).text, name(c, c->other));
    return 2;
}

/* ---- Where no one move tells ---- */

static bool tell_waiting_moves(const Case *c) {
    const uint16_t *keys = c->analysis->game.rules->value;
    if (game_stage(&c->analysis->game) > endgame_stage || keys[KEY_RELAY] || keys[KEY_DIRECTION] ||
        keys[KEY_STORES] || c->worse.games->ending || c->better.games->ending)
        return false;
    int own = waiting_moves(c->worse.games, c->mover);
    int other = waiting_moves(c->worse.games, c->other);
    int own_instead = waiting_moves(c->better.games, c->mover);
    int other_instead = waiting_moves(c->better.games, c->other);
    if (own_instead - other_instead - (own - other) < LEAST_WAITING_MOVES)
        return false;
    buffer_printf(c->out, "%s, which has %d waiting move%s against %s's %d, and not %d against %d",
                  move_at(c, &c->better, 0).text, own_instead, plural((size_t)own_instead),
                  name(c, c->other), other_instead, own, other);
    return true;
}

/* The mover's stones after so many moves: those of the front row, where that must not run out. */
static int stones_kept(const Case *c, const Tale *tale, int moves) {
    const Game *game = &tale->games[(moves < tale->told ? moves : tale->told) - 1];
    const Position *position = &game->position;
    return game->rules->value[KEY_END] == END_FRONT
               ? position_sum(position, geometry_front(position->geometry, c->mover))
               : position_row(position, c->mover);
}

static int tell_in_general(const Case *c, bool is_explained) {
    const uint16_t *keys = c->analysis->game.rules->value;
    int moves = c->horizon ? c->horizon + c->horizon % 2 : shared_moves(c) / 2 * 2;
    if (!is_explained && tell_waiting_moves(c))
        return 1;
    buffer_text(c->out, move_at(c, &c->better, 0).text);
    if (is_explained || moves == 0)
        return 1;
    int ahead = shortfall(c, moves);
    int kept = stones_kept(c, &c->better, moves) - stones_kept(c, &c->worse, moves);
    bool keeps = !c->horizon && kept > ahead && kept > 1 && 3 * kept >= c->loss &&
                 keys[KEY_GOAL] != GOAL_CLEAR;
    if (keeps)
        buffer_printf(c->out,
                      keys[KEY_END] == END_FRONT ? ", which keeps %d more stones in %s's front row"
                                                 : ", which keeps %d more stones on %s's side",
                      kept, name(c, c->mover));
    else if (ahead > 0)
        buffer_printf(c->out, ", which comes out %d stone%s better", ahead, plural((size_t)ahead));
    else
        buffer_text(c->out, ", which leaves the better position, though it wins no more stones");
    if (moves > 2)
        buffer_printf(c->out, " over the next %d moves", moves / 2);
    else
        buffer_text(c->out, " after the reply");
    return keeps || ahead > 0 ? moves : 1;
}

int reason_tell(Buffer *out, const Voice *voice, const Analysis *analysis) {
    const Game *game = &analysis->game;
    Case c = {voice,
              analysis,
              out,
              game->position.turn,
              opponent(game->position.turn),
              .played = analysis_find(analysis, analysis->wanted.moves[0])->value};
    tale_of(game, &analysis->wanted, &c.worse);
    tale_of(game, analysis->lines, &c.better);
    if (!c.worse.told || !c.better.told) {
        buffer_printf(out, "Better is %s.",
                      spell_legal(voice->dialect, game, analysis->moves->move).text);
        return 1;
    }
    c.loss = value_stones(analysis->value) - value_stones(c.played);
    c.loss = c.loss > 1 ? c.loss : 1;
    c.horizon = find_horizon(&c);
    bool is_explained = tell_lost_ending(&c) || tell_round_ended(&c) || tell_claim_allowed(&c) ||
                        tell_capture_allowed(&c) || tell_tuzdyk_spent(&c) || tell_house_lost(&c) ||
                        tell_takasia_allowed(&c) || tell_run_allowed(&c);
    buffer_text(out, is_explained ? ". Better is " : "Better is ");
    int told = tell_won_ending(&c);
    told = told ? told : tell_round_missed(&c);
    told = told ? told : tell_deed_missed(&c);
    told = told ? told : tell_run_missed(&c);
    told = told ? told : tell_takata_forced(&c);
    told = told ? told : tell_in_general(&c, is_explained);
    buffer_char(out, '.');
    return told;
}
