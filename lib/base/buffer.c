#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool buffer_grow(Buffer *buffer, size_t more) {
    size_t capacity = buffer->capacity ? buffer->capacity : 256;
    while (capacity - buffer->length <= more && capacity < SIZE_MAX / 2)
        capacity *= 2;
    char *data = capacity - buffer->length > more ? realloc(buffer->data, capacity) : NULL;
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_repeat(Buffer *buffer, const char *text, int times) {
    for (int i = 0; i < times; i++)
        buffer_text(buffer, text);
}

void buffer_number(Buffer *buffer, unsigned number, int width, char pad) {
    /* Most are a pit's count, whose length no branch could predict. */
    if (number < 100 && width == 2) {
        char tens = (char)('0' + number / 10);
        char pair[2] = {(char)(tens + (tens == '0') * (pad - '0')), (char)('0' + number % 10)};
        buffer_add(buffer, pair, sizeof pair);
        return;
    }
    int digits = 1;
    for (unsigned rest = number; rest >= 10; rest /= 10)
        digits++;
    int length = digits > width ? digits : width;
    char *room = buffer_room(buffer, (size_t)length);
    if (!room)
        return;
    for (int i = 1; i <= length; i++, number /= 10)
        room[length - i] = (char)(i <= digits ? (int)('0' + number % 10) : pad);
    buffer->length += (size_t)length;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t spare = buffer->capacity - buffer->length;
    int length = vsnprintf(spare ? buffer->data + buffer->length : NULL, spare, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < spare) {
        buffer->length += (size_t)length;
        return;
    }
    char *room = length > 0 ? buffer_room(buffer, (size_t)length) : NULL;
    if (!room)
        return;
    va_start(arguments, format);
    buffer->length += (size_t)vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void buffer_insert(Buffer *buffer, size_t offset, const char *text) {
    size_t length = strlen(text);
    if (!buffer_room(buffer, length))
        return;
    memmove(buffer->data + offset + length, buffer->data + offset, buffer->length - offset);
    for (size_t i = 0; i < length; i++)
        buffer->data[offset + i] = text[i];
    buffer->length += length;
}

void buffer_end_line(Buffer *buffer) {
    while (buffer->length > 0 && buffer->data[buffer->length - 1] == ' ')
        buffer->length--;
    buffer_char(buffer, '\n');
}

const char *buffer_string(Buffer *buffer) {
    char *end = buffer_room(buffer, 0);
    if (!end)
        return "";
    *end = '\0';
    return buffer->data;
}

void *array_room(void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    if (count > UINT32_MAX / 2 || count > SIZE_MAX / 2 / item_size)
        return NULL;
    uint32_t grown = count ? count * 2 : 1;
    items = realloc(items, grown * item_size);
    if (items)
        *capacity = grown;
    return items;
}
