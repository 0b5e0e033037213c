#include "unit/suites.h"

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t length;
    const char *text;
} cases[] = {
    {BYTES("a\r\nb\rc\nd"), "a\nb\nc\nd\n"},
    {BYTES("\xEF\xBB\xBFone\n\xEF\xBB\xBFtwo\xEF\xBB\xBFthree\n"), "one\ntwo\nthree\n"},
    {BYTES("Jos\xE9 \x93x\x94\n"), "Jos\u00E9 \u201Cx\u201D\n"},
    {BYTES("\xD1\x85 \xF0\x9F\x98\x80\n"), "\u0445 \U0001F600\n"},
    {BYTES("cut \xE2\x82"), "cut \u00E2\u201A\n"},
    {BYTES("x\xC2\xA0y \"x\xC2\xA0\\\"\xC2\xA0\" z\xA0\n"), "x y \"x\u00A0\\\"\u00A0\" z \n"},
    {BYTES("\xFF\xFET\0\x45\x04\r\0\n\0\x3D\xD8\x00\xDE"), "T\u0445\n\U0001F600\n"},
    {BYTES("\xFE\xFF\0T\0\n\xD8\x3D\0x"), "T\n\uFFFDx\n"},
    {BYTES("T\0x\0\n\0"), "Tx\n"},
    {BYTES("one\n\xFF\xFEx\0\n\0\xEF\xBB\xBFtwo\n"), "one\nx\ntwo\n"},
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

START_TEST(bytes_decode_however_they_are_split) {
    static Source source;
    for (size_t piece = 1; piece <= cases[_i].length; piece++) {
        Drip from = {{cases[_i].bytes, cases[_i].length}, piece};
        source_init(&source, (Supply){.read = drip, .context = &from});
        while (source_fill(&source))
            continue;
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
