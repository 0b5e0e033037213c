#include "packed/run.h"

#include "packed/move.h"

void runner_take(Runner *runner, const Rules *rules) {
    packing_take(&runner->packing, rules);
    runner->started[BOTTOM].rules = runner->started[TOP].rules = NULL;
}

void runner_start(Runner *runner, Game *game, const Rules *rules, const Position *start,
                  KeySet *history) {
    Game *started = &runner->started[start->turn];
    if (started->rules != rules || !position_equal(start, &runner->starts[start->turn])) {
        runner->starts[start->turn] = *start;
        game_start(started, rules, start, history);
    }
    *game = *started;
    game->history = started->history ? history : NULL;
    if (game->history)
        game_remember(game, &game->position, true);
}

/* How far a run has come. Without the repetition rule, two boards of the trail take turns. */
typedef struct Progress {
    Packed *now;
    Packed *next;
    Packed *since; /* the first board since a score changed; none before it can come back */
    bool passed;   /* the turn, after the last move */
} Progress;

SPECIALISED bool same_stones(const Packed *a, const Packed *b) {
    return memcmp(a->stones.in, b->stones.in, sizeof a->stones.in) == 0;
}

/* Notes the board, and says whether its stones have stood so before. */
SPECIALISED bool comes_back(Runner *runner, const Progress *progress) {
    uint64_t words[4];
    memcpy(words, &progress->now->stones, sizeof words);
    uint64_t hash =
        ((words[0] + words[1]) * 0x9E3779B97F4A7C15U + words[2] + words[3]) * 0xD6E8FEB86659FD93U;
    uint16_t *latest = &runner->latest[hash >> (64 - TRAIL_SLOT_BITS)];
    uint16_t age = (uint16_t)(++runner->clock - *latest);
    *latest = runner->clock;
    if (!RARELY(age * sizeof(Packed) <= (size_t)((char *)progress->now - (char *)progress->since)))
        return false;
    for (const Packed *board = progress->since; board < progress->now; board++)
        if (same_stones(board, progress->now))
            return true;
    return false;
}

/* False if the game is for the plain engine, as it is while positions off the trail could recur. */
static bool may_run(Runner *runner, const Game *game) {
    return !game->ending && packing_fit(&runner->packing, game) &&
           (!game->history || game->history->count == 1);
}

SPECIALISED Progress begin(Parts parts, Runner *runner, const Game *game) {
    Progress progress = {runner->trail, runner->trail + 1, runner->trail, false};
    *progress.now = packed_of(game);
    if (parts & HAS_REPETITION)
        comes_back(runner, &progress);
    return progress;
}

/* Goes on to the next board, and says whether the run may go on from there. */
SPECIALISED bool advance(Parts parts, Runner *runner, Progress *progress, bool may_gain) {
    const Packing *packing = &runner->packing;
    Packed *before = progress->now;
    Packed *board = progress->now = progress->next;
    progress->next = parts & HAS_REPETITION ? board + 1 : before;
    if (parts & HAS_END_BOTH) {
        progress->passed = !packed_pits(packing, board);
        board->turn ^= progress->passed;
        board->is_extra &= !progress->passed;
    }
    if (parts & HAS_REPETITION) {
        if (may_gain && memcmp(board->score, before->score, sizeof board->score) != 0)
            progress->since = board;
        if (comes_back(runner, progress) || progress->next == runner->trail + TRAIL_BOARDS)
            return false;
    }
    return !ends_by_stones(may_gain ? parts : parts & ~(Parts)(HAS_GOAL | HAS_FEW), packing, board);
}

/* Brings the game up to date. Unless it `goes_on`, its history gets only what may end it now. */
static void conclude(Game *game, Progress progress, Side mover, bool goes_on) {
    for (const Packed *board = progress.since; game->history && board < progress.now; board++) {
        if (goes_on || same_stones(board, progress.now)) {
            packed_to_game(board, game);
            game_remember(game, &game->position, board == progress.since);
        }
    }
    packed_to_game(progress.now, game);
    game_conclude(game, mover, mover, (progress.now->turn ^ progress.passed) == mover);
    if (game->history && goes_on && !game->ending)
        game_remember(game, &game->position, progress.since == progress.now);
}

static void learn_dialect(Runner *runner, Dialect dialect) {
    runner->dialect = dialect;
    memset(runner->pits, BACK_ROWS, sizeof runner->pits);
    FOR_EACH_PIT (pit, geometry_all(dialect.geometry))
        runner->landings[pit] = (uint8_t)dialect_landing(dialect, pit);
    FOR_EACH_SIDE (side) {
        runner->landings[store_of(side)] = (uint8_t)dialect_landing(dialect, store_of(side));
        FOR_EACH_PIT (pit, geometry_half(dialect.geometry, side)) {
            int number = dialect_number(dialect, pit);
            if (number <= UINT8_MAX)
                runner->pits[side][number][BOTTOM] = runner->pits[side][number][TOP] =
                    runner->pits[NO_SIDE][number][side] = pit;
        }
    }
}

static bool same_dialect(Dialect a, Dialect b) {
    return a.notation == b.notation && memcmp(&a.geometry, &b.geometry, sizeof a.geometry) == 0 &&
           memcmp(&a.numbering, &b.numbering, sizeof a.numbering) == 0;
}

/* Whether there is more to a move than its pit, its choices and its claims. */
SPECIALISED bool needs_referee(const Record *record, const Ply *ply) {
    const Note *notes = record->notes;
    return ply->form > FORM_CHOSEN ||
           (ply->note && (notes[ply->note - 1].first_variation || notes[ply->note - 1].row_due));
}

SPECIALISED bool claims_hold(Parts parts, const Runner *runner, const Ply *ply,
                             const Progress *progress, size_t mover, Hole last) {
    const Packed *before = progress->now;
    const Packed *after = progress->next;
    /* A gain is claimed with any sweep, so the game must surely go on. */
    if (RARELY(parts & HAS_PILES || ply->claims & ~(CLAIMS_LANDING | CLAIMS_STORE))) {
        int gain = after->score[mover] - before->score[mover];
        if (parts & HAS_PILES ||
            (ply->claims & CLAIMS_TUZDYK && after->held[mover] == before->held[mover]) ||
            (ply->claims & CLAIMS_GAIN &&
             (ply->amount != gain || gain == 0 || !is_calm(parts, &runner->packing, after))))
            return false;
    }
    return !(ply->claims & ((CLAIMS_LANDING & -(ply->landing != runner->landings[last])) |
                            (CLAIMS_STORE & -(ply->amount != after->score[mover]))));
}

SPECIALISED bool may_be_watched(Parts parts, const Watch *watch, const Packed *board) {
    int stored = board->score[BOTTOM] + board->score[TOP];
    bool scores_are_stores = !(parts & HAS_PILES);
    if (scores_are_stores && (stored < watch->least || stored > watch->most))
        return false;
    for (int i = 0; i < watch->count; i++) {
        const Pattern *pattern = &watch->patterns[i];
        Counts fixed;
        memcpy(&fixed, pattern->fixed, sizeof fixed);
        Heaps differences = heaps_minus(board->stones.heaps, heaps_of(&pattern->position));
        uint32_t differs = heaps_filled(differences) & heaps_filled(fixed.heaps);
        for (Side side = BOTTOM; scores_are_stores && side != NO_SIDE; side++)
            differs |=
                pattern->fixed[store_of(side)] &
                (uint16_t) - (position_store(&pattern->position, side) != board->score[side]);
        if (!differs)
            return true;
    }
    return false;
}

SPECIALISED uint32_t judge(Parts parts, Runner *runner, Game *game, Run run) {
    const Packing *packing = &runner->packing;
    Progress progress = begin(parts, runner, game);
    size_t done = 0;
    for (const Ply *ply = run.plies; done < run.count; ply++) {
        if (RARELY(ply->note | ply->form) &&
            (needs_referee(run.record, ply) || (ply->choices && !(parts & HAS_DIRECTIONS))))
            break;
        size_t turn = progress.now->turn;
        /* With extra turns, going by the written side spares a wait for the move before. */
        size_t said = ply->said_side;
        if (parts & HAS_STORES && !RARELY(said != turn))
            turn = *(const volatile uint8_t *)&ply->said_side;
        size_t pit = runner->pits[said][ply->number][turn];
        if (RARELY(!((Pits)(progress.now->filled & packing->row[turn]) >> pit & 1)))
            break;
        Move move = move_from((Hole)pit, parts & HAS_DIRECTIONS ? ply->choices : 0);
        Hole last;
        run.moves[done] = move;
        run.movers[done] = (char)turn;
        Played played = packed_move(parts, packing, progress.now, turn, move, progress.next, &last);
        if (RARELY(played >= PLAYED_ILLEGAL) ||
            (ply->claims && !claims_hold(parts, runner, ply, &progress, turn, last)))
            break;
        done++;
        if (RARELY(changes_ring(parts, packing, progress.now, progress.next)))
            packing_pass_over(&runner->packing, (Side)turn, progress.next->held[turn]);
        bool may_gain = parts & (HAS_STORES | HAS_PASSING | HAS_CLAIMS) || played == PLAYED_LOUD;
        if (RARELY(!advance(parts, runner, &progress, may_gain)) ||
            (RARELY(run.watch) && may_be_watched(parts, run.watch, progress.now)))
            break;
    }
    if (done > 0)
        conclude(game, progress, (Side)run.movers[done - 1], done < run.count);
    return (uint32_t)done;
}

#define DEFINE_JUDGE(name, must, may)                                                              \
    static uint32_t judge_##name(Runner *runner, Game *game, const Run *run) {                     \
        return judge((must) | (runner->packing.parts & (may)), runner, game, *run);                \
    }
FOR_EACH_STYLE(DEFINE_JUDGE)

uint32_t runner_judge(Runner *runner, Game *game, const Run *run) {
#define JUDGE(name, must, may) judge_##name,
    static uint32_t (*const styles[])(Runner *, Game *, const Run *) = {FOR_EACH_STYLE(JUDGE)};
    if (!may_run(runner, game))
        return 0;
    Dialect dialect = record_dialect(run->record, game->position.geometry);
    if (!same_dialect(dialect, runner->dialect))
        learn_dialect(runner, dialect);
    return styles[runner->packing.style](runner, game, run);
}

Move runner_throw(const Runner *runner, Side turn, Chance *chance) {
    const Packing *packing = &runner->packing;
    Side half = packing->survey.changed_hands ? (Side)chance_below(chance, 2) : turn;
    Hole pit = hole_at(half, (int)chance_below(chance, packing->survey.geometry.pits));
    return move_from(pit, packing->either_way ? chance_below(chance, 2) * CHOICE_BACKWARDS : 0);
}

uint32_t runner_play_random(Runner *runner, Game *game, Chance *chance, Move *moves,
                            uint32_t most) {
    if (!may_run(runner, game))
        return 0;
    const Packing *packing = &runner->packing;
    Progress progress = begin(packing->parts, runner, game);
    uint32_t done = 0;
    Side mover = NO_SIDE;
    for (bool goes_on = true; goes_on && done < most;) {
        Chance thrown = *chance;
        Played played = PLAYED_ILLEGAL;
        uint32_t pits = packed_pits(packing, progress.now);
        /* Each pit forwards, and then backwards. */
        Pits untried = pits | (Pits)(pits & packing->either_way) << BACK_ROWS;
        while (untried && played == PLAYED_ILLEGAL) {
            moves[done] = runner_throw(runner, progress.now->turn, &thrown);
            Pits bit = pit_bit(move_pit(moves[done])) << BACK_ROWS * move_choices(moves[done]);
            if (untried & bit)
                played = packed_sow(packing, progress.now, moves[done], progress.next);
            untried &= ~bit;
        }
        if (played >= PLAYED_ILLEGAL)
            break;
        *chance = thrown;
        mover = progress.now->turn;
        done++;
        goes_on = advance(packing->parts, runner, &progress, true);
    }
    if (done > 0)
        conclude(game, progress, mover, true);
    return done;
}
