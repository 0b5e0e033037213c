#include "table/notes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void note_tell(Hearer hearer, const char *format, ...) {
    Fault note;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note.message, sizeof note.message, format, arguments);
    va_end(arguments);
    if (hearer.tell)
        hearer.tell(hearer.context, 0, 0, note.message);
}

void note_omissions(Hearer hearer, const Tournament *tournament) {
    enum { NO_RESULT, NO_NAMES, ONE_PLAYER, OMISSIONS };
    static const char *const reasons[] = {"with no result", "without both names",
                                          "with one player on both sides"};
    uint64_t counts[OMISSIONS] = {0};
    FOR_EACH_BOUT (bout, tournament) {
        const uint32_t *players = bout->players;
        if (bout_counts(bout) || bout->disputed || (bout->faulty && bout->outcome == UNFINISHED))
            continue;
        counts[bout_is_paired(bout)                                    ? NO_RESULT
               : players[BOTTOM] == NO_NAME || players[TOP] == NO_NAME ? NO_NAMES
                                                                       : ONE_PLAYER] += bout->count;
    }
    uint64_t total = counts[NO_RESULT] + counts[NO_NAMES] + counts[ONE_PLAYER];
    Fault list = {0};
    for (int omission = 0; omission < OMISSIONS; omission++)
        if (counts[omission] > 0)
            fault_append(&list, "%s%" PRIu64 " %s", *list.message ? ", " : "", counts[omission],
                         reasons[omission]);
    if (total > 0)
        note_tell(hearer, "%" PRIu64 " game%s left out: %s", total, total == 1 ? " is" : "s are",
                  list.message);
}

static void note_sighting(Hearer hearer, const Tournament *tournament, const Sighting *sighting,
                          const char *of_one, const char *of_many) {
    Fault places = {0};
    if (sighting->count == 0)
        return;
    tournament_cite(tournament, sighting->earlier, &places);
    fault_append(&places, " and ");
    tournament_cite(tournament, sighting->later, &places);
    note_tell(hearer, "%" PRIu64 " %s%s %s", sighting->count,
              sighting->count == 1 ? of_one : of_many,
              sighting->count == 1 ? ":" : "; the first pair is", places.message);
}

void note_repeats(Hearer hearer, const Tournament *tournament) {
    note_sighting(hearer, tournament, &tournament->repeats,
                  "record repeats a game, which counts once",
                  "records repeat a game, which counts once");
    note_sighting(
        hearer, tournament, &tournament->rivals,
        "game has the round, players and sides of another but other moves, so both count",
        "games have the round, players and sides of another but other moves, so all count");
}

void note_kin(Hearer hearer, const Tournament *tournament, const Kin *kin) {
    if (kin->count > 0)
        note_tell(hearer,
                  "%" PRIu32 " player%s may be spelt in several ways, such as '%s' and '%s'; "
                  "--of names drafts a file for --aliases",
                  kin->count, plural(kin->count),
                  quote_string(tournament_name(tournament, kin->sample)).text,
                  quote_string(tournament_name(tournament, kin->lists[kin->sample].next)).text);
}
