#include "play/asking.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "play/orders.h"
#include "play/screen.h"
#include "play/talk.h"

typedef struct Asking {
    const Board *board;
    int pit;
    MoveList fitting; /* the moves that agree with the answers so far */
    size_t made;      /* how many choices have been */
    bool taken[MANCALA_MOST_HOLES];
    MancalaChoice offered[MANCALA_MOST_HOLES];
    size_t offered_count;
} Asking;

static Quote our_label(const MancalaGame *game, int index) {
    Quote label;
    MancalaHole hole = hole_of(game, index);
    (void)snprintf(label.text, sizeof label.text, "%c%d", *side_title((MancalaSide)hole.side),
                   hole.number);
    return label;
}

/* The board's own labels come first, as Bao's B5 is not ours. Its front row needs no letter. */
int asking_find_pit(const MancalaGame *game, const char *word) {
    MoveList legal = list_moves(game);
    int labelled = -1;
    int ours = -1;
    for (size_t i = 0; i < legal.count; i++) {
        int index = mancala_game_move_hole(game, legal.moves[i]);
        MancalaHole hole = hole_of(game, index);
        if (strcasecmp(word, hole.label) == 0 ||
            (to_lower(*hole.label) == 'a' && strcmp(word, hole.label + 1) == 0))
            labelled = index;
        if (strcasecmp(word, our_label(game, index).text) == 0)
            ours = index;
    }
    free(legal.moves);
    return labelled >= 0 ? labelled : ours;
}

static bool are_alike(MancalaChoice one, MancalaChoice other) {
    return one.kind == other.kind && (one.kind != MANCALA_TAKE_PIT || one.hole == other.hole);
}

/* What a move may choose next, counted from 0: one thing, or any pit that it has yet to take. */
static MancalaChoice next_choice(const Asking *asking, MancalaMove move, size_t nth) {
    for (size_t index = 0;; index++) {
        MancalaChoice choice = mancala_game_move_choice(asking->board->game, move, index);
        bool is_open =
            choice.kind == MANCALA_TAKE_PIT ? !asking->taken[choice.hole] : index == asking->made;
        if (choice.kind == MANCALA_NO_CHOICE || (is_open && nth-- == 0))
            return choice;
    }
}

static bool may_choose(const Asking *asking, MancalaMove move, MancalaChoice wanted) {
    MancalaChoice choice;
    for (size_t nth = 0; (choice = next_choice(asking, move, nth)).kind; nth++)
        if (are_alike(choice, wanted))
            return true;
    return false;
}

static void offer(Asking *asking, MancalaChoice choice) {
    for (size_t i = 0; i < asking->offered_count; i++)
        if (are_alike(asking->offered[i], choice))
            return;
    asking->offered[asking->offered_count++] = choice;
}

static void gather_offers(Asking *asking) {
    MancalaChoice choice;
    asking->offered_count = 0;
    for (size_t i = 0; i < asking->fitting.count; i++)
        for (size_t nth = 0; (choice = next_choice(asking, asking->fitting.moves[i], nth)).kind;
             nth++)
            offer(asking, choice);
}

static void choose(Asking *asking, MancalaChoice choice) {
    size_t kept = 0;
    for (size_t i = 0; i < asking->fitting.count; i++)
        if (may_choose(asking, asking->fitting.moves[i], choice))
            asking->fitting.moves[kept++] = asking->fitting.moves[i];
    asking->fitting.count = kept;
    asking->made++;
    if (choice.kind == MANCALA_TAKE_PIT)
        asking->taken[choice.hole] = true;
}

static MancalaMove first_with(const Asking *asking, MancalaChoice choice) {
    const MancalaMove *move = asking->fitting.moves;
    while (!may_choose(asking, *move, choice))
        move++;
    return *move;
}

static void ask(const Asking *asking) {
    const MancalaChoice *offered = asking->offered;
    bool takes = offered->kind == MANCALA_TAKE_PIT;
    if (!takes)
        screen_show_until_parting(asking->board, first_with(asking, offered[0]),
                                  first_with(asking, offered[1]));
    int where = takes || offered->hole < 0 ? asking->pit : offered->hole;
    say("%s: %s", hole_of(asking->board->game, where).label, takes ? "take " : "");
    for (size_t i = 0; i < asking->offered_count; i++)
        say("%s%s",
            i == 0                          ? ""
            : i + 1 < asking->offered_count ? ", "
                                            : " or ",
            takes ? hole_of(asking->board->game, offered[i].hole).label : offered[i].text);
    say("> ");
}

/* A pit to take goes by its label or its number, and the rest by any start of their words. */
static bool is_answer(const Asking *asking, const char *word, MancalaChoice choice) {
    if (choice.kind != MANCALA_TAKE_PIT)
        return strncasecmp(word, choice.text, strlen(word)) == 0;
    Quote label = our_label(asking->board->game, choice.hole);
    return strcasecmp(word, label.text) == 0 ||
           strcmp(word + (*word == 'x'), label.text + 1) == 0 ||
           strcasecmp(word, hole_of(asking->board->game, choice.hole).label) == 0;
}

/* Where the words do not settle it, the letters of a written move do. */
static const MancalaChoice *find_answer(const Asking *asking, const char *word) {
    const MancalaChoice *found = NULL;
    const MancalaChoice *lettered = NULL;
    size_t count = 0;
    for (const MancalaChoice *choice = asking->offered;
         choice < asking->offered + asking->offered_count; choice++) {
        if (is_answer(asking, word, *choice) && ++count)
            found = choice;
        if ((choice->kind == MANCALA_GO_BACKWARDS && strcasecmp(word, "r") == 0) ||
            (choice->kind == MANCALA_SAFARI && strcasecmp(word, "s") == 0))
            lettered = choice;
    }
    return count == 1 ? found : lettered;
}

/* NULL at the end of the input. */
static const char *hear(const Asking *asking, Typing *typing, bool *is_list) {
    const char *word;
    while (!(word = typing_next_word(typing)) || strcasecmp(word, "take") == 0) {
        if (word)
            continue;
        ask(asking);
        *is_list &= !isatty(STDIN_FILENO);
        if (!typing_next_line(typing))
            return NULL;
    }
    return word;
}

static bool is_something_else(const MancalaGame *game, const char *word) {
    Nearest nearest = {.typed = word, .length = strlen(word)};
    return order_named(word, &nearest) || read_move(game, word, NULL) ||
           asking_find_pit(game, word) >= 0;
}

static MancalaMove converse(Asking *asking, Typing *typing, MancalaMove whole) {
    /* In a list, a pit that is followed by no answer is the whole move. */
    bool is_list = whole != 0;
    while (asking->fitting.count > 1) {
        gather_offers(asking);
        if (asking->offered_count == 1) {
            choose(asking, asking->offered[0]);
            continue;
        }
        const char *word = hear(asking, typing, &is_list);
        const MancalaChoice *answer = word ? find_answer(asking, word) : NULL;
        if (answer) {
            choose(asking, *answer);
            is_list = false;
        } else if (!is_list && word && strcasecmp(word, "undo") == 0) {
            return 0;
        } else if (is_list || !word || is_something_else(asking->board->game, word)) {
            typing_put_back(typing);
            return is_list ? whole : 0;
        } else {
            say("Type one of the choices, or undo for another pit.\n");
            typing_drop_line(typing);
        }
    }
    return is_list && !isatty(STDIN_FILENO) ? whole : asking->fitting.moves[0];
}

MancalaMove asking_for_choices(Typing *typing, const Board *board, int pit, MancalaMove whole) {
    const MancalaGame *game = board->game;
    MoveList legal = list_moves(game);
    Asking asking = {board, pit, .fitting = {legal.moves, 0}};
    for (size_t i = 0; i < legal.count; i++)
        if (mancala_game_move_hole(game, legal.moves[i]) == pit)
            legal.moves[asking.fitting.count++] = legal.moves[i];
    MancalaMove move = converse(&asking, typing, whole);
    free(legal.moves);
    return move;
}
