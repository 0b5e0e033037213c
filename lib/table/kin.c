/* Each pass files the names under some signature, and tries to join those that share one. */
#include "table/kin.h"

#include <stdlib.h>

#include "table/signature.h"

/* These keep the time linear. */
enum { MOST_SPELLINGS = 12, MOST_TRIES = 8 };

typedef struct Person {
    uint32_t name;
    uint64_t games;
    Words words;
} Person;

/* People are known here by their places in `people`. */
typedef struct Search {
    const Tournament *tournament;
    Person *people; /* those likeliest to be spelt right first */
    uint32_t count;
    Alias *lists;
    KeySet signatures;
    uint32_t *latest;  /* for each of those, the last filing under it */
    uint32_t *earlier; /* for each filing, the one before it under the same, or NO_NAME */
    bool failed;
} Search;

static int likeliest_first(const void *one, const void *other) {
    const Person *a = one;
    const Person *b = other;
    return a->words.initials != b->words.initials ? a->words.initials - b->words.initials
           : a->games != b->games                 ? (a->games > b->games ? -1 : 1)
                                                  : (a->name > b->name) - (a->name < b->name);
}

static void find_people(Search *search) {
    const Tournament *tournament = search->tournament;
    Buffer scratch = {0};
    for (uint32_t name = 0; name < tournament_names(tournament); name++) {
        Person person = {.name = name};
        FOR_EACH_ENTRY (entry, tournament, name)
            person.games += entry->bout->count;
        person.words = words_of(tournament_key(tournament, name), &scratch);
        if (person.games > 0 && person.words.count > 0)
            search->people[search->count++] = person;
    }
    search->failed |= scratch.failed;
    buffer_free(&scratch);
    qsort(search->people, search->count, sizeof(Person), likeliest_first);
}

/* Two sheets of one game may spell a player in two ways, but nobody has two games in a round. */
static bool clash(const Entry *one, const Entry *other) {
    const Bout *a = one->bout;
    const Bout *b = other->bout;
    return a->event == b->event && a->stage == b->stage &&
           (one->side != other->side || !names_agree(a->moves, b->moves) ||
            (a->outcome != b->outcome && a->outcome != UNFINISHED && b->outcome != UNFINISHED));
}

static bool are_two(const Tournament *tournament, uint32_t one, uint32_t other) {
    const Entry *theirs = tournament->entries + tournament->first_entry[other];
    const Entry *end = tournament->entries + tournament->first_entry[other + 1];
    if (tournament_met(tournament, one, other, NULL))
        return true;
    FOR_EACH_ENTRY (entry, tournament, one) {
        uint32_t round = entry->bout->round;
        if (round == 0)
            break;
        while (theirs < end && theirs->bout->round < round)
            theirs++;
        for (const Entry *same = theirs;
             same < end && same < theirs + MOST_TRIES && same->bout->round == round; same++)
            if (clash(entry, same))
                return true;
    }
    return false;
}

static bool can_join(const Search *search, uint32_t one, uint32_t other) {
    const Alias *lists = search->lists;
    int spellings = 0;
    for (uint32_t a = lists[one].head; a != NO_NAME; a = lists[a].next)
        spellings++;
    for (uint32_t b = lists[other].head; b != NO_NAME; b = lists[b].next)
        spellings++;
    if (lists[one].head == lists[other].head || spellings > MOST_SPELLINGS)
        return false;
    for (uint32_t a = lists[one].head; a != NO_NAME; a = lists[a].next)
        for (uint32_t b = lists[other].head; b != NO_NAME; b = lists[b].next)
            if (are_two(search->tournament, search->people[a].name, search->people[b].name))
                return false;
    return true;
}

static void join(const Search *search, uint32_t one, uint32_t other) {
    Alias *lists = search->lists;
    uint32_t head = lists[one].head < lists[other].head ? lists[one].head : lists[other].head;
    uint32_t last = head;
    while (lists[last].next != NO_NAME)
        last = lists[last].next;
    lists[last].next = head == lists[one].head ? lists[other].head : lists[one].head;
    while ((last = lists[last].next) != NO_NAME)
        lists[last].head = head;
}

/* A filing is one of a person's MOST_WORDS places in `earlier`. */
static void file(Search *search, const Signature *signature, uint32_t person, int place) {
    uint32_t filing = person * MOST_WORDS + (uint32_t)place;
    uint32_t number;
    if (signature->length == 0)
        return;
    KeyStatus status = keyset_add(&search->signatures, signature->text, signature->length, &number);
    search->failed |= status == KEY_NO_MEMORY;
    if (status == KEY_NO_MEMORY)
        return;
    search->earlier[filing] = status == KEY_ADDED ? NO_NAME : search->latest[number];
    search->latest[number] = filing;
}

/* Joins a person to the one list under a signature that can take them. If two can, neither does. */
static void join_filed(Search *search, const Signature *signature, uint32_t person) {
    uint32_t number;
    uint32_t found = NO_NAME;
    if (!keyset_find(&search->signatures, signature->text, signature->length, &number))
        return;
    uint32_t filing = search->latest[number];
    for (int tries = 0; filing != NO_NAME; tries++, filing = search->earlier[filing]) {
        uint32_t head = search->lists[filing / MOST_WORDS].head;
        bool takes = head != found && can_join(search, person, head);
        if (tries == MOST_TRIES || (takes && found != NO_NAME))
            return;
        found = takes ? head : found;
    }
    if (found != NO_NAME)
        join(search, person, found);
}

/* The same letters but for accents, signs and spaces, or the same words in another order. */
static void pass_by_words(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        const Words *words = &search->people[i].words;
        const Signature signatures[] = {signature_of_letters(words), signature_of_sorted(words)};
        for (int place = 0; place < 2; place++) {
            join_filed(search, &signatures[place], i);
            file(search, &signatures[place], i, place);
        }
    }
}

/* One letter more, or two changed round. Names of two letters have too little in common. */
static void pass_by_slips(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        Signature letters = signature_of_letters(&search->people[i].words);
        file(search, &letters, i, 0);
    }
    for (uint32_t i = 0; i < search->count; i++) {
        Signature letters = signature_of_letters(&search->people[i].words);
        for (size_t place = 0; place < letters.length && letters.length > 2; place++) {
            Signature shorter = signature_with_gap(&letters, place, "");
            Signature swapped = signature_with_swap(&letters, place);
            join_filed(search, &shorter, i);
            join_filed(search, &swapped, i);
        }
    }
}

/* Another letter at one place. */
static void pass_by_letter(Search *search, size_t place) {
    for (uint32_t i = 0; i < search->count; i++) {
        Signature letters = signature_of_letters(&search->people[i].words);
        Signature rest = signature_with_gap(&letters, place, "?");
        join_filed(search, &rest, i);
        file(search, &rest, i, 0);
    }
}

static void pass_by_initials(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        const Words *words = &search->people[i].words;
        for (int word = 0; word < words->count; word++) {
            Signature signature = signature_of_surname(words, word);
            if (words->initials == words->count - 1)
                join_filed(search, &signature, i);
            else
                file(search, &signature, i, word);
        }
    }
}

static void search_all(Search *search) {
    size_t longest = 0;
    find_people(search);
    for (uint32_t i = 0; i < search->count; i++) {
        size_t length = signature_of_letters(&search->people[i].words).length;
        longest = length > longest ? length : longest;
        search->lists[i] = (Alias){i, NO_NAME};
    }
    pass_by_words(search);
    keyset_truncate(&search->signatures, 0);
    pass_by_slips(search);
    for (size_t place = 0; place < longest; place++) {
        keyset_truncate(&search->signatures, 0);
        pass_by_letter(search, place);
    }
    keyset_truncate(&search->signatures, 0);
    pass_by_initials(search);
}

bool kin_find(Kin *kin, const Tournament *tournament) {
    size_t names = tournament_names(tournament);
    Search search = {.tournament = tournament,
                     .people = calloc(names + 1, sizeof(Person)),
                     .lists = calloc(names + 1, sizeof(Alias)),
                     .latest = calloc(names + 1, MOST_WORDS * sizeof(uint32_t)),
                     .earlier = calloc(names + 1, MOST_WORDS * sizeof(uint32_t))};
    *kin = (Kin){.lists = calloc(names + 1, sizeof(Alias))};
    search.failed =
        !(kin->lists && search.people && search.lists && search.latest && search.earlier);
    if (!search.failed)
        search_all(&search);
    for (uint32_t name = 0; name < names && !search.failed; name++)
        kin->lists[name] = (Alias){name, NO_NAME};
    for (uint32_t i = search.count; i-- > 0 && !search.failed;) {
        Alias list = search.lists[i];
        kin->lists[search.people[i].name] =
            (Alias){search.people[list.head].name,
                    list.next == NO_NAME ? NO_NAME : search.people[list.next].name};
        if (list.head == i && list.next != NO_NAME) {
            kin->count++;
            kin->sample = search.people[i].name;
        }
    }
    keyset_free(&search.signatures);
    free(search.people);
    free(search.lists);
    free(search.latest);
    free(search.earlier);
    return !search.failed;
}

void kin_free(Kin *kin) {
    free(kin->lists);
}
