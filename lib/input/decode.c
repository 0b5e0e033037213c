#include "input/decode.h"

#include "input/bytes.h"

static void tell(Decoder *decoder, const char *note, const Buffer *out) {
    if (decoder->note)
        return;
    decoder->note = note;
    decoder->note_at = out->length;
}

static void follow_line(Decoder *decoder, uint32_t character) {
    decoder->mid_line = character != '\n';
    decoder->previous = (char)(character < 0x80 ? character : 0xFF);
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

static Bytes needs_decoding(Bytes bytes) {
    return (bytes < 1) | (bytes == '\r');
}

static void put_plain(Decoder *decoder, const char *bytes, size_t length, Buffer *out) {
    size_t last_line = length - 1;
    while (last_line > 0 && bytes[last_line] != '\n')
        last_line--;
    for (size_t i = last_line; i < length; i++)
        follow_line(decoder, (unsigned char)bytes[i]);
    buffer_add(out, bytes, length);
}

static bool has_utf8_mark(const char *bytes, size_t length) {
    return length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
}

static Encoding marked_encoding(const unsigned char *bytes) {
    if (bytes[0] == 0xFF && bytes[1] == 0xFE)
        return ENCODING_UTF16LE;
    return bytes[0] == 0xFE && bytes[1] == 0xFF ? ENCODING_UTF16BE : ENCODING_BYTES;
}

/* Whether the byte is the high one of a character of UTF-16 that is Latin or Cyrillic. */
static bool is_high_byte(char byte) {
    return byte == 0 || byte == 4;
}

/* UTF-16 without its mark shows in the first two characters. A mark outweighs a named encoding. */
static Encoding first_encoding(const Decoder *decoder, const char *bytes, size_t length,
                               bool last) {
    bool may_be_wide = length < 2 || is_high_byte(bytes[0]) || is_high_byte(bytes[1]);
    if (length < 4 && !last && (may_be_wide || *bytes == '\xEF'))
        return ENCODING_UNKNOWN;
    if (decoder->named.open) {
        bool marked = has_utf8_mark(bytes, length) ||
                      (length >= 2 && decoder->named.unit == 1 &&
                       marked_encoding((const unsigned char *)bytes) != ENCODING_BYTES);
        return marked ? ENCODING_BYTES : ENCODING_NAMED;
    }
    for (int high = 0; high < 2 && length >= 4; high++)
        if (is_high_byte(bytes[high]) && is_high_byte(bytes[2 + high]) && bytes[!high] &&
            bytes[2 + !high])
            return high ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    return ENCODING_BYTES;
}

/* Each step returns the bytes it used, or 0 to wait for more. */
static size_t step_beyond_ascii(Decoder *decoder, const char *bytes, size_t length, bool last,
                                Buffer *out) {
    const unsigned char *raw = (const unsigned char *)bytes;
    if (raw[0] >= 0xFE && !decoder->mid_line && length > 1 &&
        (decoder->encoding = marked_encoding(raw)) != ENCODING_BYTES)
        return 2;
    if (has_utf8_mark(bytes, length)) {
        decoder->guess = (Guess){.charset = CHARSET_UTF8};
        put(decoder, BYTE_ORDER_MARK, out);
        return 3;
    }
    if (decoder->guessed == 0)
        decoder->guessed = charset_guess(&decoder->guess, decoder->previous, bytes, length, last);
    if (decoder->guessed == 0)
        return 0;
    uint32_t character = 0;
    Charset charset = decoder->guess.charset;
    size_t size = charset == CHARSET_UTF8 ? utf8_decode(bytes, length, &character) : 0;
    if (size > length && !last)
        return 0;
    if (charset == CHARSET_1251)
        tell(decoder,
             "this is not UTF-8, and is read as Windows-1251 (Cyrillic); --encoding names another",
             out);
    bool whole = size > 0 && size <= length;
    put(decoder, whole ? character : charset_character(charset, raw[0]), out);
    return whole ? size : 1;
}

static size_t step_bytes(Decoder *decoder, const char *bytes, size_t length, bool last,
                         Buffer *out) {
    size_t size = 1;
    if ((unsigned char)*bytes >= 0x80)
        size = length >= 3 || last || *bytes != '\xEF'
                   ? step_beyond_ascii(decoder, bytes, length, last, out)
                   : 0;
    else if (decoder->after_cr || *bytes == '\r' || *bytes == '\0')
        put(decoder, (uint32_t)*bytes, out);
    else
        put_plain(decoder, bytes, size = bytes_before(bytes, length, needs_decoding), out);
    decoder->guessed -= size < decoder->guessed ? size : decoder->guessed;
    return size;
}

static size_t step_named(Decoder *decoder, const char *bytes, size_t length, bool last,
                         Buffer *out) {
    Transcoded got;
    transcode(&decoder->named, bytes, length, last, &got);
    for (const char *at = got.text, *end = at + got.length; at < end;)
        put(decoder, utf8_next(&at, end), out);
    if (got.bad) {
        tell(decoder, "this is no character of the encoding that was named, and is replaced", out);
        put(decoder, REPLACEMENT_CHARACTER, out);
    }
    return got.used;
}

static uint32_t unit_at(const Decoder *decoder, const char *bytes) {
    int high = decoder->encoding == ENCODING_UTF16LE;
    return (uint32_t)(unsigned char)bytes[high] << 8 | (unsigned char)bytes[!high];
}

static size_t step_utf16(Decoder *decoder, const char *bytes, size_t length, bool last,
                         Buffer *out) {
    if (!decoder->mid_line && has_utf8_mark(bytes, length)) {
        decoder->encoding = ENCODING_BYTES;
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
    if (decoder->encoding == ENCODING_UNKNOWN)
        decoder->encoding = first_encoding(decoder, bytes, length, last);
    size_t used = 0;
    for (size_t size = 1; decoder->encoding && size > 0 && used < length; used += size)
        size = (decoder->encoding == ENCODING_BYTES ? step_bytes
                : decoder->encoding == ENCODING_NAMED
                    ? step_named
                    : step_utf16)(decoder, bytes + used, length - used, last, out);
    if (last && decoder->encoding == ENCODING_NAMED)
        step_named(decoder, bytes, 0, last, out);
    if (last && decoder->mid_line)
        put(decoder, '\n', out);
    return used;
}
