/* Each pass files the names under some signature, and tries to join those that share one. */
#include "table/kin.h"

#include <stdlib.h>

#include "base/fold.h"
#include "base/text.h"

/* These keep the time linear. A name's length is in bytes. */
enum { LONGEST_NAME = 96, MOST_WORDS = 4, MOST_SPELLINGS = 12, MOST_TRIES = 8 };

/* A player's name, in words of bare letters and digits. */
typedef struct Person {
    uint32_t name;
    uint64_t games;
    char text[LONGEST_NAME + 1]; /* with a NUL after each word */
    uint8_t words[MOST_WORDS];   /* where they start; the last takes all the rest */
    int word_count;
    int initials; /* how many of them are one letter */
} Person;

typedef struct Signature {
    size_t length;
    char text[2 * LONGEST_NAME];
} Signature;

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

static const char *word_of(const Person *person, int word) {
    return person->text + person->words[word];
}

static void part_words(Person *person, const char *bare) {
    size_t length = 0;
    bool gap = true;
    for (; *bare; bare++) {
        if ((unsigned char)*bare < 0x80 && !is_alnum(*bare)) {
            gap |= *bare != '\'';
            continue;
        }
        if (gap && person->word_count < MOST_WORDS) {
            length += person->word_count > 0;
            person->words[person->word_count++] = (uint8_t)length;
        }
        person->text[length++] = *bare;
        gap = false;
    }
    for (int word = 0; word < person->word_count; word++) {
        const char *text = word_of(person, word);
        person->initials += !is_digit(*text) && utf8_count(text, strlen(text)) == 1;
    }
}

static int likeliest_first(const void *one, const void *other) {
    const Person *a = one;
    const Person *b = other;
    return a->initials != b->initials ? a->initials - b->initials
           : a->games != b->games     ? (a->games > b->games ? -1 : 1)
                                      : (a->name > b->name) - (a->name < b->name);
}

static void find_people(Search *search) {
    const Tournament *tournament = search->tournament;
    Buffer scratch = {0};
    for (uint32_t name = 0; name < tournament_names(tournament); name++) {
        Person person = {.name = name};
        FOR_EACH_ENTRY (entry, tournament, name)
            person.games += entry->bout->count;
        const char *bare = text_fold_bare(&scratch, tournament_key(tournament, name));
        if (person.games > 0 && scratch.length <= LONGEST_NAME)
            part_words(&person, bare);
        if (person.word_count > 0)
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

static void add_text(Signature *signature, const char *text, size_t length) {
    memcpy(signature->text + signature->length, text, length);
    signature->length += length;
}

/* A space matters only between two numbers. */
static void add_word(Signature *signature, const char *word) {
    if (signature->length > 0 && is_digit(signature->text[signature->length - 1]) &&
        is_digit(*word))
        add_text(signature, " ", 1);
    add_text(signature, word, strlen(word));
}

static Signature letters_of(const Person *person) {
    Signature letters = {0};
    for (int word = 0; word < person->word_count; word++)
        add_word(&letters, word_of(person, word));
    return letters;
}

/* A filing is one of a person's MOST_WORDS places in `earlier`. */
static void file(Search *search, const Signature *signature, uint32_t person, int place) {
    uint32_t filing = person * MOST_WORDS + (uint32_t)place;
    uint32_t number;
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

static int alphabetically(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* The same letters but for accents, signs and spaces, or the same words in another order. */
static void pass_by_words(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        const Person *person = &search->people[i];
        Signature signatures[] = {letters_of(person), {0}};
        const char *words[MOST_WORDS];
        int numbers = 0;
        for (int word = 0; word < person->word_count; word++)
            numbers += is_digit(*(words[word] = word_of(person, word)));
        if (numbers < 2)
            qsort((void *)words, (size_t)person->word_count, sizeof *words, alphabetically);
        for (int word = 0; word < person->word_count; word++)
            add_word(&signatures[1], words[word]);
        for (int place = 0; place < 2; place++) {
            join_filed(search, &signatures[place], i);
            file(search, &signatures[place], i, place);
        }
    }
}

/* The length of the letter at a place; 0 if there is none, as a digit is no letter. */
static size_t letter_at(const Signature *letters, size_t place) {
    const char *at = letters->text + place;
    if (place >= letters->length || !starts_character(*at) || is_digit(*at) || *at == ' ')
        return 0;
    utf8_next(&at, letters->text + letters->length);
    return (size_t)(at - letters->text) - place;
}

/* The letters with `gap` in place of some. */
static Signature replaced(const Signature *letters, size_t place, size_t length, const char *gap) {
    Signature rest = {0};
    add_text(&rest, letters->text, place);
    add_text(&rest, gap, strlen(gap));
    add_text(&rest, letters->text + place + length, letters->length - place - length);
    return rest;
}

/* One letter more, or two changed round. Names of two letters have too little in common. */
static void pass_by_slips(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        Signature letters = letters_of(&search->people[i]);
        file(search, &letters, i, 0);
    }
    for (uint32_t i = 0; i < search->count; i++) {
        Signature letters = letters_of(&search->people[i]);
        for (size_t place = 0; place < letters.length && letters.length > 2; place++) {
            size_t first = letter_at(&letters, place);
            size_t second = first ? letter_at(&letters, place + first) : 0;
            Signature slip = replaced(&letters, place, first, "");
            if (first)
                join_filed(search, &slip, i);
            slip = letters;
            memcpy(slip.text + place, letters.text + place + first, second);
            memcpy(slip.text + place + second, letters.text + place, first);
            if (second)
                join_filed(search, &slip, i);
        }
    }
}

/* Another letter at one place. Two initials that differ are no slip. */
static void pass_by_letter(Search *search, size_t place) {
    for (uint32_t i = 0; i < search->count; i++) {
        const Person *person = &search->people[i];
        if (person->initials > 0)
            continue;
        Signature letters = letters_of(person);
        size_t length = letter_at(&letters, place);
        if (length == 0)
            continue;
        Signature rest = replaced(&letters, place, length, "?");
        join_filed(search, &rest, i);
        file(search, &rest, i, 0);
    }
}

/* One word, and the first letter of the first of the others: Lee A is Ann Lee, and Lee Ann Mary. */
static void pass_by_initials(Search *search) {
    for (uint32_t i = 0; i < search->count; i++) {
        const Person *person = &search->people[i];
        for (int word = 0; word < person->word_count && person->word_count > 1; word++) {
            const char *surname = word_of(person, word);
            const char *given = word_of(person, word == 0);
            Signature signature = {0};
            add_text(&signature, given, strlen(given));
            signature.length = letter_at(&signature, 0);
            if (signature.length == 0 || utf8_count(surname, strlen(surname)) == 1)
                continue;
            add_text(&signature, surname, strlen(surname));
            if (person->initials == person->word_count - 1)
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
        size_t length = letters_of(&search->people[i]).length;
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
