/* One move on a packed board: sowing and capture, for every user of it. `parts` is known when each
 * style is compiled, so only the code that its rules need is left. */
#ifndef PACKED_MOVE_H
#define PACKED_MOVE_H

#include "packed/board.h"

/* A longer relay may be endless, which is for the plain engine to find out. */
enum { LONGEST_RELAY = 250 };

/* A move under way. `heaps` is ahead of `board`, which has the stones as a handful left them. */
typedef struct Sowing {
    Parts parts;
    const Packing *packing;
    const Ring *ring;
    Side mover;
    const Packed *before;
    Packed *board;
    const uint8_t *counts; /* before the next handful */
    Heaps heaps;
    Tally tally;
    Heaps fours; /* how many each pit has given in passing */
    uint32_t held;
    uint32_t claimed; /* by this move */
    uint32_t mandarins;
    uint32_t taken; /* by the capture in hand */
    int won;        /* and its worth */
    bool again;
    bool loud;
} Sowing;

SPECIALISED unsigned key(const Sowing *sowing, RuleKey name) {
    return sowing->packing->rules.value[name];
}

SPECIALISED unsigned oddity(const Sowing *sowing, RuleKey name) {
    return sowing->parts & HAS_ODDITIES ? key(sowing, name) : 0;
}

SPECIALISED void empty_pit(Sowing *sowing, size_t pit) {
    sowing->heaps = heaps_and(sowing->heaps, sowing->packing->others[pit].heaps);
}

/* Brings the board, and so the counts, up to date with the heaps. */
SPECIALISED void set_down(Sowing *sowing) {
    sowing->board->stones.heaps = sowing->heaps;
    sowing->counts = sowing->board->stones.in;
}

SPECIALISED void win(Sowing *sowing, int stones) {
    sowing->tally += sowing->ring->score & (int16_t)stones;
    sowing->loud = true;
}

/* Drops a stone in each hole after `start` up to `end`, and takes the fours up to `passed`. */
SPECIALISED void drop(Sowing *sowing, const Stride *start, const Stride *end,
                      const Stride *passed) {
    Heaps heaps = heaps_plus(heaps_minus(sowing->heaps, start->sown), end->sown);
    if (sowing->parts & HAS_STORES)
        sowing->tally += end->stored - start->stored;
    if (sowing->parts & HAS_PASSING) {
        Heaps fours = heaps_minus(passed->sown, start->sown);
        if (oddity(sowing, KEY_PASSING) == PASSING_OWN_ROW)
            fours = heaps_and(fours, sowing->ring->fours[sowing->mover].heaps);
        fours = heaps_and(fours, (Heaps){(HeapRow)(heaps.bottom == 4), (HeapRow)(heaps.top == 4)});
        sowing->fours = heaps_plus(sowing->fours, fours);
        heaps = heaps_minus(heaps, (Heaps){(HeapRow)((RowHalves)fours.bottom << 2),
                                           (HeapRow)((RowHalves)fours.top << 2)});
    }
    sowing->heaps = heaps;
}

/* Lifts and sows a pit of `*stones`, and replaces that with the count of the sequel. NULL if
 * it is for the plain engine. */
SPECIALISED const Stride *sow_handful(Sowing *sowing, size_t pit, size_t *stones) {
    const Ring *ring = sowing->ring;
    size_t left = *stones;
    const Stride *start = ring_from(ring, pit) - (sowing->parts & HAS_FIRST && left > 1);
    bool laps = left >= ring->length;
    empty_pit(sowing, pit);
    if (RARELY(laps)) {
        if (key(sowing, KEY_ORIGIN) == ORIGIN_LAP)
            return NULL;
        bool skips = key(sowing, KEY_ORIGIN) == ORIGIN_SKIP;
        for (; left > ring->length - skips; left -= ring->length - skips) {
            drop(sowing, ring->strides, ring->strides + ring->length, ring->strides + ring->length);
            if (skips)
                empty_pit(sowing, pit);
        }
        set_down(sowing);
    }
    const Stride *end = start + left;
    drop(sowing, start, end, end - !oddity(sowing, KEY_PASSING_LAST));
    /* From the board before, so that what follows need not wait for the rows. */
    *stones = sowing->counts[end->sequel] + (size_t) !(sowing->parts & HAS_RELAY_NEXT);
    set_down(sowing);
    if (RARELY((sowing->parts & HAS_RELAY_NEXT && (laps || end->sequel == pit)) ||
               oddity(sowing, KEY_PASSING_LAST)))
        *stones = sowing->counts[end->sequel];
    return end;
}

SPECIALISED bool is_held(const Sowing *sowing, size_t pit) {
    return sowing->parts & HAS_CLAIMS && sowing->held >> pit & 1;
}

SPECIALISED unsigned free_stones(const Sowing *sowing, size_t pit) {
    return sowing->counts[pit] & (is_held(sowing, pit) - 1U);
}

SPECIALISED bool has_mandarin(const Sowing *sowing, size_t pit) {
    return sowing->parts & HAS_SQUARES && sowing->mandarins >> pit & 1;
}

SPECIALISED bool is_gap(const Sowing *sowing, size_t pit) {
    return sowing->counts[pit] == 0 && !has_mandarin(sowing, pit);
}

SPECIALISED void take(Sowing *sowing, size_t pit) {
    sowing->won +=
        sowing->counts[pit] + (has_mandarin(sowing, pit) ? (int)key(sowing, KEY_MANDARIN) : 0);
    empty_pit(sowing, pit);
    sowing->taken |= 1U << pit;
}

SPECIALISED bool take_if_free(Sowing *sowing, size_t pit) {
    bool is_free = has_mandarin(sowing, pit) ? sowing->counts[pit] >= key(sowing, KEY_YOUNG)
                                             : free_stones(sowing, pit) > 0;
    if (!is_free || sowing->taken >> pit & 1)
        return false;
    take(sowing, pit);
    return true;
}

SPECIALISED void take_made(Sowing *sowing, size_t pit) {
    const Ring *ring = sowing->ring;
    do {
        take(sowing, pit);
        pit = ring->chain[pit];
    } while (sowing->packing->meanings[free_stones(sowing, pit)] & ring->makes[pit] &&
             !(sowing->taken >> pit & 1));
}

SPECIALISED void take_past_gap(Sowing *sowing, size_t pit) {
    const Hole *next = sowing->ring->next;
    for (; is_gap(sowing, next[pit]); pit = next[next[pit]]) {
        bool opposite = key(sowing, KEY_GAP) == GAP_OPPOSITE;
        Hole beyond = opposite ? geometry_opposite(sowing->packing->survey.geometry, next[pit])
                               : next[next[pit]];
        if (!take_if_free(sowing, beyond) || opposite || key(sowing, KEY_CHAIN) != CHAIN_FORWARD)
            return;
    }
}

/* Takes what the last stone captures, and says whether there was any. */
SPECIALISED bool capture(Sowing *sowing, const Stride *end, size_t count, unsigned meaning) {
    const Parts parts = sowing->parts;
    sowing->taken = 0;
    sowing->won = 0;
    if (parts & HAS_MAKES && meaning & COUNT_MAKES) {
        take_made(sowing, end->last);
    } else if (parts & HAS_OPPOSITE && /* one test, not two, as neither can be predicted */
               meaning & sowing->packing->prey[free_stones(sowing, end->opposite)]) {
        if (!is_held(sowing, end->opposite))
            take(sowing, end->opposite);
        if (key(sowing, KEY_TAKES_LAST))
            take(sowing, end->last);
    } else if (parts & HAS_GAP && !hole_is_store(end->last) &&
               (parts & HAS_RELAY_NEXT || count > 1)) {
        take_past_gap(sowing, end->last);
    }
    if (oddity(sowing, KEY_WITH_OPPOSITE))
        FOR_EACH_PIT (pit, sowing->taken)
            take_if_free(sowing, geometry_opposite(sowing->packing->survey.geometry, pit));
    return sowing->taken;
}

/* What follows a handful. */
typedef enum Sequel { STOP, LIFT_LAST, LIFT_NEXT, FORBID, DOUBT } Sequel;

/* Applies the rules for grand slams, and for what follows a capture. */
SPECIALISED Sequel follow_capture(Sowing *sowing) {
    Packed *board = sowing->board;
    uint32_t theirs = sowing->packing->row[opponent(sowing->mover)];
    if (sowing->parts & HAS_STARVING &&
        RARELY(!(heaps_filled(sowing->heaps) & theirs & ~sowing->held)) &&
        sowing->taken & theirs & heaps_filled(board->stones.heaps) && key(sowing, KEY_GRAND_SLAM)) {
        unsigned slam = key(sowing, KEY_GRAND_SLAM);
        if (slam != SLAM_AGAIN) {
            sowing->heaps = board->stones.heaps;
            return slam == SLAM_SPARE ? STOP : slam == SLAM_ILLEGAL ? FORBID : DOUBT;
        }
        sowing->again = true;
    }
    unsigned after = oddity(sowing, KEY_AFTER_CAPTURE);
    board->stones.heaps = sowing->heaps;
    win(sowing, sowing->won);
    sowing->mandarins &= ~sowing->taken;
    sowing->again |= after == AFTER_AGAIN || (after == AFTER_ONCE && !sowing->before->is_extra);
    return after == AFTER_RELAY ? LIFT_NEXT : STOP;
}

/* A last stone in a claimed pit. */
SPECIALISED Sequel pay_toll(Sowing *sowing, Hole pit) {
    Packed *board = sowing->board;
    if (key(sowing, KEY_CLAIM) == CLAIM_WEG &&
        sowing->before->held[opponent(sowing->mover)] >> pit & 1) {
        uint8_t toll = board->stones.in[pit] > 1 ? 2 : 1;
        board->stones.in[pit] -= toll;
        sowing->heaps = board->stones.heaps;
        win(sowing, toll);
        sowing->again |= key(sowing, KEY_AFTER_CAPTURE) == AFTER_AGAIN;
    }
    return STOP;
}

SPECIALISED bool may_claim(const Sowing *sowing, Hole pit) {
    Geometry geometry = sowing->packing->survey.geometry;
    if (sowing->parts & HAS_PILES)
        return key(sowing, KEY_CLAIM) != CLAIM_PAIR ||
               free_stones(sowing, geometry_opposite(geometry, pit)) == 3;
    return geometry_number(geometry, pit) != 1 && !is_held(sowing, hole_twin(pit));
}

/* Does what the last stone of a handful does: the first step that applies, and no other. */
SPECIALISED Sequel land(Sowing *sowing, const Stride *end, size_t count) {
    const Parts parts = sowing->parts;
    size_t last = end->last % BACK_ROWS; /* nothing is heeded in a store */
    bool in_store = parts & HAS_STORES && hole_is_store(end->last);
    if (parts & HAS_RELAY_NEXT)
        count = sowing->counts[last];
    if (parts & HAS_STORES)
        sowing->again |= end->again;
    if (parts & HAS_PILES && !in_store && is_held(sowing, last))
        return pay_toll(sowing, end->last);
    count &= is_held(sowing, last) - 1U;
    unsigned meaning = sowing->packing->meanings[count] & end->heeds;
    if (parts & HAS_TUZDYK)
        meaning &= ~(COUNT_CLAIMS * (unsigned)(sowing->before->held[sowing->mover] != 0));
    if (parts & HAS_CLAIMS && RARELY(meaning & COUNT_CLAIMS) && may_claim(sowing, end->last)) {
        sowing->claimed = 1U << last;
        sowing->loud = true;
        return key(sowing, KEY_CLAIM) == CLAIM_PAIR ? DOUBT : STOP;
    }
    if (capture(sowing, end, count, meaning))
        return follow_capture(sowing);
    if (!(parts & HAS_RELAY) || in_store || is_held(sowing, last))
        return STOP;
    if (parts & HAS_RELAY_NEXT)
        return LIFT_NEXT;
    return count > 1 && !(parts & HAS_GAP && is_gap(sowing, sowing->ring->next[last])) ? LIFT_LAST
                                                                                       : STOP;
}

/* The rules on lone stones and short handfuls, once the first has been sown. STOP if they allow it.
 */
SPECIALISED Sequel check_bans(const Sowing *sowing, size_t pit, const Stride *end) {
    int stones = sowing->before->stones.in[pit];
    unsigned singles = stones == 1 ? key(sowing, KEY_SINGLES) : SINGLES_YES;
    int number = geometry_number(sowing->packing->survey.geometry, (Hole)pit);
    if (key(sowing, KEY_REACH) == REACH_EDGE && number == 1 && stones <= 2)
        return DOUBT;
    uint32_t pits = singles == SINGLES_LAST ? packed_pits(sowing->packing, sowing->before) : 0;
    if (singles == SINGLES_NO || (pits && packed_sum(sowing->before, pits) > count_pits(pits)))
        return FORBID;
    bool is_short = key(sowing, KEY_REACH) == REACH_EMPTY_OR_OTHER && stones < number;
    if (singles != SINGLES_TO_EMPTY && !is_short)
        return STOP;
    if (hole_is_store(end->last) || is_held(sowing, end->last))
        return DOUBT;
    return sowing->counts[end->last] == 1 ? STOP : FORBID;
}

/* Sows until the move ends. Returns STOP, FORBID or DOUBT. */
SPECIALISED Sequel sow_handfuls(Sowing *sowing, size_t pit, Hole *last) {
    const Parts parts = sowing->parts;
    size_t stones = sowing->counts[pit];
    for (int handfuls = 0; handfuls < LONGEST_RELAY; handfuls++) {
        const Stride *end = sow_handful(sowing, pit, &stones);
        Sequel sequel = !end ? DOUBT : STOP;
        if (sequel || (parts & HAS_BANS && !handfuls && (sequel = check_bans(sowing, pit, end))))
            return sequel;
        pit = end->sequel;
        if (parts & HAS_RELAY &&
            !((sowing->packing->meanings[stones] & end->halts) | is_held(sowing, pit)))
            continue;
        *last = end->last;
        if ((sequel = land(sowing, end, stones)) != LIFT_LAST && sequel != LIFT_NEXT)
            return sequel;
        pit = sequel == LIFT_LAST ? end->last : sowing->ring->next[end->last];
        stones = free_stones(sowing, pit);
        if (stones == 0 || (parts & HAS_SQUARES && sowing->packing->squares >> pit & 1))
            return STOP;
    }
    return DOUBT;
}

/* Scores the fours, and what fell in claimed pits. */
SPECIALISED void count_gains(Sowing *sowing) {
    const Parts parts = sowing->parts;
    const Packed *before = sowing->before;
    Packed *board = sowing->board;
    uint32_t held[2] = {before->held[BOTTOM], before->held[TOP]};
    int gains[2] = {0};
#pragma GCC unroll 2
    FOR_EACH_SIDE (side) {
        if (RARELY(sowing->claimed) && side == sowing->mover)
            held[side] |= sowing->claimed;
        if (parts & HAS_PASSING)
            gains[side] = 4 * heaps_sum(heaps_and(sowing->fours, sowing->ring->fours[side].heaps));
        if (parts & HAS_PILES)
            gains[side] = packed_sum(board, held[side]) - packed_sum(before, before->held[side]);
        if (parts & HAS_TUZDYK && held[side]) {
            gains[side] = board->stones.in[first_pit(held[side])];
            empty_pit(sowing, first_pit(held[side]));
        }
    }
    if (parts & HAS_TUZDYK)
        set_down(sowing);
    board->tally = sowing->tally + (Tally){(int16_t)gains[BOTTOM], (int16_t)gains[TOP]};
    if (RARELY(sowing->claimed))
        board->held[sowing->mover] |= sowing->claimed;
    if (parts & HAS_SQUARES && RARELY(sowing->mandarins != before->mandarins))
        board->mandarins = sowing->mandarins;
}

/* Whether a move made a claim that the other side passes over, so that the tables fit no more. */
SPECIALISED bool changes_ring(Parts parts, const Packing *packing, const Packed *before,
                              const Packed *after) {
    return parts & HAS_PILES && after->held[before->turn] != before->held[before->turn] &&
           packing->rules.value[KEY_CLAIM] == CLAIM_KRUR;
}

/* Plays a move from one of packed_pits, and gives the turn on, but looks for no pass and no end. */
SPECIALISED Played packed_move(Parts parts, const Packing *packing, const Packed *before,
                               size_t mover, Move move, Packed *restrict after, Hole *last) {
    size_t pit = move_pit(move);
    if (move_choices(move) &&
        (move_choices(move) != CHOICE_BACKWARDS || !(packing->either_way >> pit & 1)))
        return PLAYED_ILLEGAL;
    size_t way = parts & HAS_DIRECTIONS ? move_choices(move) | (packing->backwards >> pit & 1) : 0;
    const Ring *ring = &packing->rings[way][mover];
    __asm__("" : "+r"(ring)); /* or the compiler works it out anew at each use */
    Sowing sowing = {
        .parts = parts,
        .packing = packing,
        .ring = ring,
        .mover = (Side)mover,
        .before = before,
        .board = after,
        .counts = before->stones.in,
        .heaps = before->stones.heaps,
        .tally = before->tally,
        .held = parts & HAS_CLAIMS ? before->held[BOTTOM] | before->held[TOP] : 0,
        .mandarins = before->mandarins,
    };
    Sequel sequel = sow_handfuls(&sowing, pit, last);
    if (sequel != STOP)
        return sequel == FORBID ? PLAYED_ILLEGAL : PLAYED_UNSURE;
    count_gains(&sowing);
    after->filled =
        heaps_filled(sowing.heaps) & ~(parts & HAS_PILES ? sowing.held | sowing.claimed : 0);
    after->turn = (uint8_t)(mover ^ !sowing.again);
    after->is_extra = sowing.again;

    uint32_t theirs = packing->row[mover ^ 1];
    if (parts & HAS_STARVING && RARELY(!(before->filled & theirs)) && key(&sowing, KEY_FEED) &&
        (!(after->filled & theirs) || key(&sowing, KEY_FEED) == FEED_MOST))
        return key(&sowing, KEY_FEED) == FEED_MUST ? PLAYED_ILLEGAL : PLAYED_UNSURE;
    /* Who took a four last is not kept. */
    if (parts & HAS_PASSING && RARELY(key(&sowing, KEY_FEW_SWEEP) == FEW_TO_CAPTURER) &&
        after->score[BOTTOM] + after->score[TOP] > packing->most_scores)
        return PLAYED_UNSURE;
    return (sowing.loud | sowing.again) ? PLAYED_LOUD : PLAYED_QUIET;
}

/* Whether the stones end the game, whatever moves are legal. Two empty rows may pass unseen. */
SPECIALISED bool ends_by_stones(Parts parts, const Packing *packing, const Packed *board) {
    int bottom = board->score[BOTTOM];
    int top = board->score[TOP];
    return (parts & HAS_GOAL && (bottom > packing->most_score || top > packing->most_score)) ||
           (parts & HAS_FEW && bottom + top > packing->most_scores) ||
           (parts & HAS_END_EITHER &&
            (!(board->filled & packing->row[BOTTOM]) || !(board->filled & packing->row[TOP]))) ||
           (parts & HAS_SQUARES && !((board->filled | board->mandarins) & packing->squares));
}

/* Whether the side to move plainly has a move, and nothing but repetition can end the game. */
SPECIALISED bool is_calm(Parts parts, const Packing *packing, const Packed *board) {
    return !packing->choosy && board->filled & packing->row[BOTTOM] &&
           board->filled & packing->row[TOP] && !ends_by_stones(parts, packing, board);
}

#endif
