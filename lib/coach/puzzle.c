#include "coach/puzzle.h"

#include "coach/chances.h"
#include "coach/reason.h"
#include "coach/remarks.h"

enum { DEEPER_MOVES = 3, DEEPER_TIMES = 6, REFUTATION_MOVES = 4 };

/* The best move must be this far ahead of every other, and leave the solver a game to play for. */
enum { CLEAR_LEAD = 15, LEAST_CHANCES = 40 };

static bool is_clearly_better(const Analysis *analysis, Value other) {
    return per_cent(chances_of(&analysis->game, analysis->value)) >= LEAST_CHANCES &&
           chances_lost(&analysis->game, analysis->value, other) >= CLEAR_LEAD;
}

static const Analysis *look_deeper(Analyser *analyser, const Game *game, Move played) {
    Budget given = analyser->budget;
    Budget *budget = &analyser->budget;
    budget->seconds *= DEEPER_TIMES;
    budget->nodes = given.nodes < INT32_MAX / DEEPER_TIMES ? given.nodes * DEEPER_TIMES : INT32_MAX;
    budget->depth += given.depth && given.depth + DEEPER_MOVES < MAX_DEPTH ? DEEPER_MOVES : 0;
    const Analysis *analysis =
        analyse(analyser, game, (Request){AIM_EVERY_MOVE, .wanted = &played});
    analyser->budget = given;
    return analysis;
}

static void tell_task(Buffer *out, const Voice *voice, const Analysis *analysis) {
    double best = chances_of(&analysis->game, analysis->value);
    buffer_printf(out, "%s to move%s", voice->sides[analysis->game.position.turn],
                  best >= 1                              ? " and win"
                  : analysis->value.exact && best == 0.5 ? " and draw"
                                                         : ": find the best move");
}

static void tell_source(Buffer *out, const Verdict *verdict, uint32_t ply) {
    static const char *const tags[][2] = {{"event", ""}, {"round", "round "}, {"date", ""}};
    const Record *record = verdict->record;
    const char *bottom = record_tag(record, "bottom");
    const char *top = record_tag(record, "top");
    if (bottom || top)
        buffer_printf(out, "%s - %s, ", bottom ? bottom : "?", top ? top : "?");
    else if (record->place.line)
        buffer_printf(out, "the game at line %u, ", record->place.line);
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (record_tag(record, tags[i][0]))
            buffer_printf(out, "%s%s, ", tags[i][1], record_tag(record, tags[i][0]));
    buffer_printf(out, "ply %u", ply);
}

static void fill(Record *puzzle, const Verdict *verdict, uint32_t ply, const Analysis *analysis) {
    const Game *game = &analysis->game;
    Voice voice = voice_of(verdict);
    Buffer text = {0};
    memcpy(voice.names, voice.sides, sizeof voice.names);
    puzzle->named = *game->rules;
    puzzle->neutral = true;
    puzzle->start.present = true;
    puzzle->start.position = game->position;
    puzzle->turn = game->position.turn;
    tell_task(&text, &voice, analysis);
    remarks_set_tag(puzzle, "puzzle", &text);
    buffer_clear(&text);
    tell_source(&text, verdict, ply);
    remarks_set_tag(puzzle, "source", &text);

    buffer_clear(&text);
    buffer_printf(&text, "The game went %s. ",
                  spell_legal(voice.dialect, game, *analysis->wanted.moves).text);
    int length = reason_tell(&text, &voice, analysis);
    if (remarks_add_moves(puzzle, MAIN_LINE, *game, analysis->lines, length)) {
        remarks_add(puzzle, puzzle->main.moves, NULL, &text);
        uint32_t line = record_add_variation(puzzle, puzzle->main.moves);
        if (line)
            remarks_add_moves(puzzle, line, *game, &analysis->wanted, REFUTATION_MOVES);
    }
    buffer_free(&text);
}

/* Returns the deeper analysis if that bears the first out. */
static const Analysis *examine(Analyser *analyser, const Game *game, Move played, Fault *fault) {
    const Analysis *analysis = analyse(analyser, game, (Request){AIM_BEST_MOVE, .wanted = &played});
    if (analysis && !is_clearly_better(analysis, analysis_find(analysis, played)->value))
        return NULL;
    Move best = analysis ? analysis->moves->move : played;
    if (!analysis || !(analysis = look_deeper(analyser, game, played))) {
        fault_no_memory(fault, (Place){0});
        return NULL;
    }
    bool stands = move_equal(analysis->moves[0].move, best);
    for (int i = 1; i < analysis->move_count; i++)
        stands &= is_clearly_better(analysis, analysis->moves[i].value);
    return stands ? analysis : NULL;
}

bool puzzle_make(const Coach *coach, const Verdict *verdict, uint32_t ply, Record *puzzle) {
    KeySet history = {0};
    Replay replay;
    Game game;
    Game after;
    Event event;
    for (replay_start(&replay, verdict, NULL); replay.ply < ply;)
        replay_step(&replay);
    Move played = replay.event.move;
    /* The solver sees the position and not what led to it, so it is searched as a start. */
    Rules rules = verdict->rules;
    if (rules.value[KEY_PIE] && replay.before.stage == UNDER_WAY)
        rules_put(&rules, KEY_PIE, 0);
    game_start(&game, &rules, &replay.before.position, &history);
    bool is_open = game_preview(&game, played, &after, &event) == FAULT_NONE &&
                   game.stage == replay.before.stage &&
                   !book_plays_often(coach->book, &game, played);
    const Analysis *analysis =
        is_open ? examine(coach->analyser, &game, played, &puzzle->fault) : NULL;
    if (keyset_failed(&history))
        fault_no_memory(&puzzle->fault, (Place){0});
    else if (analysis)
        fill(puzzle, verdict, ply, analysis);
    keyset_free(&history);
    return analysis;
}
