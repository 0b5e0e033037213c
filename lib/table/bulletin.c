#include "table/bulletin.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "format/html/html.h"
#include "format/svg/markup.h"
#include "table/notes.h"

void bulletin_free(Bulletin *bulletin) {
    writer_free(&bulletin->writer);
    spool_free(&bulletin->games);
}

void bulletin_add(Bulletin *bulletin, Bout *bout, const Verdict *verdict, Grid *grid) {
    Writing *writing = &bulletin->writer.writing;
    if (bout->article || !verdict->has_start || verdict->record->main.count == 0)
        return;
    bulletin->writer.format = &format_html;
    if (!writer_record(&bulletin->writer, verdict))
        grid->error = ENOMEM;
    else if (!spool_add(&bulletin->games, writing->out.data, writing->out.length))
        grid->error = errno;
    buffer_clear(&writing->out);
    bout->article = (uint32_t)writing->count;
}

/* The rounds of an event, in order. Those of a stage such as "Final" come after the others. */
static int compare_rounds(const Bout *a, const Bout *b) {
    return a->event != b->event   ? (a->event < b->event ? -1 : 1)
           : a->stage != b->stage ? (a->stage + 1 < b->stage + 1 ? -1 : 1)
           : a->round != b->round ? (a->round - 1 < b->round - 1 ? -1 : 1)
                                  : 0;
}

/* A round's boards, with its byes below them. */
typedef struct Board {
    const Bout *bout;
    uint32_t number; /* 0 if it has none */
} Board;

static int in_playing_order(const void *one, const void *other) {
    const Board *a = one;
    const Board *b = other;
    int order = compare_rounds(a->bout, b->bout);
    order = order ? order : (a->bout->manner == BYE) - (b->bout->manner == BYE);
    order = order ? order : (a->number > b->number) - (a->number < b->number);
    return order ? order : (a->bout > b->bout) - (a->bout < b->bout);
}

static const char *result_of(const Bout *bout) {
    static const char *const results[][BOTH_LOSE + 1] = {
        [PLAYED] =
            {[BOTTOM_WINS] = "1–0", [TOP_WINS] = "0–1", [DRAWN] = "½–½", [BOTH_LOSE] = "0–0"},
        [FORFEIT] = {[BOTTOM_WINS] = "1F–0F",
                     [TOP_WINS] = "0F–1F",
                     [DRAWN] = "½F–½F",
                     [BOTH_LOSE] = "0F–0F"},
        [BYE] = {[BOTTOM_WINS] = "1", [TOP_WINS] = "0", [DRAWN] = "½", [BOTH_LOSE] = "0"}};
    return bout->outcome != UNFINISHED ? results[bout->manner][bout->outcome]
           : bout->disputed            ? "disputed"
           : bout->faulty              ? "at fault"
                                       : "no result";
}

static void write_player(Buffer *out, const Tournament *tournament, const Bout *bout, Side side) {
    uint32_t player = bout->players[side];
    if (player == NO_NAME) {
        buffer_text(out, bout->manner == BYE ? "<td><i>bye</i></td>" : "<td>?</td>");
        return;
    }
    buffer_text(out, bout_fortune(bout, side) == WIN ? "<td class=\"won\"><bdi>" : "<td><bdi>");
    markup_text(out, tournament_name(tournament, player));
    buffer_text(out, "</bdi></td>");
}

static void write_board(Buffer *out, const Tournament *tournament, const Bout *bout) {
    buffer_text(out, "<tr>");
    write_player(out, tournament, bout, BOTTOM);
    buffer_text(out, "<td>");
    if (bout->article)
        buffer_printf(out, GAME_LINK, bout->article, result_of(bout));
    else
        buffer_text(out, result_of(bout));
    buffer_text(out, "</td>");
    write_player(out, tournament, bout, TOP);
    buffer_text(out, "</tr>\n");
}

static void write_round_name(Buffer *out, const Names *labels, const Bout *bout, bool with_event) {
    if (with_event && bout->event != NO_NAME) {
        markup_text(out, names_shown(labels, bout->event));
        buffer_text(out, ": ");
    }
    markup_text(out, bout->stage != NO_NAME ? names_shown(labels, bout->stage)
                     : bout->round > 0      ? "Round"
                                            : "Games");
    if (bout->round > 0)
        buffer_printf(out, " %" PRIu32, bout->round);
}

typedef struct Programme {
    Board *boards;
    size_t count;
    uint32_t events;
    bool has_teams;
} Programme;

/* Text that is no game, with neither a name nor a move, has no board. False if memory ran out. */
static bool make_programme(Programme *programme, const Tournament *tournament) {
    Board *boards = programme->boards = calloc((size_t)tournament->count + 1, sizeof *boards);
    if (!boards)
        return false;
    FOR_EACH_BOUT (bout, tournament) {
        const char *board =
            bout->board == NO_NAME ? "" : names_shown(&tournament->known.labels, bout->board);
        if (bout->article || bout->players[BOTTOM] != NO_NAME || bout->players[TOP] != NO_NAME)
            boards[programme->count++] = (Board){bout, round_tag_of(board).number};
        programme->has_teams |= bout->teams[BOTTOM] != NO_NAME || bout->teams[TOP] != NO_NAME;
    }
    qsort(boards, programme->count, sizeof *boards, in_playing_order);
    for (size_t i = 0; i < programme->count; i++)
        programme->events += boards[i].bout->event != NO_NAME &&
                             (i == 0 || boards[i].bout->event != boards[i - 1].bout->event);
    return true;
}

static void write_rounds(Grid *grid, const Tournament *tournament, const Programme *programme) {
    const Board *boards = programme->boards;
    Buffer *out = &grid->out;
    buffer_text(out, "<h2 id=\"rounds\">Rounds</h2>\n<div class=\"rounds\">\n");
    for (size_t i = 0; i < programme->count && grid_flush(grid); i++) {
        if (i == 0 || compare_rounds(boards[i - 1].bout, boards[i].bout) != 0) {
            buffer_text(out, "<table><caption>");
            write_round_name(out, &tournament->known.labels, boards[i].bout, programme->events > 1);
            buffer_text(out, "</caption>\n");
        }
        write_board(out, tournament, boards[i].bout);
        if (i + 1 == programme->count || compare_rounds(boards[i].bout, boards[i + 1].bout) != 0)
            buffer_text(out, "</table>\n");
    }
    buffer_text(out, "</div>\n");
}

static void write_note(void *out, size_t line, size_t column, const char *message) {
    (void)line;
    (void)column;
    buffer_printf(out, "<p>%s.</p>\n", message);
}

/* What whoever signs the standings vouches for. */
static void write_terms(Buffer *out, const Ranking *ranking) {
    const Regulations *regulations = ranking->regulations;
    const Points *earns = regulations->scoring.of;
    size_t doubts = 0;
    buffer_printf(out, "<p>A win earns %s, a draw %s and a loss %s. Ties are broken by ",
                  points_text(earns[WIN]).text, points_text(earns[DRAW]).text,
                  points_text(earns[LOSS]).text);
    for (int i = 0; i < regulations->count; i++)
        buffer_printf(out, "%s<span>%s</span>", i > 0 ? ", then " : "",
                      tiebreak_name(regulations->order[i]));
    buffer_text(out, ".</p>\n");
    note_omissions((Hearer){write_note, out}, ranking->tournament);
    FOR_EACH_BOUT (bout, ranking->tournament)
        doubts += bout->disputed || (bout->faulty && bout->outcome == UNFINISHED);
    if (doubts > 0)
        buffer_printf(
            out, "<p class=\"fault\">%zu game%s not counted, being disputed or at fault.</p>\n",
            doubts, doubts == 1 ? " is" : "s are");
    buffer_text(out, "<p class=\"signature\"><span>Arbiter</span><span>Date</span></p>\n");
}

static void write_front(Grid *grid, const Ranking *ranking, const Programme *programme,
                        const char *title, bool has_games) {
    Buffer *out = &grid->out;
    buffer_text(out, "<section id=\"tournament\">\n<h1>");
    markup_text(out, title);
    buffer_printf(
        out,
        "</h1>\n<nav><a href=\"#standings\">Standings</a>%s"
        "<a href=\"#cross-table\">Cross table</a><a href=\"#rounds\">Rounds</a>%s</nav>\n",
        programme->has_teams ? "<a href=\"#teams\">Teams</a>" : "",
        has_games ? "<a href=\"#search=\">All games</a>" : "");
    buffer_text(out, "<h2 id=\"standings\">Standings</h2>\n");
    standings_write(ranking, grid);
    write_terms(out, ranking);
    if (programme->has_teams) {
        buffer_text(out, "<h2 id=\"teams\">Teams</h2>\n");
        teams_write(ranking->tournament, &ranking->regulations->scoring, grid);
    }
    buffer_text(out, "<h2 id=\"cross-table\">Cross table</h2>\n");
    cross_write(ranking, grid);
    write_rounds(grid, ranking->tournament, programme);
    buffer_text(out, "</section>\n");
}

static const char *title_of(Buffer *title, const Names *labels, const Programme *programme) {
    buffer_text(title, programme->events > 0 ? names_shown(labels, programme->boards->bout->event)
                                             : "Tournament");
    if (programme->events > 1)
        buffer_printf(title, " and %" PRIu32 " more event%s", programme->events - 1,
                      plural(programme->events - 1));
    return buffer_string(title);
}

void bulletin_finish(Bulletin *bulletin, const Ranking *ranking, Grid *grid) {
    Programme programme = {0};
    Buffer title = {0};
    Buffer middle = {0};
    Buffer tail = {0};
    bool made = make_programme(&programme, ranking->tournament);
    const char *text = title_of(&title, &ranking->tournament->known.labels, &programme);
    html_frame(text, &grid->out, &middle, &tail);
    if (!made || title.failed || middle.failed || tail.failed)
        grid->error = ENOMEM;
    write_front(grid, ranking, &programme, text, bulletin->writer.writing.count > 0);
    buffer_add(&grid->out, middle.data, middle.length);
    if (grid_flush(grid) && !spool_replay(&bulletin->games, grid->write, grid->context))
        grid->error = errno ? errno : EIO;
    buffer_add(&grid->out, tail.data, tail.length);
    free(programme.boards);
    buffer_free(&title);
    buffer_free(&middle);
    buffer_free(&tail);
}
