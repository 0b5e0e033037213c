#include "alchemy/read.h"
#include "alchemy/write.h"
#include "common/inputs.h"
#include "common/options.h"
#include "common/output.h"

static const char *from, *to, *each, *legal, *quiet, *no_diagonals, *encoding;

static const Option options[] = {
    {"each", 0, NULL, "write the start, and the position after every move", &each, NULL},
    {"legal", 0, NULL, "write the legal moves instead, one a line", &legal, NULL},
    {"quiet", 'q', NULL, "write nothing but faults", &quiet, NULL},
    {"no-diagonals", 0, NULL, "jumps go in four directions, not eight", &no_diagonals, NULL},
    {"from", 'f', "moves|yaml", "the input's format (default: detect it)", &from, NULL},
    {"to", 't', "board|position|moves|yaml", "the output's format (default: board)", &to, NULL},
    {"encoding", 0, "NAME", "the input's encoding (default: UTF-8)", &encoding, NULL},
    {0},
};

static enum { BOARD, POSITION, MOVES, YAML } format;
static Buffer out;

static void write_record(const AlchemyRecord *record) {
    if (format == YAML)
        alchemy_write_yaml(&out, record);
    else
        alchemy_write_moves(&out, record);
    output_write(&out);
}

static void write_grid(const Grid *grid) {
    static bool follows;
    if (format != BOARD) {
        AlchemyRecord still = alchemy_record_of(grid);
        write_record(&still);
        return;
    }
    buffer_text(&out, follows ? "\n" : "");
    follows = true;
    if (legal)
        alchemy_write_legal(&out, grid);
    else
        grid_write_diagram(&out, grid);
    output_write(&out);
}

static void replay(const AlchemyRecord *record) {
    Grid grid = record->start;
    for (uint32_t i = 0; each && i < record->count; i++) {
        write_grid(&grid);
        grid_play(&grid, record->steps[i].step);
    }
    if (each || format == BOARD || format == POSITION)
        write_grid(&record->final);
    else
        write_record(record);
}

static ssize_t read_input(void *inputs, char *bytes, size_t size) {
    return inputs_read(inputs, bytes, size);
}

int main(int argc, char **argv) {
    static AlchemyReader reader;
    Usage usage = {"alchemy-replay",
                   "Check games of Alchemy, the card game in Sid Sackson's diary, and draw them.",
                   "echo 'draw=S* d7xg7' | alchemy-replay", options, NULL};
    Inputs inputs = {.files = options_parse(&usage, NULL, argc, argv)};
    AlchemyInput input = !from                                                     ? ALCHEMY_DETECT
                         : option_choice("from", from, "yaml|moves|position") == 0 ? ALCHEMY_YAML
                                                                                   : ALCHEMY_LINES;
    format = to ? (unsigned)option_choice("to", to, "board|position|moves|yaml") : BOARD;
    options_exclude(legal, "legal", to, "to");
    if (encoding && !encoding_is_known(encoding))
        usage_error("--encoding: " UNKNOWN_ENCODING, quote_string(encoding).text);

    while (inputs_next(&inputs)) {
        alchemy_open(&reader, (Supply){.read = read_input, .context = &inputs}, encoding, input,
                     !no_diagonals);
        for (const AlchemyRecord *record; (record = alchemy_next(&reader)); inputs.record++) {
            if (record->fault.code)
                inputs_fault(&inputs, &record->fault);
            else if (!quiet)
                replay(record);
        }
        inputs_close(&inputs, reader.source.error);
        alchemy_close(&reader);
    }
    buffer_free(&out);
    output_close();
    return inputs.status;
}
