#include "play/human.h"

#include "base/text.h"
#include "play/asking.h"
#include "play/orders.h"
#include "play/screen.h"
#include "play/talk.h"

/* On four rows it lists the pits, as their choices are asked for afterwards. */
static void prompt(const Board *board) {
    const MancalaGame *game = board->game;
    MoveList legal = list_moves(game);
    bool listed[MANCALA_MOST_HOLES] = {false};
    Buffer list = {0};
    for (size_t i = 0; i < legal.count; i++) {
        int pit = mancala_game_rows(game) == 4 ? mancala_game_move_hole(game, legal.moves[i]) : -1;
        if (pit >= 0 && listed[pit])
            continue;
        buffer_text(&list, i > 0 ? " " : "");
        if (pit < 0) {
            screen_add_move(&list, game, legal.moves[i]);
        } else {
            buffer_text(&list, hole_of(game, pit).label);
            listed[pit] = true;
        }
    }
    say("%s (%s)> ", side_title(mancala_game_turn(game)), whole_text(&list));
    buffer_free(&list);
    free(legal.moves);
}

/* Whether the word begins with two moves in letters, as AcBd does. */
static bool is_run(const MancalaGame *game, const char *word) {
    MancalaGame *trial = need(mancala_game_copy(game));
    bool legal = true;
    for (int i = 0; legal && i < 2; i++) {
        char letter[] = {word[i], '\0'};
        MancalaMove move = is_letter(*letter) ? read_move(trial, letter, NULL) : 0;
        legal = move != 0;
        need_memory(!legal || !mancala_game_play(trial, move));
    }
    mancala_game_free(trial);
    return legal;
}

/* A lone human can mean only one row, whichever case the letter is in; unless pits have changed
 * hands, and it is legal as it stands. */
static const char *in_own_case(const Board *board, const char *word, char letter[2]) {
    if (board_has_two_humans(board) || !is_letter(word[0]) || word[1] ||
        read_move(board->game, word, NULL))
        return word;
    letter[0] = to_lower(word[0]);
    letter[1] = '\0';
    if (mancala_game_turn(board->game) == MANCALA_BOTTOM)
        letter[0] = (char)(letter[0] - 'a' + 'A');
    return letter;
}

/* Labels such as B4 count the other way from bare numbers, which is worth saying once. */
static void explain_number(Human *human, const Board *board, const char *word, MancalaMove move) {
    if (human->told_numbers || word[strspn(word, "0123456789")])
        return;
    Buffer label = {0};
    screen_add_move(&label, board->game, move);
    const char *text = whole_text(&label);
    human->told_numbers = is_letter(text[0]) && is_digit(text[1]);
    if (human->told_numbers)
        say("A bare number counts the pits in sowing order, so %s is %s.\n", word, text);
    buffer_free(&label);
}

static void refuse(Human *human, const char *word, const Nearest *order, const MancalaFault *why) {
    if (strcmp(mancala_fault_code(why), "syntax") != 0)
        say("%s\n", mancala_fault_message(why));
    else if (order->word && order->length > 2)
        say("'%s' is not a move%s\n", quote_string(word).text, nearest_suggest(order, "").text);
    else
        say("'%s' is not a move; type help for what you can do.\n", quote_string(word).text);
    if (typing_drop_line(&human->typing))
        say("The rest of that line is not played.\n");
}

static Reply take_word(Human *human, const Board *board, const char *word) {
    Nearest nearest = {.typed = word, .length = strlen(word)};
    Order *order = order_named(word, &nearest);
    if (order)
        return order(board);
    int pit = mancala_game_rows(board->game) == 4 ? asking_find_pit(board->game, word) : -1;
    if (pit >= 0) {
        MancalaMove whole = read_move(board->game, word, NULL);
        MancalaMove chosen = asking_for_choices(&human->typing, board, pit, whole);
        return (Reply){chosen ? ACT_MOVE : ACT_NONE, .move = chosen};
    }
    char letter[2];
    MancalaFault *why = need(mancala_fault_new());
    MancalaMove move = read_move(board->game, in_own_case(board, word, letter), why);
    if (!move && board_has_two_humans(board) && is_run(board->game, word)) {
        word = typing_split(&human->typing);
        move = read_move(board->game, word, why);
    }
    if (move)
        explain_number(human, board, word, move);
    else
        refuse(human, word, &nearest, why);
    mancala_fault_free(why);
    return (Reply){move ? ACT_MOVE : ACT_NONE, .move = move};
}

Reply human_choose(Human *human, const Board *board) {
    const char *word = typing_next_word(&human->typing);
    if (word)
        return take_word(human, board, word);
    prompt(board);
    return (Reply){.act = typing_next_line(&human->typing) ? ACT_NONE : ACT_QUIT};
}

void human_free(Human *human) {
    typing_free(&human->typing);
}
