/* Growable memory. A buffer remembers a failed allocation, so callers check once at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* All zeros is an empty buffer. */
typedef struct Buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

bool buffer_grow(Buffer *buffer, size_t more);
void buffer_free(Buffer *buffer);

/* Space for `more` bytes and a NUL at the end, or NULL. The caller then adds to `length`. */
static inline char *buffer_room(Buffer *buffer, size_t more) {
    if (buffer->capacity - buffer->length <= more && !buffer_grow(buffer, more))
        return NULL;
    return buffer->data + buffer->length;
}

static inline void buffer_add(Buffer *buffer, const char *bytes, size_t length) {
    char *room = buffer_room(buffer, length);
    if (room && length > 0) {
        memcpy(room, bytes, length);
        buffer->length += length;
    }
}

static inline void buffer_span(Buffer *buffer, const char *from, const char *to) {
    buffer_add(buffer, from, (size_t)(to - from));
}

static inline void buffer_char(Buffer *buffer, char c) {
    buffer_add(buffer, &c, 1);
}

static inline void buffer_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

/* A failure stays, as what was made from the old contents may not have been checked yet. */
static inline void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

/* Adds `text` `times` times; nothing if `times` is not positive. */
void buffer_repeat(Buffer *buffer, const char *text, int times);

/* Adds a number, padded on the left with `pad` to `width`. */
void buffer_number(Buffer *buffer, unsigned number, int width, char pad);

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_insert(Buffer *buffer, size_t offset, const char *text);

/* Drops the spaces at the end and adds a newline. */
void buffer_end_line(Buffer *buffer);

/* The contents as a C string, valid until the buffer changes. */
const char *buffer_string(Buffer *buffer);

/* Returns `items` with room for item number `count`, or NULL with `items` left as it was. */
void *array_room(void *items, uint32_t count, uint32_t *capacity, size_t item_size);

#endif
