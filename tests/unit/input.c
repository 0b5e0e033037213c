#include "support/random.h"
#include "unit/suites.h"

#define BYTES(text) .bytes = (text), .length = sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t length;
    const char *text;
    const char *encoding;
    uint32_t note_line;
} cases[] = {
    {BYTES("a\r\nb\rc\nd"), "a\nb\nc\nd\n"},
    {BYTES("\xEF\xBB\xBFone\n\xEF\xBB\xBFtwo\xEF\xBB\xBFthree\n"), "one\ntwo\nthree\n"},
    {BYTES("Jos\xE9 \x93x\x94\n"), "Jos\u00E9 \u201Cx\u201D\n"},
    {BYTES("\xD1\x85 \xF0\x9F\x98\x80\n"), "x \U0001F600\n"},
    {BYTES("cut \xE2\x82"), "cut \u00E2\u201A\n"},
    {BYTES("x\xC2\xA0y \"x\xC2\xA0\\\"\xC2\xA0\" z\xA0\n"), "x y \"x\u00A0\\\"\u00A0\" z \n"},
    {BYTES("\xFF\xFET\0\x45\x04\r\0\n\0\x3D\xD8\x00\xDE"), "Tx\n\U0001F600\n"},
    {BYTES("\xFE\xFF\0T\0\n\xD8\x3D\0x"), "T\n\uFFFDx\n"},
    {BYTES("T\0x\0\n\0"), "Tx\n"},
    {BYTES("one\n\xFF\xFEx\0\n\0\xEF\xBB\xBFtwo\n"), "one\nx\ntwo\n"},
    {BYTES("\n\0T\0"), "\nT\n"},
    {BYTES("\x22\x04\x34\0"), "T4\n"},

    {BYTES("a\n\xC0\xE9\xE4\xE0\xF0\n\xFF\n"), "a\nАйдар\nя\n", NULL, 2},
    {BYTES("\xDF.\n\xCF\xB8\xF2\xF0\n"), "Я.\nПётр\n", NULL, 1},
    {BYTES("\xD2"
           "4 76\xF5\n"),
     "T4 76x\n", NULL, 1},
    {BYTES("\xC8\xE2\xE0\xED\nJos\xE9\nJos\xC3\xA9\n"), "Иван\nJosé\nJosé\n", NULL, 1},
    {BYTES("\xE0 Concei\xE7\xE3o, \xDE\xF3r\n"), "à Conceição, Þór\n"},
    {BYTES("\xD1\x96 Jos\xE9\n"), "Ñ- José\n"},
    {BYTES("JOS\xC9\x92S\nRen\xE9\n"), "JOSÉ’S\nRené\n"},
    {BYTES("Ak\xC9\x94m\n"), "Akɔm\n"},
    {BYTES("Jos\xC3\xA9 Ren\xE9\n"), "José René\n"},
    {BYTES("I\xFE\xFDk\r\n"), "Işık\n", "windows-1254"},
    {BYTES("\xE9\xD7\xC1\xCE"), "Иван\n", "koi8-r"},
    {BYTES("\x93\xFA\x96\x7B\n\x93"), "日本\n\uFFFD\n", "shift_jis", 2},
    {BYTES("\xEF\xBB\xBFJos\xC3\xA9\n"), "José\n", "cp1251"},
    {BYTES("\xFF\xFEx\0\n\0"), "x\n", "utf-16"},

    {BYTES("> a > b\n >>c\n"), "  a > b\n   c\n"},
    {BYTES("```yaml\na\n~~~ Text\n~~b\n"), "       \na\n        \n~~b\n"},
    {BYTES("```T4\n```Ac\n```kalah B4\n```pgn 1.\n"), "   T4\n   Ac\n   kalah B4\n       1.\n"},
    {BYTES("`T4` b```"), " T4  b   \n"},
    {BYTES("Т4,в5 Ас 76х Вася, в Туле 1–0 Ｔ４"), "T4,b5 Ac 76x Вася, в Туле 1-0 T4\n"},
};

typedef struct Drip {
    Memory memory;
    size_t piece;
} Drip;

static ssize_t drip(void *context, char *bytes, size_t size) {
    Drip *from = context;
    ck_assert_uint_ge(size, from->piece);
    return supply_from_memory(&from->memory).read(&from->memory, bytes, from->piece);
}

static void read_all(Source *source, Drip from, const char *encoding) {
    source_init(source, (Supply){.read = drip, .context = &from});
    source_use_encoding(source, encoding);
    while (source_fill(source))
        continue;
    source->supply.context = NULL;
}

START_TEST(bytes_decode_however_they_are_split) {
    static Source source;
    for (size_t piece = 1; piece <= cases[_i].length; piece++) {
        Place place;
        read_all(&source, (Drip){{cases[_i].bytes, cases[_i].length}, piece}, cases[_i].encoding);
        ck_assert_str_eq(buffer_string(&source.window), cases[_i].text);
        ck_assert_ptr_null(source_take_note(&source, &place));
        source_skip(&source, source_ready(&source));
        ck_assert_uint_eq(source_take_note(&source, &place) ? place.line : 0, cases[_i].note_line);
        ck_assert_ptr_null(source_take_note(&source, &place));
        source_free(&source);
    }
}
END_TEST

static const struct {
    const char *text;
    size_t record; /* where it starts in the clean text */
    const char *written;
} undone[] = {
    {"a {Т4 – `x`\n> b\n```c\n}\n", 0, "a {Т4 – `x`\n> b\n```c\n}\n"},
    {"> a {\n>\n> > b}\n", 0, "  a {\n \n  > b}\n"},
    {"```\na: `b`\nc: d```\n", 4, "a: `b`\nc: d   \n"},
    {"```\na: |\n  ```c\n  ```\n", 4, "a: |\n  ```c\n  ```\n"},
    {"`a: b`\n", 0, " a: b \n"},
};

static void add_written(const Source *source, size_t record, Buffer *out) {
    const char *text = source->window.data;
    source_add_text_of(source, record, text + record, text + source->window.length, out);
}

START_TEST(text_is_had_as_written_less_what_stands_round_the_record) {
    static Source source;
    Buffer out = {0};
    read_all(&source, (Drip){{undone[_i].text, strlen(undone[_i].text)}, 1}, NULL);
    add_written(&source, undone[_i].record, &out);
    ck_assert_str_eq(buffer_string(&out), undone[_i].written);
    buffer_free(&out);
    source_free(&source);
}
END_TEST

static void add_both_texts(const Buffer *bytes, size_t piece, Buffer *out) {
    static Source source;
    read_all(&source, (Drip){{bytes->data, bytes->length}, piece}, NULL);
    buffer_add(out, source.window.data, source.window.length);
    for (size_t record = 0; record < source.window.length; record += 1 + source.window.length / 8)
        add_written(&source, record, out);
    source_free(&source);
}

START_TEST(any_bytes_give_the_same_text_however_they_arrive) {
    static const char *const pieces[] = {
        "> ",   ">",   "`",    "```",      "~~~",      "yaml",     "T4",
        " ",    "   ", "\"",   "Т",        "в",        "4",        "ж",
        "–",    "é",   "\xE9", "\xD1\x96", "\xE8\xE2", "\xE2\x80", "\xEF\xBB\xBF",
        "\xA0", "\n",  "\n",   "\r",       "\xFF\xFE"};
    Random random = {(uint64_t)_i + 1};
    Buffer bytes = {0};
    Buffer texts[2] = {{0}};
    /* Some have long lines, and some short. */
    unsigned kinds = COUNT_OF(pieces) - (_i % 4 == 0 ? 4 : _i % 4 == 1 ? 0 : 1);
    for (int i = 0; i < (_i % 8 == 0 ? 3000 : 60); i++)
        buffer_text(&bytes, pieces[random_below(&random, kinds)]);
    add_both_texts(&bytes, 32768, &texts[0]);
    add_both_texts(&bytes, 1 + random_below(&random, 7), &texts[1]);
    ck_assert_uint_eq(texts[0].length, texts[1].length);
    ck_assert(memcmp(texts[0].data, texts[1].data, texts[0].length) == 0);
    buffer_free(&bytes);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}
END_TEST

START_TEST(a_truncated_key_set_forgets_only_the_newest) {
    KeySet set = {0};
    for (uint32_t i = 0; i < 5000; i++)
        ck_assert_int_eq(keyset_add(&set, &i, sizeof i, NULL), KEY_ADDED);
    keyset_truncate(&set, 100);
    for (uint32_t i = 0, number; i < 5000; i++) {
        ck_assert_int_eq(keyset_add(&set, &i, sizeof i, &number),
                         i < 100 ? KEY_PRESENT : KEY_ADDED);
        ck_assert_uint_eq(number, i);
    }
    keyset_free(&set);
}
END_TEST

TEST_CASE("input") {
    ADD_TABLE(tests, bytes_decode_however_they_are_split, cases);
    ADD_TABLE(tests, text_is_had_as_written_less_what_stands_round_the_record, undone);
    tcase_add_loop_test(tests, any_bytes_give_the_same_text_however_they_arrive, 0, 400);
    tcase_add_test(tests, a_truncated_key_set_forgets_only_the_newest);
}
