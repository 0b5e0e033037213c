#include "repair/splice.h"

#include <errno.h>
#include <stdlib.h>

#include "base/json.h"
#include "repair/leads.h"

typedef struct Splicing {
    Splices *splices;
    const Record *record;
    Remarking remarking;
    const char *start; /* of the text */
    const Line *old;
    const TypedMove *typed;
    Leads leads;
    const char *done; /* the text before this is settled */
    Buffer text;      /* what is to stand from there */
    Buffer remarks;   /* on the fixes, for the next move */
    Stretch adrift;   /* the trail of a move that was deleted, for the next one too */
} Splicing;

static void add_stretch(Buffer *out, Stretch stretch) {
    buffer_add(out, stretch.from, stretch_length(stretch));
}

/* Puts what has been gathered in place of the text up to `to`, unless it is the same. */
static void settle(Splicing *splicing, const char *to) {
    Splices *splices = splicing->splices;
    Splice splice = {{splicing->done, to}, splices->texts.length};
    const char *text = buffer_string(&splicing->text);
    if (stretch_length(splice.old) != splicing->text.length ||
        memcmp(splice.old.from, text, splicing->text.length) != 0) {
        buffer_add(&splices->list, (const char *)&splice, sizeof splice);
        buffer_add(&splices->texts, text, splicing->text.length + 1);
    }
    buffer_clear(&splicing->text);
    splicing->done = to;
}

/* A new move is in the letter case and the quotes of one that is there. */
static Quote spell_like(const Splicing *splicing, const Fix *fix, Stretch model) {
    Quote spelt = fix_now(splicing->record, fix);
    char first = model.from[is_one_of(*model.from, "\"'")];
    if (splicing->record->notation == NOTATION_POST && is_one_of(first, "bt"))
        spelt.text[0] = to_lower(spelt.text[0]);
    return spelt;
}

/* An item that is a mapping already keeps the comment that it has. */
static bool is_bare_item(const Splicing *splicing, const TypedMove *typed) {
    const char *key_end = typed->lead.from;
    while (key_end > splicing->start && is_one_of(key_end[-1], ":\"' "))
        key_end--;
    return key_end - splicing->start < 4 || memcmp(key_end - 4, "move", 4) != 0;
}

static void add_move(Splicing *splicing, const Fix *fix, const TypedMove *model, Stretch marks) {
    Buffer *out = &splicing->text;
    bool remarked = splicing->remarks.length > 0;
    bool mapped = remarked && (splicing->remarking == IN_YAML || splicing->remarking == IN_JSON) &&
                  is_bare_item(splicing, model);
    bool quoted = is_one_of(*model->move.from, "\"'");
    buffer_text(out, !mapped ? "" : splicing->remarking == IN_YAML ? "{move: " : "{\"move\":");
    buffer_add(out, model->move.from, quoted);
    if (fix)
        buffer_text(out, spell_like(splicing, fix, model->move).text);
    else
        add_stretch(out, (Stretch){model->move.from + quoted, model->move.to - quoted});
    add_stretch(out, marks);
    if (remarked && splicing->remarking == IN_BRACES)
        buffer_printf(out, " {%s}", buffer_string(&splicing->remarks));
    buffer_add(out, model->move.from, quoted);
    if (mapped) {
        buffer_text(out, splicing->remarking == IN_YAML ? ", comment: " : ",\"comment\":");
        json_add_string(out, buffer_string(&splicing->remarks), NULL);
        buffer_char(out, '}');
    }
    add_stretch(out, splicing->adrift);
    splicing->adrift.to = splicing->adrift.from;
    buffer_clear(&splicing->remarks);
}

static bool has_variations(const Splicing *splicing, uint32_t at) {
    return record_note(splicing->record, &splicing->old->moves[at]).first_variation;
}

/* A move of the text, as it is or as a fix replaces it. In an exchange its comments go with it. */
static void keep(Splicing *splicing, uint32_t at, const Fix *fix) {
    const TypedMove *typed = &splicing->typed[at];
    uint32_t source = fix ? fix->source : at;
    bool exchanges =
        source != at && !has_variations(splicing, at) && !has_variations(splicing, source);
    leads_add(&splicing->leads, typed, &splicing->text);
    settle(splicing, typed->move.from);
    add_move(splicing, fix, typed, splicing->typed[source].marks);
    if (exchanges)
        add_stretch(&splicing->text, splicing->typed[source].trail);
    settle(splicing, exchanges ? typed->trail.to : typed->marks.to);
    splicing->done = typed->trail.to;
}

static void insert(Splicing *splicing, const Fix *fix) {
    const TypedMove *model = &splicing->typed[fix->at - (fix->at == splicing->old->count)];
    leads_add(&splicing->leads, NULL, &splicing->text);
    add_move(splicing, fix, model, (Stretch){model->marks.from, model->marks.from});
}

static void splice_moves(Splicing *splicing, const Fix *fix, const Fix *end) {
    for (uint32_t at = 0; fix < end || at < splicing->old->count;) {
        if (fix == end || fix->at != at) {
            keep(splicing, at++, NULL);
            continue;
        }
        fix_remark(&splicing->remarks, splicing->record, fix);
        if (fix->kind == REPLACE)
            keep(splicing, at++, fix);
        else if (fix->kind == INSERT)
            insert(splicing, fix);
        else if (fix->kind == DELETE)
            splicing->adrift = splicing->typed[at++].trail;
        fix++;
    }
    settle(splicing, splicing->typed[splicing->old->count - 1].trail.to);
}

static int by_place(const void *one, const void *other) {
    const Stretch *a = one;
    const Stretch *b = other;
    return a->from != b->from ? (a->from > b->from) - (a->from < b->from)
                              : (a->to > b->to) - (a->to < b->to);
}

/* Sorts the splices of several lines, and says whether they keep out of each other's way. */
static bool put_in_order(Splices *splices) {
    size_t count = splices_count(splices);
    if (count > 1)
        qsort(splices->list.data, count, sizeof(Splice), by_place);
    for (size_t i = 1; i < count; i++)
        if (splices_get(splices, i)->old.from < splices_get(splices, i - 1)->old.to)
            return false;
    return true;
}

bool splices_make(Splices *splices, Scan text, const Record *record, Repair repair,
                  const Verdict *mended, Remarking remarking) {
    Splicing splicing = {splices, record, remarking, text.at, .adrift = {text.at, text.at}};
    const Fix *end = repair.fixes + repair.count;
    bool found = true;
    buffer_clear(&splices->list);
    buffer_clear(&splices->texts);
    errno = 0;
    for (const Fix *fix = repair.fixes, *next = fix; found && fix < end; fix = next) {
        while (next < end && next->line == fix->line)
            next++;
        splicing.old = record_view(record, fix->line);
        TypedMove *typed = splicing.old->count ? typed_moves(record, splicing.old, text) : NULL;
        if ((found = typed)) {
            splicing.typed = typed;
            splicing.done = typed->lead.from;
            splicing.leads =
                leads_start(typed, splicing.old, (uint32_t)(next - fix), mended, fix->line);
            splice_moves(&splicing, fix, next);
        }
        free(typed);
    }
    bool failed = (!found && errno == ENOMEM) || splicing.text.failed || splicing.remarks.failed ||
                  splices->list.failed || splices->texts.failed;
    if (failed || !found || !put_in_order(splices))
        buffer_clear(&splices->list);
    buffer_free(&splicing.text);
    buffer_free(&splicing.remarks);
    return !failed;
}

void splices_apply(const Splices *splices, Scan text, Buffer *out) {
    for (size_t i = 0; i < splices_count(splices); i++) {
        const Splice *splice = splices_get(splices, i);
        add_stretch(out, (Stretch){text.at, splice->old.from});
        buffer_text(out, splices->texts.data + splice->text);
        text.at = splice->old.to;
    }
    add_stretch(out, (Stretch){text.at, text.end});
}

void splices_free(Splices *splices) {
    buffer_free(&splices->list);
    buffer_free(&splices->texts);
}
