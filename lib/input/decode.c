#include "input/decode.h"

/* Bytes that are not UTF-8 are Windows-1252, which is Latin-1 but for these 32. */
static uint32_t from_windows_1252(unsigned char byte) {
    static const uint16_t extras[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte;
}

static void follow_line(Decoder *decoder, uint32_t character) {
    decoder->mid_line = character != '\n';
    if (character == '\n')
        decoder->quoted = false;
    else if (character == '"' && !decoder->escaped)
        decoder->quoted = !decoder->quoted;
    decoder->escaped = character == '\\' && !decoder->escaped;
}

static void put(Decoder *decoder, uint32_t character, Buffer *out) {
    bool after_cr = decoder->after_cr;
    decoder->after_cr = character == '\r';
    if (character == '\n' && after_cr)
        return;
    if (character == '\r')
        character = '\n';
    if (character >= 0x80 && !decoder->quoted) {
        if (character == ZERO_WIDTH_SPACE || (character == BYTE_ORDER_MARK && !decoder->mid_line))
            return;
        /* A mark in mid-line is where `cat` joined a file to one with no final newline. */
        character = character == BYTE_ORDER_MARK  ? '\n'
                    : is_special_space(character) ? ' '
                                                  : character;
    }
    decoder->saw_nul |= character == 0;
    decoder->saw_non_ascii |= character >= 0x80;
    follow_line(decoder, character);
    utf8_add(out, character);
}

/* The length of the run of bytes that need no change, found sixteen at a time. */
static size_t plain_run(const char *bytes, size_t length) {
    typedef uint64_t Words __attribute__((vector_size(16)));
    const uint64_t ones = 0x0101010101010101U;
    size_t run = 0;
    for (Words words; run + sizeof words <= length; run += sizeof words) {
        memcpy(&words, bytes + run, sizeof words);
        words |= (words - ones) | ((words ^ ones * '\r') - ones);
        if ((words[0] | words[1]) & ones * 0x80)
            break;
    }
    while (run < length && (signed char)bytes[run] > 0 && bytes[run] != '\r')
        run++;
    return run;
}

static void put_plain(Decoder *decoder, const char *bytes, size_t length, Buffer *out) {
    size_t last_line = length - 1;
    while (last_line > 0 && bytes[last_line] != '\n')
        last_line--;
    for (size_t i = last_line; i < length; i++)
        follow_line(decoder, (unsigned char)bytes[i]);
    buffer_add(out, bytes, length);
}

static Encoding marked_encoding(const unsigned char *bytes) {
    if (bytes[0] == 0xFF && bytes[1] == 0xFE)
        return ENCODING_UTF16LE;
    return bytes[0] == 0xFE && bytes[1] == 0xFF ? ENCODING_UTF16BE : ENCODING_UTF8;
}

/* UTF-16 without its mark shows in the zero bytes of the first two characters. */
static Encoding unmarked_encoding(const unsigned char *bytes, size_t length) {
    if (length < 4 || !bytes[0] != !bytes[2] || !bytes[1] != !bytes[3] || !bytes[0] == !bytes[1])
        return ENCODING_UTF8;
    return bytes[0] ? ENCODING_UTF16LE : ENCODING_UTF16BE;
}

/* Each step returns the bytes it used, or 0 to wait for more. */
static size_t step_utf8(Decoder *decoder, const char *bytes, size_t length, bool last,
                        Buffer *out) {
    size_t size = decoder->after_cr ? 0 : plain_run(bytes, length);
    if (size > 0) {
        put_plain(decoder, bytes, size, out);
        return size;
    }
    const unsigned char *raw = (const unsigned char *)bytes;
    if (raw[0] >= 0xFE && !decoder->mid_line) {
        if (length == 1 && !last)
            return 0;
        if (length > 1 && (decoder->encoding = marked_encoding(raw)) != ENCODING_UTF8)
            return 2;
    }
    uint32_t character;
    size = utf8_decode(bytes, length, &character);
    if (size > length && !last)
        return 0;
    bool whole = size > 0 && size <= length;
    put(decoder, whole ? character : from_windows_1252(raw[0]), out);
    return whole ? size : 1;
}

static uint32_t unit_at(const Decoder *decoder, const char *bytes) {
    int high = decoder->encoding == ENCODING_UTF16LE;
    return (uint32_t)(unsigned char)bytes[high] << 8 | (unsigned char)bytes[!high];
}

static size_t step_utf16(Decoder *decoder, const char *bytes, size_t length, bool last,
                         Buffer *out) {
    if (length >= 3 && !decoder->mid_line && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        decoder->encoding = ENCODING_UTF8;
        return 3;
    }
    if (length == 2 && !last && !decoder->mid_line && memcmp(bytes, "\xEF\xBB", 2) == 0)
        return 0;
    uint32_t unit = length >= 2 ? unit_at(decoder, bytes) : 0xD800;
    bool leads = (unit & 0xFC00) == 0xD800;
    if (leads && length < 4 && !last)
        return 0;
    if (leads && length >= 4 && (unit_at(decoder, bytes + 2) & 0xFC00) == 0xDC00) {
        put(decoder, join_surrogates(unit, unit_at(decoder, bytes + 2)), out);
        return 4;
    }
    put(decoder, (unit & 0xF800) == 0xD800 ? REPLACEMENT_CHARACTER : unit, out);
    return length >= 2 ? 2 : 1;
}

size_t decode(Decoder *decoder, const char *bytes, size_t length, bool last, Buffer *out) {
    if (decoder->encoding == ENCODING_UNKNOWN) {
        if (length < 4 && !last && !memchr(bytes, '\n', length))
            return 0;
        decoder->encoding = unmarked_encoding((const unsigned char *)bytes, length);
    }
    size_t used = 0;
    while (used < length) {
        size_t size = decoder->encoding == ENCODING_UTF8
                          ? step_utf8(decoder, bytes + used, length - used, last, out)
                          : step_utf16(decoder, bytes + used, length - used, last, out);
        if (size == 0)
            break;
        used += size;
    }
    if (last && decoder->mid_line)
        put(decoder, '\n', out);
    return used;
}
