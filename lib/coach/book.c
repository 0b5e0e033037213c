#include "coach/book.h"

#include <stdlib.h>

/* A move is played often if it is in OFTEN games; or in a few, and one in OFTEN of those there. */
enum { OFTEN = 10, A_FEW = 3 };

static uint64_t mixed(uint64_t hash, uint64_t more) {
    return chance_next(&(Chance){hash ^ more});
}

static uint64_t position_hash(uint32_t rules, const Position *position) {
    uint32_t words[sizeof *position / sizeof(uint32_t)];
    uint64_t hash = mixed(0, rules);
    memcpy(words, position, sizeof words);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash = mixed(hash, words[i]);
    return hash;
}

static bool find_rules(const Book *book, const Rules *rules, uint32_t *number) {
    for (*number = 0; *number < book->rules_count; ++*number)
        if (rules_equal(&book->rules[*number], rules))
            return true;
    return false;
}

static bool add_rules(Book *book, const Rules *rules) {
    Rules *all = array_room(book->rules, book->rules_count, &book->rules_capacity, sizeof *all);
    if (all) {
        book->rules = all;
        all[book->rules_count++] = *rules;
    }
    return all;
}

static bool count_game(Book *book, uint64_t hash, Outcome outcome, Side mover) {
    Tried *all = array_room(book->tried, book->keys.count, &book->capacity, sizeof *all);
    uint32_t number;
    if (!all)
        return false;
    book->tried = all;
    KeyStatus status = keyset_add(&book->keys, &hash, sizeof hash, &number);
    if (status == KEY_NO_MEMORY)
        return false;
    if (status == KEY_ADDED)
        all[number] = (Tried){0};
    all[number].games++;
    all[number].decided += outcome == BOTTOM_WINS || outcome == TOP_WINS || outcome == DRAWN;
    all[number].halves += outcome == outcome_of_winner(mover) ? 2 : outcome == DRAWN;
    return true;
}

bool book_add(Book *book, const Verdict *verdict) {
    Replay replay;
    uint32_t rules;
    bool sound = find_rules(book, &verdict->rules, &rules) || add_rules(book, &verdict->rules);
    for (replay_start(&replay, verdict, NULL);
         sound && replay.ply < BOOK_MOVES && replay_step(&replay);) {
        uint64_t hash = position_hash(rules, &replay.before.position);
        Side mover = replay.event.mover;
        sound = count_game(book, hash, verdict->outcome, mover) &&
                count_game(book, mixed(hash, replay.event.move.code), verdict->outcome, mover);
    }
    return sound;
}

void book_free(Book *book) {
    free(book->rules);
    keyset_free(&book->keys);
    free(book->tried);
}

Tried book_tried(const Book *book, const Game *game, const Move *move) {
    uint32_t number;
    if (!book || !find_rules(book, game->rules, &number))
        return (Tried){0};
    uint64_t hash = position_hash(number, &game->position);
    hash = move ? mixed(hash, move->code) : hash;
    return keyset_find(&book->keys, &hash, sizeof hash, &number) ? book->tried[number] : (Tried){0};
}

bool book_plays_often(const Book *book, const Game *game, Move move) {
    uint32_t games = book_tried(book, game, &move).games;
    return games >= OFTEN ||
           (games >= A_FEW && OFTEN * games >= book_tried(book, game, NULL).games);
}

bool book_pick(const Book *book, const Game *game, Chance *chance, Move *move) {
    double all = 0;
    if (!book_tried(book, game, NULL).games)
        return false;
    FOR_EACH_MOVE (legal, game) {
        Tried tried = book_tried(book, game, &legal.move);
        double weight = (double)tried.games * (1 + tried.halves + tried.games - tried.decided);
        all += weight;
        if (all * chance_below(chance, UINT32_MAX) / UINT32_MAX < weight)
            *move = legal.move;
    }
    return all > 0;
}

int book_favourites(const Book *book, const Game *game, Move *moves, int room) {
    int count = 0;
    FOR_EACH_MOVE (legal, game) {
        uint32_t games = book_tried(book, game, &legal.move).games;
        int place = count;
        for (; place > 0 && games > book_tried(book, game, &moves[place - 1]).games; place--)
            if (place < room)
                moves[place] = moves[place - 1];
        if (games > 0 && place < room) {
            moves[place] = legal.move;
            count += count < room;
        }
    }
    return count;
}
