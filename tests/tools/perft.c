/* Usage: perft RULES DEPTH
 * Prints the number of move sequences of each length from the start. */
#include <stdio.h>
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "rules/game.h"

static unsigned long long count_sequences(const Game *game, long depth) {
    unsigned long long count = depth == 0;
    Move moves[MAX_CHOICES];
    for (int i = depth > 0 ? game_moves(game, moves, NULL) : 0; i-- > 0;) {
        Game branch = game_branch(game);
        Event event;
        if (game_play(&branch, moves[i], &event) == FAULT_NONE)
            count += count_sequences(&branch, depth - 1);
        game_close_branch(&branch);
    }
    return count;
}

int main(int argc, char **argv) {
    Rules rules;
    Fault fault = {0};
    if (argc != 3 || !rules_parse(argv[1], (Place){0}, &rules, &fault))
        return 2;
    KeySet history = {0};
    Position start;
    Game game;
    rules_start(&rules, rules_first(&rules), &start);
    game_start(&game, &rules, &start, &history);
    for (long depth = 1; depth <= strtol(argv[2], NULL, 10); depth++)
        printf("%llu\n", count_sequences(&game, depth));
    keyset_free(&history);
    return 0;
}
