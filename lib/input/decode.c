#include "input/decode.h"

#include <errno.h>

#include "input/bytes.h"

enum { SIGNATURE = 4 };

#define MARKUP "HTML, XML or SVG; --from text finds the games in one"
#define WORKBOOK "; save a workbook as CSV, and a document as plain text"

/* What a file's first bytes say of it. */
typedef struct FileStart {
    const char *bytes;
    size_t length;
    const char *encoding;
    const char *foreign;
} FileStart;

static const FileStart signatures[] = {
    {"\xEF\xBB\xBF", 3, NULL, NULL},
    {"\xFF\xFE\0\0", 4, "UTF-32LE", NULL},
    {"\0\0\xFE\xFF", 4, "UTF-32BE", NULL},
    {"\xFF\xFE", 2, "UTF-16LE", NULL},
    {"\xFE\xFF", 2, "UTF-16BE", NULL},
    {"PK\3\4", 4, NULL, "a workbook, an office document or a zip archive" WORKBOOK},
    {"\xD0\xCF\x11\xE0", 4, NULL, "a workbook or an office document" WORKBOOK},
    {"\x1F\x8B", 2, NULL, "a gzip file; unpack it first, as with zcat"},
    {"BZh", 3, NULL, "a bzip2 file; unpack it first"},
    {"\xFD\x37zX", 4, NULL, "an xz file; unpack it first"},
    {"%PDF", 4, NULL, "a PDF document"},
    {"{\\rt", 4, NULL, "an RTF document; save it as plain text"},
    {"\x89PNG", 4, NULL, "a PNG picture"},
    {"\xFF\xD8\xFF", 3, NULL, "a JPEG picture"},
    {"\177ELF", 4, NULL, "a program"},
    {"<!DO", 4, NULL, MARKUP},
    {"<!do", 4, NULL, MARKUP},
    {"<htm", 4, NULL, MARKUP},
    {"<?xm", 4, NULL, MARKUP},
    {"<svg", 4, NULL, MARKUP},
};

static bool open_converter(Decoder *decoder) {
    decoder->converter = iconv_open("UTF-8", decoder->encoding);
    return decoder->converts = (intptr_t)decoder->converter != -1;
}

bool encoding_is_known(const char *name) {
    Decoder decoder = {.encoding = name};
    /* To iconv, no name means the locale's encoding, and a slash starts an option. */
    bool known = is_alnum(*name) && !strchr(name, '/') && open_converter(&decoder);
    decoder_free(&decoder);
    return known;
}

void decoder_free(Decoder *decoder) {
    if (decoder->converts)
        iconv_close(decoder->converter);
    decoder->converts = false;
    buffer_free(&decoder->converted);
}

static const FileStart *signature_of(const char *bytes, size_t length) {
    for (const FileStart *sign = signatures; sign < signatures + COUNT_OF(signatures); sign++)
        if (length >= sign->length && *bytes == *sign->bytes &&
            memcmp(bytes, sign->bytes, sign->length) == 0)
            return sign;
    return NULL;
}

bool starts_foreign_file(const char *bytes, size_t length) {
    const FileStart *signature = signature_of(bytes, length);
    return signature && signature->foreign;
}

static void begin(Decoder *decoder, const char *bytes, size_t length) {
    const FileStart *signature = signature_of(bytes, length);
    if ((decoder->marked = signature && !(*bytes == '<' && decoder->takes_markup))) {
        decoder->encoding = signature->encoding;
        decoder->foreign = signature->foreign;
    }
    decoder->begun = true;
    decoder->refused = decoder->foreign != NULL;
    if (decoder->encoding && !open_converter(decoder))
        decoder->error = errno;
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

static Bytes needs_a_look(Bytes bytes) {
    return (bytes < 1) | (bytes == '\r');
}

static size_t put_plain(Decoder *decoder, const char *text, size_t length, Buffer *out) {
    size_t run = decoder->after_cr ? 0 : bytes_before(text, length, needs_a_look);
    size_t last_line = run;
    bool has_quotes = decoder->quoted || memchr(text, '"', run);
    while (last_line > 0 && text[--last_line] != '\n' && (has_quotes || text[last_line] == '\\'))
        continue;
    for (size_t i = last_line; i < run; i++)
        follow_line(decoder, (unsigned char)text[i]);
    buffer_add(out, text, run);
    return run;
}

static size_t put_utf8(Decoder *decoder, const char *text, size_t length, bool last, Buffer *out) {
    size_t used = 0;
    while (used < length) {
        uint32_t character;
        size_t size = utf8_decode(text + used, length - used, &character);
        if (size == 0 || size > length - used) {
            decoder->refused |= size == 0 || last;
            break;
        }
        put(decoder, character, out);
        used += size;
        if (character < 0x80)
            used += put_plain(decoder, text + used, length - used, out);
    }
    return used;
}

static size_t put_converted(Decoder *decoder, const char *bytes, size_t length, bool last,
                            Buffer *out) {
    enum { MOST_GROWTH = 12 };
    size_t room = MOST_GROWTH * (length + 1);
    size_t left = length;
    char *from = (char *)bytes;
    char *to = buffer_room(&decoder->converted, room);
    if (!to) {
        decoder->error = ENOMEM;
        return 0;
    }
    /* With no bytes, iconv gives the letter that it may have held back for an accent. */
    if (iconv(decoder->converter, length ? &from : NULL, &left, &to, &room) == SIZE_MAX)
        decoder->refused = errno == EILSEQ || last;
    put_utf8(decoder, decoder->converted.data, (size_t)(to - decoder->converted.data), true, out);
    return length - left;
}

size_t decode(Decoder *decoder, const char *bytes, size_t length, bool last, Buffer *out) {
    if (!decoder->begun && length < SIGNATURE && !last && !memchr(bytes, '\n', length))
        return 0;
    if (!decoder->begun)
        begin(decoder, bytes, length);
    size_t used = 0;
    if (!decoder->refused && !decoder->error)
        used = (decoder->converts ? put_converted : put_utf8)(decoder, bytes, length, last, out);
    if (decoder->refused)
        buffer_char(out, NOT_TEXT);
    if (decoder->refused || (last && decoder->mid_line))
        buffer_char(out, '\n');
    return used;
}
