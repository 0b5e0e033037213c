#include "web/jobs/job.h"

#include <errno.h>
#include <stdlib.h>

#include "base/json.h"

/* app/worker.js is the other side of these. */
#define FROM_SCRIPT(name) __attribute__((import_module("page"), import_name(#name)))
FROM_SCRIPT(answer) void script_answer(const char *json, size_t length);
FROM_SCRIPT(progress) void script_progress(const char *json, size_t length);
FROM_SCRIPT(file) void script_file(const char *bytes, size_t length);
FROM_SCRIPT(refuse) _Noreturn void script_refuse(const char *message, size_t length);
__attribute__((export_name("give"))) char *job_give(size_t name_length, size_t length);

typedef struct Field {
    char *name;
    Text value;
} Field;

static Field *fields;
static uint32_t field_count, field_capacity;
static Buffer answer, file;
MancalaFault *why;

/* Room for a name and a value, with a NUL between them. */
char *job_give(size_t name_length, size_t length) {
    char *name = allocated(malloc(name_length + length + 2));
    name[name_length] = name[name_length + 1 + length] = '\0';
    fields = allocated(array_room(fields, field_count, &field_capacity, sizeof *fields));
    fields[field_count++] = (Field){name, {name + name_length + 1, length}};
    return name;
}

static void send(void (*to)(const char *json, size_t length)) {
    close_object();
    Text json = text_of(&answer);
    to(json.bytes, json.length);
    buffer_clear(&answer);
}

JOB(begin) {
    why = allocated(mancala_fault_new());
    open_object(NULL);
}

JOB(end) {
    Text bytes = text_of(&file);
    script_file(bytes.bytes, bytes.length);
    send(script_answer);
    while (field_count > 0)
        free(fields[--field_count].name);
    buffer_free(&file);
    mancala_fault_free(why);
}

void send_progress(void) {
    send(script_progress);
    open_object(NULL);
}

Text given_text(const char *name) {
    for (uint32_t i = 0; i < field_count; i++)
        if (strcmp(fields[i].name, name) == 0)
            return fields[i].value;
    return (Text){0};
}

const char *given(const char *name) {
    return given_text(name).bytes;
}

size_t given_number(const char *name) {
    const char *digits = given(name);
    return digits ? strtoul(digits, NULL, 10) : 0;
}

bool next_setting(const char *prefix, Setting *setting) {
    while (setting->next < field_count) {
        const Field *field = &fields[setting->next++];
        if (strncmp(field->name, prefix, strlen(prefix)) == 0) {
            setting->option = field->name + strlen(prefix);
            setting->value = field->value.length > 0 ? field->value.bytes : NULL;
            return true;
        }
    }
    return false;
}

void refuse(const char *message) {
    script_refuse(message, strlen(message));
}

void require(bool done) {
    if (!done)
        refuse(mancala_fault_message(why));
}

void *allocated(void *result) {
    if (!result)
        refuse(strerror(ENOMEM));
    return result;
}

Text text_of(Buffer *buffer) {
    const char *bytes = buffer_string(buffer);
    if (buffer->failed)
        refuse(strerror(ENOMEM));
    return (Text){bytes, buffer->length};
}

static void put_key(const char *key) {
    if (answer.length > 0 && answer.data[answer.length - 1] != '{' &&
        answer.data[answer.length - 1] != '[')
        buffer_char(&answer, ',');
    if (key) {
        buffer_char(&answer, '"');
        buffer_text(&answer, key);
        buffer_text(&answer, "\":");
    }
}

void put_json(const char *key, const char *json) {
    put_key(key);
    buffer_text(&answer, json);
}

void put_text(const char *key, const char *text) {
    put_key(key);
    json_add_string(&answer, text ? text : "", NULL);
}

void put_owned(const char *key, char *text) {
    put_text(key, allocated(text));
    free(text);
}

void put_number(const char *key, long long number) {
    put_json(key, number < 0 ? "-" : "");
    buffer_number(&answer, (unsigned)llabs(number), 1, ' ');
}

void put_fraction(const char *key, double fraction) {
    put_key(key);
    buffer_printf(&answer, "%.4f", fraction);
}

void put_flag(const char *key, bool flag) {
    put_json(key, flag ? "true" : "false");
}

void open_object(const char *key) {
    put_json(key, "{");
}

void open_list(const char *key) {
    put_json(key, "[");
}

void close_object(void) {
    buffer_char(&answer, '}');
}

void close_list(void) {
    buffer_char(&answer, ']');
}

bool write_buffer(void *buffer, const char *bytes, size_t length) {
    buffer_add(buffer, bytes, length);
    return true;
}

bool write_file(void *unused, const char *bytes, size_t length) {
    (void)unused;
    return write_buffer(&file, bytes, length);
}
