#include "select/tally.h"

#include <inttypes.h>

void tally_add(Tally *tally, const Verdict *verdict) {
    tally->records++;
    if (verdict->fault.code)
        return;
    tally->valid++;
    tally->finished += verdict->ending != NOT_OVER;
    tally->moves += verdict->length;
    tally->outcomes[verdict->outcome]++;
}

void tally_write(const Tally *tally, Buffer *out) {
    const struct {
        const char *name;
        uint64_t count;
    } lines[] = {
        {"records", tally->records},
        {"valid", tally->valid},
        {"invalid", tally->records - tally->valid},
        {"finished", tally->finished},
        {"moves", tally->moves},
        {"bottom wins", tally->outcomes[BOTTOM_WINS]},
        {"top wins", tally->outcomes[TOP_WINS]},
        {"draws", tally->outcomes[DRAWN]},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        buffer_printf(out, "%s: %" PRIu64 "\n", lines[i].name, lines[i].count);
}
