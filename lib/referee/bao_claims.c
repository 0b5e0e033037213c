#include "referee/bao_claims.h"

#include "rules/bao.h"
#include "rules/column.h"

static bool stars_hold(BaoMove said, const Event *event) {
    /* Some mark the takata that makes a takasia, and some the move that is under it. */
    if (said.signs & BAO_TAKASIA)
        return event->under_takasia || event->takasia != NO_HOLE;
    return !(said.signs & BAO_TAKATA) || event->captured == 0;
}

static FaultCode preview(const Game *game, Hole pit, Choices choices, bool safari, Game *after,
                         Event *event) {
    FaultCode code =
        game_preview(game, move_from(pit, choices | (safari ? CHOICE_SAFARI : 0)), after, event);
    bool in_vain = safari && code == FAULT_FORBIDDEN_MOVE && event->ban == BAN_NO_CHOICE;
    return in_vain ? game_preview(game, move_from(pit, choices), after, event) : code;
}

FaultCode bao_claims_move(const Game *game, BaoMove said, Game *after, Event *event) {
    const Position *position = &game->position;
    Hole pit = geometry_pit(position->geometry, position->turn, said.number);
    if (pit == NO_HOLE)
        return FAULT_NO_SUCH_PIT;
    bool captures = bao_in_hand(game->rules, position, position->turn) > 0 &&
                    column_find(game->rules, position, pit, 2);
    bool decided = captures && bao_kimbi_step(position->geometry, pit);
    bool backwards = !decided && said.signs & bao_backwards_side(pit, captures);
    FaultCode code =
        preview(game, pit, backwards ? CHOICE_BACKWARDS : 0, said.signs & BAO_SAFARI, after, event);
    if (code != FAULT_EMPTY_PIT && event->may_turn && !decided &&
        !(said.signs & (BAO_LEFT | BAO_RIGHT)) &&
        (code == FAULT_NONE || game_preview(game, move_from(pit, CHOICE_BACKWARDS), &(Game){0},
                                            &(Event){0}) == FAULT_NONE))
        return forbid(event, BAN_NO_SIDE);
    if (code != FAULT_NONE)
        return code;
    if (!stars_hold(said, event))
        return FAULT_WRONG_CAPTURE;
    return said.signs & BAO_WINS && !(after->ending && after->winner == event->mover)
               ? FAULT_WRONG_RESULT
               : FAULT_NONE;
}

void bao_claims_complain(Fault *fault, BaoMove said, const Event *event) {
    fault_append(fault, "%s",
                 stars_hold(said, event) ? "it is marked #, but does not win the game"
                 : said.signs & BAO_TAKASIA
                     ? "it is marked **, but neither makes a takasia nor is under one"
                     : "it is marked * for takata, but it captures");
}

const char *bao_claims_doubt(BaoMove said, const Event *event) {
    if (said.signs & BAO_SAFARI && !event->offers.safari)
        return "is marked as a safari, but none arises";
    unsigned side = said.signs & (BAO_LEFT | BAO_RIGHT);
    return side && side != bao_side_of(event)
               ? "names the wrong kichwa: a capture from a kimbi is sown from that end"
               : NULL;
}
