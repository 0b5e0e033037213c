#include "document/yaml_text.h"

#include "base/bounds.h"

/* libyaml reads ahead of the record that it is parsing by at most READ_AHEAD. */
enum { READ_AHEAD = 65536, PIECE = 4096 };

static bool starts_with(const char *line, const char *word) {
    for (; *word; word++)
        if (*line++ != *word)
            return false;
    return is_space(*line) || !*line;
}

static bool is_directive(const char *line) {
    return *line == '%' && (starts_with(line, "%YAML") || starts_with(line, "%TAG"));
}

bool yaml_is_marker(const char *line) {
    return starts_with(line, "---") || starts_with(line, "...") || is_directive(line);
}

bool yaml_is_entry(const char *line) {
    if ((*line == '-' || *line == '?' || *line == ':') && (is_space(line[1]) || !line[1]))
        return true;
    const char *at = line + (*line == '"' || *line == '\'');
    const char *name = at;
    while ((*at >= 'a' && *at <= 'z') || is_name_character(*at) || *at == '<' ||
           (unsigned char)*at >= 0x80)
        at++;
    if (at == name)
        return false;
    at += name > line && *at == *line;
    while (is_blank(*at))
        at++;
    return *at == ':';
}

/* The length of the rest of the line; of a long one, as far as the last gap in PIECE bytes. */
static size_t measure_piece(Source *source) {
    size_t length = source_span(source, 0, PIECE);
    if (length < PIECE)
        return length + (source_ready(source) > length);
    const char *text = source_text_at(source, source->cursor.offset);
    while (length > 0 && text[length - 1] != ' ' && text[length - 1] != ',')
        length--;
    return length > 0 ? length : PIECE;
}

static const char *copy_piece(YamlText *text, size_t length) {
    const char *from = source_text_at(text->source, text->source->cursor.offset);
    text->piece.length = text->given = 0;
    source_add_text_of(text->source, text->start, from, from + length, &text->piece);
    const char *piece = buffer_string(&text->piece);
    if (text->piece.failed)
        source_give_up(text->source);
    return piece;
}

static bool marker_ends(YamlText *text, const char *line) {
    if (*line == '.' || (text->started && !text->in_directives))
        return true;
    text->in_directives = is_directive(line);
    text->has_marker = text->started = true;
    return false;
}

/* Whether a line that is no marker belongs to something else. */
static bool content_ends(YamlText *text, const char *line, size_t indent) {
    const YamlLexer *lexer = &text->lexer;
    bool outermost = indent <= text->margin;
    if (outermost && (*line == '`' || *line == '~') && line[1] == *line && line[2] == *line)
        return true;
    if (yaml_is_open(lexer)) {
        if (!boundary_can_retreat(&text->boundary) &&
            boundary_find(&text->boundary, outermost ? STRANGER_RECORD : STRANGER_INDENTED))
            text->boundary.retreat = text->source->cursor;
        return false;
    }
    if ((text->root == '{' || text->root == '[') && !text->broken)
        return lexer->owner == 0;
    /* No key of a record has a capital, so such a line may be the next one's heading. */
    if (yaml_is_entry(line) && !(outermost && is_upper(*line)))
        return outermost && text->root == '-' && *line != '-' && !text->broken;
    bool is_value = outermost
                        ? !text->root && strncmp(line, "{\"", 2) == 0
                        : lexer->value == VALUE_BLOCK || (lexer->value == VALUE_DUE && text->root);
    Stranger kind = !outermost     ? STRANGER_INDENTED
                    : text->broken ? STRANGER_RECORD
                                   : STRANGER_HEADED;
    text->met_stranger = !is_value && boundary_find(&text->boundary, kind);
    return text->met_stranger ||
           (outermost && text->root && text->after_blank && !text->broken && !yaml_is_entry(line));
}

/* Looks at the piece, which starts a line, and says whether the document ends before it. */
static bool ends_before(YamlText *text) {
    const char *line = text->piece.data;
    size_t indent = 0;
    while (is_blank(line[indent]))
        indent++;
    line += indent;
    /* Most lines go on with a list. */
    if (indent > text->margin && yaml_is_open(&text->lexer) && strchr(line, ','))
        return false;
    if (*line == '\n' || *line == '#') {
        text->after_blank |= *line == '\n';
        return false;
    }
    bool marker = indent <= text->margin && yaml_is_marker(line);
    if (marker ? marker_ends(text, line) : text->started && content_ends(text, line, indent))
        return true;
    if (marker) {
        /* To YAML it is a marker only in the first column. */
        text->piece.length -= indent;
        memmove(text->piece.data, line, text->piece.length + 1);
        line = text->piece.data + (*text->piece.data == '-' ? 3 : text->piece.length);
        line += strspn(line, " \t");
    }
    if (!text->root && !is_one_of(*line, "\n#&!"))
        text->root = *line;
    text->started = true;
    text->after_blank = false;
    return false;
}

void yaml_text_explain(const YamlText *text, Fault *fault) {
    for (size_t i = 0; i < text->piece.length; i++) {
        unsigned char c = (unsigned char)text->piece.data[i];
        if ((c >= ' ' && c != 0x7F) || c == '\n' || c == '\t')
            continue;
        Place place = text->piece_place;
        place.column += (uint32_t)utf8_count(text->piece.data, i);
        fault_clear(fault);
        if (c == 0)
            fault_set(fault, FAULT_SYNTAX, place, HOLDS_NUL);
        fault_set(fault, FAULT_SYNTAX, place,
                  "YAML allows the control character \\x%02X only as an escape in double quotes",
                  c);
        return;
    }
}

/* Makes the next piece ready, which after the last line is the closing marker. */
static bool take_piece(YamlText *text) {
    Source *source = text->source;
    size_t length = measure_piece(source);
    text->piece_place = source->cursor.place;
    copy_piece(text, length);
    if (text->piece.failed)
        return fault_no_memory(&text->refusal, source->cursor.place);
    text->at_end = length == 0 || (text->lexer.column == 0 && ends_before(text));
    if (text->at_end) {
        text->piece.length = 0;
        buffer_text(&text->piece, "...\n");
    } else {
        text->joining = text->join && text->lexer.column == 0 &&
                        (text->joining || !yaml_is_open(&text->lexer)) &&
                        text->join(text->piece.data, text->joining);
        yaml_lex(&text->lexer, &text->piece);
        if (text->lexer.column == 0)
            source_pass_line(source, length);
        else
            source_skip(source, length);
        text->record_bytes += length;
    }
    if (text->piece.failed)
        source_give_up(source);
    return !text->piece.failed || fault_no_memory(&text->refusal, source->cursor.place);
}

int yaml_text_feed(void *context, unsigned char *buffer, size_t size, size_t *given) {
    YamlText *text = context;
    *given = 0;
    if (text->record_bytes > MAX_RECORD_BYTES + (text->in_list ? READ_AHEAD : 0))
        return fault_set(&text->refusal, FAULT_LIMIT, (Place){0}, OVER_RECORD_BYTES);
    if (text->in_list && !boundary_can_retreat(&text->boundary))
        source_keep(text->source);
    if (text->given == text->piece.length && !text->at_end && !take_piece(text))
        return 0;
    size_t left = text->piece.length - text->given;
    *given = left < size ? left : size;
    memcpy(buffer, text->piece.data + text->given, *given);
    text->given += *given;
    return 1;
}

static size_t indent_at(Source *source, size_t ahead) {
    size_t indent = 0;
    while (indent < PIECE && source_peek(source, ahead + indent) == ' ')
        indent++;
    return indent;
}

/* A first line that stands further in than the next does so for a fence that was before it. */
static size_t find_margin(Source *source, size_t indent) {
    size_t length = indent > 0 ? source_span(source, 0, PIECE) : PIECE;
    if (length == PIECE)
        return indent;
    size_t next = indent_at(source, length + 1);
    return next < indent && is_letter((char)source_peek(source, length + 1 + next)) ? next : indent;
}

bool yaml_text_open(YamlText *text, Source *source) {
    memset(&text->start, 0, sizeof *text - offsetof(YamlText, start));
    text->source = source;
    text->boundary.retreat = (Cursor){0};
    fault_clear(&text->refusal);
    if (!source_skip_empty_lines(source))
        return false;
    text->start = source->cursor.offset;
    size_t indent = indent_at(source, 0);
    source_span(source, indent, sizeof "%YAML");
    const char *line = source_text_at(source, source->cursor.offset + indent);
    bool marker = yaml_is_marker(line);
    text->piece.length = text->given = 0;
    if (marker && *line == '.') {
        source_skip(source, indent + strlen("..."));
        return false;
    }
    text->margin = marker ? indent : find_margin(source, indent);
    if (indent > 0)
        source_skip(source, marker ? indent : indent - text->margin);
    source_keep(source);
    return true;
}

void yaml_text_pass_rest(YamlText *text, bool keep) {
    Source *source = text->source;
    Scan line;
    text->at_end |= boundary_retreat(&text->boundary, source);
    /* Nothing is known any more of brackets and quotes, so only the indent says what is inside. */
    text->lexer = (YamlLexer){.value = VALUE_CLOSED};
    text->broken = true;
    while (!text->at_end) {
        size_t length = measure_piece(source);
        copy_piece(text, length);
        if (length == 0 || text->piece.failed ||
            (source->cursor.place.column == 1 && ends_before(text)))
            break;
        if (!keep)
            source_drop_line(source);
        else if (source_line(source, &line))
            source_next_line(source);
        else
            return;
    }
    text->at_end = true;
}
