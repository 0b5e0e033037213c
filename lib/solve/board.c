#include "solve/board.h"

#include "rules/sow.h"

Board board_of(const Position *position, int total) {
    Board board = {.turn = position->turn};
    FOR_EACH_SIDE (side) {
        int row = side == position->turn ? OWN : OTHER_SIDE;
        FOR_EACH_PIT (pit, geometry_front(position->geometry, side)) {
            int stones = position_free(position, pit);
            board.stones[row] = (int16_t)(board.stones[row] + stones);
            board.row[row][hole_index(pit)] =
                (uint8_t)(total > BOARD_STONES ? (stones * BOARD_STONES + total - 1) / total
                                               : stones);
        }
        Hole tuzdyk = position_tuzdyk(position, opponent(side));
        uint32_t claimed = position->marked[claimed_by(side)];
        board.score[row] = (int16_t)position_score(position, side);
        board.held[row] = (uint16_t)(tuzdyk == NO_HOLE ? claimed | claimed >> MAX_PITS
                                                       : 1U << hole_index(tuzdyk));
    }
    return board;
}

bool board_applies(const Rules *rules, int total) {
    static const KeyLimits takes = {
        TAKES_ANY_START,
        [KEY_FEED] = TAKES(FEED_MUST),
        [KEY_STORES] = TAKES(STORES_OWN) | TAKES(STORES_BOTH),
        [KEY_STORE_AGAIN] = TAKES(STORE_AGAIN_NO),
        [KEY_ORIGIN] = TAKES(ORIGIN_SKIP) | TAKES(ORIGIN_FIRST),
        [KEY_CLAIM] = TAKES(CLAIM_TUZDYK),
        [KEY_MAKES] = TAKES(MAKES_EVEN) | TAKES(MAKES_LIST),
        [KEY_MAKES_ROW] = TAKES(ROW_ANY) | TAKES(ROW_OWN),
        [KEY_CHAIN] = TAKES(CHAIN_BACK),
        [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE),
        [KEY_TAKES_LAST] = TAKES(YES),
        [KEY_EITHER_SIDE] = TAKES(YES),
        [KEY_EMPTY_CAPTURE] = TAKES(YES),
        [KEY_GRAND_SLAM] = TAKES(SLAM_SPARE),
        [KEY_MAJORITY] = TAKES(MAJORITY_YES) | TAKES(MAJORITY_SWEEP),
        [KEY_REPETITION] = TAKES(REPETITION_YES) | TAKES(REPETITION_BOTH_ROWS),
        [KEY_END] = TAKES(END_EITHER),
        [KEY_SWEEP] = TAKES(SWEEP_NONE) | TAKES(SWEEP_EMPTY),
    };
    return total <= BOARD_STONES && keys_within(rules->value, takes);
}

/* The rules sow a lone handful on an empty board, and the difference is kept. */
static Sown tabulate(const Rules *rules, int pits, int index, int stones) {
    Position position;
    Event event = {0};
    position_init(&position, two_rows(pits), 0, BOTTOM);
    position.stones[hole_at(BOTTOM, index)] = (int16_t)stones;
    Hole last = sow(&(Hand){rules, &position, &event, BOTTOM, 1}, hole_at(BOTTOM, index));
    Board board = board_of(&position, stones);
    board.row[OWN][index] = (uint8_t)(board.row[OWN][index] - stones);
    return (Sown){{board.row[OWN], board.row[OTHER_SIDE]},
                  {(int16_t)(board.stones[OWN] - stones), board.stones[OTHER_SIDE]},
                  {board.score[OWN], board.score[OTHER_SIDE]},
                  hole_side(last) == BOTTOM ? OWN : OTHER_SIDE,
                  (uint8_t)(hole_is_store(last) ? STORE : hole_index(last)),
                  last == store_of(BOTTOM) && rules->value[KEY_STORE_AGAIN] == STORE_AGAIN_YES};
}

static bool is_lone_row(const uint16_t *keys, int row) {
    return keys[KEY_EMPTY] && (row == OWN || keys[KEY_EITHER_SIDE]);
}

void sowings_init(Sowings *sowings, const Rules *rules, int pits, int total) {
    const uint16_t *keys = sowings->keys = rules->value;
    sowings->pits = pits;
    sowings->total = total;
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        bool on_row = keys[KEY_MAKES_ROW] != (row == OWN ? ROW_OTHER : ROW_OWN);
        for (unsigned count = 0; count <= BOARD_STONES; count++) {
            sowings->makes[row][count] =
                count && keys[KEY_MAKES] && on_row && rules_make(rules, count);
            sowings->may_win[row][count] = sowings->makes[row][count] ||
                                           (count == 1 && is_lone_row(keys, row)) ||
                                           (count == 3 && keys[KEY_CLAIM] && row == OTHER_SIDE);
        }
    }
    for (int index = 0; index < pits; index++)
        for (int stones = 0; stones <= total; stones++)
            sowings->sown[index][stones] =
                stones ? tabulate(rules, pits, index, stones) : (Sown){.last = STORE};
}

/* Empties a pit for a side. A mask is quicker than storing one byte of a row that is then read. */
static inline void take(Board *board, int row, int index, int side) {
    static const Row indexes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int stones = board->row[row][index];
    board->row[row] &= (Row)(indexes != (uint8_t)index);
    board->stones[row] = (int16_t)(board->stones[row] - stones);
    board->score[side] = (int16_t)(board->score[side] + stones);
}

/* A capture ends the turn, so these see the board as the next to move does. */
enum { RIVAL = OWN, MOVER = OTHER_SIDE };

static bool make_tuzdyk(const Sowings *sowings, Board *board, int last) {
    if (board->held[MOVER] || last == sowings->pits - 1 || board->held[RIVAL] >> last & 1)
        return false;
    board->held[MOVER] = (uint16_t)(1U << last);
    take(board, RIVAL, last, MOVER);
    return true;
}

static bool take_made(const Sowings *sowings, Board *board, int row, int index) {
    do {
        take(board, row, index, MOVER);
        row ^= index == 0;
        index = (index ? index : sowings->pits) - 1;
    } while (sowings->keys[KEY_CHAIN] && sowings->makes[!row][board->row[row][index]]);
    return true;
}

static bool take_opposite(const Sowings *sowings, Board *board, int row, int index) {
    int opposite = sowings->pits - 1 - index;
    if (!board->row[!row][opposite] &&
        !(sowings->keys[KEY_TAKES_LAST] && sowings->keys[KEY_EMPTY_CAPTURE]))
        return false;
    if (sowings->keys[KEY_TAKES_LAST])
        take(board, row, index, MOVER);
    take(board, !row, opposite, MOVER);
    return true;
}

static bool capture(const Sowings *sowings, Board *board, int row, int last) {
    const uint16_t *keys = sowings->keys;
    int count = board->row[row][last];
    if (count == 3 && keys[KEY_CLAIM] && row == RIVAL && make_tuzdyk(sowings, board, last))
        return true;
    if (sowings->makes[!row][count])
        return take_made(sowings, board, row, last);
    return count == 1 && is_lone_row(keys, !row) && take_opposite(sowings, board, row, last);
}

static inline void add_handful(const Board *board, const Sown *sown, Board *after) {
    int mover = sown->again ? OWN : OTHER_SIDE;
#pragma GCC unroll 2
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        after->row[row ^ mover] = board->row[row] + sown->row[row];
        after->stones[row ^ mover] = (int16_t)(board->stones[row] + sown->stones[row]);
        after->score[row ^ mover] = (int16_t)(board->score[row] + sown->score[row]);
        after->held[row ^ mover] = board->held[row];
    }
    after->turn = (uint8_t)(board->turn ^ mover);
    if (board->held[OWN])
        take(after, !mover, __builtin_ctz(board->held[OWN]), mover);
    if (board->held[OTHER_SIDE])
        take(after, mover, __builtin_ctz(board->held[OTHER_SIDE]), !mover);
}

bool board_play(const Sowings *sowings, const Board *board, int index, Board *after) {
    const Sown *sown = &sowings->sown[index][board->row[OWN][index]];
    int row = !sown->last_row;
    add_handful(board, sown, after);
    if (sown->last == STORE || !sowings->may_win[sown->last_row][after->row[row][sown->last]])
        return sown->again;
    bool had_stones = after->stones[RIVAL];
    bool captured = capture(sowings, after, row, sown->last);
    if (!sowings->keys[KEY_GRAND_SLAM] || after->stones[RIVAL] || !had_stones ||
        after->held[MOVER] != board->held[OWN])
        return captured;
    add_handful(board, sown, after);
    return false;
}

bool board_feeds(const Sowings *sowings, const Board *board, int index) {
    Board after;
    board_play(sowings, board, index, &after);
    return after.stones[after.turn == board->turn ? OTHER_SIDE : OWN] > 0;
}

Ending board_ending(const Sowings *sowings, const Board *board) {
    const uint16_t *keys = sowings->keys;
    if (keys[KEY_MAJORITY] &&
        (2 * board->score[OWN] > sowings->total || 2 * board->score[OTHER_SIDE] > sowings->total))
        return ENDED_BY_MAJORITY;
    if (!board->stones[OWN] || (!board->stones[OTHER_SIDE] && keys[KEY_END] == END_EITHER))
        return ENDED_BY_EMPTY_ROW;
    if (!board_must_feed(sowings, board))
        return NOT_OVER;
    for (int index = sowings->pits; index-- > 0;)
        if (board->row[OWN][index] && board_feeds(sowings, board, index))
            return NOT_OVER;
    return ENDED_BY_NO_MOVE;
}

int board_final_margin(const Sowings *sowings, const Board *board, Ending ending) {
    const uint16_t *keys = sowings->keys;
    int margin = board->score[OWN] - board->score[OTHER_SIDE];
    int rows = board->stones[OWN] - board->stones[OTHER_SIDE];
    if (keys[KEY_SWEEP] == SWEEP_NONE ||
        (ending == ENDED_BY_MAJORITY && keys[KEY_MAJORITY] != MAJORITY_SWEEP))
        return margin;
    bool bare = !board->stones[OWN] || !board->stones[OTHER_SIDE];
    return keys[KEY_SWEEP] == SWEEP_EMPTY && bare ? margin - rows : margin + rows;
}
