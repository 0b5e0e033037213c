#include "coach/annotate.h"

#include "base/text.h"
#include "coach/chances.h"
#include "coach/reason.h"
#include "coach/remarks.h"

enum { VARIATION_MOVES = 6, BOOK_CHOICES = 4 };

/* The least loss of chances for each mark, in per cent. */
static const struct {
    int loss;
    const char *mark;
} grades[] = {{30, "??"}, {20, "?"}, {12, "?!"}};

/* One game in the course of being annotated. */
typedef struct Review {
    const Coach *coach;
    Record *record;
    const Verdict *verdict;
    Replay replay;
    uint32_t book_length; /* the moves up to the last one that the book has */
    Buffer words;
    Buffer chances;
} Review;

static Move move_played(const Review *review) {
    return verdict_line(review->verdict, MAIN_LINE)[review->replay.ply];
}

static void begin_sentence(Buffer *words) {
    buffer_text(words, words->length ? " " : "");
}

/* ---- The book ---- */

static uint32_t book_length(const Book *book, const Verdict *verdict) {
    Replay replay;
    uint32_t length = 0;
    for (replay_start(&replay, verdict, NULL);
         book && replay.ply < BOOK_MOVES && replay_step(&replay);)
        length = book_tried(book, &replay.before, &replay.event.move).games ? replay.ply : length;
    return length;
}

static void tell_tried(Buffer *words, Tried tried, const char *name) {
    buffer_printf(words, "%u game%s", tried.games, plural(tried.games));
    if (tried.decided)
        buffer_printf(words, ", %s%s%.0f%%", name, *name ? " scores " : "",
                      50.0 * tried.halves / tried.decided);
}

static void tell_of_book(Review *review, const Voice *voice) {
    const Book *book = review->coach->book;
    const Game *game = &review->replay.game;
    const char *side = voice->sides[game->position.turn];
    Buffer *words = &review->words;
    uint32_t ply = review->replay.ply;
    Move moves[BOOK_CHOICES] = {move_played(review)};
    if (ply + 1 == review->book_length && ply + 1 == review->verdict->length) {
        buffer_text(words, "Still in the book (");
        tell_tried(words, book_tried(book, game, moves), side);
        buffer_text(words, ").");
    }
    if (ply != review->book_length)
        return;
    int count = book_favourites(book, game, moves, BOOK_CHOICES);
    buffer_text(words, count ? "Leaves the book, which has"
                       : ply ? "The book ends before this move"
                             : "The book has no game from this position");
    for (int i = 0; i < count; i++) {
        buffer_printf(words, "%s %s (",
                      i == 0          ? ""
                      : i + 1 < count ? ","
                                      : " and",
                      spell_legal(voice->dialect, game, moves[i]).text);
        tell_tried(words, book_tried(book, game, &moves[i]), i == 0 ? side : "");
        buffer_char(words, ')');
    }
    buffer_char(words, '.');
}

/* ---- Mistakes ---- */

static int sign(int value) {
    return (value > 0) - (value < 0);
}

static bool wins_at_once(const Game *game, Move move) {
    Game after;
    Event event;
    game_preview(game, move, &after, &event);
    return after.ending && after.winner == event.mover;
}

/* NULL if the move deserves none. */
static const char *mark_for(const Review *review, const Analysis *analysis, Value played) {
    const Game *game = &review->replay.game;
    int threshold = review->coach->threshold;
    int best = value_stones(analysis->value);
    if (wins_at_once(game, move_played(review)) ||
        book_plays_often(review->coach->book, game, move_played(review)))
        return NULL;
    if (threshold)
        return best - value_stones(played) < threshold    ? NULL
               : sign(best) == sign(value_stones(played)) ? "?"
                                                          : "??";
    int loss = chances_lost(game, analysis->value, played);
    for (size_t i = 0; i < COUNT_OF(grades); i++)
        if (loss >= grades[i].loss)
            return grades[i].mark;
    return NULL;
}

static void tell_certainty(Buffer *words, bool exact, int depth) {
    if (exact)
        buffer_text(words, "exact).");
    else
        buffer_printf(words, "depth=%d).", depth);
}

static void tell_loss(Buffer *words, const Analysis *analysis, Value played) {
    int before = per_cent(chances_of(&analysis->game, analysis->value));
    int after = per_cent(chances_of(&analysis->game, played));
    if (before == after)
        buffer_printf(words, " Chances stay at %d%%", after);
    else
        buffer_printf(words, " Chances fall from %d%% to %d%%", before, after);
    buffer_printf(words, " (%+d instead of %+d, ", value_stones(played),
                  value_stones(analysis->value));
    tell_certainty(words, played.exact && analysis->value.exact, analysis->depth);
}

static bool has_variation(const Review *review, const Ply *move, Move first) {
    const Record *record = review->record;
    for (uint32_t line = record_note(record, move).first_variation; line;
         line = record_view(record, line)->next)
        if (record_view(record, line)->count &&
            move_equal(*verdict_line(review->verdict, line), first))
            return true;
    return false;
}

static void add_variation(Review *review, Ply *move, const Analysis *analysis, int length) {
    const Game *game = &analysis->game;
    uint32_t line = record_add_variation(review->record, move);
    if (!line)
        return;
    Ply *last = remarks_add_moves(review->record, line, *game, analysis->lines,
                                  length > VARIATION_MOVES ? length : VARIATION_MOVES);
    buffer_clear(&review->words);
    buffer_printf(&review->words, "%d%% for %s", per_cent(chances_of(game, analysis->value)),
                  voice_of(review->verdict).names[game->position.turn]);
    remarks_add(review->record, last, NULL, &review->words);
}

static void note_chances(Review *review, const Game *game, Value value) {
    int chances = per_cent(chances_of(game, value));
    begin_sentence(&review->chances);
    buffer_printf(&review->chances, "%d", game->position.turn == BOTTOM ? chances : 100 - chances);
}

static void remark_on(Review *review, const Analysis *analysis) {
    Ply *move = &review->record->main.moves[review->replay.ply];
    Value played = analysis_find(analysis, move_played(review))->value;
    Voice voice = voice_of(review->verdict);
    const char *mark = mark_for(review, analysis, played);
    Buffer *words = &review->words;
    int length = 0;
    if (review->replay.ply == 0)
        note_chances(review, &analysis->game, analysis->value);
    note_chances(review, &analysis->game, played);
    buffer_clear(words);
    if (review->coach->book)
        tell_of_book(review, &voice);
    if (mark) {
        begin_sentence(words);
        length = reason_tell(words, &voice, analysis);
        tell_loss(words, analysis, played);
    } else if (review->coach->each) {
        begin_sentence(words);
        buffer_printf(words, "Chances %d%% (%+d, ", per_cent(chances_of(&analysis->game, played)),
                      value_stones(played));
        tell_certainty(words, played.exact, analysis->depth);
    }
    remarks_add(review->record, move, mark, words);
    if (mark && !has_variation(review, move, analysis->moves->move))
        add_variation(review, move, analysis, length);
}

void annotate(const Coach *coach, Record *record, const Verdict *verdict) {
    KeySet history = {0};
    Review review = {coach, record, verdict, .book_length = book_length(coach->book, verdict)};
    Replay *replay = &review.replay;
    for (replay_start(replay, verdict, &history);
         replay->ply < verdict->length && !record->fault.code; replay_step(replay)) {
        Move played = move_played(&review);
        const Analysis *analysis =
            analyse(coach->analyser, &replay->game, (Request){AIM_BEST_MOVE, .wanted = &played});
        if (!analysis || keyset_failed(&history))
            fault_no_memory(&record->fault, record->place);
        else if (coach->goes_on &&
                 !coach->goes_on(coach->context, replay->ply + 1, verdict->length))
            break;
        else
            remark_on(&review, analysis);
    }
    if (review.chances.length || review.chances.failed)
        remarks_set_tag(record, CHANCES_TAG, &review.chances);
    else if (!record_remove_tag(record, CHANCES_TAG))
        fault_no_memory(&record->fault, record->place);
    keyset_free(&history);
    buffer_free(&review.words);
    buffer_free(&review.chances);
}
