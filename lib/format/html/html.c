#include "format/format.h"

const Format format_html = {.name = "html", .summary = "a page that steps through the games"};
