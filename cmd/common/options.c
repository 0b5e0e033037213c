#include "common/options.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/nearest.h"
#include "base/text.h"
#include "common/output.h"
#include "mancala.h"

static const char *name_of_command = "mancala";
static const char *wants_help;
static const char *wants_version;

static const Option standard[] = {
    {"help", 'h', NULL, "show this help", &wants_help, NULL},
    {"version", 0, NULL, "show the version", &wants_version, NULL},
    {0},
};

enum { TABLES = 3, HELP_COLUMN = 26 };

const char *command_name(void) {
    return name_of_command;
}

void exit_for_memory(void) {
    (void)fprintf(stderr, "%s: out of memory\n", name_of_command);
    exit(EXIT_TROUBLE);
}

void usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "%s: ", name_of_command);
    (void)vfprintf(stderr, format, arguments);
    (void)fprintf(stderr, "\nTry '%s --help'.\n", name_of_command);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

static _Noreturn void print_and_exit(Buffer *text) {
    output_write(text);
    buffer_free(text);
    output_close();
    exit(EXIT_SUCCESS);
}

static _Noreturn void show_help(const Usage *usage, const Option *const *tables) {
    Buffer text = {0};
    buffer_printf(&text, "Usage: %s [OPTION]... [FILE]...\n%s\n\n", usage->name, usage->summary);
    for (int table = 0; table < TABLES; table++) {
        for (const Option *option = tables[table]; option && option->name; option++) {
            size_t start = text.length;
            buffer_printf(&text, option->letter ? "  -%c, " : "      ", option->letter);
            buffer_printf(&text, "--%s %s ", option->name,
                          option->argument ? option->argument : "");
            if (text.length - start >= HELP_COLUMN) {
                buffer_end_line(&text);
                start = text.length;
            }
            buffer_repeat(&text, " ", HELP_COLUMN - (int)(text.length - start));
            buffer_printf(&text, "%s\n", option->help);
        }
    }
    buffer_printf(&text, "\nExample: %s\n", usage->example);
    print_and_exit(&text);
}

/* Finds an option by its name, or by its letter if `name` is NULL. */
static const Option *find_option(const Option *const *tables, const char *name, size_t length,
                                 char letter) {
    Nearest nearest = {.typed = name, .length = length};
    for (int table = 0; table < TABLES; table++) {
        for (const Option *option = tables[table]; option && option->name; option++) {
            if (name ? strncmp(name, option->name, length) == 0 && !option->name[length]
                     : option->letter == letter)
                return option;
            if (name)
                nearest_offer(&nearest, option->name);
        }
    }
    if (name)
        usage_error("unknown option '--%s'%s", quote(name, length).text,
                    nearest_suggest(&nearest, "--").text);
    return NULL;
}

/* No name of rules has a dot. */
static bool names_file(const Option *option, const char *value) {
    return strcmp(option->argument, "FILE") == 0 ||
           (strcmp(option->argument, "RULES") == 0 && strchr(value, '.'));
}

/* Gives an option its argument: `attached`, or else the next word. Returns the words used up. */
static int apply(const Option *option, const char *attached, const char *next) {
    if (!option->argument && attached)
        usage_error("--%s takes no value", option->name);
    const char *value = !option->argument ? option->name : attached ? attached : next;
    if (!value)
        usage_error("--%s needs a value: %s", option->name, option->argument);
    if (option->argument && names_file(option, value))
        output_refuse_input(value);
    if (option->each)
        option->each(value);
    else
        *option->value = value;
    return option->argument && !attached;
}

static int parse_long(const Option *const *tables, const char *name, const char *next) {
    size_t length = strcspn(name, "=");
    return apply(find_option(tables, name, length, 0), name[length] ? name + length + 1 : NULL,
                 next);
}

static int parse_letters(const Option *const *tables, const char *word, const char *next) {
    for (const char *at = word; *at; at++) {
        const Option *option = find_option(tables, NULL, 0, *at);
        if (!option && word[1])
            usage_error("unknown option '-%s'; did you mean '--%s'?", quote_string(word).text,
                        find_option(tables, word, strcspn(word, "="), 0)->name);
        if (!option)
            usage_error("unknown option '-%s'", quote_string(word).text);
        if (option->argument)
            return apply(option, at[1] ? at + 1 : NULL, next);
        apply(option, NULL, NULL);
    }
    return 0;
}

char **options_parse(const Usage *usage, const Option *common, int argc, char **argv) {
    const Option *const tables[TABLES] = {usage->own, common, standard};
    char **files = argv + (argc > 0);
    int count = 0;
    bool only_files = false;
    name_of_command = usage->name;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (only_files || word[0] != '-' || word[1] == '\0')
            files[count++] = word;
        else if (strcmp(word, "--") == 0)
            only_files = true;
        else if (word[1] == '-')
            i += parse_long(tables, word + 2, argv[i + 1]);
        else
            i += parse_letters(tables, word + 1, argv[i + 1]);
    }
    files[count] = NULL;
    if (wants_help)
        show_help(usage, tables);
    if (wants_version) {
        Buffer text = {0};
        buffer_printf(&text, "%s %s\n", usage->name, mancala_version());
        print_and_exit(&text);
    }
    if (count == 0)
        output_refuse_input("-");
    output_spare_inputs(files);
    return files;
}

int option_choice(const char *option, const char *value, const char *choices) {
    int place = text_choice(value, choices);
    if (place < 0)
        usage_error("--%s takes %s, not '%s'", option, choices, quote_string(value).text);
    return place;
}

uint32_t option_number(const char *option, const char *value, uint32_t least, uint32_t most) {
    char *end;
    unsigned long long number = strtoull(value, &end, 10);
    if (!is_digit(*value) || *end || number < least || number > most)
        usage_error("--%s takes a whole number from %u to %u, not '%s'", option, least, most,
                    quote_string(value).text);
    return (uint32_t)number;
}

void options_exclude(const char *one, const char *one_name, const char *other,
                     const char *other_name) {
    if (one && other)
        usage_error("--%s and --%s cannot be used together", one_name, other_name);
}
