#include "input/charset.h"

/* How many bytes are judged together, and how many are consulted if those leave it open. */
enum { STRETCH = 1024, FURTHER = 4096 };

uint32_t charset_character(Charset charset, unsigned char byte) {
    static const uint16_t western[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    static const uint16_t cyrillic[64] = {
        0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
        0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x0098, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
        0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
        0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
        0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457};
    if (byte < 0x80)
        return byte;
    if (charset == CHARSET_1251)
        return byte < 0xC0 ? cyrillic[byte - 0x80] : byte + (0x410U - 0xC0);
    return byte < 0xA0 ? western[byte - 0x80] : byte;
}

typedef struct Stretch {
    const char *bytes;
    size_t length;
    char previous;
} Stretch;

static char byte_before(Stretch stretch, size_t i) {
    return (char)(i > 0 ? stretch.bytes[i - 1] : stretch.previous);
}

static char byte_at(Stretch stretch, size_t i) {
    return (char)(i < stretch.length ? stretch.bytes[i] : '\n');
}

/* Whether two bytes of UTF-8 with ASCII round them are as likely an accented letter and a quote or
 * dash of Windows-1252. The leads of Latin and Cyrillic letters that stand alone are left out. */
static bool may_be_two_characters(Stretch stretch, size_t i) {
    unsigned char lead = (unsigned char)stretch.bytes[i];
    char before = byte_before(stretch, i);
    return lead > 0xC5 && lead != 0xD0 && !is_digit(before) &&
           is_one_of(stretch.bytes[i + 1], "\x85\x91\x92\x93\x94\x96\x97\xA0\xAB\xBB") &&
           (unsigned char)before < 0x80 && (unsigned char)byte_at(stretch, i + 2) < 0x80;
}

typedef struct Sequences {
    size_t sure;   /* characters of UTF-8 that would hardly be anything else */
    size_t strays; /* bytes that are not UTF-8 */
} Sequences;

static Sequences count_sequences(Stretch stretch, bool is_cut) {
    Sequences found = {0};
    for (size_t i = 0, size; i < stretch.length; i += size) {
        uint32_t character;
        size = (unsigned char)stretch.bytes[i] < 0x80
                   ? 1
                   : utf8_decode(stretch.bytes + i, stretch.length - i, &character);
        if (size > stretch.length - i && is_cut)
            break;
        if (size == 0 || size > stretch.length - i) {
            found.strays++;
            size = 1;
        } else if (size > 2 || (size == 2 && !may_be_two_characters(stretch, i))) {
            found.sure++;
        }
    }
    return found;
}

static bool is_cyrillic_letter(char byte) {
    return (charset_character(CHARSET_1251, (unsigned char)byte) & 0xFF00) == 0x400;
}

/* Whether a Cyrillic letter by itself is part of a move or a position: T4, B|, or 76 and an x. */
static bool is_cyrillic_move(Stretch stretch, size_t i) {
    char next = byte_at(stretch, i + 1);
    return is_one_of(stretch.bytes[i], "\xC2\xD2\xE2\xF2")
               ? is_digit(next) || next == '|'
               : is_one_of(stretch.bytes[i], "\xD5\xF5") && is_digit(byte_before(stretch, i));
}

/* A western word has a few accents among its plain letters, and a Cyrillic one no plain ones. */
static Charset likelier_page(Stretch stretch) {
    size_t western = 0;
    size_t cyrillic = 0;
    for (size_t i = 0; i < stretch.length; i++) {
        size_t start = i;
        size_t high = 0;
        for (; is_letter(byte_at(stretch, i)) || is_cyrillic_letter(byte_at(stretch, i)); i++)
            high += !is_letter(stretch.bytes[i]);
        size_t plain = i - start - high + (start == 0 && is_letter(stretch.previous) ? 2 : 0);
        if (high <= 2 * plain)
            western += high;
        else if (high > 1 || is_cyrillic_move(stretch, start))
            cyrillic += high;
        /* Binary data is left to the page in which every byte is nearest to itself. */
        if ((unsigned char)byte_at(stretch, i) < '\t')
            return CHARSET_1252;
    }
    return cyrillic > western ? CHARSET_1251 : western > cyrillic ? CHARSET_1252 : NO_CHARSET;
}

/* Whether the page makes any difference to the text. */
static bool pages_differ(Stretch stretch) {
    for (size_t i = 0; i < stretch.length; i++)
        if (charset_character(CHARSET_1251, (unsigned char)stretch.bytes[i]) !=
            charset_character(CHARSET_1252, (unsigned char)stretch.bytes[i]))
            return true;
    return false;
}

/* The length up to the end of a line, or to a byte-order mark, where another file begins. */
static size_t line_length(const char *bytes, size_t length) {
    for (size_t i = 1; i < length; i++)
        if (bytes[i] == '\n' || bytes[i] == '\r' ||
            (bytes[i] == '\xEF' && length - i >= 3 && memcmp(bytes + i, "\xEF\xBB\xBF", 3) == 0))
            return i;
    return length;
}

static Charset judge_utf8(Stretch stretch, bool is_cut) {
    Sequences found = count_sequences(stretch, is_cut);
    if (found.sure > found.strays)
        return CHARSET_UTF8;
    if (found.strays == 0)
        return NO_CHARSET;
    bool mixed = found.sure == found.strays && likelier_page(stretch) != CHARSET_1251;
    return mixed ? CHARSET_UTF8 : CHARSET_1252;
}

size_t charset_guess(Guess *guess, char previous, const char *bytes, size_t length, bool last) {
    Stretch line = {bytes, line_length(bytes, length < STRETCH ? length : STRETCH), previous};
    Stretch further = {bytes, length < FURTHER ? length : FURTHER, previous};
    bool has_further = last || length >= FURTHER;
    if (line.length == length && length < STRETCH && !last)
        return 0;

    Charset charset = judge_utf8(line, line.length == STRETCH);
    if (!charset && !guess->charset && !has_further)
        return 0;
    if (!charset)
        charset = guess->charset ? guess->charset : judge_utf8(further, further.length == FURTHER);
    if (!charset || charset == CHARSET_UTF8) {
        guess->charset = CHARSET_UTF8;
        return line.length;
    }

    Charset page = likelier_page(line);
    if (!page && !guess->page && pages_differ(line)) {
        if (!has_further)
            return 0;
        page = likelier_page(further) == CHARSET_1251 ? CHARSET_1251 : CHARSET_1252;
    }
    if (page)
        guess->page = page;
    guess->charset = guess->page ? guess->page : CHARSET_1252;
    return line.length;
}
