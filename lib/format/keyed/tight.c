/* The list of moves as we write it in YAML. libyaml allocates for each item, so each line's moves
 * reach it as one: the commas between them become blanks, and no column changes. */
#include "format/keyed/keyed.h"
#include "notation/ply.h"

enum { STRIDE = sizeof "T4, " - 1 };

bool keyed_join_moves(char *line, bool goes_on) {
    static const char opening[] = "moves: [";
    if (!goes_on && (*line != *opening || strncmp(line, opening, strlen(opening)) != 0))
        return false;
    char *at = line + (goes_on ? strspn(line, " ") : strlen(opening));
    if (!is_post_move(at))
        return false;
    for (; at[2] == ',' && at[3] == ' ' && is_post_move(at + STRIDE) &&
           (at[STRIDE + 2] == ',' || at[STRIDE + 2] == ']');
         at += STRIDE)
        at[2] = ' ';
    return at[2] == ',' && at[3] == '\n';
}

bool keyed_read_tight_item(const Keyed *keyed, const Node *item, uint32_t line) {
    Record *record = keyed->record;
    const char *text = node_text(keyed->tree, item);
    const char *last = text;
    while (is_post_move(last) && last[2] == ' ' && last[3] == ' ' && item->plain)
        last += STRIDE;
    if (!is_post_move(last) || last[2] != '\0' || record->notation != NOTATION_POST)
        return false;
    Place place = {item->place.line, item->place.column + !item->plain};
    while (record_add_move(record, line, place, post_side(text), (unsigned)(text[1] - '0')) &&
           text < last) {
        text += STRIDE;
        place.column += STRIDE;
    }
    return true;
}
