/* A job is to the page what a command is to the shell: it is given named texts, and answers with a
 * JSON object and perhaps a file. app/library.js has the types of both. */
#ifndef WEB_JOBS_JOB_H
#define WEB_JOBS_JOB_H

#include "base/buffer.h"
#include "mancala.h"

#define JOB(name)                                                                                  \
    __attribute__((export_name(#name))) void job_##name(void);                                     \
    void job_##name(void)

/* ---- What was given ---- */

typedef struct Text {
    const char *bytes; /* NULL if it was not given */
    size_t length;
} Text;

Text given_text(const char *name);
const char *given(const char *name);
size_t given_number(const char *name);

/* Steps through what was given as `prefix` and an option's name, such as writer.to. An empty value
 * is NULL, as an option that takes none wants. */
typedef struct Setting {
    const char *option, *value;
    uint32_t next;
} Setting;
bool next_setting(const char *prefix, Setting *setting);

/* ---- Failing ---- */

/* For the library's reasons. */
extern MancalaFault *why;

/* These end the job. Nothing need be freed, as the script then starts the program afresh. */
_Noreturn void refuse(const char *message);
void require(bool done);
void *allocated(void *result);

/* What a buffer holds, unless its memory ran out. */
Text text_of(Buffer *buffer);

/* ---- The answer ---- */

/* `key` is NULL in a list. put_owned frees its text. */
void put_text(const char *key, const char *text);
void put_owned(const char *key, char *text);
void put_json(const char *key, const char *json);
void put_number(const char *key, long long number);
void put_fraction(const char *key, double fraction);
void put_flag(const char *key, bool flag);
void open_object(const char *key);
void open_list(const char *key);
void close_object(void);
void close_list(void);

/* Sends what has been put so far as news of a job that goes on. */
void send_progress(void);

/* A MancalaWrite for the answer's file, and one for a Buffer. */
bool write_file(void *unused, const char *bytes, size_t length);
bool write_buffer(void *buffer, const char *bytes, size_t length);

#endif
