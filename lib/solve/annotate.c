#include "solve/annotate.h"

#include "referee/scene.h"

enum { MOST_VARIATION_MOVES = 10, STONES_PER_THRESHOLD = 20, LEAST_THRESHOLD = 3 };

/* The length of the text's start that fits a pattern, or 0. In that, # is a number, and a space
 * may have become a line break. */
static size_t match(const char *text, const char *pattern) {
    size_t at = 0;
    for (; *pattern; pattern++) {
        size_t length = *pattern == '#'   ? strspn(text + at, "+-0123456789")
                        : *pattern == ' ' ? strspn(text + at, " \n")
                                          : text[at] == *pattern;
        if (length == 0)
            return 0;
        at += length;
    }
    return at;
}

/* The wording says whether the mark is ours too: a move that a person had marked keeps that mark,
 * and gets the second sentence. */
static const char *const sentences[] = {"Loses #: # instead of # (", "It loses #: # instead of # (",
                                        "Value # ("};

/* Copies a comment without the sentence that we gave it, and says whether we marked the move. */
static bool copy_own_words(const char *comment, Buffer *out) {
    for (const char *at = comment; *at; at++) {
        for (size_t i = 0; i < COUNT_OF(sentences); i++) {
            size_t head = match(at, sentences[i]);
            size_t tail = head ? match(at + head, "exact).") + match(at + head, "depth=#).") : 0;
            if (tail == 0)
                continue;
            const char *rest = at + head + tail;
            size_t before = (size_t)(at - comment);
            buffer_add(out, comment, before - (before > 0 && strchr(" \n", at[-1])));
            buffer_text(out, before == 0 ? rest + strspn(rest, " \n") : rest);
            return i == 0;
        }
    }
    buffer_text(out, comment);
    return false;
}

typedef struct Judgement {
    int best;
    int played;
    bool exact;
    int depth;
    bool is_mistake;
} Judgement;

static int sign(int value) {
    return (value > 0) - (value < 0);
}

static void add_sentence(Buffer *text, Judgement judgement, bool marked) {
    buffer_text(text, text->length ? " " : "");
    if (judgement.is_mistake)
        buffer_printf(text, "%s %d: %+d instead of %+d (", marked ? "It loses" : "Loses",
                      judgement.best - judgement.played, judgement.played, judgement.best);
    else
        buffer_printf(text, "Value %+d (", judgement.played);
    if (judgement.exact)
        buffer_text(text, "exact).");
    else
        buffer_printf(text, "depth=%d).", judgement.depth);
}

static void rewrite_note(Record *record, Ply *move, Judgement judgement, bool each) {
    Note *note = move->note || judgement.is_mistake || each ? record_annotate(record, move) : NULL;
    Buffer text = {0};
    if (!note)
        return;
    const char *marks = record_text(record, note->marks);
    if (copy_own_words(record_text(record, note->comment), &text) &&
        (strcmp(marks, "?") == 0 || strcmp(marks, "??") == 0))
        note->marks = 0;
    if (judgement.is_mistake || each)
        add_sentence(&text, judgement, note->marks);
    if (judgement.is_mistake && !note->marks)
        note->marks =
            record_add_text(record, "??", sign(judgement.best) == sign(judgement.played) ? 1 : 2);
    if (text.failed)
        fault_no_memory(&record->fault, move->place);
    else
        note->comment = record_add_text(record, text.data, text.length);
    buffer_free(&text);
}

static void add_variation(Record *record, const Verdict *verdict, Ply *move,
                          const Analysis *analysis) {
    for (uint32_t line = record_note(record, move).first_variation; line;
         line = record_view(record, line)->next)
        if (record_view(record, line)->count &&
            move_equal(*verdict_line(verdict, line), *analysis->line))
            return;
    Game game = analysis->game;
    Dialect dialect = record_dialect(record, game.position.geometry);
    uint32_t line = record_add_variation(record, move);
    for (int i = 0; line && i < MOST_VARIATION_MOVES && i < analysis->line_length; i++) {
        Event event;
        game_play(&game, analysis->line[i], &event);
        record_add_ply(record, line, ply_of_event(dialect, &event, move->place));
    }
}

static Judgement judge(const Analysis *analysis, Move played, int threshold) {
    const ValuedMove *move = analysis->moves;
    while (!move_equal(move->move, played))
        move++;
    Judgement judgement = {value_stones(analysis->value), value_stones(move->value),
                           move->value.exact, analysis->depth, false};
    judgement.is_mistake = judgement.best - judgement.played >= threshold;
    judgement.exact &= analysis->value.exact || !judgement.is_mistake;
    return judgement;
}

bool annotate(Analyser *analyser, Coaching coaching, Record *record, const Verdict *verdict) {
    KeySet history = {0};
    Replay replay;
    int usual = position_total(&verdict->start) / STONES_PER_THRESHOLD;
    int threshold = coaching.threshold        ? coaching.threshold
                    : usual > LEAST_THRESHOLD ? usual
                                              : LEAST_THRESHOLD;
    for (replay_start(&replay, verdict, &history);
         replay.ply < verdict->length && !record->fault.code; replay_step(&replay)) {
        Ply *move = &record->main.moves[replay.ply];
        Move played = verdict_line(verdict, MAIN_LINE)[replay.ply];
        const Analysis *analysis = analyse(analyser, &replay.game, AIM_BEST_MOVE, &played);
        if (!analysis || keyset_failed(&history)) {
            fault_no_memory(&record->fault, move->place);
            break;
        }
        Judgement judgement = judge(analysis, played, threshold);
        rewrite_note(record, move, judgement, coaching.each);
        if (judgement.is_mistake)
            add_variation(record, verdict, move, analysis);
    }
    keyset_free(&history);
    return record->fault.code == FAULT_NONE;
}
