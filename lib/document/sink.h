/* Writes one value as a YAML document or as a line of JSON, through the same calls. */
#ifndef DOCUMENT_SINK_H
#define DOCUMENT_SINK_H

#include <yaml.h>

#include "document/tree.h"

typedef enum Syntax { SYNTAX_YAML, SYNTAX_JSON } Syntax;

/* How YAML lays a collection out. */
typedef enum Layout {
    LAYOUT_BLOCK,
    LAYOUT_FLOW,
    LAYOUT_WORDS, /* the same but far faster, for a list of words in the outermost mapping */
} Layout;

typedef struct Sink {
    Buffer *out;
    Syntax syntax;
    bool escape_all;
    char separator;    /* what JSON, or a list of words, needs before the next value; or 0 */
    size_t line_start; /* in `out`, within YAML's list of words; else 0 */
    yaml_emitter_t emitter;
} Sink;

/* A failure shows in `out->failed`. With `escape_all`, YAML is written in ASCII, and JSON
 * without special spaces. */
void sink_open(Sink *sink, Syntax syntax, bool escape_all, Buffer *out);
void sink_close(Sink *sink);

/* Opens a sink that takes only the words of a list in YAML, and needs no closing. `opening` is a
 * newline and the start of the list's line. */
void sink_open_words(Sink *sink, const char *opening, Buffer *out);

void sink_begin(Sink *sink, NodeKind kind, Layout layout);
void sink_end(Sink *sink, NodeKind kind);
void sink_key(Sink *sink, const char *key);

/* Any text. It is quoted wherever a reader could take it for something else. */
void sink_text(Sink *sink, const char *text);
void sink_number(Sink *sink, long long number);
void sink_fraction(Sink *sink, double fraction); /* from 0 to 1, to three places */
void sink_bool(Sink *sink, bool value);
void sink_null(Sink *sink);

/* A word of letters and digits that no reader would retype, such as a move. */
enum { LONGEST_WORD = 63 };
void sink_word(Sink *sink, const char *word);

void sink_text_field(Sink *sink, const char *key, const char *text);
void sink_number_field(Sink *sink, const char *key, long long number);

/* Writes a whole tree as one document. Unless `value` is NULL, a mapping's `key` is set to it. */
void sink_write_tree(Syntax syntax, const Tree *tree, const char *key, const char *value,
                     Buffer *out);

/* Whether the text holds a space that the input layer would change unless it is escaped. */
bool sink_needs_escapes(const Buffer *text);

#endif
