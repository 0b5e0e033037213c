/* The text of one YAML document, as libyaml is given it. It is closed with a marker of our own, so
 * the parser never waits for what follows, which need not be YAML. */
#ifndef DOCUMENT_YAML_TEXT_H
#define DOCUMENT_YAML_TEXT_H

#include "document/boundary.h"
#include "document/yaml_lexer.h"

typedef struct YamlText {
    Source *source;
    Boundary boundary;
    /* Optional. It may join the items of a list in a line that is in no bracket or quote, and
     * says whether the list goes on, so that it is given the next line too. */
    bool (*join)(char *line, bool goes_on);
    Buffer piece; /* the line, or part of one, that the parser is being given */
    Place piece_place;
    size_t given;
    Fault refusal; /* why the parser was given no more */

    /* From here on, all is of the current document. */
    uint64_t start;
    size_t margin; /* the indent of the whole document */
    YamlLexer lexer;
    char root;       /* the first sign of its value, or 0 */
    bool has_marker; /* it begins with --- or a directive */
    bool started;
    bool in_directives;
    bool after_blank;
    bool joining;
    bool broken; /* the parser has given up on it */
    bool at_end;
    bool met_stranger;   /* there, in place of a marker */
    bool in_list;        /* its records are the items of a list, and their text is not kept */
    size_t record_bytes; /* for the caller to reset */
} YamlText;

/* Whether a line without its indent starts with a key and a colon, or with a list's dash. */
bool yaml_is_entry(const char *line);

/* Whether it starts with ---, ... or a directive. */
bool yaml_is_marker(const char *line);

/* Starts on the document at the cursor. False if there was only the end of one, or of the input. */
bool yaml_text_open(YamlText *text, Source *source);

/* libyaml's read handler, with a YamlText as its context. */
int yaml_text_feed(void *context, unsigned char *buffer, size_t size, size_t *given);

/* Where the parser has refused a character, says which and where. */
void yaml_text_explain(const YamlText *text, Fault *fault);

/* Passes what is left of a broken document. With `keep`, only as much as a record may hold. */
void yaml_text_pass_rest(YamlText *text, bool keep);

#endif
