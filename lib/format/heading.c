#include "format/heading.h"

#include "notation/play.h"
#include "notation/results.h"

bool line_has_word(const Look *line) {
    for (Scan scan = look_scan(line); !scan_done(&scan); scan.at++)
        if (word_starts(scan) || (unsigned char)*scan.at > 0xE2)
            return true;
    return false;
}

bool line_is_binary(const Look *line) {
    for (size_t i = 0; i < line->length; i++)
        if ((unsigned char)line->text[i] < ' ' && !is_space(line->text[i]))
            return true;
    return false;
}

bool line_is_numbers(const Look *line) {
    bool year =
        line->length == 4 && (!strncmp(line->text, "19", 2) || !strncmp(line->text, "20", 2));
    return !year && strspn(line->text, "0123456789,[] \t") == line->length &&
           strpbrk(line->text, "0123456789");
}

bool line_may_head(const Look *line) {
    static const char *const wreckage[] = {"{", "}", "\"]", "\":", "[\"", "??", "| |", "|-"};
    Scan scan = look_scan(line);
    Result result;
    for (size_t i = 0; i < COUNT_OF(wreckage); i++)
        if (strstr(line->text, wreckage[i]))
            return false;
    if (!line->whole || line_is_binary(line) || line_is_numbers(line) || play_find(scan) ||
        scan_nests_too_deep(&scan) ||
        (result_scan(&scan, &result) && result.outcome && !result.scored && scan_done(&scan) &&
         !strchr(line->text, ':')))
        return false;
    return line_has_word(line) || !strpbrk(line->text, "|!()[]");
}
