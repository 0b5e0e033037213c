#include "play/player.h"

#include <stdio.h>

#include "base/nearest.h"
#include "play/talk.h"

enum { USUAL_LEVEL = 3 };

static const char *const kinds[] = {
    [KIND_HUMAN] = "human",
    [KIND_RANDOM] = "random",
    [KIND_COMPUTER] = "computer",
    [KIND_ENGINE] = "uci",
};

static Kind kind_named(const char *option, const char *who, size_t length) {
    Nearest nearest = {.typed = who, .length = length};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        if (text_is(who, length, kinds[kind]) && (kind >= KIND_COMPUTER || !who[length]))
            return (Kind)kind;
        nearest_offer(&nearest, kinds[kind]);
    }
    usage_error("--%s takes human, random, computer[:LEVEL] or uci:COMMAND, not '%s'%s", option,
                quote_string(who).text, nearest_suggest(&nearest, "").text);
}

static int level_named(const char *option, const char *level) {
    if (level[0] < '1' || level[0] > '0' + MANCALA_TOP_LEVEL || level[1])
        usage_error("--%s: the computer's level is from 1 to %d, not '%s'", option,
                    MANCALA_TOP_LEVEL, quote_string(level).text);
    return level[0] - '0';
}

static void set_kind(Player *player, Kind kind, int level) {
    player->kind = kind;
    player->computer.level = level;
    (void)snprintf(player->title, sizeof player->title, kind == KIND_COMPUTER ? "%s:%c" : "%s",
                   kinds[kind], '0' + level);
}

void player_parse(Player *player, const char *option, const char *who) {
    size_t length = strcspn(who, ":");
    const char *rest = who[length] ? who + length + 1 : NULL;
    Kind kind = kind_named(option, who, length);
    set_kind(player, kind, kind == KIND_COMPUTER && rest ? level_named(option, rest) : USUAL_LEVEL);
    if (kind == KIND_ENGINE && (!rest || !rest[strspn(rest, " \t")]))
        usage_error("--%s: uci needs a command, as in 'uci:mancala-analyse --uci'", option);
    if (kind != KIND_ENGINE && player->engine.setting_count > 0)
        usage_error("--%s-option needs --%s uci:COMMAND", option, option);
    player->engine.command = rest;
}

/* Two players of one name have (1) and (2) after it. */
bool player_is_called(const Player *player, const char *name) {
    size_t length = strlen(player_name(player));
    return strncmp(name, player_name(player), length) == 0 &&
           (!name[length] || text_choice(name + length, " (1)| (2)") >= 0);
}

static Player player_called(const char *name) {
    Player player = {0};
    for (int level = 0; level <= MANCALA_TOP_LEVEL; level++) {
        set_kind(&player, level > 0 ? KIND_COMPUTER : KIND_RANDOM, level);
        if (player_is_called(&player, name))
            return player;
    }
    return (Player){.kind = KIND_HUMAN};
}

bool player_is_program(const char *name) {
    return player_called(name).kind != KIND_HUMAN;
}

void player_become(Player *player, const char *name) {
    Player other = player_called(name);
    set_kind(player, other.kind, other.computer.level);
}

void player_introduce(Player *player) {
    if (player->kind == KIND_ENGINE)
        engine_introduce(&player->engine);
}

const char *player_name(const Player *player) {
    if (player->name)
        return player->name;
    return *player->engine.name.text ? player->engine.name.text : player->title;
}

void player_new_game(Player *player, uint64_t seed) {
    player->whim.state = seed;
    player->engine.in_game = false;
    computer_new_game(&player->computer);
}

static Reply any_move(const MancalaGame *game, Chance *chance) {
    MoveList legal = list_moves(game);
    MancalaMove move = legal.moves[chance_below(chance, (uint32_t)legal.count)];
    free(legal.moves);
    return (Reply){ACT_MOVE, .move = move};
}

Reply player_choose(Player *player, const Board *board) {
    switch (player->kind) {
    case KIND_HUMAN:
        return human_choose(player->human, board);
    case KIND_COMPUTER:
        return computer_choose(&player->computer, board->game, &player->whim, NULL);
    case KIND_ENGINE:
        return engine_choose(&player->engine, board->game);
    default:
        return any_move(board->game, &player->whim);
    }
}

void player_free(Player *player) {
    computer_free(&player->computer);
    engine_free(&player->engine);
}
