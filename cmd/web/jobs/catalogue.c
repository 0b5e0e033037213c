/* The jobs that tell of the formats, the games and their keys. */
#include <stdlib.h>

#include "web/jobs/job.h"

static void put_format(const char *name) {
    unsigned traits = mancala_format_traits(name);
    open_object(NULL);
    put_text("name", name);
    put_text("summary", mancala_format_summary(name));
    put_flag("reads", traits & MANCALA_READS);
    put_flag("writes", traits & MANCALA_WRITES);
    close_object();
}

static void put_rule_set(const char *name) {
    open_object(NULL);
    put_text("name", name);
    put_owned("summary", mancala_rules_summary(name, why));
    put_number("popularity", mancala_rules_popularity(name));
    close_object();
}

JOB(catalogue) {
    put_number("levels", MANCALA_TOP_LEVEL);
    open_list("formats");
    for (size_t i = 0; mancala_format_name(i); i++)
        put_format(mancala_format_name(i));
    close_list();
    open_list("rules");
    for (size_t i = 0; mancala_rules_name(i); i++)
        put_rule_set(mancala_rules_name(i));
    close_list();
}

static void put_key_of_rules(size_t key, const char *value) {
    open_object(NULL);
    put_text("name", mancala_key_name(key));
    put_text("meaning", mancala_key_summary(key));
    put_text("value", value);
    put_flag("numbers", mancala_key_takes_numbers(key));
    open_list("words");
    for (size_t i = 0; mancala_key_word(key, i); i++)
        put_text(NULL, mancala_key_word(key, i));
    close_list();
    close_object();
}

JOB(rules) {
    char *description = mancala_rules_describe(given("rules"), why);
    require(description);
    put_owned("description", description);
    open_list("keys");
    for (size_t key = 0; mancala_key_name(key); key++) {
        char *value = allocated(mancala_rules_value(given("rules"), key, why));
        if (*value)
            put_key_of_rules(key, value);
        free(value);
    }
    close_list();
}
