#include "unit/suites.h"

#define BYTES(text) .bytes = (text), .length = sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t length;
    const char *text;
    const char *encoding;
} cases[] = {
    {BYTES("a\r\nb\rc\nd"), "a\nb\nc\nd\n"},
    {BYTES("\xEF\xBB\xBFone\n\xEF\xBB\xBFtwo\xEF\xBB\xBFthree\n"), "one\ntwo\nthree\n"},
    {BYTES("\xD1\x85 \xF0\x9F\x98\x80\n"), "\u0445 \U0001F600\n"},
    {BYTES("x\xC2\xA0y \"x\xC2\xA0\\\"\xC2\xA0\" z\n"), "x y \"x\u00A0\\\"\u00A0\" z\n"},
    {BYTES("\xFF\xFET\0\x45\x04\r\0\n\0\x3D\xD8\x00\xDE"), "T\u0445\n\U0001F600\n"},
    {BYTES("I\xFE\xFDk\r\n"), "Işık\n", "windows-1254"},
    {BYTES("\xE9\xD7\xC1\xCE"), "Иван\n", "koi8-r"},
    {BYTES("\xEF\xBB\xBFJos\xC3\xA9\n"), "José\n", "cp1251"},
    {BYTES("\xFF\xFEx\0\n\0"), "x\n", "utf-16"},

    /* The text ends at the first byte that is none of it. */
    {BYTES("a\nJos\xE9 x\nb\n"), "a\nJos\xFE\n"},
    {BYTES("cut \xE2\x82"), "cut \xFE\n"},
    {BYTES("\xFE\xFF\0T\0\n\xD8\x3D\0x"), "T\n\xFE\n"},
    {BYTES("\x93\xFA\x96\x7B\n\x93"), "日本\n\xFE\n", "shift_jis"},
    {BYTES("PK\3\4rest\n"), "\xFE\n"},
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
    source->decoder.encoding = encoding;
    while (source_fill(source))
        continue;
    source->supply.context = NULL;
}

START_TEST(bytes_decode_however_they_are_split) {
    static Source source;
    for (size_t piece = 1; piece <= cases[_i].length; piece++) {
        read_all(&source, (Drip){{cases[_i].bytes, cases[_i].length}, piece}, cases[_i].encoding);
        ck_assert_str_eq(buffer_string(&source.window), cases[_i].text);
        source_free(&source);
    }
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
    tcase_add_test(tests, a_truncated_key_set_forgets_only_the_newest);
}
