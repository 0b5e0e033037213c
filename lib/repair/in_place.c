#include "repair/in_place.h"

/* Sets `verdict`, or leaves it if the text cannot stand alone. False if memory ran out. */
static bool read_offprint(Offprint *offprint, const Reader *source, Scan text,
                          const Verdict **verdict) {
    buffer_clear(&offprint->text);
    buffer_clear(&offprint->above);
    bool passed = reader_pass_through(source, text, &offprint->above, &offprint->text);
    Scan copy = scan_string(buffer_string(&offprint->text), text.place);
    copy.end = copy.at + offprint->text.length;
    return !offprint->text.failed && !offprint->above.failed &&
           (!passed || readback_first(&offprint->readback, source->options, copy, verdict));
}

static bool is_same_game(const Verdict *read, const Verdict *mended) {
    const Record *record = read->record;
    return !read->fault.code && read->length == mended->length &&
           position_equal(&read->start, &mended->start) &&
           record->move_total == mended->record->move_total && read->outcome == mended->outcome &&
           memcmp(read->moves.data, mended->moves.data, record->move_total * sizeof(Move)) == 0;
}

Scan in_place_text(InPlace *in_place) {
    return scan_string(buffer_string(&in_place->text), reader_text(in_place->source).place);
}

/* Leaves no splices unless they give the mended game. */
static bool try_remarking(InPlace *in_place, Repair repair, const Verdict *mended,
                          Remarking remarking) {
    const Reader *source = in_place->source;
    const Verdict *read = NULL;
    buffer_clear(&in_place->text);
    if (!splices_make(&in_place->splices, reader_text(source), source->verdict.record, repair,
                      mended, remarking))
        return false;
    splices_apply(&in_place->splices, reader_text(source), &in_place->text);
    bool sound = read_offprint(&in_place->proof, source, in_place_text(in_place), &read) &&
                 !in_place->text.failed;
    if (!sound || !read || !is_same_game(read, mended))
        buffer_clear(&in_place->splices.list);
    return sound;
}

bool in_place_make(InPlace *in_place, const Reader *reader, Repair repair, const Verdict *mended) {
    const Format *format = reader->reading.format;
    const Verdict *item = NULL;
    Scan text = reader_text(reader);
    buffer_clear(&in_place->splices.list);
    in_place->source = reader;
    if (scan_done(&text)) {
        if (!read_offprint(&in_place->item, reader, text, &item))
            return false;
        if (!item || item->record->move_total != reader->verdict.record->move_total)
            return true;
        in_place->source = in_place->item.readback.reader;
    }
    /* YAML and JSON have their moves as items or as one string. */
    Remarking ways[] = {format == &format_yaml ? IN_YAML : IN_JSON, IN_BRACES, UNREMARKED};
    size_t first = format == &format_yaml || format == &format_json ? 0
                   : format && format->keeps_notes                  ? 1
                                                                    : 2;
    for (size_t i = first; i < COUNT_OF(ways) && splices_count(&in_place->splices) == 0; i++)
        if (!try_remarking(in_place, repair, mended, ways[i]))
            return false;
    return true;
}

static void free_offprint(Offprint *offprint) {
    buffer_free(&offprint->text);
    buffer_free(&offprint->above);
    readback_free(&offprint->readback);
}

void in_place_free(InPlace *in_place) {
    splices_free(&in_place->splices);
    buffer_free(&in_place->text);
    free_offprint(&in_place->item);
    free_offprint(&in_place->proof);
}
