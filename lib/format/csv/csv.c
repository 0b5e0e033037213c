#include "format/format.h"

const Format format_csv = {.name = "csv", .summary = "a spreadsheet, with a game in each row"};
