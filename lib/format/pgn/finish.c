/* What is known of a game only once it has been read to its end. */
#include "format/pgn/parser.h"
#include "format/playstrategy.h"
#include "notation/ply.h"

static void check_closed(Parser *parser) {
    Fault *fault = &parser->record->fault;
    rows_end(&parser->levels[0].rows, fault);
    if (parser->depth == 0)
        return;
    if (parser->next_game.offset) {
        source_seek(&parser->reading->source, parser->next_game);
        fault_clear(fault);
    }
    fault_set(fault, FAULT_SYNTAX,
              parser->levels[parser->next_game.offset ? 1 : parser->depth].opened,
              "this variation is never closed");
}

/* A game that stops without a result may have been cut off, even in the middle of a move. */
static void check_whole(Parser *parser) {
    Record *record = parser->record;
    Ply *last = record_last_move(record, MAIN_LINE);
    if (!last || record->fault.code)
        return;
    if (record->notation == NOTATION_PAIRS && last->form == FORM_SOW && !last->claims &&
        record->main.count > 1 && last[-1].claims & CLAIMS_LANDING) {
        char digit = (char)('0' + last->number);
        TextRef text = record_add_text(record, &digit, 1);
        Note *note = record_annotate(record, last);
        last->form = FORM_GARBLED;
        if (note)
            note->unread = text;
    } else if (record->result.outcome != NO_OUTCOME) {
        reading_note(
            parser->reading, last->place,
            "the moves stop here without the result that the tag gives; the game may be cut off");
    }
}

static void choose_format(Parser *parser) {
    Reading *reading = parser->reading;
    Record *record = parser->record;
    const Header *header = &parser->header;
    if (!parser->has_notation) {
        bool letters = record->named.set
                           ? record->named.set != &rule_sets[notation_rules(NOTATION_PAIRS)]
                       : header->says_ogn != header->says_pgn ? header->says_ogn
                                                              : reading->asked == &format_ogn;
        record->notation = header->says_playstrategy || reading->asked == &format_playstrategy
                               ? NOTATION_SQUARES
                           : letters ? NOTATION_LETTERS
                                     : NOTATION_PAIRS;
    }
    record->fallback = notation_rules(record->notation);
    reading->format = record->notation == NOTATION_SQUARES ? &format_playstrategy
                      : record->notation == NOTATION_PAIRS ? &format_pgn
                                                           : &format_ogn;
    if (record->notation == NOTATION_SQUARES && header->says_oware)
        record->named = playstrategy_rules(playstrategy_games->pits);
    else if (record->notation == NOTATION_SQUARES)
        playstrategy_imply_rules(reading);
}

/* Passed through, a game must neither join the one before it nor take in the one after it. */
static void keep_apart(Parser *parser) {
    Original *original = &parser->reading->original;
    const Record *record = parser->record;
    const Ply *first = record->main.moves;
    original->blank_after = true;
    if (parser->header.seen.count == 0 &&
        (record->main.count == 0 || first->row != 1 || record->turn == TOP) && !record->fault.code)
        original->opening = "[Event \"?\"]\n";
    if (parser->phase != AFTER_RESULT && !parser->has_moves && !record->fault.code)
        original->closing =
            outcome_figures(record->result.scored ? NO_OUTCOME : record->result.outcome);
}

bool pgn_finish(Parser *parser) {
    Reading *reading = parser->reading;
    Record *record = parser->record;
    pgn_settle_gap(parser, false);
    check_closed(parser);
    if (parser->phase == IN_TAGS && parser->header.seen.count == 0 && !record->fault.code &&
        !reading->source.overflowed) {
        if (parser->comments.length > 0)
            reading_note(reading, record->place,
                         "this comment belongs to no game, and is left out");
        return false;
    }
    if (parser->phase == AFTER_RESULT) {
        record->end_comment = pgn_pop_words(parser, &parser->comments, 0);
    } else {
        pgn_settle_words(parser);
        check_whole(parser);
    }
    choose_format(parser);
    reading_check_rows(reading, &parser->levels[0].rows);
    keep_apart(parser);
    return true;
}
