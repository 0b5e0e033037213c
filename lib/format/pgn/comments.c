/* Reads the comments of the movetext. */
#include "format/ask.h"
#include "format/pgn/parser.h"
#include "notation/play.h"
#include "notation/ply.h"

/* Comments are reflowed when written, so the white space in them is not kept. */
static void add_comment(Parser *parser, const char *text, const char *end) {
    Buffer *written = &parser->header.value;
    buffer_clear(written);
    source_add_text(&parser->reading->source, text, end, written);
    text = buffer_string(written);
    parser->comments.failed |= written->failed;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length)
        buffer_add(pgn_begin_word(&parser->comments, parser->levels[parser->depth].comment_start),
                   text, length);
}

static bool other_record_starts(Parser *parser) {
    Source *source = &parser->reading->source;
    Look look;
    look_at(&look, source, 0);
    Reading *reading = parser->reading;
    Claim claim = look_is_empty(&look) ? (Claim){.fit = FIT_NO} : format_ask(reading, &look);
    bool opening_comment = *look.text == '{' && claim.fit == FIT_SURE && !reading->asked;
    bool starts = claim.label > 0 || opening_comment || format_interrupting(reading, &look);
    source_line(source, &parser->scan);
    return starts;
}

/* A comment that runs over the start of a game and into another comment, or off the end, has lost
 * its brace. Reading then goes back to that game, so that those after it are not lost as well. */
bool pgn_read_comment(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    Place opened = scan_place(scan);
    Cursor next_game = {0};
    for (scan->at++;;) {
        const char *close = memchr(scan->at, '}', (size_t)(scan->end - scan->at));
        const char *end = close ? close : scan->end;
        if (next_game.offset && memchr(scan->at, '{', (size_t)(end - scan->at)))
            break;
        add_comment(parser, scan->at, end);
        if (close) {
            scan->at = close + 1;
            return true;
        }
        source_next_line(source);
        if (!source_line(source, scan))
            break;
        if (!next_game.offset && (pgn_opens_game(*scan) || other_record_starts(parser)))
            next_game = source->cursor;
    }
    if (next_game.offset)
        source_seek(source, next_game);
    return fault_set(&parser->record->fault, FAULT_SYNTAX, opened, "this comment is never closed");
}

void pgn_read_line_comment(Parser *parser) {
    Scan *scan = &parser->scan;
    Place place = scan_place(scan);
    const char *text = ++scan->at;
    scan_blanks(scan);
    MoveNumber number;
    Scan ahead = *scan;
    bool numbered = move_number_scan(&ahead, &number) && number.dotted && !word_starts(ahead);
    if (numbered || play_starts(*scan) ||
        ((is_pair_move(scan->at) || is_post_move(scan->at)) && scan->at + 2 == scan->end))
        reading_note(parser->reading, place,
                     "a semicolon starts a comment, so the moves after it are not played");
    add_comment(parser, text, scan->end);
    scan->at = scan->end;
}
