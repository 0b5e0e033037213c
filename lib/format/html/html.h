/* The page that holds the games which format_html writes. */
#ifndef FORMAT_HTML_HTML_H
#define FORMAT_HTML_HTML_H

#include "base/buffer.h"

/* Adds the page in three parts. The games go between the last two, and the Nth is #game=N. Between
 * the first two may go a <section id="tournament">, at which the page then opens. */
void html_frame(const char *title, Buffer *head, Buffer *middle, Buffer *tail);

#endif
