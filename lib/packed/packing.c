#include "packed/packing.h"

/* A key that is left out must have its default. */
static const KeyLimits takes = {
    TAKES_ANY_START,
    [KEY_DIRECTION] = TAKES(DIRECTION_EITHER) | TAKES(DIRECTION_OUTWARD),
    [KEY_SINGLES] = TAKES(SINGLES_NO) | TAKES(SINGLES_LAST) | TAKES(SINGLES_TO_EMPTY),
    [KEY_REACH] = TAKES(REACH_EMPTY_OR_OTHER) | TAKES(REACH_EDGE),
    [KEY_FEED] = TAKES(FEED_MUST) | TAKES(FEED_TRY) | TAKES(FEED_MOST),
    [KEY_PIE] = TAKES(PIE_YES) | TAKES(PIE_FIRST),
    [KEY_STORES] = TAKES(STORES_OWN) | TAKES(STORES_BOTH),
    [KEY_STORE_AGAIN] = TAKES(STORE_AGAIN_NO),
    [KEY_ORIGIN] = TAKES(ORIGIN_SKIP) | TAKES(ORIGIN_FIRST) | TAKES(ORIGIN_LAP),
    [KEY_RELAY] = TAKES(RELAY_LAST) | TAKES(RELAY_NEXT),
    [KEY_PASSING] = TAKES(PASSING_OWNER) | TAKES(PASSING_MOVER) | TAKES(PASSING_OWN_ROW),
    [KEY_PASSING_LAST] = TAKES(YES),
    [KEY_CLAIM] = TAKES(CLAIM_TUZDYK) | TAKES(CLAIM_KEEP) | TAKES(CLAIM_WEG) | TAKES(CLAIM_PAIR) |
                  TAKES(CLAIM_KRUR),
    [KEY_CLAIM_ROW] = TAKES(ROW_ANY),
    [KEY_MAKES] = TAKES(MAKES_EVEN) | TAKES(MAKES_LIST),
    [KEY_MAKES_ROW] = TAKES(ROW_ANY) | TAKES(ROW_OWN) | TAKES(ROW_INNER),
    [KEY_CHAIN] = TAKES(CHAIN_BACK) | TAKES(CHAIN_FORWARD),
    [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE),
    [KEY_TAKES_LAST] = TAKES(YES),
    [KEY_EITHER_SIDE] = TAKES(YES),
    [KEY_EMPTY_CAPTURE] = TAKES(YES),
    [KEY_GAP] = TAKES(GAP_BEYOND) | TAKES(GAP_OPPOSITE),
    [KEY_WITH_OPPOSITE] = TAKES(YES),
    [KEY_GRAND_SLAM] =
        TAKES(SLAM_SPARE) | TAKES(SLAM_ILLEGAL) | TAKES(SLAM_FORFEIT) | TAKES(SLAM_AGAIN),
    [KEY_AFTER_CAPTURE] = TAKES(AFTER_AGAIN) | TAKES(AFTER_ONCE) | TAKES(AFTER_RELAY),
    [KEY_MANDARIN] = TAKES_ANY,
    [KEY_YOUNG] = TAKES_ANY,
    [KEY_BORROW] = TAKES(BORROW_NO),
    [KEY_MAJORITY] = TAKES(MAJORITY_YES) | TAKES(MAJORITY_SWEEP),
    [KEY_TARGET] = TAKES_ANY,
    [KEY_REPETITION] = TAKES(REPETITION_YES) | TAKES(REPETITION_BOTH_ROWS),
    [KEY_END] = TAKES(END_EITHER) | TAKES(END_BOTH),
    [KEY_FEW] = TAKES_ANY,
    [KEY_FEW_SWEEP] = TAKES(FEW_TO_LAST) | TAKES(FEW_TO_FIRST) | TAKES(FEW_TO_CAPTURER),
    [KEY_SWEEP] = TAKES(SWEEP_NONE) | TAKES(SWEEP_EMPTY),
    [KEY_GOAL] = TAKES(GOAL_CLEAR) | TAKES(GOAL_OUTLAST),
    [KEY_ROUNDS] = TAKES(ROUNDS_CLOSE) | TAKES(ROUNDS_TAKE),
    [KEY_LOST_PITS] = TAKES(LOST_NEAR),
    [KEY_OPENER] = TAKES(OPENER_LOSER) | TAKES(OPENER_WINNER) | TAKES(OPENER_LAST),
    [KEY_LEAST] = TAKES_ANY,
};

static Parts part(bool has, Parts parts) {
    return has ? parts : 0;
}

static Parts parts_of(const uint16_t *keys) {
    return part(keys[KEY_STORES], HAS_STORES) | part(keys[KEY_ORIGIN] == ORIGIN_FIRST, HAS_FIRST) |
           part(keys[KEY_RELAY], keys[KEY_RELAY] == RELAY_LAST ? HAS_RELAY_LAST : HAS_RELAY_NEXT) |
           part(keys[KEY_PASSING], HAS_PASSING) | part(keys[KEY_MAKES], HAS_MAKES) |
           part(keys[KEY_EMPTY], HAS_OPPOSITE) | part(keys[KEY_GAP], HAS_GAP) |
           part(keys[KEY_CLAIM], keys[KEY_CLAIM] == CLAIM_TUZDYK ? HAS_TUZDYK : HAS_PILES) |
           part(keys[KEY_FEED] || keys[KEY_GRAND_SLAM], HAS_STARVING) |
           part(keys[KEY_MAJORITY] || keys[KEY_TARGET], HAS_GOAL) | part(keys[KEY_FEW], HAS_FEW) |
           part(keys[KEY_END], keys[KEY_END] == END_EITHER ? HAS_END_EITHER : HAS_END_BOTH) |
           part(keys[KEY_REPETITION], HAS_REPETITION) |
           part(keys[KEY_SINGLES] || keys[KEY_REACH], HAS_BANS) |
           part(keys[KEY_DIRECTION], HAS_DIRECTIONS) | part(keys[KEY_MANDARIN], HAS_SQUARES) |
           part(keys[KEY_STORES] == STORES_BOTH || keys[KEY_PASSING] == PASSING_OWN_ROW ||
                    keys[KEY_PASSING_LAST] || keys[KEY_WITH_OPPOSITE] || keys[KEY_AFTER_CAPTURE],
                HAS_ODDITIES);
}

static uint8_t style_of(Parts parts) {
#define LIMITS(name, must, may) {must, may},
    static const Parts styles[][2] = {FOR_EACH_STYLE(LIMITS)};
    uint8_t style = 0;
    while ((parts & ~styles[style][1]) != styles[style][0])
        style++;
    return style;
}

bool packing_take(Packing *packing, const Rules *rules) {
    const uint16_t *keys = rules->value;
    packing->rules = *rules;
    packing->survey = (Survey){0};
    /* Fours and gaps are found with no thought of claims. */
    packing->taken =
        keys_within(keys, takes) && !(keys[KEY_CLAIM] && (keys[KEY_PASSING] || keys[KEY_GAP]));
    packing->choosy = keys[KEY_RELAY] || keys[KEY_AFTER_CAPTURE] == AFTER_RELAY ||
                      keys[KEY_SINGLES] || keys[KEY_REACH] || keys[KEY_GRAND_SLAM] == SLAM_ILLEGAL;
    memset(packing->prey, COUNT_ALONE, sizeof packing->prey);
    packing->prey[0] = keys[KEY_TAKES_LAST] && keys[KEY_EMPTY_CAPTURE] ? COUNT_ALONE : 0;
    memset(packing->others, UINT8_MAX, sizeof packing->others);
    for (int pit = 0; pit < BACK_ROWS; pit++)
        packing->others[pit].in[pit] = 0;
    packing->parts = parts_of(keys);
    packing->style = style_of(packing->parts);

    uint8_t *meanings = packing->meanings;
    memset(meanings, COUNT_ANY, sizeof packing->meanings);
    for (unsigned count = 2; keys[KEY_MAKES] == MAKES_EVEN && count <= PACKED_STONES; count += 2)
        meanings[count] |= COUNT_MAKES;
    for (uint64_t set = keys[KEY_MAKES] == MAKES_LIST ? rules->makes : 0; set; set &= set - 1)
        meanings[__builtin_ctzll(set)] |= COUNT_MAKES;
    meanings[0] |= COUNT_STOPS;
    meanings[1] |= keys[KEY_RELAY] == RELAY_NEXT ? COUNT_ALONE : COUNT_ALONE | COUNT_STOPS;
    unsigned claim = keys[KEY_CLAIM];
    meanings[claim == CLAIM_TUZDYK ? 3 : claim == CLAIM_PAIR ? 1 : 4] |= COUNT_CLAIMS;
    return packing->taken;
}

typedef struct Sower {
    const Packing *packing;
    Side mover;
    int step;
} Sower;

static bool is_own(Sower sower, Hole pit) {
    return sower.packing->row[sower.mover] >> pit & 1;
}

static bool is_on_row(Sower sower, unsigned row, Hole pit) {
    return row == ROW_ANY || (row == ROW_OWN) == is_own(sower, pit);
}

static Hole next_open(Sower sower, Hole pit, int step) {
    do
        pit = geometry_next(sower.packing->survey.geometry, pit, step);
    while (sower.packing->survey.closed >> pit & 1);
    return pit;
}

static void describe_pit(Sower sower, Ring *ring, Hole pit) {
    const uint16_t *keys = sower.packing->rules.value;
    unsigned passing = keys[KEY_PASSING];
    ring->next[pit] = next_open(sower, pit, sower.step);
    ring->chain[pit] = keys[KEY_CHAIN] == CHAIN_BACK ? next_open(sower, pit, -sower.step)
                       : keys[KEY_CHAIN]             ? ring->next[pit]
                                                     : pit;
    ring->makes[pit] = is_on_row(sower, keys[KEY_MAKES_ROW], pit) ? COUNT_MAKES : 0;
    bool own = is_own(sower, pit);
    ring->fours[sower.mover ^ (!own && passing == PASSING_OWNER)].in[pit] =
        own || passing != PASSING_OWN_ROW ? UINT8_MAX : 0;
}

/* All but what has been sown, for a handful that ends in this hole. */
static Stride ending_in(Sower sower, const Ring *ring, Hole last) {
    const Packing *packing = sower.packing;
    const uint16_t *keys = packing->rules.value;
    if (hole_is_store(last)) {
        bool again = hole_side(last) == sower.mover && keys[KEY_STORE_AGAIN] == STORE_AGAIN_YES;
        return (Stride){.last = last, .halts = COUNT_ANY, .again = again};
    }
    bool next = keys[KEY_RELAY] == RELAY_NEXT;
    Stride stride = {.last = last, .sequel = next ? ring->next[last] : last};
    if (keys[KEY_MAKES_ROW] != ROW_INNER || hole_index(last) > 0)
        stride.heeds = ring->makes[last];
    if (keys[KEY_EMPTY] && (keys[KEY_EITHER_SIDE] || is_own(sower, last))) {
        stride.heeds |= COUNT_ALONE;
        stride.opposite = geometry_opposite(packing->survey.geometry, last);
    }
    unsigned claim = keys[KEY_CLAIM];
    unsigned row = claim == CLAIM_TUZDYK ? ROW_OTHER : keys[KEY_CLAIM_ROW];
    if (claim && is_on_row(sower, claim == CLAIM_PAIR ? ROW_OWN : row, last))
        stride.heeds |= COUNT_CLAIMS;
    /* Under these, the count of one pit cannot tell whether a handful relays. */
    bool halts = packing->parts & (next ? HAS_CLAIMS | HAS_MAKES | HAS_OPPOSITE : HAS_GAP) ||
                 packing->squares >> stride.sequel & 1;
    stride.halts = (uint8_t)(halts ? COUNT_ANY : COUNT_STOPS | stride.heeds);
    return stride;
}

static bool is_sown(Sower sower, Hole hole) {
    const Survey *survey = &sower.packing->survey;
    if (hole_is_store(hole))
        return sower.packing->rules.value[KEY_STORES] >
               (hole == store_of(sower.mover) ? STORES_NONE : STORES_OWN);
    return !((survey->closed | survey->passed_over[opponent(sower.mover)]) >> hole & 1);
}

static void make_strides(Sower sower, Ring *ring) {
    const Packing *packing = sower.packing;
    Geometry geometry = packing->survey.geometry;
    Stride *stride = ring->strides;
    *stride = (Stride){0};
    Hole hole = 0;
    do {
        hole = packing->parts & HAS_STORES ? geometry_next_hole(geometry, hole, sower.step)
                                           : geometry_next(geometry, hole, sower.step);
        if (!is_sown(sower, hole))
            continue;
        stride++;
        *stride = ending_in(sower, ring, hole);
        stride->sown = stride[-1].sown;
        stride->stored = stride[-1].stored;
        if (hole_is_store(hole)) {
            stride->stored += hole_side(hole) == BOTTOM ? (Tally){1, 0} : (Tally){0, 1};
        } else {
            Heaps others = packing->others[hole].heaps;
            stride->sown = heaps_plus(stride->sown, (Heaps){others.bottom + 1, others.top + 1});
            ring->from[hole] = (uint16_t)((char *)stride - (char *)ring);
        }
    } while (hole != 0);

    ring->length = (unsigned)(stride - ring->strides);
    for (unsigned i = 1; i <= ring->length; i++) {
        stride[i] = ring->strides[i];
        stride[i].sown = heaps_plus(stride[i].sown, stride->sown);
        stride[i].stored += stride->stored;
    }
}

static void make_ring(Sower sower, Ring *ring) {
    const Survey *survey = &sower.packing->survey;
    memset(ring->fours, 0, sizeof ring->fours);
    FOR_EACH_PIT (pit, geometry_all(survey->geometry) & ~(Pits)survey->closed)
        describe_pit(sower, ring, pit);
    ring->score = sower.mover == BOTTOM ? (Tally){-1, 0} : (Tally){0, -1};
    make_strides(sower, ring);
}

static int ways_of(const Packing *packing) {
    return packing->parts & HAS_DIRECTIONS ? 2 : 1;
}

void packing_pass_over(Packing *packing, Side claimer, uint32_t claims) {
    packing->survey.passed_over[claimer] = claims;
    for (int way = 0; way < ways_of(packing); way++)
        make_strides((Sower){packing, opponent(claimer), way ? BACKWARDS : FORWARDS},
                     &packing->rings[way][opponent(claimer)]);
}

bool packing_survey(Packing *packing, const Game *game) {
    const Position *position = &game->position;
    const uint16_t *keys = packing->rules.value;
    if (!packing->taken || game->stage != UNDER_WAY || game->total > PACKED_STONES)
        return false;
    const uint32_t *marked = position->marked;
    packing->survey =
        (Survey){marked[CLOSED], marked[CHANGED_HANDS], {0}, game->total, position->geometry};
    packing->squares = (uint32_t)geometry_squares(position->geometry);
    packing->backwards = packing->either_way = 0;
    FOR_EACH_SIDE (side) {
        packing->row[side] = (uint32_t)position_pits(position, side);
        if (keys[KEY_CLAIM] == CLAIM_KRUR)
            packing->survey.passed_over[side] = marked[claimed_by(side)];
    }
    FOR_EACH_PIT (pit, keys[KEY_DIRECTION] ? packing->row[BOTTOM] | packing->row[TOP] : 0) {
        if (direction_is_open(&packing->rules, position->geometry, pit))
            packing->either_way |= 1U << pit;
        else if (2 * hole_index(pit) < position->geometry.pits)
            packing->backwards |= 1U << pit;
    }
    packing->most_score = keys[KEY_MAJORITY] ? game->total / 2 : game->total;
    if (keys[KEY_TARGET] && keys[KEY_TARGET] <= packing->most_score)
        packing->most_score = keys[KEY_TARGET] - 1;
    packing->most_scores = game->total - keys[KEY_FEW] - 1;
    for (int way = 0; way < ways_of(packing); way++)
        FOR_EACH_SIDE (mover)
            make_ring((Sower){packing, mover, way ? BACKWARDS : FORWARDS},
                      &packing->rings[way][mover]);
    return packing_fits(packing, game);
}

void packing_copy(Packing *copy, const Packing *packing) {
    memcpy(copy, packing, offsetof(Packing, rings));
    for (int i = 0; packing->survey.geometry.pits && i < 2 * ways_of(packing); i++) {
        const Ring *ring = &packing->rings[i / 2][i % 2];
        size_t used = offsetof(Ring, strides) + (2 * ring->length + 1) * sizeof(Stride);
        memcpy(&copy->rings[i / 2][i % 2], ring, used);
    }
}
