/* The public functions for faults, and the one way in which all the others fail. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"

bool api_fail(MancalaFault *why, const Fault *fault) {
    if (why)
        *why = *fault;
    errno = fault->code == FAULT_NO_MEMORY                                         ? ENOMEM
            : fault->code == FAULT_UNWRITABLE || fault->code == FAULT_NO_SUCH_MOVE ? ERANGE
                                                                                   : EINVAL;
    return false;
}

bool api_refuse(MancalaFault *why, const char *format, ...) {
    Fault fault = {.code = FAULT_SYNTAX};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault.message, sizeof fault.message, format, arguments);
    va_end(arguments);
    return api_fail(why, &fault);
}

bool api_no_memory(MancalaFault *why) {
    Fault fault = {0};
    fault_no_memory(&fault, (Place){0});
    return api_fail(why, &fault);
}

bool api_write_failed(MancalaFault *why, int error) {
    Fault fault = {0};
    if (error == ENOMEM)
        return api_no_memory(why);
    fault_set(&fault, FAULT_IO, (Place){0}, "cannot write: %s", strerror(error));
    api_fail(why, &fault);
    errno = error;
    return false;
}

char *api_string(Buffer *text, MancalaFault *why) {
    buffer_string(text);
    if (!text->failed)
        return text->data;
    buffer_free(text);
    api_no_memory(why);
    return NULL;
}

void listener_hear(void *listener, Place place, const char *message) {
    const Listener *to = listener;
    if (to->note)
        to->note(to->context, place.line, place.column, message);
}

MancalaFault *mancala_fault_new(void) {
    return calloc(1, sizeof(MancalaFault));
}

void mancala_fault_free(MancalaFault *fault) {
    free(fault);
}

const char *mancala_fault_code(const MancalaFault *fault) {
    return fault_code_name(fault->code);
}

const char *mancala_fault_message(const MancalaFault *fault) {
    return fault->message;
}

size_t mancala_fault_line(const MancalaFault *fault) {
    return fault->place.line;
}

size_t mancala_fault_column(const MancalaFault *fault) {
    return fault->place.column;
}

size_t mancala_fault_ply(const MancalaFault *fault) {
    return fault->ply;
}
