#include "play/typing.h"

#include <unistd.h>

#include "base/bounds.h"
#include "base/text.h"
#include "play/talk.h"

#define SEPARATORS " \t\f,;"

bool typing_next_line(Typing *typing) {
    Buffer *line = &typing->keys.line;
    typing->keys.longest = MAX_RECORD_BYTES;
    bool got = channel_read(&typing->keys) == FLOW_GOOD;
    if (!got)
        buffer_clear(line);
    typing->word_start = typing->used = strncmp(whole_text(line), "\uFEFF", 3) == 0 ? 3 : 0;
    /* What is piped in is shown after the prompt, as if it had been typed. */
    if (!got || !isatty(STDIN_FILENO))
        say("%s\n", quote_string(whole_text(line) + typing->used).text);
    return got;
}

/* The length of what stands before a move and is none, or 0. */
static size_t padding(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (digits > 0)
        return is_one_of(text[digits], ".:") ? digits + 1 : 0;
    if (is_one_of(*text, "{(#"))
        return strcspn(text, *text == '{' ? "}" : *text == '(' ? ")" : "");
    if (strncmp(text, "??", 2) == 0)
        return 2;
    return strspn(text, SEPARATORS ".})*");
}

/* The blanks in "B 4", which is one move and not two; 0 for any other text. */
static size_t inner_blanks(const char *text) {
    size_t blanks = is_one_of(*text, "BbTt") ? strspn(text + 1, " \t") : 0;
    return blanks > 0 && is_digit(text[1 + blanks]) && !padding(text + 1 + blanks) ? blanks : 0;
}

const char *typing_next_word(Typing *typing) {
    const char *line = whole_text(&typing->keys.line);
    typing->in_run = typing->in_run && is_letter(line[typing->used]);
    for (size_t length; (length = padding(line + typing->used)) > 0;)
        typing->used += length;
    typing->word_start = typing->used;
    buffer_clear(&typing->word);
    size_t blanks = typing->in_run ? 0 : inner_blanks(line + typing->used);
    if (blanks > 0) {
        buffer_char(&typing->word, line[typing->used]);
        typing->used += 1 + blanks;
    }
    size_t length = typing->in_run ? 1 : strcspn(line + typing->used, SEPARATORS ".{(");
    buffer_add(&typing->word, line + typing->used, length);
    typing->used += length;
    return length > 0 ? whole_text(&typing->word) : NULL;
}

void typing_put_back(Typing *typing) {
    typing->used = typing->word_start;
}

const char *typing_split(Typing *typing) {
    typing_put_back(typing);
    typing->in_run = true;
    return typing_next_word(typing);
}

bool typing_drop_line(Typing *typing) {
    bool more = typing_next_word(typing) != NULL;
    typing->used = typing->keys.line.length;
    return more;
}

void typing_free(Typing *typing) {
    buffer_free(&typing->keys.line);
    buffer_free(&typing->word);
}
