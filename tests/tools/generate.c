/* Usage: generate RULES FORMAT BYTES SEED [MOST-MOVES]
 * Writes seeded random games until there are at least BYTES bytes of them. */
#include <stdio.h>
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "referee/referee.h"
#include "stream/writer.h"
#include "support/random.h"

static void add_tag(Record *record, const char *name, const char *stem, unsigned number) {
    char value[32];
    int length = snprintf(value, sizeof value, "%s %u", stem, number);
    record_add_tag(record, name, strlen(name), record_add_text(record, value, (size_t)length));
}

int main(int argc, char **argv) {
    static Record record;
    static Referee referee;
    static Verdict verdict;
    static Writer writer;
    Rules rules;
    if (argc < 5 || !rules_parse(argv[1], (Place){0}, &rules, &record.fault) ||
        !(writer.format = format_named(argv[2])))
        return 2;
    unsigned long long wanted = strtoull(argv[3], NULL, 10);
    Random random = {strtoull(argv[4], NULL, 10)};
    uint32_t most = argc > 5 ? (uint32_t)strtoul(argv[5], NULL, 10) : MAX_MOVES;
    Buffer *out = &writer.writing.out;
    for (unsigned long long written = 0; written < wanted; written += out->length) {
        random_game(&random, &rules, NULL, most, &record);
        add_tag(&record, "event", "Self-play", random_below(&random, 10));
        add_tag(&record, "bottom", "engine", random_below(&random, 100));
        add_tag(&record, "top", "engine", random_below(&random, 100));
        buffer_clear(out);
        if (!referee_judge(&referee, &record, &rules, &verdict) ||
            !writer_record(&writer, &verdict) ||
            fwrite(out->data, 1, out->length, stdout) != out->length)
            return 1;
    }
    return fflush(stdout) != 0;
}
