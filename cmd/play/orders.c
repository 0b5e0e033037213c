#include "play/orders.h"

#include <stdlib.h>

#include "base/text.h"
#include "play/computer.h"
#include "play/screen.h"
#include "play/talk.h"

enum { ADVISER_LEVEL = 8 };

static Order guide, hint, undo, rules, draw, resign, help, quit;

static const struct {
    const char *name;
    const char *also;
    const char *help;
    Order *obey;
} orders[] = {
    {"guide", "board", "show where each move would land", guide},
    {"hint", NULL, "suggest a move", hint},
    {"undo", "back", "take your last move back", undo},
    {"rules", NULL, "tell the rules of this game", rules},
    {"draw", NULL, "offer the computer a draw, or record one that two people agree", draw},
    {"resign", NULL, "give this game up", resign},
    {"help", "?", "show this list", help},
    {"quit", "exit", "stop, and write the game so far", quit},
};

static const Reply ask_again = {.act = ACT_NONE};

/* A search of its own, so that asking does not change what the opponent will play. */
static Reply advise(const Board *board, int *value) {
    Computer adviser = {.level = ADVISER_LEVEL};
    Reply reply = computer_choose(&adviser, board->game, NULL, value);
    computer_free(&adviser);
    return reply;
}

static void say_move(const char *before, const MancalaGame *game, MancalaMove move,
                     const char *after) {
    Buffer text = {0};
    screen_add_move(&text, game, move);
    say("%s%s%s", before, whole_text(&text), after);
    buffer_free(&text);
}

static Reply guide(const Board *board) {
    screen_guide(board);
    return ask_again;
}

static Reply hint(const Board *board) {
    Reply reply = advise(board, NULL);
    if (reply.act != ACT_MOVE)
        return reply;
    say_move("Try ", board->game, reply.move, ".\n");
    return ask_again;
}

/* Goes back to the last move that a human chose. */
static Reply undo(const Board *board) {
    MancalaGame *earlier = need(mancala_game_copy(board->game));
    Reply reply = ask_again;
    for (; reply.act == ACT_NONE && mancala_game_undo(earlier); reply.count++)
        if (board->human[mancala_game_turn(earlier)])
            reply.act = ACT_UNDO;
    mancala_game_free(earlier);
    if (reply.act == ACT_NONE)
        say("You have no move to take back.\n");
    return reply;
}

static Reply rules(const Board *board) {
    char *name = need(mancala_record_rules(board->record));
    char *text = need(mancala_rules_describe(name, NULL));
    say("%s", text);
    free(text);
    free(name);
    return ask_again;
}

static Reply draw(const Board *board) {
    int value = 0;
    Reply advice = board_has_two_humans(board) ? ask_again : advise(board, &value);
    if (advice.act == ACT_QUIT || advice.act == ACT_FAIL)
        return advice;
    if (value >= 0)
        return (Reply){.act = ACT_DRAW};
    say("%s declines the draw.\n", side_title(other_side(mancala_game_turn(board->game))));
    return ask_again;
}

static Reply resign(const Board *board) {
    (void)board;
    return (Reply){ACT_LOSE, .reason = "resigns"};
}

static Reply help(const Board *board) {
    MancalaMove move;
    mancala_game_list_moves(board->game, &move, 1);
    say_move(mancala_game_rows(board->game) == 4
                 ? "Type a pit, to be asked for each choice; or a whole move, such as "
                 : "To move, type the label of one of your pits, such as ",
             board->game, move, ". Or type:\n");
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        say("  %-8s%s\n", orders[i].name, orders[i].help);
    say("On the board, ( ) is the pit played, [ ] the last stone, and \u00AB \u00BB a capture.\n");
    return ask_again;
}

static Reply quit(const Board *board) {
    (void)board;
    return (Reply){.act = ACT_QUIT};
}

Order *order_named(const char *word, Nearest *nearest) {
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        if (text_is(word, length, orders[i].name) ||
            (orders[i].also && text_is(word, length, orders[i].also)))
            return orders[i].obey;
        nearest_offer(nearest, orders[i].name);
    }
    return NULL;
}
