#include "catalog/leaflet.h"

#include "catalog/sentences.h"

enum { WIDTH = 78 };

const char *leaflet_phrase(const Leaflet *leaflet, RuleKey key) {
    return key_sentence(key, leaflet->rules->value[key]);
}

void leaflet_say(Leaflet *leaflet, RuleKey key) {
    buffer_printf(&leaflet->text, " %s", leaflet_phrase(leaflet, key));
}

void leaflet_end_paragraph(Leaflet *leaflet, const char *lead) {
    const char *text = buffer_string(&leaflet->text);
    size_t indent = strlen(lead);
    size_t used = 0;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length) {
        size_t width = utf8_count(text, length);
        bool wraps = used > 0 && used + 1 + width > WIDTH;
        buffer_text(leaflet->out, used == 0 ? lead : wraps ? "\n" : " ");
        buffer_repeat(leaflet->out, " ", wraps ? (int)indent : 0);
        buffer_add(leaflet->out, text, length);
        used = (used == 0 || wraps ? indent : used + 1) + width;
    }
    buffer_text(leaflet->out, used > 0 ? "\n" : "");
    leaflet->out->failed |= leaflet->text.failed;
    buffer_clear(&leaflet->text);
}

void leaflet_end_step(Leaflet *leaflet) {
    char lead[] = "  1. ";
    const char *text = buffer_string(&leaflet->text);
    leaflet->step += text_next_word(&text) > 0;
    lead[2] = (char)('0' + leaflet->step);
    leaflet_end_paragraph(leaflet, lead);
}

void leaflet_begin_part(Leaflet *leaflet, const char *title) {
    buffer_printf(leaflet->out, "\n%s\n", title);
    leaflet->step = 0;
}

void leaflet_add_list(Leaflet *leaflet, uint64_t numbers) {
    while (numbers) {
        buffer_printf(&leaflet->text, "%d", __builtin_ctzll(numbers));
        numbers &= numbers - 1;
        buffer_text(&leaflet->text, !numbers ? "" : numbers & (numbers - 1) ? ", " : " or ");
    }
}
